/* Probes do not prevent inlining that the link depends on: of an inline
   function without an external definition, and of one that requires a constant
   argument, also through a wrapper.  GCC applies no size limit to gnu_inline
   functions.

   Variants: c | -flto

   $ compile_baseline $src -o baseline
   $ for kind in edges context; do \
       compile_with_plugin +instrument=$kind $src -o $kind; \
       staticprof record -o $kind.prof -- ./$kind; \
       assert_equal "$(get_entry_counts $kind.prof inline_only) $(get_entry_counts $kind.prof require_constant)" '3 3'; \
     done  */

/* Each step adds a call, a branch and its probes.  */
#define STEP(n) (x & 1 << (n) ? consume () : (void)0)
#define FOUR_STEPS(n) (STEP (n), STEP (n + 1), STEP (n + 2), STEP (n + 3))
#define STEPS (FOUR_STEPS (0), FOUR_STEPS (4), FOUR_STEPS (8), FOUR_STEPS (12))

void not_a_constant (void);

__attribute__ ((noipa)) void
consume (void)
{
}

inline void
inline_only (int x)
{
  STEPS;
}

static inline void
require_constant (int x, int constant)
{
  if (!__builtin_constant_p (constant))
    not_a_constant ();
  STEPS;
}

static inline void
wrapper (int x, int constant)
{
  require_constant (x, constant);
}

__attribute__ ((noipa)) static void
call_all (int x)
{
  inline_only (x);
  inline_only (x + 1);
  inline_only (x * x);
  wrapper (x, 1);
  wrapper (x + 1, 2);
  wrapper (x * x, 3);
}

int
main (void)
{
  for (volatile int i = 0; i < 1; i++)
    call_all (i);
  return 0;
}
