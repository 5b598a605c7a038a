/* A small loop with a promoted call has a copy without the comparison.  The
   copy takes over in whichever iteration the target changes, also if the call
   throws, if the iteration has destroyed an object, or if a later loop is
   versioned for a value of this one.

   Variants: -O2 | -O3 -g | -fnon-call-exceptions

   $ compile_with_plugin +instrument=context $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented >instrumented.out
   $ compile_with_plugin +profile=run.prof +growth=300 $src -o optimized \
       -fopt-info-optimized=info
   $ assert_match_count 5 info 'indirect call promoted to .*add_one'
   $ assert_match_count 4 info 'loop copied for other call targets'
   $ assert_match info 'loop specialized for .* = 10,'
   $ compile_baseline $src -o baseline
   $ ./baseline other-targets >baseline.out
   $ ./optimized other-targets >optimized.out
   $ assert_files_equal baseline.out optimized.out  */

#include <cstdio>
#include <new>

enum
{
  LENGTH = 100
};

using operation = unsigned (*) (unsigned);

static unsigned
add_one (unsigned x)
{
  return x + 1;
}

static unsigned
multiply_by_three (unsigned x)
{
  return x * 3;
}

static unsigned
throw_argument (unsigned x)
{
  throw x;
}

operation operations[LENGTH];
unsigned values[LENGTH], call_count;

__attribute__ ((noipa)) unsigned
fold_values (int count)
{
  unsigned total = 1;

  for (int i = 0; i < count; i++)
    total = operations[i](total * 5 + i);
  return total;
}

__attribute__ ((noipa)) int
map_values (int count)
{
  int i = 0;

  try
    {
      for (; i < count; i++)
        values[i] = operations[i](values[i]);
    }
  catch (unsigned argument)
    {
      values[i] = argument + 2;
    }
  return i;
}

/* Restarting an iteration would repeat the store before the call.  */
__attribute__ ((noipa)) void
count_and_map_values (int count)
{
  for (int i = 0; i < count; i++)
    {
      call_count++;
      values[i] = operations[i](values[i]);
    }
}

struct cell
{
  unsigned value;
  ~cell () {}
};

/* The destructor clobbers the value that a restarted iteration loads.  */
__attribute__ ((noipa)) unsigned
replace_cell (int count, unsigned initial_value)
{
  cell cells[2];

  for (int i = 0; i < 2; i++)
    cells[i].value = initial_value;
  for (int i = 0; i < count; i++)
    {
      unsigned value = cells[0].value;

      cells[0].~cell ();
      value = operations[i](value);
      (new (&cells[0]) cell)->value = value;
    }
  return cells[0].value;
}

static unsigned
add_quotients (unsigned total, unsigned divisor)
{
  for (int i = 0; i < LENGTH; i++)
    total += values[i] / divisor;
  return total;
}

/* A loop from tail recursion has no loop-closed PHI for COUNT at its exit.  */
static unsigned
fold_recursively (unsigned total, unsigned count)
{
  total = operations[count - 1](total);
  count -= 10;
  return count > 10 ? fold_recursively (total, count)
                    : add_quotients (total, count);
}

unsigned (*volatile fold_pointer) (unsigned, unsigned) = fold_recursively;

int
main (int argc, char **)
{
  for (int index = 0; index < LENGTH; index++)
    {
      for (operation &target : operations)
        target = add_one;
      if (argc > 1)
        operations[index] = multiply_by_three;
      count_and_map_values (LENGTH);
      std::printf ("%u %u ", fold_values (LENGTH), call_count);
      std::printf ("%u ", replace_cell (LENGTH, index));
      std::printf ("%u ", fold_pointer (index, LENGTH));
      if (argc > 1)
        operations[index * 7 % LENGTH] = throw_argument;

      int mapped_count = map_values (LENGTH);
      std::printf ("%d %u\n", mapped_count, values[index]);
    }
  return 0;
}
