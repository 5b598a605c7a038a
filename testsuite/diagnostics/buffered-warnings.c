/* The plugin's extra inlining causes no warning, while a real bug gets plain
   GCC's warning, once and verbatim.

   Variants: c | c++

   $ compile_baseline -Wall -Werror -c $src
   $ assert_fails_with 'array-bounds' compile_baseline -O3 -Wall -Werror -c $src
   $ compile_with_plugin -Wall -Werror -fopt-info-inline=info -c $src 2>messages
   $ assert_match info '[Ii]nlin.*fill.*into.*small_caller'
   $ assert_file_empty messages
   $ compile_with_plugin -Wall -Werror -x c -c - -o piped.o <$src
   $ compile_with_plugin -Wall -Werror -Warray-bounds -flto -shared -fPIC $src \
       -fno-semantic-interposition -o linked.so

   $ compile_baseline -Wall -DFAULT -c $src 2>expected
   $ assert_match expected 'array-bounds' 'unused-variable'
   $ compile_with_plugin -Wall -DFAULT -c $src 2>actual
   $ assert_files_equal expected actual
   $ assert_fails_with 'Werror=array-bounds' compile_with_plugin -Werror=array-bounds -DFAULT \
       -c $src -o rejected.o
   $ assert_exit_status 1 test -e rejected.o

   A structured report stays one document, and no diagnostic is duplicated.

   $ json=-fdiagnostics-format=json
   $ baseline_supports $json || json=-fdiagnostics-format=sarif-stderr
   $ for flags in $json -Wno-such-warning -pipe; do \
       compile_baseline -Wall -DFAULT $flags -c $src 2>expected; \
       compile_with_plugin -Wall -DFAULT $flags -c $src 2>actual; \
       assert_equal "$(grep -oE 'W(array|unused|no-such)' actual | sort)" \
         "$(grep -oE 'W(array|unused|no-such)' expected | sort)"; \
     done
   $ assert_fails_with 'Werror=array-bounds' compile_with_plugin $json -Werror=array-bounds -DFAULT \
       -c $src

   The reference compilation writes no output file and no remark.

   $ output_flags='-DFAULT -fstack-usage -fopt-info -fdump-tree-optimized -MD -S'
   $ mkdir silent verbose
   $ (cd silent && compile_with_plugin $output_flags -w ../$src 2>../silent.info)
   $ (cd verbose && compile_with_plugin $output_flags -Wall ../$src 2>../verbose.info)
   $ diff -r silent verbose
   $ assert_match silent.info optimized:
   $ assert_match_count "$(grep -c optimized: silent.info)" verbose.info optimized:

   Frame size warnings describe the generated code, and are given once.

   $ compile_with_plugin -Wall -DFAULT -Wframe-larger-than=100 -c $src 2>frames
   $ assert_match_count 1 frames 'frame size'  */

extern int mode;
void use (int *), log_value (int);

static void
fill (int *destination, int seed)
{
  log_value (seed);
  log_value (seed + 1);
  log_value (seed + 2);
  destination[0] = seed;
  if (mode)
    destination[5] = seed;
  log_value (seed + 3);
  log_value (seed + 4);
  log_value (seed + 5);
  log_value (seed + 6);
}

void
small_caller (int n)
{
  int small_array[2];

  for (int i = 0; i < n; i++)
    fill (small_array, i);
  use (small_array);
}

void
large_callers (int n)
{
  int large_array[64];

  fill (large_array, n);
  use (large_array);
  fill (large_array, n + 1);
  use (large_array);
}

#ifdef FAULT
int table[4];

int
read_out_of_bounds (void)
{
  int unused;

  return table[7];
}
#endif
