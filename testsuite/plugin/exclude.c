/* exclude= leaves the named functions as plain GCC compiles them, without
   probes.

   Variants: c | c++

   $ extract_function () {
   $   sed -n "/^[^.]*$1[^.]*:/,/\.size/p" $2.s | sed -E 's/\.L\w+/L/g' >$2
   $ }
   $ compile_baseline -S $src -o baseline.s
   $ compile_with_plugin +model=random:1 -S $src -o all.s
   $ compile_with_plugin +model=random:1 '+exclude=nothing,cl?ss*' -S $src -o some.s
   $ for build in baseline all some; do extract_function classify $build; done
   $ assert_files_differ baseline all
   $ assert_files_equal baseline some
   $ for build in baseline some; do extract_function dispatch $build; done
   $ assert_files_differ baseline some
   $ record_profile run.prof +exclude=classify $src
   $ assert_match run.prof dispatch
   $ assert_no_match run.prof classify  */

#include "branchy.h"
