/* Find the accesses of a hot region that may be in branch-free code.  No jump
   may depend on whether such an access has executed, so it can be no guard and
   have no runtime alias check.

   ir/analysis/ifcvt-candidates.c does not compare addresses, so most branches
   with several stores are candidates.  After the vectorizer and the first
   store motion, however, GCC makes no store unconditional unless another arm
   of the same candidate stores to the same address.  An arm with any other
   store needs its jump, which reveals already whether the arm, or the
   other arm of its branch, executes.  Quadratic in the number of accesses,
   which is bounded.  */

#include "optimize/loops/branch-free-accesses.h"

#include "optimize/loops/loop-properties.h"
#include "support/memory.h"

#include <stdlib.h>

struct analysis
{
  const struct sp_cfg *cfg;
  const char *ifcvt_roles;
  const struct sp_hot_region *region;
  const struct sp_region_memory *memory;
  bool loop_has_call;

  /* Indexed by the rank of a block, relative to that of the header: for an
     arm, the test of its outermost candidate, or SP_NONE if that is not unique
     or the arm has another entry.  */
  int *outer_tests;
};

static bool
arm_p (const struct analysis *analysis, int block)
{
  return analysis->ifcvt_roles[block] & SP_IFCVT_ARM;
}

/* Return the index in outer_tests of BLOCK, which is in the
   loop.  */
static int
get_block_index (const struct analysis *analysis, int block)
{
  const struct sp_block_info *info = analysis->cfg->block_info;

  return info[block].rank - info[analysis->region->header].rank;
}

/* Return the element of outer_tests for ARM, given those of earlier arms.  */
static int
find_outer_test (const struct analysis *analysis, int arm)
{
  const struct sp_cfg *cfg = analysis->cfg;
  int result = SP_NONE;

  SP_FOR_EACH_PRED (e, cfg, arm)
    {
      int src = cfg->edges[e].src;
      if (!analysis->ifcvt_roles[src] || sp_retreating_edge_p (cfg, e))
        return SP_NONE;

      int test = arm_p (analysis, src)
                     ? analysis->outer_tests[get_block_index (analysis, src)]
                     : src;
      if (test == SP_NONE || (result != SP_NONE && test != result))
        return SP_NONE;
      result = test;
    }
  return result;
}

static int
get_access_block (const struct analysis *analysis,
                  const struct sp_memory_access *access)
{
  return analysis->region->blocks[access->block_index];
}

/* Whether another arm of the candidate that contains STORE may store to the
   same address.  */
static bool
mergeable_store_p (const struct analysis *analysis,
                   const struct sp_memory_access *store)
{
  int arm = get_access_block (analysis, store);
  int test = analysis->outer_tests[get_block_index (analysis, arm)];

  for (int a = 0; a < analysis->memory->n_accesses; a++)
    {
      const struct sp_memory_access *other = &analysis->memory->accesses[a];
      int block = get_access_block (analysis, other);
      int other_test
          = analysis->outer_tests[get_block_index (analysis, block)];

      if (other->is_store && other->location == store->location && block != arm
          && arm_p (analysis, block)
          && (other_test == test || other_test == SP_NONE))
        return true;
    }
  return test == SP_NONE;
}

/* Whether GCC's later passes may replace STORE, which is in an arm, by an
   assignment to a register.  That needs a location that nothing in the loop
   may alias, and that is local or is also stored unconditionally.  */
static bool
movable_store_p (const struct analysis *analysis,
                 const struct sp_memory_access *store)
{
  bool can_store_at_exit = store->is_local;

  if (store->ref == SP_NONE)
    return store->is_local || !store->checkable;
  for (int a = 0; a < analysis->memory->n_accesses; a++)
    {
      const struct sp_memory_access *other = &analysis->memory->accesses[a];

      if (other->may_alias >> store->ref & 1)
        return false;
      can_store_at_exit
          |= other->is_store && other->ref == store->ref
             && !arm_p (analysis, get_access_block (analysis, other));
    }
  return can_store_at_exit && (store->is_local || !analysis->loop_has_call);
}

/* NEEDS_JUMP is indexed as outer_tests, and true for the arms that cannot be
   if-converted.  Extend that to the arms that contain the branch to one, and
   to the other successor of that branch.  */
static void
propagate_jumps (const struct analysis *analysis, bool *needs_jump)
{
  const struct sp_cfg *cfg = analysis->cfg;

  for (int i = analysis->region->n_blocks - 1; i > 0; i--)
    {
      int block = analysis->region->blocks[i];
      int test = cfg->block_info[block].dominator;

      if (!needs_jump[get_block_index (analysis, block)]
          || sp_n_preds (cfg, block) != 1 || !sp_branch_p (cfg, test)
          || !analysis->ifcvt_roles[test])
        continue;
      needs_jump[get_block_index (analysis, test)] |= arm_p (analysis, test);
      SP_FOR_EACH_SUCC (e, cfg, test)
        if (sp_n_preds (cfg, cfg->edges[e].dest) == 1)
          needs_jump[get_block_index (analysis, cfg->edges[e].dest)] = true;
    }
}

void
sp_find_branch_free_accesses (const struct sp_graph *graph,
                              const char *ifcvt_roles,
                              const struct sp_hot_region *region,
                              struct sp_region_memory *memory)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int loop_size = cfg->block_info[region->header].loop_size;
  struct analysis analysis
      = { .cfg = cfg,
          .ifcvt_roles = ifcvt_roles,
          .region = region,
          .memory = memory,
          .loop_has_call = sp_loop_has_call_p (graph, region->header),
          .outer_tests = SP_NEW (int, loop_size) };

  SP_FOR_EACH_REGION_BLOCK (b, cfg, region->header)
    if (arm_p (&analysis, b))
      analysis.outer_tests[get_block_index (&analysis, b)]
          = find_outer_test (&analysis, b);

  bool *needs_jump = SP_NEW (bool, loop_size);
  for (int a = 0; a < memory->n_accesses; a++)
    {
      const struct sp_memory_access *access = &memory->accesses[a];
      int block = get_access_block (&analysis, access);

      if (access->is_store && arm_p (&analysis, block)
          && !mergeable_store_p (&analysis, access)
          && !movable_store_p (&analysis, access))
        needs_jump[get_block_index (&analysis, block)] = true;
    }
  propagate_jumps (&analysis, needs_jump);

  for (int a = 0; a < memory->n_accesses; a++)
    {
      int block = get_access_block (&analysis, &memory->accesses[a]);

      memory->accesses[a].is_branch_free
          = arm_p (&analysis, block)
            && !needs_jump[get_block_index (&analysis, block)];
    }
  free (needs_jump);
  free (analysis.outer_tests);
}
