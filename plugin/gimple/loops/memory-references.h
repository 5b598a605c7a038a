/* The loads and stores of a hot region, exported for scalar promotion.
   optimize/loops/scalar-promotion.h defines "ref", "base" and "access".  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_MEMORY_REFERENCES_H
#define SP_PLUGIN_GIMPLE_LOOPS_MEMORY_REFERENCES_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/loops/hot-regions.h"
#include "optimize/loops/scalar-promotion.h"
}

/* A ref that could be promoted to a register.  */
struct scalar_ref
{
  tree base; /* A pointer or an ADDR_EXPR.  */
  HOST_WIDE_INT offset;
  tree type; /* With the alignment that is known for the ref.  */

  /* Return a new MEM_REF for it, which may alias anything.  */
  tree build_mem_ref () const;
};

/* The planner's view of the memory of a region, and the corresponding GIMPLE
   for each of its indexes.  */
struct exported_memory
{
  /* Export REGION of FUNCTION.  Return false if it has more than
     SP_MAX_ACCESSES accesses.  */
  bool export_region (const exported_function &function,
                      const sp_hot_region &region);

  sp_region_memory summary;
  scalar_ref refs[SP_MAX_MEMORY_REFS];
  tree bases[SP_MAX_MEMORY_REFS];

  /* Indexed by access: the statement, and a copy of its memory operand.  */
  gimple *stmts[SP_MAX_ACCESSES];
  tree operands[SP_MAX_ACCESSES];
};

/* Whether BB may throw, or has an effect on memory that is not a simple load
   or store.  */
bool has_unanalyzable_stmt_p (basic_block bb);

/* Whether REFERENCE consists of whole bytes, in native byte order, whose
   address can be taken in the generic address space.  */
bool byte_addressable_p (tree reference);

#endif
