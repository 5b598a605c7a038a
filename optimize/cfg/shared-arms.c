/* In "if (a || b) n++", the two branches share an arm.  If A must stay a jump
   and B is unpredictable, B alone can be if-converted once it has its own copy
   of that arm.  Constant time for each branch, apart from scanning its
   arms.  */

#include "optimize/cfg/shared-arms.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"

/* If the destination of edge E can be an arm, return its only successor, and
   otherwise SP_NONE.  */
static int
get_arm_successor (const struct sp_graph *graph, int e)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int arm = cfg->edges[e].dest, next = cfg->first_succ[arm];

  if (sp_n_succs (cfg, arm) != 1 || !sp_normal_edge_p (&cfg->edges[next])
      || sp_retreating_edge_p (cfg, e) || sp_retreating_edge_p (cfg, next)
      || sp_loop_header_p (cfg, arm) || sp_loop_exit_edge_p (cfg, e)
      || cfg->edges[next].dest == SP_EXIT
      || (graph->blocks[arm].flags & SP_BLOCK_NO_DUPLICATE)
      || graph->blocks[arm].size > sp_params.ifcvt_max_shared_arm_size
      || sp_block_has_call_p (graph, arm))
    return SP_NONE;
  return cfg->edges[next].dest;
}

int
sp_find_shared_arms (const struct sp_graph *graph, const char *ifcvt_roles,
                     int test, int edges[2])
{
  const struct sp_cfg *cfg = &graph->cfg;
  int n_edges = 0;

  /* A copy could make an enclosing candidate too large to be if-converted.  */
  if (!sp_branch_p (cfg, test) || (ifcvt_roles[test] & SP_IFCVT_ARM))
    return 0;
  for (int i = 0; i < 2; i++)
    {
      int e = cfg->first_succ[test] + i, other = cfg->first_succ[test] + 1 - i;
      int join = get_arm_successor (graph, e);

      if (join != SP_NONE && sp_n_preds (cfg, cfg->edges[e].dest) > 1
          && (join == cfg->edges[other].dest
              || join == get_arm_successor (graph, other)))
        edges[n_edges++] = e;
    }
  return n_edges;
}
