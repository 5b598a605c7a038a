/* Identical code folding still merges functions that differ only in hotness.

   Variants: c | c++

   $ for seed in 1 2 3 4; do
   $   compile_with_plugin +model=random:$seed +skip=inline \
         -fopt-info-ipa=info$seed -c $src
   $   assert_match info$seed 'Semantic equality hit'
   $ done  */

void report (int);

#define DEFINE(name)                                                          \
  void name (const int *items, int n)                                         \
  {                                                                           \
    for (int i = 0; i < n; i++)                                               \
      if (items[i] == 5)                                                      \
        report (i);                                                           \
  }

DEFINE (first)
DEFINE (second)
