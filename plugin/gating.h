/* Whether the plugin may optimize a function or apply a transformation, given
   the user's GCC options, the plugin's arguments and the function's tuning. */

#ifndef SP_PLUGIN_GATING_H
#define SP_PLUGIN_GATING_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/transformations.h"
#include "profile/build-note.h"
}

/* Whether the plugin may change the code of FNDECL.  */
bool may_optimize_p (tree fndecl);

/* The negation of may_optimize_p.  If it is true, set *REASON.  */
bool function_skipped_p (tree fndecl, sp_function_status *reason);

/* Whether `exclude=' matches the source or assembler name of FNDECL.  */
bool function_excluded_p (tree fndecl);

/* Whether FNDECL may be instrumented.  */
bool instrumentable_p (tree fndecl);

/* Whether the GCC options of FNDECL must not be changed, because of attribute
   `optimize' or -flive-patching.  */
bool function_options_fixed_p (tree fndecl);

/* Whether the optimization level, `growth=', `skip=' and the tuning of the
   current function ask for transformation ID.  */
bool transformation_requested_p (sp_transformation_id id);

/* Whether transformation ID is requested, and none of its SP_DISABLED_IF_*
   clauses in transformations.def holds for the current function.  */
bool transformation_enabled_p (sp_transformation_id id);

/* Return the value of `growth=' for the current function.  */
int get_growth_percent ();

/* Return how many more transformations `limit=' allows.  */
long get_remaining_transformations ();

/* Count one transformation against `limit=' and return true, or return false
   if the limit has been reached.  Call this last, when nothing else can reject
   the transformation.  */
bool consume_transformation_limit ();

#endif
