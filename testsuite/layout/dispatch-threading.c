/* Each hot case of an interpreter gets its own indirect jump, and all of them
   share one jump table.

   Variants: c | c++ | -fPIC -fcf-protection | -fno-pie -no-pie

   $ count_indirect_jumps () { grep -Ec 'jmp\s+\*' "$1"; }
   $ count_table_entries () { grep -Ec '\.(long|quad)\s+\.L[0-9]' "$1"; }
   $ compile_baseline -S $src -o baseline.s
   $ assert_equal "$(count_indirect_jumps baseline.s)" 1
   $ record_profile run.prof $src
   $ for flag in +profile=run.prof +model=gcc; do
   $   rm -f info
   $   compile_with_plugin $flag -fopt-info-optimized=info -S $src \
         -o optimized.s
   $   assert_match info 'optimized: staticprof: dispatch threaded'
   $   assert_in_range "$(count_indirect_jumps optimized.s)" 6 12
   $   assert_equal "$(count_table_entries optimized.s)" \
         "$(count_table_entries baseline.s)"
   $ done
   $ compile_with_plugin +profile=run.prof -fcf-protection -S $src -o cet.s
   $ assert_no_match cet.s '^\s+jmp\s+\*'
   $ compile_with_plugin +profile=run.prof +skip=dispatch -S $src -o disabled.s
   $ assert_equal "$(count_indirect_jumps disabled.s)" 1
   $ compile_with_plugin +profile=run.prof -g -fcompare-debug -c $src
   $ assert_correct_with_any_profile 4 $src  */

#include <stdio.h>

__attribute__ ((noipa)) unsigned
interpret (const unsigned char *pc, unsigned a, unsigned b, int max_steps)
{
  while (--max_steps > 0)
    switch (*pc++)
      {
      case 0:
        a += b * 3;
        break;
      case 1:
        b ^= a >> 5;
        break;
      case 2:
        a = a * 9 + 1;
        goto mix;
      case 3:
        b -= 11;
      mix:
        a ^= b << 2;
        break;
      case 4:
        if (a % 1024 == 0)
          printf ("%u\n", b);
        break;
      case 5:
        b = b / 3 + a;
        break;
      case 6:
        a = ~a;
        break;
      case 7:
        b += *pc++;
        break;
      default:
        return a - b;
      }
  return a;
}

int
main (void)
{
  unsigned char code[300];
  unsigned sum = 1;

  for (int i = 0; i < 300; i++)
    code[i] = i < 298 ? (i * i + i / 3) % 8 : 8;
  for (int i = 0; i < 400; i++)
    sum += interpret (code, sum, i, i);
  printf ("%u\n", sum);
  return 0;
}
