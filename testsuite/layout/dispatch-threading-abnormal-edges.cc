/* Dispatch threading is correct in functions with exception edges, cold
   blocks, computed gotos, setjmp and floating-point comparisons, and the stack
   can still be unwound.

   Variants: -g | -flto | -fPIC -fcf-protection -fnon-call-exceptions

   $ compile_with_plugin +model=gcc -fopt-info-optimized=info $src -o program
   $ assert_match info 'dispatch threaded'
   $ assert_correct_with_any_profile 5 $src  */

#include <setjmp.h>
#include <stdio.h>

static jmp_buf environment;

__attribute__ ((noipa)) static void
check_value (unsigned value)
{
  if (value % 97 == 0)
    throw value;
  if (value % 1009 == 0)
    longjmp (environment, 1);
}

__attribute__ ((noipa, cold)) static unsigned
halve_cold (unsigned value)
{
  return value / 2;
}

__attribute__ ((noipa)) static unsigned
interpret_with_switch (const unsigned char *pc, unsigned a, double limit)
{
  for (double work = 0; !(work >= limit); work += 0.5)
    switch (*pc++)
      {
      case 0:
        try
          {
            check_value (a);
          }
        catch (unsigned thrown)
          {
            a += thrown / 97;
          }
        break;
      case 1:
        check_value (a += 5);
        break;
      case 2:
        a = halve_cold (a);
        break;
      case 3:
        work += a % 2;
        break;
      case 4:
        __asm__ goto ("" : : : : skip);
        a *= 3;
      skip:
        break;
      case 5:
        a ^= a >> 3;
        break;
      default:
        return a;
      }
  return ~a;
}

__attribute__ ((noipa)) static unsigned
interpret_with_goto (const unsigned char *pc, unsigned a,
                     const volatile int *trap)
{
  static const void *const labels[]
      = { &&add, &&shift, &&add, &&flip, &&shift, &&flip, &&end };

fetch:
  if (*trap)
    a = halve_cold (a);
  goto *labels[*pc++];
add:
  a += 77;
  goto fetch;
shift:
  a ^= a << 3;
  goto fetch;
flip:
  a = ~a;
  goto fetch;
end:
  return a;
}

int
main ()
{
  static unsigned char code[50];
  static volatile unsigned sum;
  static volatile int i, trap;

  for (i = 0; i < 50; i++)
    code[i] = i < 49 ? (i * i + i / 2) % 6 : 6;
  for (i = 0; i < 3000; i++)
    if (!setjmp (environment))
      try
        {
          trap = i % 500 == 0;
          sum += interpret_with_goto (code, sum, &trap);
          sum += interpret_with_switch (code, sum,
                                        i % 7 ? i % 40 : __builtin_nan (""));
        }
      catch (unsigned)
        {
          sum += 1;
        }
  printf ("%u\n", sum);
}
