/* Three kinds of select of several values need the plugin's if-conversion,
   because GCC converts one only if all its assignments are in one arm.

   - A conditional swap.  Coalescing decides which arms get its copies, and
     that depends on the profile of the surrounding code.
   - A select that sets a flag for a later candidate.  Plain GCC threads the
     two into one, whose arms may then simplify.
   - Any small one in a superblock loop.  Scalar promotion changes how its
     registers are coalesced.  */

#include "optimize/ifcvt/required-conversions.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  /* GCC's cost limit admits no more conditional moves, and no larger arms.  */
  MAX_SELECTS = 4,
  MAX_ARM_SIZE = 4
};

/* Return the argument of PHI, in the join of REGION, for the path that starts
   with the edge E.  REGION has a single branch.  */
static const struct sp_operand *
get_path_argument (const struct sp_graph *graph,
                   const struct sp_ifcvt_region *region,
                   const struct sp_stmt *phi, int e)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int index = 0;

  while (cfg->edges[e].dest != region->join)
    e = cfg->first_succ[cfg->edges[e].dest];
  SP_FOR_EACH_PRED (pred, cfg, region->join)
    {
      if (pred == e)
        break;
      index++;
    }
  return sp_get_operand (graph, phi, index);
}

/* The values that a region selects.  */
struct selects
{
  int values[MAX_SELECTS][2]; /* Value indexes, for each of the two paths.  */
  int count;
  bool sets_tested_flag;
};

/* Fill SELECTS for REGION.  Return false if they are too many or not all
   integers.  IS_TESTED is as from find_tested_values.  */
static bool
collect_selects (const struct sp_graph *graph,
                 const struct sp_ifcvt_region *region, const bool *is_tested,
                 struct selects *selects)
{
  int first_edge = graph->cfg.first_succ[region->test];

  *selects = (struct selects){};
  SP_FOR_EACH_STMT (phi, graph, region->join)
    {
      if (phi->opcode != SP_OP_PHI)
        break;

      const struct sp_operand *first
          = get_path_argument (graph, region, phi, first_edge);
      const struct sp_operand *second
          = get_path_argument (graph, region, phi, first_edge + 1);
      if (first->kind == second->kind && first->value == second->value)
        continue;
      if (selects->count == MAX_SELECTS || first->type == SP_TYPE_FLOAT
          || first->type == SP_TYPE_OTHER)
        return false;
      selects->values[selects->count][0] = sp_get_value_index (graph, first);
      selects->values[selects->count++][1]
          = sp_get_value_index (graph, second);
      selects->sets_tested_flag |= first->kind == SP_OPERAND_INTEGER
                                   && second->kind == SP_OPERAND_INTEGER
                                   && is_tested[phi - graph->stmts];
    }
  return true;
}

static bool
swap_p (const struct selects *selects)
{
  for (int i = 0; i < selects->count; i++)
    for (int j = 0; j < selects->count; j++)
      if (selects->values[i][0] != SP_NONE
          && selects->values[i][0] == selects->values[j][1])
        return true;
  return false;
}

/* Return a new array, indexed by statement, that is true if a candidate tests
   its result, or did before its if-conversion.  ROLES is from
   sp_find_ifcvt_candidates.  */
static bool *
find_tested_values (const struct sp_graph *graph, const char *roles)
{
  bool *is_tested = SP_NEW (bool, graph->n_stmts);

  for (int s = 0; s < graph->n_stmts; s++)
    {
      const struct sp_stmt *test = &graph->stmts[s];

      if (test->opcode != SP_OP_COND_EXPR
          && (test->opcode != SP_OP_BRANCH
              || !(roles[test->block] & SP_IFCVT_TEST)))
        continue;

      const struct sp_stmt *def
          = sp_get_def_stmt (graph, sp_get_stripped_operand (graph, test, 0));
      if (def && def->opcode == SP_OP_COMPARE)
        def = sp_get_def_stmt (graph, sp_get_stripped_operand (graph, def, 0));
      if (def)
        is_tested[def - graph->stmts] = true;
    }
  return is_tested;
}

/* If BLOCK starts a region with a single branch, no memory access, a size of
   at most MAX_SIZE and several PHIs, fill REGION and return true.  */
static bool
find_multiple_select (const struct sp_graph *graph, int block, int max_size,
                      struct sp_ifcvt_region *region)
{
  if (!sp_find_ifcvt_region (graph, block, region) || region->n_branches > 1
      || region->n_accesses > 0 || region->size > max_size)
    return false;

  const struct sp_block *join = &graph->blocks[region->join];
  return join->n_stmts > 1
         && graph->stmts[join->first_stmt + 1].opcode == SP_OP_PHI;
}

static void
find_swaps_and_flags (const struct sp_graph *graph,
                      struct sp_required_conversions *result)
{
  char *roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);
  bool *is_tested = find_tested_values (graph, roles);
  struct sp_ifcvt_region region;
  struct selects selects;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if ((roles[b] & SP_IFCVT_TEST)
        && find_multiple_select (graph, b, MAX_ARM_SIZE, &region)
        && region.n_float_operations == 0
        && collect_selects (graph, &region, is_tested, &selects)
        && selects.count > 1
        && (selects.sets_tested_flag
            || (region.size == 0 && swap_p (&selects))))
      *SP_APPEND (result->regions, result->n_regions) = region;
  free (is_tested);
  free (roles);
}

struct sp_required_conversions
sp_find_required_conversions (const struct sp_graph *graph,
                              const struct sp_hot_region *promoted)
{
  struct sp_required_conversions result = {};
  struct sp_ifcvt_region region;

  if (!promoted)
    find_swaps_and_flags (graph, &result);
  else
    for (int i = 0; i < promoted->n_blocks; i++)
      if (find_multiple_select (graph, promoted->blocks[i],
                                sp_params.scalar_promotion_max_select_size,
                                &region))
        *SP_APPEND (result.regions, result.n_regions) = region;
  return result;
}
