/* The link needs no flag and no plugin, however the program is built.

   Variants: c | -static | -static-pie -fPIE | -no-pie -fno-pie | -flto
   Variants: -masm=intel | -masm=intel -flto | c++ -flto | -mcmodel=large
   Variants: -ffunction-sections -fdata-sections -Wl,--gc-sections -g

   $ baseline_supports || skip_test 'plain GCC cannot link with these flags'
   $ echo 'int two (int x) { return x + 2; }' >two.c
   $ for kind in edges context; do \
       compile_with_plugin +instrument=$kind -c $src two.c; \
       compile_baseline link-modes.o two.o -o program; \
       staticprof record -o $kind.prof -- ./program; \
       list_edges $kind.prof | assert_match - 'classify.* 0 - 1001 ' 'note.* 0 - 56888 '; \
       assert_match $kind.prof '"runs":1,' '"name":"[^"]*two'; \
     done  */

#include "branchy.h"
