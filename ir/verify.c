/* Verify a CFG and a graph.  Each step relies on the indexes that the earlier
   ones have checked.  As in GCC's verify_dominators, the dominator tree is
   compared with a recomputed one; the loops are checked against their
   definition.  */

#include "ir/verify.h"

#include "ir/analysis/dominators.h"

/* The limit on the sum of a graph's block sizes, so that the analyses can add
   them in an int.  */
static const int max_function_size = 1 << 30;

static bool
verify_adjacency (const struct sp_cfg *cfg, int block, struct sp_error *error)
{
  int previous = SP_NONE;

  SP_REQUIRE (sp_valid_range_p (cfg->first_succ[block],
                                sp_n_succs (cfg, block), cfg->n_edges)
                  && sp_valid_range_p (cfg->first_pred[block],
                                       sp_n_preds (cfg, block), cfg->n_edges),
              "the edge lists of block %d are out of range", block);
  SP_FOR_EACH_SUCC (e, cfg, block)
    SP_REQUIRE (cfg->edges[e].src == block
                    && sp_valid_index_p (cfg->edges[e].dest, cfg->n_blocks),
                "edge %d is not a valid successor edge of block %d", e, block);
  SP_FOR_EACH_PRED (e, cfg, block)
    {
      SP_REQUIRE (
          e > previous && e < cfg->n_edges && cfg->edges[e].dest == block,
          "edge %d is not the next predecessor edge of block %d", e, block);
      previous = e;
    }
  return true;
}

bool
sp_verify_edge_lists (const struct sp_cfg *cfg, struct sp_error *error)
{
  SP_REQUIRE (cfg->first_succ[0] == 0 && cfg->first_pred[0] == 0
                  && cfg->first_succ[cfg->n_blocks] == cfg->n_edges
                  && cfg->first_pred[cfg->n_blocks] == cfg->n_edges,
              "the edge lists do not cover the %d edges", cfg->n_edges);
  for (int b = 0; b < cfg->n_blocks; b++)
    if (!verify_adjacency (cfg, b, error))
      return false;
  return true;
}

/* Verify that the ranks and the order are inverse permutations of the blocks
   in TREE, and that each block has TREE's immediate dominator.  */
static bool
verify_dominators (const struct sp_cfg *cfg, const struct sp_dominators *tree,
                   struct sp_error *error)
{
  SP_REQUIRE (cfg->n_reachable == tree->n_reached,
              "n_reachable is %d, expected %d", cfg->n_reachable,
              tree->n_reached);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      int rank = cfg->block_info[b].rank;

      SP_REQUIRE (tree->size[b] == 0
                      ? rank == SP_NONE
                      : sp_valid_index_p (rank, cfg->n_reachable)
                            && cfg->order[rank] == b,
                  "block %d has the wrong rank %d", b, rank);
      SP_REQUIRE (cfg->block_info[b].dominator == tree->parent[b],
                  "the dominator of block %d is %d, expected %d", b,
                  cfg->block_info[b].dominator, tree->parent[b]);
    }
  return true;
}

/* Verify the reachable BLOCK's position in the loop tree.  */
static bool
verify_loop_membership (const struct sp_cfg *cfg,
                        const struct sp_dominators *tree, int block,
                        struct sp_error *error)
{
  const struct sp_block_info *info = &cfg->block_info[block];
  bool is_header = sp_loop_header_p (cfg, block), has_latch = false;
  int parent = is_header ? info->outer_loop : info->loop;
  int end = cfg->n_reachable, depth = is_header;

  SP_FOR_EACH_PRED (e, cfg, block)
    has_latch |= sp_dominates_p (tree, block, cfg->edges[e].src);
  SP_REQUIRE (is_header == has_latch && is_header == (info->loop_size > 0),
              "block %d is misclassified as a loop header or not", block);
  if (parent != SP_NONE)
    {
      SP_REQUIRE (sp_valid_index_p (parent, cfg->n_blocks) && parent != block
                      && sp_in_loop_p (cfg, block, parent),
                  "block %d is outside its loop %d", block, parent);
      end = cfg->block_info[parent].rank + cfg->block_info[parent].loop_size;
      depth += cfg->block_info[parent].depth;
    }
  SP_REQUIRE (sp_valid_range_p (info->rank, info->loop_size, end),
              "loop %d extends beyond its parent", block);
  SP_REQUIRE (info->depth == depth, "block %d has loop depth %d, expected %d",
              block, info->depth, depth);
  SP_FOR_EACH_PRED (e, cfg, block)
    {
      int src = cfg->edges[e].src;

      if (cfg->block_info[src].rank == SP_NONE)
        continue;
      SP_REQUIRE (sp_dominates_p (tree, info->dominator, src),
                  "edge %d bypasses the dominator of block %d", e, block);
      SP_REQUIRE (parent == SP_NONE || sp_in_loop_p (cfg, src, parent),
                  "edge %d is a side entrance to loop %d", e, parent);
      SP_REQUIRE (sp_back_edge_p (cfg, e) == sp_dominates_p (tree, block, src),
                  "edge %d is misclassified as a back edge or not", e);
    }
  return true;
}

static bool
verify_loops (const struct sp_cfg *cfg, const struct sp_dominators *tree,
              struct sp_error *error)
{
  bool irreducible = false;

