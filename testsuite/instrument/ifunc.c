/* An ifunc resolver runs before constructors, relocations and thread-local
   storage are ready.  It is counted exactly once, even if the process forks.

   Variants: -Wl,-z,now | -static | -static-pie -fPIE | -fPIC -pthread

   $ baseline_supports || skip_test 'plain GCC cannot link with these flags'
   $ compile_with_plugin +instrument -DOTHER -c $src -o other.o
   $ record_profile run.prof $src other.o
   $ assert_equal "$(get_entry_counts run.prof resolve) $(get_entry_counts run.prof select_variant)" '1 1'
   $ assert_equal "$(get_entry_counts run.prof fast_variant) $(get_entry_counts run.prof slow_variant)" '2 0'
   $ assert_equal "$(get_entry_counts run.prof clear_feature)" 1

   $ compile_with_plugin +instrument=context -fstack-protector-strong -DOTHER -c $src -o other.o
   $ compile_with_plugin +instrument=context -fstack-protector-strong $src other.o -o protected
   $ staticprof record -o contexts.prof -- ./protected
   $ assert_equal "$(get_entry_counts contexts.prof detect_feature) $(get_entry_counts contexts.prof fast_variant)" '1 2'  */

#include <sys/wait.h>
#include <unistd.h>

typedef int function (void);

__attribute__ ((visibility ("hidden"))) int detect_feature (int required);

#ifdef OTHER

__attribute__ ((noipa)) static int
query_feature (int required)
{
  return required;
}

int
detect_feature (int required)
{
  return query_feature (required) > 0 ? query_feature (required) : 0;
}

#else

static volatile int feature = 1;

static int
fast_variant (void)
{
  return 0;
}

static int
slow_variant (void)
{
  return 1;
}

__attribute__ ((noipa)) static function *
select_variant (void)
{
  return detect_feature (feature) ? fast_variant : slow_variant;
}

__attribute__ ((used)) static function *
resolve (void)
{
  return select_variant ();
}

static function dispatched __attribute__ ((ifunc ("resolve")));

__attribute__ ((constructor (101))) static void
clear_feature (void)
{
  feature = 0;
}

int
main (void)
{
  if (fork () != 0)
    wait (NULL);
  return dispatched ();
}

#endif
