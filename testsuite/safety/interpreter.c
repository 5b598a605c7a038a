/* Any profile gives a correct interpreter: a switch in a loop, a stack, error
   exits by longjmp, and an irreducible loop.

   Variants: c | -O3 | -flto | c++

   $ assert_correct_with_any_profile 6 $src  */

#include <setjmp.h>
#include <stdio.h>

enum
{
  DEPTH = 8,
  LENGTH = 64
};

static jmp_buf fault;
static unsigned seed = 1, stack[DEPTH], faults[3];
static int top;

static unsigned
get_random (void)
{
  seed = seed * 1103515245 + 12345;
  return seed >> 16;
}

static void
push (unsigned value)
{
  if (top == DEPTH)
    longjmp (fault, 1);
  stack[top++] = value;
}

static unsigned
pop (void)
{
  return top > 0 ? stack[--top] : get_random ();
}

static unsigned
count_collatz_steps (unsigned n)
{
  unsigned steps = 0;

  if (n & 1)
    goto odd;
  while (n > 1 && steps < 200)
    {
      n /= 2;
      steps++;
      if (n == 1 || n % 2 == 0)
        continue;
    odd:
      n = 3 * n + 1;
      steps += 2;
    }
  return steps;
}

static unsigned
execute_code (const unsigned char *code)
{
  for (int pc = 0, steps_left = 300; pc < LENGTH && steps_left > 0;
       pc++, steps_left--)
    {
      unsigned a = pop ();

      switch (code[pc] % 9)
        {
        case 0:
          push (a);
          /* Fall through.  */
        case 1:
          push (a);
          push (code[pc]);
          break;
        case 2:
          push (a + pop ());
          break;
        case 3:
          if (a % 64 == 0)
            longjmp (fault, 2);
          push (pop () / (a % 64));
          break;
        case 4:
          if (a % 3 == 0)
            pc = code[pc] % LENGTH;
          break;
        case 5:
          push (count_collatz_steps (a % 1000));
          break;
        case 6:
          for (int i = 0; i < top; i++)
            stack[i] = stack[i] > a ? stack[i] - a : stack[i] * 3;
          break;
        default:
          if (top > 1 && stack[0] < a)
            stack[0] ^= pop ();
        }
    }
  return pop ();
}

static unsigned
try_execute (const unsigned char *code)
{
  top = 0;
  switch (setjmp (fault))
    {
    case 0:
      return execute_code (code);
    case 1:
      return faults[1]++;
    default:
      return faults[2]++;
    }
}

int
main (int argc, char **argv)
{
  unsigned char code[LENGTH];
  unsigned sum = 0;

  for (int i = 0; i < 3000; i++)
    {
      for (int j = 0; j < LENGTH; j++)
        code[j] = get_random () % (argc > 1 && argv[1] ? 3 : 256);
      sum = sum * 31 + try_execute (code);
    }
  printf ("%u %u %u\n", sum, faults[1], faults[2]);
  return 0;
}
