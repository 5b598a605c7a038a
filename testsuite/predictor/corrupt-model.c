/* An unreadable or corrupt model file is an error that names the file, the
   cause and the option to change.

   $ assert_rejected () {
   $   assert_fails_with "$1.*give .model=" \
         compile_with_plugin +model=m.json -c $src
   $ }
   $ edit_trees () { sed "$1" $fixtures/v1.json >m.json; }
   $ assert_rejected 'cannot read m.json: No such file'
   $ : >m.json
   $ assert_rejected 'm.json is not a staticprof model'
   $ head -c 70 $fixtures/v1.json >m.json
   $ assert_rejected 'm.json is not a staticprof model'
   $ edit_trees s/-model/-profile/
   $ assert_rejected 'm.json is not a staticprof model'
   $ edit_trees 's/"version":1/"version":99/'
   $ assert_rejected 'version 99.*upgrade'
   $ edit_trees s/relation/no_such_feature/
   $ assert_rejected "unknown feature 'no_such_feature'"
   $ edit_trees s/,71999//
   $ assert_rejected 'm.json has a corrupt tree'
   $ edit_trees s/71999/99999999999/
   $ assert_rejected 'm.json has a corrupt tree'
   $ edit_network () { sed "$1" $TESTSUITE/../models/gnn.json >m.json; }
   $ edit_network 's/"kind":"case"/"kind":"loop"/'
   $ assert_rejected 'has a corrupt network'
   $ edit_network 100s/,/,1,/
   $ assert_rejected 'm.json has a corrupt network'
   $ edit_network '100s/,[-0-9]*]/,40000]/'
   $ assert_rejected 'm.json has a corrupt network'
   $ edit_network s/readout/output/
   $ assert_rejected 'm.json has a corrupt network'
   $ rm m.json; mkdir m.json
   $ assert_rejected 'm.json: it is not a regular file'  */

#include "opaque.h"
