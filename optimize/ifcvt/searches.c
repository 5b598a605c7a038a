/* The cost model for selected load addresses.

   A jump lets the processor start the next load of a search before the
   comparison is done.  If the loads miss the cache, that is faster than a
   conditional move even if it is wrong half of the time: by a factor of 2 in a
   binary search of 8 MB.  If they hit, conditional moves are up to 3 times as
   fast.  The size of a linked structure is unknown, but the trip count of a
   binary search is the logarithm of that of its array.  Other inputs may
   have larger arrays than training, so the loop is versioned by the size of
   its range.  */

#include "optimize/ifcvt/searches.h"

#include "optimize/ifcvt/latency.h"
#include "optimize/ifcvt/search-ranges.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

enum input_flag
{
  /* A load address or a call argument may depend on the result.  */
  FEEDS_ADDRESS = 1 << 0,

  /* The same, in a later iteration.  */
  FEEDS_LATER_ADDRESS = 1 << 1,

  /* The result may depend on a load or a call of the same iteration.  */
  DEPENDS_ON_LOAD = 1 << 2
};

static bool
reads_memory_p (const struct sp_stmt *stmt)
{
  return stmt->opcode == SP_OP_LOAD || stmt->opcode == SP_OP_CALL;
}

static bool
header_phi_p (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  return stmt->opcode == SP_OP_PHI
         && sp_loop_header_p (&graph->cfg, stmt->block);
}

/* Set FLAG in FLAGS for the statements on which the N_PENDING statements of
   WORKLIST depend: those in loops, except for their inner loops, and the
   arguments of recursive calls.  */
static void
mark_inputs (const struct sp_graph *graph, int *worklist, int n_pending,
             char *flags, enum input_flag flag)
{
  const struct sp_block_info *info = graph->cfg.block_info;

  while (n_pending > 0)
    {
      const struct sp_stmt *user = &graph->stmts[worklist[--n_pending]];
      bool is_recursive
          = user->opcode == SP_OP_CALL && user->detail == SP_CALLEE_SELF;

      for (int i = 0; i < user->n_operands; i++)
        {
          const struct sp_stmt *def
              = sp_get_def_stmt (graph, sp_get_operand (graph, user, i));

          if (def && !(flags[def - graph->stmts] & flag)
              && (info[def->block].depth > 0 || is_recursive)
              && info[def->block].depth <= info[user->block].depth)
            {
              flags[def - graph->stmts] |= (char)flag;
              worklist[n_pending++] = (int)(def - graph->stmts);
            }
        }
    }
}

/* Whether an operand of STMT has DEPENDS_ON_LOAD in FLAGS, and is defined in
   the innermost loop of BLOCK, if that has one.  */
static bool
has_loaded_operand_p (const struct sp_graph *graph, const struct sp_stmt *stmt,
                      int block, const char *flags)
{
  int header = graph->cfg.block_info[block].loop;
  int region = header == SP_NONE ? SP_ENTRY : header;

  for (int i = 0; i < stmt->n_operands; i++)
    {
      const struct sp_operand *operand = sp_get_operand (graph, stmt, i);

      if (sp_defined_in_region_p (graph, operand, region)
          && (flags[operand->value] & DEPENDS_ON_LOAD))
        return true;
    }
  return false;
}

char *
sp_classify_address_inputs (const struct sp_graph *graph)
{
  char *flags = SP_NEW (char, graph->n_stmts);
  int *worklist = SP_NEW (int, 2 * graph->n_stmts), n_pending = 0;

  for (int s = 0; s < graph->n_stmts; s++)
    if (reads_memory_p (&graph->stmts[s]))
      worklist[n_pending++] = s;
  mark_inputs (graph, worklist, n_pending, flags, FEEDS_ADDRESS);

  n_pending = 0;
  for (int s = 0; s < graph->n_stmts; s++)
    if ((flags[s] & FEEDS_ADDRESS) && header_phi_p (graph, &graph->stmts[s]))
      {
        flags[s] |= FEEDS_LATER_ADDRESS;
        worklist[n_pending++] = s;
      }
  mark_inputs (graph, worklist, n_pending, flags, FEEDS_LATER_ADDRESS);
  free (worklist);

  SP_FOR_EACH_REGION_BLOCK (b, &graph->cfg, SP_ENTRY)
    SP_FOR_EACH_STMT (stmt, graph, b)
      if (reads_memory_p (stmt)
          || (!header_phi_p (graph, stmt)
              && has_loaded_operand_p (graph, stmt, b, flags)))
        flags[stmt - graph->stmts] |= DEPENDS_ON_LOAD;
  return flags;
}

