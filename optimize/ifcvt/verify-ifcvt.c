/* Verify that an if-conversion region is acyclic, has a single entry and a
   single exit, and contains no call, asm or volatile access.  Verify that
   each select of a plan is a two-way branch.  */

#include "optimize/ifcvt/verify-ifcvt.h"

#include "ir/verify.h"

/* Whether BLOCK is an arm of REGION with an index in [FIRST, END).  */
static bool
has_arm_p (const struct sp_ifcvt_region *region, int first, int end, int block)
{
  for (int i = first; i < end; i++)
    if (region->arms[i] == block)
      return true;
  return false;
}

/* Verify that each successor of BLOCK is the join of REGION, or an arm with an
   index of at least NEXT_ARM.  */
static bool
verify_successors (const struct sp_cfg *cfg,
                   const struct sp_ifcvt_region *region, int block,
                   int next_arm, struct sp_error *error)
{
  SP_FOR_EACH_SUCC (e, cfg, block)
    SP_REQUIRE (sp_normal_edge_p (&cfg->edges[e])
                    && (cfg->edges[e].dest == region->join
                        || has_arm_p (region, next_arm, region->n_arms,
                                      cfg->edges[e].dest)),
                "edge %d is a side exit from the if-conversion region", e);
  return true;
}

bool
sp_verify_ifcvt_region (const struct sp_graph *graph,
                        const struct sp_ifcvt_region *region,
                        struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;

  SP_REQUIRE (sp_valid_index_p (region->test, cfg->n_blocks)
                  && sp_branch_p (cfg, region->test),
              "block %d does not end in a branch", region->test);
  SP_REQUIRE (sp_valid_range_p (0, region->n_arms, SP_MAX_IFCVT_ARMS),
              "n_arms %d is out of range", region->n_arms);
  for (int i = 0; i < region->n_arms; i++)
    {
      int arm = region->arms[i];

      SP_REQUIRE (sp_valid_index_p (arm, cfg->n_blocks) && arm != region->test
                      && arm != region->join && !has_arm_p (region, 0, i, arm),
                  "arm %d is the invalid or repeated block %d", i, arm);
      SP_FOR_EACH_PRED (e, cfg, arm)
        SP_REQUIRE (cfg->edges[e].src == region->test
                        || has_arm_p (region, 0, i, cfg->edges[e].src),
                    "edge %d is a side entry to the if-conversion region", e);
      SP_FOR_EACH_STMT (stmt, graph, arm)
        SP_REQUIRE (stmt->opcode != SP_OP_CALL && stmt->opcode != SP_OP_ASM
                        && !(stmt->flags & SP_STMT_VOLATILE),
                    "block %d has a statement that cannot be speculated", arm);
      if (!verify_successors (cfg, region, arm, i + 1, error))
        return false;
    }
  return verify_successors (cfg, region, region->test, 0, error);
}

bool
sp_verify_select_plan (const struct sp_graph *graph,
                       const struct sp_select_plan *plan,
                       struct sp_error *error)
{
  for (int i = 0; i < plan->n_selects; i++)
    {
      int e = plan->selects[i].barrier_edge;

      SP_REQUIRE (sp_valid_index_p (e, graph->cfg.n_edges)
                      && sp_branch_p (&graph->cfg, graph->cfg.edges[e].src),
                  "edge %d of select %d does not leave a branch", e, i);
    }
  return true;
}
