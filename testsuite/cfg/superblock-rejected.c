/* A side entrance that is not removed is reported with the reason, and an asm
   that defines a label is never duplicated.

   $ compile_with_plugin +growth=1000 -fopt-info-missed=info -c $src
   $ assert_match info 'no superblock: the block cannot be duplicated' \
       'no superblock: it would add a jump to branch-free code'  */

void handle_rare_case (void);

void
define_label (int x)
{
  if (__builtin_expect (x, 0))
    handle_rare_case ();
  __asm__ volatile ("1: nop");
}

int
add_conditionally (int x, int a, int b)
{
  if (__builtin_expect (x > 5, 0))
    a += b;
  return a * 3;
}
