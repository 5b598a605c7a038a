/* Hardening options stay in effect in every function, hot or not.

   Variants: c | c++

   $ flags='-fstack-protector-strong -fcf-protection -fstack-clash-protection
   $   -fzero-call-used-regs=all-gpr -fno-omit-frame-pointer'
   $ record_profile run.prof $flags $src
   $ for option in +model={trees,random:1} +profile=run.prof; do
   $   compile_with_plugin $option $flags -S $src -o out.s
   $   get_function_assembly fill_buffer out.s >body
   $   assert_match body __stack_chk_fail endbr64 'or[qb]\s+\$0, \(%rsp\)'
   $   assert_match body 'xorl\s+%r11d, %r11d' 'movq\s+%rsp, %rbp'
   $   assert_match out.s '\.note\.gnu\.property'
   $ done  */

#include "tally.h"

void fill_buffer (int n) __asm__ ("fill_buffer");

__attribute__ ((noipa)) void
fill_buffer (int n)
{
  char buffer[20000];

  for (int i = 0; i < n; i++)
    buffer[i] = (char)i;
  buffer[n] = 0;
  mark (snprintf (NULL, 0, "%s", buffer));
}

int
main (void)
{
  for (int i = 0; i < 1000; i++)
    fill_buffer (i);
  return 0;
}
