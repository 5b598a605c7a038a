/* Loop and function versioning for the most common values of an invariant.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_VERSIONING_H
#define SP_PLUGIN_GIMPLE_LOOPS_VERSIONING_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/function-profile.h"
#include "optimize/loops/versioning.h"
}

struct planned_version
{
  sp_version plan;
  tree ssa_name; /* Of the invariant.  */

  /* A copy of the invariant, whose operand supersedes SSA_NAME; or null.  */
  gimple *tracking_use;
};

/* Return the versions to create for FUNCTION.  The only change to it is the
   insertion of their tracking uses.  */
auto_vec<planned_version> plan_versions (const exported_function &function,
                                         const sp_function_profile &profile);

/* Create the PLANNED versions.  Other transformations may have split blocks
   or copied loops since plan_versions; the versions include the new blocks. */
void apply_versions (const exported_function &function,
                     const sp_function_profile &profile,
                     const vec<planned_version> &planned);

#endif
