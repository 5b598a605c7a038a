/* A copy of a function keeps what the baseline inlines into it: a fortified
   call still sees the size of its buffer, and a large tree of small callees
   counts in the size of the copy.  A C inline function without an out-of-line
   definition is inlined through a pointer, also in an instrumented build.

   Variants: c | -flto

   $ flags="-D_FORTIFY_SOURCE=2 $src"
   $ record_profile run.prof $flags
   $ compile_baseline $flags -o baseline
   $ assert_overflow_detected () {
   $   (./$1 longer-than-the-buffer || :) 2>&1 | assert_match - 'overflow detected'
   $ }
   $ assert_overflow_detected baseline
   $ get_text_size () { size -A $1 | awk '$1 == ".text" { print $2 }'; }
   $ for source in +profile=run.prof -O2; do
   $   compile_with_plugin $source $flags -o program
   $   ./program | assert_files_equal instrumented.out -
   $   assert_overflow_detected program
   $   compile_with_plugin $source --param=large-unit-insns=1 $flags -o program
   $   assert_in_range $(get_text_size program) 1 \
         $(($(get_text_size baseline) * 3))
   $ done  */

#include <stdio.h>
#include <string.h>

#define ROUND(i) state[i] += state[(i) + 1] * 3 ^ state[(i) + 2] >> 2
#define ROUNDS(i) ROUND (i), ROUND ((i) + 3), ROUND ((i) + 6)
#define MANY_ROUNDS(i) ROUNDS (i), ROUNDS ((i) + 1), ROUNDS ((i) + 2)

static void
fill_buffer (char *buffer, const char *text, unsigned *state)
{
  MANY_ROUNDS (0), MANY_ROUNDS (9), MANY_ROUNDS (18), MANY_ROUNDS (4);
  memcpy (buffer, text, strlen (text) + 1);
}

void
copy_text (unsigned *state, const char *text)
{
  char buffer[16];

  ROUNDS (2);
  fill_buffer (buffer, text, state);
  __asm__ volatile ("" : : "r"(buffer) : "memory");
}

inline void
advance_first (unsigned *state)
{
  ROUND (3);
}

inline void
advance_second (unsigned *state)
{
  ROUND (5);
}

static inline void
apply_step (unsigned *state, void (*step) (unsigned *))
{
  MANY_ROUNDS (0), ROUNDS (9), ROUNDS (18);
  step (state);
}

/* A binary tree of 31 functions, each with one call site.  */
#define NODE(name, n, calls)                                                  \
  static void name (unsigned *state)                                          \
  {                                                                           \
    ROUND (n % 29), ROUND (n % 23);                                           \
    calls;                                                                    \
  }
#define PARENT(name, n) NODE (name, n, (name##0(state), name##1(state)))
#define TREE1(name, n)                                                        \
  NODE (name##0, (n * 2), ) NODE (name##1, (n * 2 + 1), ) PARENT (name, n)
#define TREE2(name, n)                                                        \
  TREE1 (name##0, (n * 2)) TREE1 (name##1, (n * 2 + 1)) PARENT (name, n)
#define TREE3(name, n)                                                        \
  TREE2 (name##0, (n * 2)) TREE2 (name##1, (n * 2 + 1)) PARENT (name, n)
#define TREE4(name, n)                                                        \
  TREE3 (name##0, (n * 2)) TREE3 (name##1, (n * 2 + 1)) PARENT (name, n)

TREE4 (walk_node, 1)

void
walk_tree (unsigned *state)
{
  ROUND (7), ROUND (11);
  walk_node (state);
}

#define DEFINE_LOOP(name, step, modulus)                                      \
  __attribute__ ((noipa)) void name (unsigned *state, int n,                  \
                                     const char *text)                        \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        copy_text (state + i % modulus, text);                                \
        apply_step (state + i % modulus, step);                               \
        walk_tree (state), walk_tree (state + 1), walk_tree (state + 2);      \
      }                                                                       \
  }

DEFINE_LOOP (run_first_loop, advance_first, 4)
DEFINE_LOOP (run_second_loop, advance_second, 5)

int
main (int argc, char **argv)
{
  static unsigned state[64] = { 1, 2, 3, 4, 5, 6 };

  for (int i = 0; i < 500; i++)
    run_first_loop (state, 20, "a"), run_second_loop (state, 20, "b");
  if (argc > 1)
    run_first_loop (state, 1, argv[1]);
  printf ("%u\n", state[0]);
  return 0;
}
