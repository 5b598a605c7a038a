/* Detection of hinted branches.  The graph has GCC's probabilities but not the
   predictors behind them, so two data-flow passes reconstruct which ones rest
   on a hint.  A backward pass finds the blocks whose paths all reach a hot or
   cold label, a cold call or a noreturn call.  A forward pass finds the
   conditions that depend on __builtin_expect.  */

#include "predictor/hints.h"

#include "support/memory.h"

#include <stdlib.h>

/* Properties of every path from a block.  */
enum hint_flag
{
  REACHES_LIKELY = 1 << 0,
  REACHES_UNLIKELY = 1 << 1,
  NEVER_RETURNS = 1 << 2
};

/* Return the hint_flags that BLOCK's own labels and statements give it.  */
static int
get_local_hints (const struct sp_graph *graph, int block)
{
  int flags = graph->blocks[block].flags;
  int hints = (flags & SP_BLOCK_LIKELY ? REACHES_LIKELY : 0)
              | (flags & SP_BLOCK_UNLIKELY ? REACHES_UNLIKELY : 0);

  SP_FOR_EACH_STMT (stmt, graph, block)
    hints |= (stmt->flags & SP_STMT_COLD ? REACHES_UNLIKELY : 0)
             | (stmt->flags & SP_STMT_NORETURN ? NEVER_RETURNS : 0);
  return hints;
}

/* Return a new array of each block's hint_flags.  Only forward edges propagate
   them: a retreating edge implies nothing.  */
static int *
propagate_hints (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int *hints = SP_NEW (int, cfg->n_blocks);

  for (int i = cfg->n_reachable - 1; i >= 0; i--)
    {
      int block = cfg->order[i], common = ~0;

      SP_FOR_EACH_SUCC (e, cfg, block)
        if (sp_normal_edge_p (&cfg->edges[e]))
          common
              &= sp_retreating_edge_p (cfg, e) ? 0 : hints[cfg->edges[e].dest];
      hints[block]
          = get_local_hints (graph, block) | (common == ~0 ? 0 : common);
    }
  return hints;
}

/* Return a new array, indexed by statement, that is true for __builtin_expect
   and for the users of its result, directly or through arithmetic and PHIs, as
   GCC follows it.  */
static bool *
find_expect_uses (const struct sp_graph *graph)
{
  bool *uses_expect = SP_NEW (bool, graph->n_stmts);

  for (int i = 0; i < graph->cfg.n_reachable; i++)
    SP_FOR_EACH_STMT (stmt, graph, graph->cfg.order[i])
      {
        bool *result = &uses_expect[stmt - graph->stmts];

        *result = stmt->flags & SP_STMT_EXPECT;
        if (stmt->opcode == SP_OP_CALL || stmt->opcode == SP_OP_LOAD)
          continue;
        for (int j = 0; j < stmt->n_operands; j++)
          {
            const struct sp_operand *operand = sp_get_operand (graph, stmt, j);
            *result |= operand->kind == SP_OPERAND_RESULT
                       && uses_expect[operand->value];
          }
      }
  return uses_expect;
}

bool *
sp_find_hinted_edges (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *hinted = SP_NEW (bool, cfg->n_edges);
  bool *uses_expect = find_expect_uses (graph);
  int *hints = propagate_hints (graph);

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_or_switch_p (cfg, b))
      {
        int common = ~0;

        SP_FOR_EACH_SUCC (e, cfg, b)
          common &= hints[cfg->edges[e].dest];
        SP_FOR_EACH_SUCC (e, cfg, b)
          hinted[e] = uses_expect[sp_get_last_stmt (graph, b) - graph->stmts]
                      || hints[cfg->edges[e].dest] != common
                      || graph->edge_info[e].guess == 0;
      }
  free (hints);
  free (uses_expect);
  return hinted;
}

int
sp_find_proven_exit (const struct sp_graph *graph, int block)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int e = cfg->first_succ[block];

  if (graph->blocks[block].proven_trips < 2 || !sp_branch_p (cfg, block)
      || sp_loop_exit_edge_p (cfg, e) == sp_loop_exit_edge_p (cfg, e + 1))
    return SP_NONE;
  return sp_loop_exit_edge_p (cfg, e) ? e : e + 1;
}

bool
sp_hinted_branch_p (const struct sp_graph *graph, const bool *hinted,
                    int block)
{
  int e = graph->cfg.first_succ[block];
  return hinted[e] || hinted[e + 1]
         || sp_find_proven_exit (graph, block) != SP_NONE;
}
