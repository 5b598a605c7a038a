/* Formation of if-conversion regions.  A region grows by one arm at a time,
   until all the edges that leave it have the same destination.  The number of
   arms is bounded, so this takes constant time apart from scanning their
   statements.  */

#include "optimize/ifcvt/regions.h"

/* Whether BLOCK is the test or an arm of REGION.  */
static bool
in_region_p (const struct sp_ifcvt_region *region, int block)
{
  for (int i = 0; i < region->n_arms; i++)
    if (region->arms[i] == block)
      return true;
  return block == region->test;
}

static bool
memory_access_p (const struct sp_stmt *stmt)
{
  return stmt->opcode == SP_OP_LOAD || stmt->opcode == SP_OP_STORE;
}

/* Whether STMT is a floating-point operation that may raise an exception.  */
static bool
trapping_float_operation_p (const struct sp_graph *graph,
                            const struct sp_stmt *stmt)
{
  return stmt->flags == SP_STMT_MAY_TRAP && stmt->n_operands > 0
         && (stmt->opcode == SP_OP_CONVERT
             || sp_get_operand (graph, stmt, 0)->type == SP_TYPE_FLOAT);
}

/* Whether STMT can be executed unconditionally, given that the address of a
   memory access is predicated, and floating-point operands are masked.  */
static bool
speculable_p (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  if (memory_access_p (stmt))
    return !(stmt->flags & (SP_STMT_VOLATILE | SP_STMT_MAY_EXIT_ABNORMALLY));
  return ((stmt->opcode >= SP_OP_PHI && stmt->opcode <= SP_OP_COMPARE)
          || stmt->opcode == SP_OP_BRANCH)
         && stmt->opcode != SP_OP_DIVIDE && stmt->opcode != SP_OP_REMAINDER
         && (!stmt->flags || trapping_float_operation_p (graph, stmt));
}

/* Whether BLOCK ends in a two-way branch or has one normal successor edge.  */
static bool
simple_terminator_p (const struct sp_cfg *cfg, int block)
{
  return sp_branch_p (cfg, block)
         || (sp_n_succs (cfg, block) == 1
             && sp_normal_edge_p (&cfg->edges[cfg->first_succ[block]]));
}

/* If BLOCK can be an arm of REGION, add it and return true.  */
static bool
try_add_arm (struct sp_ifcvt_region *region, const struct sp_graph *graph,
             int block)
{
  if (region->n_arms == SP_MAX_IFCVT_ARMS || block == region->test
      || !simple_terminator_p (&graph->cfg, block))
    return false;
  SP_FOR_EACH_PRED (e, &graph->cfg, block)
    if (!in_region_p (region, graph->cfg.edges[e].src))
      return false;
  SP_FOR_EACH_STMT (stmt, graph, block)
    if (!speculable_p (graph, stmt))
      return false;

  SP_FOR_EACH_STMT (stmt, graph, block)
    if (memory_access_p (stmt))
      region->n_accesses++;
    else if (stmt->opcode == SP_OP_BRANCH)
      region->n_branches++;
    else
      region->size += stmt->opcode == SP_OP_PHI ? 1 : stmt->size;
  SP_FOR_EACH_STMT (stmt, graph, block)
    region->n_float_operations
        += stmt->opcode == SP_OP_BRANCH
               ? sp_get_operand (graph, stmt, 0)->type == SP_TYPE_FLOAT
               : !memory_access_p (stmt)
                     && trapping_float_operation_p (graph, stmt);
  region->arms[region->n_arms++] = block;
  return true;
}

/* Return the header of the inner loop into which BLOCK falls, if BLOCK is a
   loop header with only PHIs, and is the only entry to that loop.  Otherwise
   return SP_NONE.  */
static int
get_fallthrough_header (const struct sp_graph *graph, int block)
{
  const struct sp_cfg *cfg = &graph->cfg;
  const struct sp_stmt *last = sp_get_last_stmt (graph, block);

  if (!sp_loop_header_p (cfg, block) || sp_n_succs (cfg, block) != 1
      || (last && last->opcode != SP_OP_PHI))
    return SP_NONE;

  int inner = cfg->edges[cfg->first_succ[block]].dest;
  if (inner == block || !sp_loop_header_p (cfg, inner))
    return SP_NONE;
  SP_FOR_EACH_PRED (e, cfg, inner)
    if (cfg->edges[e].src != block && !sp_back_edge_p (cfg, e))
      return SP_NONE;
  return inner;
}

/* Store in EXITS the destinations of the edges that leave REGION or return to
   its test, and return their number.  Only duplicates of the first are
   omitted, so the result is 1 exactly if they are all the same.  Edges to
   the block OUTER count as edges to the block INNER.  */
static int
list_exit_blocks (const struct sp_ifcvt_region *region,
                  const struct sp_cfg *cfg, int outer, int inner, int *exits)
{
  int n_exits = 0;

  for (int i = -1; i < region->n_arms; i++)
    SP_FOR_EACH_SUCC (e, cfg, i < 0 ? region->test : region->arms[i])
      {
        int dest = cfg->edges[e].dest == outer ? inner : cfg->edges[e].dest;

        if ((dest == region->test || !in_region_p (region, dest))
            && (n_exits == 0 || dest != exits[0]))
          exits[n_exits++] = dest;
      }
  return n_exits;
}

/* Like sp_find_ifcvt_region, with OUTER and INNER as for list_exit_blocks.  */
static bool
grow_region (const struct sp_graph *graph, int test, int outer, int inner,
             struct sp_ifcvt_region *region)
{
  int exits[2 * (SP_MAX_IFCVT_ARMS + 1)], n_exits;

  *region = (struct sp_ifcvt_region){ .test = test, .n_branches = 1 };
  if (!sp_branch_p (&graph->cfg, test))
    return false;
  while (
      (n_exits = list_exit_blocks (region, &graph->cfg, outer, inner, exits))
      != 1)
    {
      int i = 0;

      while (i < n_exits && !try_add_arm (region, graph, exits[i]))
        i++;
      if (i == n_exits)
        return false;
    }
  region->join = exits[0];
  return true;
}

bool
sp_find_ifcvt_region (const struct sp_graph *graph, int test,
                      struct sp_ifcvt_region *region)
{
  return grow_region (graph, test, SP_NONE, SP_NONE, region);
}

bool
sp_find_split_loop_region (const struct sp_graph *graph, int test,
                           struct sp_ifcvt_region *region)
{
  int inner = graph->cfg.block_info[test].loop;
  int outer
      = inner == SP_NONE ? SP_NONE : graph->cfg.block_info[inner].outer_loop;

  return outer != SP_NONE && get_fallthrough_header (graph, outer) == inner
         && !sp_find_ifcvt_region (graph, test, region)
         && grow_region (graph, test, outer, inner, region)
         && region->join == inner;
}
