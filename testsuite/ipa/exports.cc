/* The object defines exactly the COMDAT symbols of the baseline: one whose
   calls only the plugin inlines is kept, and one that the baseline inlines
   everywhere is not added.

   Variants: -fPIC | -fno-pic

   $ compile_baseline -c $src -o baseline.o
   $ nm -j --defined-only -g baseline.o | sort >baseline.symbols
   $ assert_match baseline.symbols mix_state
   $ compile_with_plugin -c $src -o optimized.o
   $ nm -j --defined-only -g optimized.o | sort >optimized.symbols
   $ assert_files_equal baseline.symbols optimized.symbols
   $ compile_with_plugin -S $src -o optimized.s
   $ get_function_assembly _Z8mix_rowsPji optimized.s |
       assert_no_match - 'call.*mix_state'  */

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2

template <int offset>
void
mix_state (unsigned *state)
{
  ROUND (0), ROUND (3), ROUND (6), ROUND (9), ROUND (offset);
}

inline unsigned *
get_row (unsigned *state, int row)
{
  return state + row % 8;
}

void
mix_rows (unsigned *state, int row_count)
{
  for (int row = 0; row < row_count; row++)
    for (int column = 0; column < row_count; column++)
      {
        mix_state<12> (state + column);
        mix_state<12> (get_row (state, row));
        mix_state<12> (get_row (state, column));
      }
}