/* Return the value index of OPERAND without any constant offset.  */
static int
get_base_value (const struct sp_graph *graph, const struct sp_operand *operand)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  if (def && (def->opcode == SP_OP_ADD || def->opcode == SP_OP_POINTER_PLUS)
      && sp_get_operand (graph, def, 1)->kind == SP_OPERAND_INTEGER)
    operand = sp_get_operand (graph, def, 0);
  return sp_get_value_index (graph, operand);
}

/* Whether the arguments of PHI are known to be constant offsets from one base,
   so that it selects only a stride.  */
static bool
selects_stride_p (const struct sp_graph *graph, const struct sp_stmt *phi)
{
  if (phi->n_operands > sp_params.ifcvt_max_phi_arguments)
    return false;
  for (int i = 1; i < phi->n_operands; i++)
    if (get_base_value (graph, sp_get_operand (graph, phi, i))
        != get_base_value (graph, sp_get_operand (graph, phi, 0)))
      return false;
  return true;
}

/* Whether PHI selects a value with FLAG in INPUT_FLAGS, other than by a
   stride.  */
static bool
selects_address_p (const struct sp_graph *graph, const struct sp_stmt *phi,
                   const char *input_flags, enum input_flag flag)
{
  return phi->opcode == SP_OP_PHI && (input_flags[phi - graph->stmts] & flag)
         && !selects_stride_p (graph, phi);
}

bool
sp_search_step_p (const struct sp_graph *graph,
                  const struct sp_ifcvt_region *region,
                  const char *input_flags)
{
  if (graph->cfg.block_info[region->test].loop != SP_NONE)
    SP_FOR_EACH_STMT (stmt, graph, region->join)
      if (selects_address_p (graph, stmt, input_flags, FEEDS_LATER_ADDRESS))
        return true;
  return false;
}

/* Check that the loop at HEADER can be versioned by the size of its range.  */
static struct sp_failure_reason
check_search_versioning (const struct sp_graph *graph, int header)
{
  struct sp_search_range range;
  int size = sp_get_loop_size (graph, header);

  if (size > sp_params.ifcvt_max_search_size)
    return sp_reject_by_limit ("the search is too large to version", "size",
                               size, sp_params.ifcvt_max_search_size);
  if (!sp_innermost_loop_p (&graph->cfg, header)
      || !sp_can_duplicate_loop_p (graph, header))
    return sp_reject ("the search cannot be versioned");
  if (!sp_find_search_range (graph, header, &range))
    return sp_reject ("the size of the searched range is unknown");
  return sp_accept ();
}

/* Check that REGION, which selects an index for the next iteration of its
   loop, is the step of a binary search in cached data.  */
static struct sp_failure_reason
check_search_step (const struct sp_graph *graph,
                   const struct sp_function_profile *profile,
                   const struct sp_ifcvt_region *region)
{
  int header = graph->cfg.block_info[region->test].loop;
  double trips = sp_get_expected_trip_count (profile, &graph->cfg, header);

  if (trips > sp_params.ifcvt_max_search_trips)
    return sp_reject_by_limit ("the search may miss the cache", "trip count",
                               trips, sp_params.ifcvt_max_search_trips);

  double min_miss_rate = sp_get_break_even_miss_rate (
      sp_compute_recurrence_delay (graph, region));
  if (min_miss_rate > 0.5)
    return sp_reject ("the comparison of the search is too slow");
  return check_search_versioning (graph, header);
}

struct sp_failure_reason
sp_check_selected_addresses (const struct sp_graph *graph,
                             const struct sp_function_profile *profile,
                             const struct sp_ifcvt_region *region,
                             const char *input_flags)
{
  /* A tag has a bound on the rate only if that is well below 0.5.  */
  SP_FOR_EACH_STMT (stmt, graph, region->join)
    if (selects_address_p (graph, stmt, input_flags, FEEDS_ADDRESS)
        && (profile->miss_rate[region->test] > 0
            || has_loaded_operand_p (graph, stmt, region->test, input_flags)))
      return sp_reject ("the selected value feeds a load address in the loop");
  return sp_search_step_p (graph, region, input_flags)
             ? check_search_step (graph, profile, region)
             : sp_accept ();
}
