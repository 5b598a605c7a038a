/* Construction of the links of the GNN's input graph.  For each node, the
   lists are added in the order of enum sp_link_type.  A value has a bounded
   number of links, and each block is in a bounded number of lists, so the
   total size is linear in that of the function.  */

#include "predictor/gnn/encoding.h"

#include "support/memory.h"

#include <stdlib.h>

enum
{
  MAX_NEIGHBORS = 8
};

const int sp_n_link_types[]
    = { SP_N_BLOCK_LINKS, SP_N_CASE_LINKS, SP_N_VALUE_LINKS };

/* Add to LINKS a list that has only NODE, or an empty one if NODE is
   SP_NONE.  */
static void
link_single_node (struct sp_ragged_array *links, int node)
{
  sp_start_list (links);
  if (node != SP_NONE)
    sp_append_to_list (links, node);
}

/* Return the header of the innermost loop that contains BLOCK and that BLOCK
   does not head, or SP_NONE.  */
static int
get_enclosing_loop (const struct sp_cfg *cfg, int block)
{
  return sp_loop_header_p (cfg, block) ? cfg->block_info[block].outer_loop
                                       : cfg->block_info[block].loop;
}

/* Add to LINKS the three lists of BLOCK's successors.  */
static void
link_successors (struct sp_ragged_array *links, const struct sp_graph *graph,
                 int block)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool is_branch = sp_branch_p (cfg, block);

  for (int index = 0; index < 2; index++)
    link_single_node (
        links, is_branch
                   ? sp_get_forwarded_dest (graph, sp_get_canonical_successor (
                                                       graph, block, index))
                   : SP_NONE);
  sp_start_list (links);
  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!is_branch && sp_normal_edge_p (&cfg->edges[e]))
      sp_append_to_list (links, sp_get_forwarded_dest (graph, e));
}

static void
link_blocks (struct sp_encoding *encoding,
             const struct sp_function_analysis *analysis)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_ragged_array *links = &encoding->links[SP_NODE_BLOCK];
  int first_value = encoding->first_node[SP_NODE_VALUE];

  /* Linked lists of each loop's members.  They end in 0, the entry block,
     which is a member of nothing.  */
  int *first_member = SP_NEW (int, cfg->n_blocks);
  int *next_member = SP_NEW (int, cfg->n_blocks);
  for (int b = cfg->n_blocks - 1; b > SP_ENTRY; b--)
    {
      int header = SP_MAX (get_enclosing_loop (cfg, b), SP_ENTRY);
      next_member[b] = first_member[header];
      first_member[header] = b;
    }

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      const struct sp_stmt *last = sp_get_last_stmt (graph, b);

      link_single_node (links, b);
      sp_start_list (links);
      SP_FOR_EACH_STMT (stmt, graph, b)
        sp_append_to_list (links, first_value + (stmt - graph->stmts));
      link_single_node (links, last ? first_value + (int)(last - graph->stmts)
                                    : SP_NONE);
      link_successors (links, graph, b);
      sp_start_list (links);
      SP_FOR_EACH_PRED (e, cfg, b)
        sp_append_to_list (links, cfg->edges[e].src);
      link_single_node (links, cfg->block_info[b].dominator);
      link_single_node (links, analysis->postdominators.parent[b]);
      link_single_node (links, get_enclosing_loop (cfg, b));
      sp_start_list (links);
      for (int member = first_member[b]; member; member = next_member[member])
        sp_append_to_list (links, member);
      link_single_node (links, SP_ENTRY);
    }
  free (first_member);
  free (next_member);
}

/* Add the links of the case nodes, and return the number of those nodes.  */
static int
link_cases (struct sp_encoding *encoding, const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_ragged_array *links = &encoding->links[SP_NODE_CASE];
  int n_cases = 0;

  for (int e = 0; e < cfg->n_edges; e++)
    if (sp_switch_p (cfg, cfg->edges[e].src))
      {
        link_single_node (links, cfg->n_blocks + n_cases++);
        link_single_node (links, cfg->edges[e].src);
        link_single_node (links, sp_get_forwarded_dest (graph, e));
      }
  return n_cases;
}

/* Add a list of the values among STMT's operands from FIRST up to END.  STMT
   may be null.  */
static void
link_operands (struct sp_encoding *encoding, const struct sp_graph *graph,
               const struct sp_stmt *stmt, int first, int end)
{
  sp_start_list (&encoding->links[SP_NODE_VALUE]);
  for (int i = first; i < end && sp_get_stripped_operand (graph, stmt, i); i++)
    {
      int v = sp_get_value_index (graph,
                                  sp_get_stripped_operand (graph, stmt, i));
      if (v != SP_NONE)
        sp_append_to_list (&encoding->links[SP_NODE_VALUE],
                           encoding->first_node[SP_NODE_VALUE] + v);
    }
}

static void
link_values (struct sp_encoding *encoding,
             const struct sp_function_analysis *analysis)
{
  const struct sp_graph *graph = analysis->graph;
  struct sp_ragged_array *links = &encoding->links[SP_NODE_VALUE];
  int first_value = encoding->first_node[SP_NODE_VALUE];

  for (int v = 0; v < analysis->n_values; v++)
    {
      const struct sp_stmt *stmt
          = v < graph->n_stmts ? &graph->stmts[v] : nullptr;
      int n_uses = analysis->first_use[v + 1] - analysis->first_use[v];
      int store = stmt && stmt->opcode == SP_OP_LOAD && stmt->name != SP_NONE
                      ? analysis->accesses[stmt->name].first_store
                      : SP_NONE;

      link_single_node (links, first_value + v);
      link_operands (encoding, graph, stmt, 0, 1);
      link_operands (encoding, graph, stmt, 1, MAX_NEIGHBORS);
      sp_start_list (links);
      for (int i = 0; i < SP_MIN (n_uses, MAX_NEIGHBORS); i++)
        sp_append_to_list (
            links, first_value + analysis->uses[analysis->first_use[v] + i]);
      sp_start_list (links);
      for (int i = 0; store != SP_NONE && i < MAX_NEIGHBORS; i++)
        {
          sp_append_to_list (links, first_value + store);
          store = analysis->next_store[store];
        }
      link_single_node (links, stmt ? stmt->block : SP_ENTRY);
    }
}

void
sp_encode_function (struct sp_encoding *encoding,
                    const struct sp_function_analysis *analysis,
                    const struct sp_feature_observer *observer)
{
  int *first = encoding->first_node;

  *encoding = (struct sp_encoding){};
  first[SP_NODE_CASE] = analysis->graph->cfg.n_blocks;
  first[SP_NODE_VALUE]
      = first[SP_NODE_CASE] + link_cases (encoding, analysis->graph);
  first[SP_N_NODE_KINDS] = first[SP_NODE_VALUE] + analysis->n_values;
  link_blocks (encoding, analysis);
  link_values (encoding, analysis);
  for (int kind = 0; kind < SP_N_NODE_KINDS; kind++)
    sp_start_list (&encoding->links[kind]);
  sp_tokenize_function (&encoding->tokens, analysis, observer);
}

void
sp_encoding_free (struct sp_encoding *encoding)
{
  sp_ragged_array_free (&encoding->tokens);
  for (int kind = 0; kind < SP_N_NODE_KINDS; kind++)
    sp_ragged_array_free (&encoding->links[kind]);
}
