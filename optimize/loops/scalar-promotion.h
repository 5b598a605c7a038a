/* Scalar promotion: choose the memory that lives in registers while a loop
   stays in its hot region.

   A "memory reference" (ref) is a scalar at a constant offset from a base,
   which is a variable or a loop-invariant pointer.  An "access" is a statement
   that loads or stores.  A set of refs is a uint32_t with a bit for each.  */

#ifndef SP_OPTIMIZE_LOOPS_SCALAR_PROMOTION_H
#define SP_OPTIMIZE_LOOPS_SCALAR_PROMOTION_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"
#include "optimize/ipa/recursion.h"
#include "optimize/loops/hot-regions.h"

#include <stdint.h>

/* Array bounds for one region.  */
enum
{
  SP_MAX_MEMORY_REFS = 32,
  SP_MAX_ACCESSES = 128
};

struct sp_memory_access
{
  int block_index; /* In the blocks of the region.  */
  int ref, base;   /* Indexes; each may be SP_NONE.  */
  bool is_store;
  bool is_local;       /* Whether it accesses an automatic variable.  */
  bool is_branch_free; /* Whether its block may be if-converted.  */

  /* Whether a runtime alias check can compute its address and size.  */
  bool checkable;

  /* Equal for accesses that GCC can tell to have the same address: the index
     of the first of them.  */
  int location;

  /* An earlier access in its block whose check is likely to cover it too, or
     SP_NONE.  This affects only costs.  */
  int nearby_access;

  /* The other refs that it may alias according to GCC's alias oracle.  */
  uint32_t may_alias;

  /* For a store, the further refs that it may overlap if type-based alias
     analysis is ignored: a store can change the dynamic type of an object.  */
  uint32_t may_overwrite;
};

/* The accesses and refs of a hot region.  */
struct sp_region_memory
{
  struct sp_memory_access accesses[SP_MAX_ACCESSES];
  int ref_bases[SP_MAX_MEMORY_REFS]; /* Indexed by ref: its base.  */
  int n_accesses, n_refs, n_bases;
};

struct sp_scalar_promotion_plan
{
  uint32_t promoted; /* The refs that are read from registers.  */
  uint32_t sunk; /* The promoted refs whose stores sink to the loop exits.  */

  /* Indexed by promoted ref: its guarding access.  Once that has executed, the
     ref can be loaded without a trap, and also stored if it is in SUNK.  */
  int guards[SP_MAX_MEMORY_REFS];

  /* Indexed by access: whether it needs a runtime alias check against the
     promoted refs of CHECKED_BASE, which is SP_NONE if none does.
     N_CHECKS omits those that are likely to be merged.  */
  bool checked[SP_MAX_ACCESSES];
  int checked_base, n_checks;

  double gain; /* The instructions saved per iteration.  */
  int size;    /* Of all the new code.  */

  /* GAIN, net of the entries and exits, multiplied by the loop's hotness.  */
  double total_saving;

  /* The profile of the superblock loop: the fraction of all iterations that
     start in it, the probability of entering it from the original header, and
     its iterations per entry.  */
  double iteration_fraction, entry_probability;
  int64_t iteration_estimate;

  struct sp_failure_reason failure;
};

/* The state of scalar promotion in one function.  */
struct sp_scalar_promoter
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;

  /* What the options allow.  Both are initially false.  */
  bool may_sink_stores, may_check_aliases;

  long budget; /* The remaining growth, in instructions.  */

  /* Initially, the function is assumed not to recurse.  */
  struct sp_frame_limit frame_limit;

  /* Indexed by header: whether the loop, or one that contains it or is
     contained in it, has an accepted plan.  */
  bool *nest_has_plan;
};

/* Return a promoter that adds about GROWTH percent to the size of GRAPH at
   most.  */
struct sp_scalar_promoter
sp_create_scalar_promoter (const struct sp_graph *graph,
                           const struct sp_function_profile *profile,
                           int growth);
void sp_scalar_promoter_free (struct sp_scalar_promoter *promoter);

/* Limit the frame growth of the function of PROMOTER, which has at least
   VARIABLE_BYTES of stack variables.  It is in a cycle of the call graph if
   IN_CYCLE, and may otherwise recurse through unknown code.  */
void sp_limit_promoter_frame (struct sp_scalar_promoter *promoter,
                              long variable_bytes, bool in_cycle);

/* Plan for REGION, which must not have failed and whose accesses are
   MEMORY.  */
struct sp_scalar_promotion_plan
sp_plan_scalar_promotion (const struct sp_scalar_promoter *promoter,
                          const struct sp_hot_region *region,
                          const struct sp_region_memory *memory);

/* Charge PLAN, a profitable plan for the loop at HEADER, to the budget of
   PROMOTER, or make it fail.  Call this in decreasing order of
   total_saving.  */
void sp_commit_scalar_promotion (struct sp_scalar_promoter *promoter,
                                 int header,
                                 struct sp_scalar_promotion_plan *plan);

#endif
