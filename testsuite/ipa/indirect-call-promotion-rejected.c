/* An indirect call is not promoted if that is unprofitable or unsafe, and
   -fopt-info-missed gives the reason.

   $ echo 'static int increment (int x) { return x - 5; }' \
       'int (*external_callback) (int) = increment;' >external.c
   $ record_profile run.prof $src external.c
   $ compile_with_plugin +profile=run.prof -fopt-info-all=info $src external.c \
       -o optimized
   $ assert_no_match info 'promoted to'
   $ assert_match_count 7 info 'indirect call not promoted'
   $ assert_match info 'was not instrumented' 'is in another unit' \
       'no dominant target: probability 0.33[0-9]* is below the limit of 0.4$' \
       'too large to inline: size [0-9]+ exceeds the limit of 200$' \
       'cannot be inlined' 'has an abnormal edge' 'the call is const'
   $ ./optimized >optimized.out
   $ assert_files_equal instrumented.out optimized.out

   A profile may name any function as the target.

   $ replace_target () {
   $   sed -E 's/("target.name":\[")add_noinline/\1'$1/ run.prof >edited.prof
   $ }
   $ replace_target add_two_arguments
   $ compile_with_plugin +profile=edited.prof -fopt-info-missed=edited -c $src
   $ assert_match edited 'has a different signature'
   $ replace_target increment
   $ compile_with_plugin +profile=edited.prof +growth=1 \
       -fopt-info-missed=edited -c $src
   $ assert_match edited 'budget is exhausted: size [0-9]+ exceeds'  */

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

typedef int function (int);
typedef int (*const_function_pointer) (int) __attribute__ ((const));

extern function *external_callback;
static volatile int sink;

static int
increment (int x)
{
  return x + 1;
}
static int
double_value (int x)
{
  return x * 2;
}
static int
halve_value (int x)
{
  return x / 2;
}
int
add_two_arguments (int x, int y)
{
  return x + y;
}
__attribute__ ((noinline)) static int
add_noinline (int x)
{
  return x + 3;
}

#define REPEAT_10(x) x x x x x x x x x x
static int
add_repeatedly (int x)
{
  REPEAT_10 (REPEAT_10 (sink += x;)) return x;
}

#define CALLER(name, type)                                                    \
  __attribute__ ((noipa)) int name (type f, int x) { return f (x); }
CALLER (call_megamorphic, function)
CALLER (call_library, function)
CALLER (call_external, function)
CALLER (call_noinline, function)
CALLER (call_large, function)
CALLER (call_rarely, function)
CALLER (call_const, const_function_pointer)

__attribute__ ((noipa)) int
call_after_setjmp (function *f, int x)
{
  jmp_buf environment;
  return setjmp (environment) ? 0 : f (x);
}

int
main (void)
{
  function *const targets[] = { increment, double_value, halve_value };
  unsigned sum = call_rarely (increment, 1);

  for (int i = 0; i < 300; i++)
    sum += call_megamorphic (targets[i % 3], i) + call_library (abs, i)
           + call_external (external_callback, i)
           + call_noinline (add_noinline, i) + call_large (add_repeatedly, i)
           + call_const ((const_function_pointer)double_value, i)
           + call_after_setjmp (increment, i);
  printf ("%u\n", sum);
  return 0;
}
