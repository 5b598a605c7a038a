/* Removal of the branches that only keep a recursive call from being a tail
   call.  */

#ifndef SP_PLUGIN_INSTRUMENT_RESULT_TESTS_H
#define SP_PLUGIN_INSTRUMENT_RESULT_TESTS_H

#include "plugin/gcc/compat.h"

/* Fold the conditions of those branches in the current function to constants.
   The CFG does not change.  */
void fold_redundant_result_tests ();

#endif
