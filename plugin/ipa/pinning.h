/* Pinned functions, which must be compiled exactly as in the baseline.  */

#ifndef SP_PLUGIN_IPA_PINNING_H
#define SP_PLUGIN_IPA_PINNING_H

#include "plugin/gcc/compat.h"

/* A pass before the early stage.  Compute the baseline if there is none yet,
   and pin the functions that depend on it, and their callers.  */
unsigned compute_baseline_and_pins ();

/* Propagate pins from callees to callers, and forbid the copies of pinned
   functions that the baseline does not create.  */
void propagate_pins ();

bool pinned_p (tree fndecl);

/* Whether a constant argument of CALL could, in an LTO link, reach a pinned
   function of another unit.  */
bool may_reach_pinned_unit_p (const gcall *call);

/* Whether FNDECL contains such a call, or has inherited that from a
   callee.  */
bool calls_other_unit_p (tree fndecl);

#endif
