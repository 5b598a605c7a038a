/* Classification of loops by their if-conversion candidates.  Duplicating the
   iterations of a loop duplicates its candidates, and GCC may thread several
   copies into one jump if it can correlate their conditions.  That is possible
   if the condition is invariant, or if a selected value reaches the next
   iteration other than as a term of an ordinary reduction.  */

#include "optimize/ifcvt/loop-candidates.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* Whether PHI receives a value that a candidate has selected: along a back
   edge if BACK_EDGES, and otherwise along a forward edge.  IS_SELECTED is
   indexed by statement, and true for the PHIs whose result is such a
   value.  */
static bool
receives_selected_value_p (const struct sp_graph *graph,
                           const struct sp_stmt *phi, const char *roles,
                           const bool *is_selected, bool back_edges)
{
  int i = 0;

  SP_FOR_EACH_PRED (e, &graph->cfg, phi->block)
    {
      const struct sp_operand *argument = sp_get_operand (graph, phi, i++);
      if (sp_back_edge_p (&graph->cfg, e) == back_edges
          && (roles[graph->cfg.edges[e].src]
              || (argument->kind == SP_OPERAND_RESULT
                  && is_selected[argument->value])))
        return true;
    }
  return false;
}

/* Whether OPERAND is computed from the loop header PHI on every path.  Each
   statement visited decrements *BUDGET; the result is false if that runs
   out.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
accumulates_p (const struct sp_graph *graph, const struct sp_stmt *phi,
               const struct sp_operand *operand, int *budget)
{
  const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

  if (def == phi)
    return true;
  if (!def || --*budget < 0 || def->opcode == SP_OP_LOAD
      || def->opcode == SP_OP_CALL
      || !sp_in_loop_p (&graph->cfg, def->block, phi->block)
      || (def->opcode == SP_OP_PHI && def->block == phi->block))
    return false;

  /* All arguments of a PHI must qualify, but only one operand of any other
     statement.  */
  bool needs_all = def->opcode == SP_OP_PHI;
  for (int i = 0; i < def->n_operands; i++)
    if (accumulates_p (graph, phi, sp_get_operand (graph, def, i), budget)
        != needs_all)
      return !needs_all;
  return needs_all;
}

/* Whether the loop header PHI is an ordinary reduction, as in "if (a[i]) n++".
   The copies of such a candidate are not correlated.  */
static bool
ordinary_reduction_p (const struct sp_graph *graph, const struct sp_stmt *phi)
{
  int i = 0, budget = sp_params.ifcvt_max_reduction_stmts;

  SP_FOR_EACH_PRED (e, &graph->cfg, phi->block)
    {
      const struct sp_operand *argument = sp_get_operand (graph, phi, i++);
      if (sp_back_edge_p (&graph->cfg, e)
          && !accumulates_p (graph, phi, argument, &budget))
        return false;
    }
  return true;
}

/* Return a new array, indexed by statement, that is true for the PHIs outside
   loop headers whose result a candidate has selected.  */
static bool *
find_selected_values (const struct sp_graph *graph, const char *roles)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *is_selected = SP_NEW (bool, graph->n_stmts);

  for (int i = 0; i < cfg->n_reachable; i++)
    if (!sp_loop_header_p (cfg, cfg->order[i]))
      SP_FOR_EACH_STMT (stmt, graph, cfg->order[i])
        if (stmt->opcode == SP_OP_PHI)
          is_selected[stmt - graph->stmts] = receives_selected_value_p (
              graph, stmt, roles, is_selected, false);
  return is_selected;
}

char *
sp_get_loop_ifcvt_flags (const struct sp_graph *graph, const char *roles)
{
  const struct sp_cfg *cfg = &graph->cfg;
  char *flags = SP_NEW (char, cfg->n_blocks);
  bool *is_selected = find_selected_values (graph, roles);

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int loop = cfg->block_info[b].loop;

      if (loop != SP_NONE && (roles[b] & SP_IFCVT_TEST))
        {
          flags[loop] |= SP_LOOP_HAS_IFCVT_CANDIDATE;
          if (sp_invariant_operands_p (graph, sp_get_last_stmt (graph, b),
                                       loop))
            flags[loop] |= SP_LOOP_HAS_INVARIANT_CONDITION;
        }
      if (loop != SP_NONE && (roles[b] & SP_IFCVT_ARM)
          && graph->has_masked_stores && sp_block_has_store_p (graph, b))
        flags[loop] |= SP_LOOP_HAS_MASKABLE_STORE;
      if (loop == b)
        SP_FOR_EACH_STMT (stmt, graph, b)
          if (stmt->opcode == SP_OP_PHI
              && receives_selected_value_p (graph, stmt, roles, is_selected,
                                            true)
              && !ordinary_reduction_p (graph, stmt))
            flags[loop] |= SP_LOOP_HAS_COND_REDUCTION;
    }
  free (is_selected);
  return flags;
}

void
sp_keep_recurrent_candidates (const struct sp_graph *graph, char *roles)
{
  char *flags = sp_get_loop_ifcvt_flags (graph, roles);

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      int loop = graph->cfg.block_info[b].loop;

      if (loop == SP_NONE || !(flags[loop] & SP_LOOP_HAS_COND_REDUCTION)
          || (flags[loop] & SP_LOOP_HAS_INVARIANT_CONDITION))
        roles[b] = 0;
    }
  free (flags);
}
