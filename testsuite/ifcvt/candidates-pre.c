/* An if-conversion candidate stays branch-free if it depends on partial
   redundancy elimination to merge its two PHIs into one.

   Variants: c | c++

   $ compile_baseline -S $src -o baseline.s
   $ assert_no_match baseline.s '^\s+j'
   $ for model in '' +model=trees +model=random:{1,2,3}; do
   $   compile_with_plugin $model -S $src -o optimized.s
   $   assert_no_match optimized.s '^\s+j'
   $ done  */

unsigned
xor_selected (unsigned char bit, unsigned x, unsigned y)
{
  unsigned r = x;

  if (bit)
    r = y;
  if (bit)
    x++;
  return r ^ x;
}

unsigned
subtract_selected (unsigned bit, unsigned x, unsigned y)
{
  unsigned r = x;

  if (bit)
    r = y, x *= 4;
  return r - x;
}