  for (int i = 0; i < cfg->n_reachable; i++)
    {
      if (!verify_loop_membership (cfg, tree, cfg->order[i], error))
        return false;
      SP_FOR_EACH_SUCC (e, cfg, cfg->order[i])
        irreducible
            |= sp_retreating_edge_p (cfg, e) && !sp_back_edge_p (cfg, e);
    }
  SP_REQUIRE (cfg->irreducible == irreducible,
              "irreducible is %d, expected %d", cfg->irreducible, irreducible);
  return true;
}

bool
sp_verify_cfg (const struct sp_cfg *cfg, struct sp_error *error)
{
  struct sp_dominators tree;

  SP_REQUIRE (sp_cfg_valid_p (cfg), "the edges are invalid or unsorted");
  if (!sp_verify_edge_lists (cfg, error))
    return false;
  sp_find_dominators (&tree, cfg, SP_ENTRY);

  bool ok = verify_dominators (cfg, &tree, error)
            && verify_loops (cfg, &tree, error);
  sp_dominators_free (&tree);
  return ok;
}

static bool
valid_name_p (const struct sp_graph *graph, int name)
{
  return name == SP_NONE || sp_valid_index_p (name, graph->n_names);
}

static bool
verify_stmt (const struct sp_graph *graph, int s, struct sp_error *error)
{
  const struct sp_stmt *stmt = &graph->stmts[s];

  SP_REQUIRE (sp_valid_range_p (stmt->first_operand, stmt->n_operands,
                                graph->n_operands),
              "the operands of statement %d are out of range", s);
  SP_REQUIRE (valid_name_p (graph, stmt->name)
                  && valid_name_p (graph, stmt->scope)
                  && valid_name_p (graph, stmt->macro)
                  && valid_name_p (graph, stmt->origin),
              "a name of statement %d is out of range", s);
  for (int i = 0; i < stmt->n_operands; i++)
    {
      const struct sp_operand *operand = sp_get_operand (graph, stmt, i);

      SP_REQUIRE (
          valid_name_p (graph, operand->name)
              && (operand->kind != SP_OPERAND_RESULT
                  || sp_valid_index_p (operand->value, graph->n_stmts)),
          "operand %d of statement %d has an index out of range", i, s);
    }

  int expected = stmt->opcode == SP_OP_PHI
                     ? sp_n_preds (&graph->cfg, stmt->block)
                 : stmt->opcode == SP_OP_BRANCH ? 2
                                                : stmt->n_operands;
  SP_REQUIRE (stmt->n_operands == expected,
              "statement %d has %d operands, expected %d", s, stmt->n_operands,
              expected);
  return true;
}

static bool
verify_block (const struct sp_graph *graph, int b, struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;
  const struct sp_block *block = &graph->blocks[b];

  SP_REQUIRE (
      sp_valid_range_p (block->first_stmt, block->n_stmts, graph->n_stmts),
      "the statements of block %d are out of range", b);
  SP_REQUIRE (valid_name_p (graph, block->label)
                  && sp_valid_index_p (block->file, graph->n_names),
              "a name of block %d is out of range", b);
  for (int s = block->first_stmt; s < block->first_stmt + block->n_stmts; s++)
    {
      SP_REQUIRE (graph->stmts[s].block == b,
                  "statement %d of block %d refers to block %d", s, b,
                  graph->stmts[s].block);
      if (!verify_stmt (graph, s, error))
        return false;
    }

  const struct sp_stmt *last = sp_get_last_stmt (graph, b);
  SP_REQUIRE (
      !sp_branch_p (cfg, b)
          || (last && last->opcode == SP_OP_BRANCH
              && cfg->edges[cfg->first_succ[b] + 1].kind == SP_EDGE_FALSE),
      "block %d has a true edge without a branch or a false edge", b);
  SP_REQUIRE (!sp_switch_p (cfg, b) || (last && last->n_operands > 0),
              "block %d has case edges without a switch", b);
  return true;
}

bool
sp_verify_statements (const struct sp_graph *graph, struct sp_error *error)
{
  int n_stmts = 0, size = 0;

  SP_REQUIRE (valid_name_p (graph, graph->name)
                  && valid_name_p (graph, graph->scope),
              "a name of the function is out of range");
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      if (!verify_block (graph, b, error))
        return false;
      SP_REQUIRE (
          sp_valid_range_p (size, graph->blocks[b].size, max_function_size),
          "block %d has the size %d", b, graph->blocks[b].size);
      size += graph->blocks[b].size;
      n_stmts += graph->blocks[b].n_stmts;
    }
  SP_REQUIRE (n_stmts == graph->n_stmts,
              "the blocks have %d statements, expected %d", n_stmts,
              graph->n_stmts);
  return true;
}

bool
sp_verify_graph (const struct sp_graph *graph, struct sp_error *error)
{
  if (!sp_verify_cfg (&graph->cfg, error))
    return false;
  for (int e = 0; e < graph->cfg.n_edges; e++)
    SP_REQUIRE (sp_valid_index_p (graph->edge_info[e].guess, SP_PROB_BASE + 1),
                "edge %d has the guessed probability %d of %d", e,
                graph->edge_info[e].guess, SP_PROB_BASE);
  return sp_verify_statements (graph, error);
}
