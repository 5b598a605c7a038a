/* A profile gives the same object file with CRLF, blank lines, reordered
   lines, a byte-order mark, no final newline or extra spaces, and from a
   directory.

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +strict -c $src -o expected.o
   $ compile_with_plugin -c $src -o predicted.o
   $ assert_files_differ expected.o predicted.o
   $ sed 's/$/\r/' run.prof >crlf
   $ sed 's/^/\n/; G' run.prof >blanks
   $ tac run.prof >reversed
   $ { printf '\357\273\277'; cat run.prof; } >bom
   $ head -c -1 run.prof >unterminated
   $ sed 's/":/": /g' run.prof >spaced
   $ mkdir 'a directory'; cp run.prof 'a directory/my run'
   $ for profile in crlf blanks reversed bom unterminated spaced 'a directory'{,/my\ run}; do
   $   compile_with_plugin "+profile=$profile" +strict -c $src -o actual.o
   $   assert_files_equal expected.o actual.o
   $ done  */

#include "branchy.h"
