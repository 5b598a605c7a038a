/* Plan loop peeling.  It copies up to 16 iterations, so only a very hot loop
   pays for it.  */

#include "optimize/loops/peeling.h"

#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"

static bool
has_very_hot_block_p (const struct sp_graph *graph,
                      const struct sp_function_profile *profile, int header)
{
  int n_blocks;
  const int *blocks = sp_get_region_blocks (&graph->cfg, header, &n_blocks);

  for (int i = 0; i < n_blocks; i++)
    if (sp_get_block_hotness (profile, blocks[i])
        >= sp_params.peel_min_hotness)
      return true;
  return false;
}

bool
sp_peeling_profitable_p (const struct sp_graph *graph,
                         const struct sp_function_profile *profile,
                         const struct sp_peeling_candidate *loop)
{
  /* The cost of if-converting the branch, which is decided later, depends on
     the recurrences of the loop.  One with a proven trip count is no
     search.  */
  if (loop->has_unpredictable_branch
      && !sp_get_proven_trip_count (graph, loop->header))
    return false;

  /* Jump threading may unswitch such a loop, but not once its copies need
     barriers.  */
  if (loop->ifcvt_flags & SP_LOOP_HAS_INVARIANT_CONDITION)
    return false;

  /* Peeling precedes ivopts, so each copy computes its addresses in more
     instructions than the loop.  */
  if (loop->max_epilogue_trips > sp_params.peel_max_epilogue_trips
      && !loop->has_constant_trips)
    return false;

  /* Vectorization has divided the counts of these loops.  */
  if (loop->is_vectorized || loop->max_epilogue_trips > 0)
    return sp_get_block_hotness (profile, loop->header) >= 1;
  return has_very_hot_block_p (graph, profile, loop->header);
}

/* In a function with candidates, partial peeling has been measured to add code
   and no speed.  */
bool
sp_partial_peeling_allowed_p (const struct sp_graph *graph,
                              const char *ifcvt_flags)
{
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (ifcvt_flags[b])
      return false;
  return true;
}

/* Return the value index of the last address operand of the load or store
   ACCESS, or SP_NONE.  */
static int
get_address_index (const struct sp_graph *graph, const struct sp_stmt *access)
{
  if (access->n_operands == (access->opcode == SP_OP_STORE))
    return SP_NONE;
  return sp_get_value_index (
      graph, sp_get_operand (graph, access, access->n_operands - 1));
}

/* Whether LOOP may become one of the loops of four instructions that plain GCC
   unrolls: a counted one with a single branch and a single address.  What
   remains of it after partial peeling can need another induction variable, and
   is then not unrolled.  */
static bool
small_counted_loop_p (const struct sp_graph *graph,
                      const struct sp_peeling_candidate *loop)
{
  int n_branches = 0, address = SP_NONE;

  if (!loop->is_counted || sp_loop_has_call_p (graph, loop->header)
      || sp_get_loop_size (graph, loop->header)
             > sp_params.peel_max_small_size)
    return false;
  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, loop->header)
    SP_FOR_EACH_STMT (stmt, graph, b)
      if (stmt->opcode == SP_OP_LOAD || stmt->opcode == SP_OP_STORE)
        {
          int index = get_address_index (graph, stmt);

          if (index == SP_NONE || (address != SP_NONE && address != index))
            return false;
          address = index;
        }
      else
        n_branches += stmt->opcode == SP_OP_BRANCH;
  return n_branches == 1;
}

/* Return the number of invariants that rare blocks of the loop at HEADER
   compute.  GCC hoists cheap invariants only after peeling, and not from the
   peeled copies.  */
static int
count_rare_invariants (const struct sp_graph *graph,
                       const struct sp_function_profile *profile, int header)
{
  int count = 0;

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, header)
    if (profile->frequency[b]
        < sp_params.peel_rare_block_fraction * profile->frequency[header])
      SP_FOR_EACH_STMT (stmt, graph, b)
        if (stmt->opcode >= SP_OP_ADD && stmt->opcode <= SP_OP_COMPARE
            && sp_invariant_operands_p (graph, stmt, header))
          count++;
  return count;
}

double
sp_get_peeling_trip_count (const struct sp_graph *graph,
                           const struct sp_function_profile *profile,
                           const struct sp_peeling_candidate *loop)
{
  int header = loop->header;

  /* The block counts of a vectorized loop do not give its trip count.  */
  if (loop->is_vectorized || !sp_innermost_loop_p (&graph->cfg, header)
      || !sp_can_duplicate_loop_p (graph, header)
      || sp_get_block_hotness (profile, header) < 1
      || sp_get_proven_trip_count (graph, header) > 0
      || small_counted_loop_p (graph, loop)
      || count_rare_invariants (graph, profile, header)
             > sp_params.peel_max_rare_invariants)
    return 0;
  return sp_get_expected_trip_count (profile, &graph->cfg, header);
}
