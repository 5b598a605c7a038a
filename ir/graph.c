/* The identity hashes of a graph, and queries on its operands.  Profiles store
   the hashes, so their computation must not change.  */

#include "ir/graph.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

/* Hash GRAPH's edges and the comparison code of each branch.  Counts thus
   remain valid after an edit that preserves the control flow, but not after a
   condition is inverted.  */
static uint64_t
hash_cfg (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  uint64_t hash = sp_hash_combine (0, cfg->n_blocks);

  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];
      hash = sp_hash_combine (
          sp_hash_combine (sp_hash_combine (hash, edge->src), edge->dest),
          edge->kind);
      if (edge->kind == SP_EDGE_TRUE)
        hash = sp_hash_combine (hash,
                                sp_get_last_stmt (graph, edge->src)->detail);
    }
  return hash;
}

/* Hash GRAPH's opcodes, names and operand values.  */
static uint64_t
hash_code (const struct sp_graph *graph)
{
  uint64_t hash = 0;

  for (int s = 0; s < graph->n_stmts; s++)
    {
      const struct sp_stmt *stmt = &graph->stmts[s];
      hash = sp_hash_combine (hash, stmt->opcode);
      if (stmt->name != SP_NONE)
        hash = sp_hash_string (hash, graph->names[stmt->name]);
    }
  for (int i = 0; i < graph->n_operands; i++)
    hash = sp_hash_combine (hash, graph->operands[i].value);
  return hash;
}

void
sp_graph_finish (struct sp_graph *graph)
{
  sp_cfg_analyze (&graph->cfg);
  graph->identity.cfg = hash_cfg (graph);
  graph->identity.code = hash_code (graph);
}

void
sp_graph_free (struct sp_graph *graph)
{
  sp_identity_free (&graph->identity);
  sp_cfg_free (&graph->cfg);
  for (int i = 0; i < graph->n_names; i++)
    free (graph->names[i]);
  free (graph->names);
  free (graph->blocks);
  free (graph->edge_info);
  free (graph->stmts);
  free (graph->operands);
}

double *
sp_get_guessed_probabilities (const struct sp_graph *graph)
{
  double *probability = SP_NEW (double, graph->cfg.n_edges);

  for (int e = 0; e < graph->cfg.n_edges; e++)
    probability[e] = (double)graph->edge_info[e].guess / SP_PROB_BASE;
  return probability;
}

int
sp_get_value_index (const struct sp_graph *graph,
                    const struct sp_operand *operand)
{
  if (operand->kind == SP_OPERAND_RESULT)
    return (int)operand->value;
  if (operand->kind == SP_OPERAND_PARAMETER
      && (uint64_t)operand->value < SP_MAX_PARAMETERS)
    return graph->n_stmts + (int)operand->value;
  return SP_NONE;
}

const struct sp_operand *
sp_strip_conversions (const struct sp_graph *graph,
                      const struct sp_operand *operand)
{
  const int max_depth = 4;

  for (int i = 0; i < max_depth; i++)
    {
      const struct sp_stmt *def = sp_get_def_stmt (graph, operand);
      if (!def || !sp_conversion_p (def))
        break;
      operand = sp_get_operand (graph, def, 0);
    }
  return operand;
}

const struct sp_operand *
sp_get_stripped_operand (const struct sp_graph *graph,
                         const struct sp_stmt *stmt, int i)
{
  return stmt && i < stmt->n_operands
             ? sp_strip_conversions (graph, sp_get_operand (graph, stmt, i))
             : nullptr;
}
