/* A `musttail' call stays a tail call under instrumentation and under indirect
   call promotion.

   Variants: c | c++ | -flto

   $ compile_baseline -Werror -c $src || skip_test 'this GCC lacks the attribute'
   $ assert_correct_with_any_profile 2 $src
   $ assert_match expected.out '^9000003$'
   $ assert_equal "$(list_edges any.prof | awk '/^[^ ]*rare/ && $3 == 0 { print $5 }')" 3000  */

#include <stdio.h>

typedef long handler (long remaining, long sum);
static handler *handlers[3];

static long
final_handler (long remaining, long sum)
{
  return remaining + sum + 3;
}

static long
rare_handler (long remaining, long sum)
{
  if (remaining == 0) __attribute__
    ((musttail)) return final_handler (remaining, sum);
  __attribute__ ((musttail)) return handlers[1](remaining - 1, sum + 3);
}

static long
common_handler (long remaining, long sum)
{
  if (remaining % 1000 == 1) __attribute__
    ((musttail)) return rare_handler (remaining - 1, sum + 3);
  __attribute__ ((musttail)) return handlers[remaining > 0](remaining - 1,
                                                            sum + 3);
}

int
main (void)
{
  handlers[0] = final_handler;
  handlers[1] = common_handler;
  printf ("%ld\n", handlers[1](3000000, 0));
  return 0;
}
