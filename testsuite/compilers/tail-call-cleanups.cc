/* With probes, `musttail' stays valid inside empty cleanups, and stays an
   error inside a cleanup with side effects.

   Variants: -O0 | -O2 | -O0 -fsanitize=address | -O2 -fsanitize=thread
   Variants: -Og | -O1 -flto

   $ compile_baseline -c $src -DPROBE_SUPPORT ||
       skip_test 'this GCC lacks the attribute'
   $ baseline_supports || skip_test 'plain GCC cannot link with these flags'
   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind $src -o program
   $   staticprof record -o $kind.prof -- sh -c 'ulimit -s 1024; ./program'
   $   assert_equal "$(get_entry_counts $kind.prof _Z10count_downi)" 100001
   $   assert_equal "$(get_entry_counts $kind.prof _Z9decrementPi)" 100001
   $ done
   $ assert_fails_with 'cannot tail-call' compile_with_plugin +instrument -DDESTRUCTOR $src -o program  */

#if defined PROBE_SUPPORT && !__has_attribute(musttail)
#error no musttail
#endif

static volatile int sink;

struct guard
{
#ifdef DESTRUCTOR
  ~guard () { sink = 1; }
#endif
};

__attribute__ ((noipa)) void
decrement (int *value)
{
  if (--*value < -1)
    throw 1;
}

int count_down (int n);
static int (*volatile next_step) (int) = count_down;

int
count_down (int n)
{
  {
    [[maybe_unused]] guard unused;
    int copy = n;

    decrement (&copy);
    if (copy > 50) [[gnu::musttail]]
      return next_step (copy);
    if (copy < 0)
      return 0;
    sink = copy;
  }
  [[gnu::musttail]] return next_step (n - 1);
}

int
main ()
{
  return count_down (100000);
}
