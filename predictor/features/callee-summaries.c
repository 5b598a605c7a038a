/* Construction of callee summaries.  The plugin exports a unit's functions
   callees first, so one bottom-up pass suffices; a call to a function that has
   no summary yet, as in a recursion, gets none.  */

#include "predictor/features/callee-summaries.h"

#include "support/memory.h"

#include <stdlib.h>

const struct sp_callee_summary *
sp_get_callee_summary (const struct sp_function_analysis *analysis,
                       const struct sp_stmt *stmt)
{
  return stmt && stmt->callee >= 0 && stmt->callee < analysis->callees->count
             ? &analysis->callees->summaries[stmt->callee]
             : nullptr;
}

/* Add to FREQUENCIES, which is indexed by sp_return_class, that VALUE is
   returned with FREQUENCY.  */
static void
add_returned_value (const struct sp_function_analysis *analysis,
                    const struct sp_operand *value, double frequency,
                    double *frequencies)
{
  const struct sp_callee_summary *callee = sp_get_callee_summary (
      analysis, sp_get_def_stmt (analysis->graph, value));

  if (callee)
    for (int r = 0; r < SP_N_RETURN_CLASSES; r++)
      frequencies[r] += frequency * callee->return_percentages[r] / 100;
  else if (value->kind != SP_OPERAND_INTEGER)
    frequencies[SP_RETURN_OTHER] += frequency;
  else
    frequencies[value->value == 0  ? SP_RETURN_ZERO
                : value->value > 0 ? SP_RETURN_POSITIVE
                                   : SP_RETURN_NEGATIVE] += frequency;
}

/* Add to FREQUENCIES the values that BLOCK, a predecessor of the exit,
   returns.  */
static void
add_block_returns (const struct sp_function_analysis *analysis, int block,
                   double *frequencies)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_stmt *stmt = sp_get_last_stmt (graph, block);
  int i = 0;

  if (!stmt || stmt->opcode != SP_OP_RETURN || stmt->n_operands == 0)
    return;

  const struct sp_operand *value = sp_get_stripped_operand (graph, stmt, 0);
  const struct sp_stmt *phi = sp_get_def_stmt (graph, value);
  if (!phi || phi->opcode != SP_OP_PHI || phi->block != block)
    {
      add_returned_value (analysis, value, analysis->frequency[block],
                          frequencies);
      return;
    }
  SP_FOR_EACH_PRED (e, &graph->cfg, block)
    add_returned_value (analysis, sp_get_stripped_operand (graph, phi, i++),
                        analysis->frequency[graph->cfg.edges[e].src]
                            * graph->edge_info[e].guess / SP_PROB_BASE,
                        frequencies);
}

void
sp_add_callee_summary (struct sp_callee_summaries *callees,
                       const struct sp_function_analysis *analysis)
{
  const struct sp_cfg *cfg = &analysis->graph->cfg;
  int number = analysis->graph->call_graph_info.number;
  double frequencies[SP_N_RETURN_CLASSES] = {}, sum = 0;

  if (number < 0)
    return;
  while (callees->count <= number)
    (void)SP_APPEND (callees->summaries, callees->count);

  /* The numbers restart from 0 in each unit, which discards the summaries of
     the previous one.  */
  callees->count = number + 1;
  SP_FOR_EACH_PRED (e, cfg, SP_EXIT)
    add_block_returns (analysis, cfg->edges[e].src, frequencies);
  for (int r = 0; r < SP_N_RETURN_CLASSES; r++)
    sum += frequencies[r];

  struct sp_callee_summary *summary = &callees->summaries[number];
  summary->body = analysis->blocks[SP_ENTRY].dominated;
  for (int r = 0; r < SP_N_RETURN_CLASSES; r++)
    summary->return_percentages[r]
        = sum > 0 ? (int)(100 * frequencies[r] / sum + 0.5) : 0;
}

void
sp_callee_summaries_free (struct sp_callee_summaries *callees)
{
  free (callees->summaries);
}
