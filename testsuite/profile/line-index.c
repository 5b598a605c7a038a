/* A large profile is searched through its line index.  The object is the same
   when reordering, appending or CRLF has invalidated the index.  The padding
   changes the function order, so that is skipped.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +strict +skip=order -c $src \
       -o expected.o
   $ awk '/^."name":"total"/ { for (i = 0; i < 1500; i++) {
   $   line = $0; sub (/total/, sprintf ("%c%d", 97 + i % 26, i), line)
   $   print line } } 1' run.prof >padded
   $ staticprof merge -o large padded
   $ assert_match_count 1506 large '"next":"[0-9a-f]{8}"}$'
   $ { head -n 1 large; tail -n +2 large | tac; } >reversed
   $ sed '/"name":"classify"/{h;d}; $G' large >moved
   $ sed 's/$/\r/' large >crlf
   $ grep -v '"name":"classify"' padded >fewer
   $ staticprof merge -o joined fewer
   $ grep '"name":"classify"' run.prof >>joined
   $ for profile in large reversed moved crlf joined; do
   $   compile_with_plugin +profile=$profile +strict +skip=order -c $src \
         -o actual.o
   $   assert_files_equal expected.o actual.o
   $ done
   $ staticprof merge -o restored reversed
   $ assert_files_equal large restored
   $ sed '/"name":"note"/s/"weights"/"wXights"/; 300s/^./X/' large >bad
   $ assert_exit_status 0 compile_with_plugin +profile=bad -c $src
   $ assert_match stderr \
       "bad:$(grep -n '"name":"note"' bad | cut -d: -f1): .* of note"  */

#include "branchy.h"
