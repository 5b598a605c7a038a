/* Construction of one superblock loop.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_SCALAR_PROMOTION_H
#define SP_PLUGIN_GIMPLE_LOOPS_SCALAR_PROMOTION_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"
#include "plugin/gimple/loops/memory-references.h"

extern "C"
{
#include "optimize/loops/hot-regions.h"
#include "optimize/loops/scalar-promotion.h"
}

/* A copy of the hot region of a loop in which refs are promoted to
   registers.  */
struct superblock_loop
{
  /* Create the copy.  The caller must then update the SSA form and the loop
     tree, and call finalize.  */
  void build (const exported_function &function);

  /* Remove the sunk stores, and hoist and merge the alias checks.  This needs
     scalar evolutions.  */
  void finalize ();

  /* The inputs of build.  */
  const sp_hot_region *region;
  dump_user_location_t location;
  exported_memory memory;
  sp_scalar_promotion_plan plan;

  /* Set by build, for finalize.  */
  class loop *loop;
  gcond *entry_check; /* Receives the hoisted alias checks.  */
  auto_vec<gcond *> alias_checks;
  auto_vec<gimple *> register_copies; /* To and from the registers.  */
  auto_vec<gimple *> sunk_stores;
};

#endif
