/* An edge leads to error handling if it is hinted, as by a cold or noreturn
   call, or if the straight-line path from it does one of these:

   - names an error in a callee, a variable, a string or a label;
   - returns a negative constant.

   The walk along that path is bounded, so the time is linear.  */

#include "optimize/annotation/error-edges.h"

#include "predictor/features/function-analysis.h"
#include "predictor/features/identifier-classes.h"
#include "predictor/hints.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum
{
  MAX_PATH_BLOCKS = 6
};

/* Return true if NAME, an index in GRAPH's names or SP_NONE, suggests an
   error.  */
static bool
error_name_p (const struct sp_graph *graph, int name)
{
  return name != SP_NONE
         && ((sp_classify_identifier (graph->names[name])
              & sp_classify_identifier ("error"))
             || strcmp (graph->names[name], "stderr") == 0);
}

/* Return true if BLOCK has a label, a call, a store or a string whose name
   suggests an error.  A load may only be checking for one.  */
static bool
reports_error_p (const struct sp_graph *graph, int block)
{
  if (error_name_p (graph, graph->blocks[block].label))
    return true;
  SP_FOR_EACH_STMT (stmt, graph, block)
    {
      if (stmt->opcode != SP_OP_CALL && stmt->opcode != SP_OP_STORE)
        continue;
      if (error_name_p (graph, stmt->name))
        return true;
      for (int i = 0; i < stmt->n_operands; i++)
        {
          const struct sp_operand *operand = sp_get_operand (graph, stmt, i);
          const struct sp_stmt *def = sp_get_def_stmt (graph, operand);

          if (operand->kind == SP_OPERAND_STRING
                  ? error_name_p (graph, operand->name)
                  : def && def->opcode == SP_OP_LOAD
                        && error_name_p (graph, def->name))
            return true;
        }
    }
  return false;
}

/* Return true if the destination of edge E returns a negative constant when
   it is entered through E.  */
static bool
returns_negative_p (const struct sp_graph *graph, int e)
{
  int block = graph->cfg.edges[e].dest;
  const struct sp_stmt *last = sp_get_last_stmt (graph, block);

  if (!last || last->opcode != SP_OP_RETURN)
    return false;

  const struct sp_operand *value = sp_get_stripped_operand (graph, last, 0);
  const struct sp_stmt *def = sp_get_def_stmt (graph, value);
  if (def && def->opcode == SP_OP_PHI && def->block == block)
    value = sp_get_operand (graph, def, sp_get_pred_index (&graph->cfg, e));
  return value && value->kind == SP_OPERAND_INTEGER && value->value < 0;
}

/* Return true if the straight-line path from edge E handles an error.
   REPORTS_ERROR has reports_error_p for each block.  */
static bool
leads_to_error_p (const struct sp_graph *graph, const bool *reports_error,
                  int e)
{
  const struct sp_cfg *cfg = &graph->cfg;

  for (int i = 0;
       i < MAX_PATH_BLOCKS && e != SP_NONE && !sp_retreating_edge_p (cfg, e);
       i++)
    {
      if (reports_error[cfg->edges[e].dest] || returns_negative_p (graph, e))
        return true;
      e = sp_get_unconditional_successor (cfg, cfg->edges[e].dest);
    }
  return false;
}

bool *
sp_find_error_edges (const struct sp_graph *graph, const double *probability)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *is_error = sp_find_hinted_edges (graph);
  bool *reports_error = SP_NEW (bool, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    reports_error[b] = reports_error_p (graph, b);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      bool has_normal_edge = false;

      SP_FOR_EACH_SUCC (e, cfg, b)
        {
          is_error[e]
              = probability[e] < 0.5 && sp_branch_or_switch_p (cfg, b)
                && (is_error[e] || leads_to_error_p (graph, reports_error, e));
          has_normal_edge |= !is_error[e];
        }
      if (!has_normal_edge)
        SP_FOR_EACH_SUCC (e, cfg, b)
          is_error[e] = false;
    }
  free (reports_error);
  return is_error;
}
