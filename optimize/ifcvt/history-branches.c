/* A branch is sampled if a planner could if-convert it.  A processor predicts
   it from the outcomes of the jumps before it, so the branches from which it
   can be reached form its path history.  That excludes selects, which may not
   be jumps, and loops without a sampled branch, which it would slow down.
   Linear in the size of the function.  */

#include "optimize/ifcvt/history-branches.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/regions.h"
#include "support/memory.h"

#include <stdlib.h>

/* Whether the branch in BLOCK only selects among values in registers.  */
static bool
register_select_p (const struct sp_graph *graph, int block)
{
  struct sp_ifcvt_region region;

  return sp_find_ifcvt_region (graph, block, &region) && region.n_accesses == 0
         && region.n_float_operations == 0;
}

/* Return a new array, indexed by block, that is true for the headers of the
   loops that contain a block with SP_HISTORY_SAMPLED in ROLES.  */
static bool *
find_sampled_loops (const struct sp_cfg *cfg, const char *roles)
{
  bool *is_sampled = SP_NEW (bool, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    for (int header = cfg->block_info[b].loop;
         (roles[b] & SP_HISTORY_SAMPLED) && header != SP_NONE
         && !is_sampled[header];
         header = cfg->block_info[header].outer_loop)
      is_sampled[header] = true;
  return is_sampled;
}

/* Add SP_HISTORY_IN_PATH to ROLES, by a backward search from the sampled
   branches.  */
static void
mark_path_branches (const struct sp_graph *graph, char *roles)
{
  const struct sp_cfg *cfg = &graph->cfg;
  bool *is_sampled_loop = find_sampled_loops (cfg, roles);
  bool *visited = SP_NEW (bool, cfg->n_blocks);
  int *worklist = SP_NEW (int, 2 * cfg->n_blocks), n_pending = 0;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (roles[b] & SP_HISTORY_SAMPLED)
      worklist[n_pending++] = b;
  while (n_pending > 0)
    {
      int block = worklist[--n_pending];

      SP_FOR_EACH_PRED (e, cfg, block)
        {
          int source = cfg->edges[e].src;
          int header = cfg->block_info[source].loop;

          if (visited[source])
            continue;
          visited[source] = true;
          worklist[n_pending++] = source;
          if (sp_branch_p (cfg, source) && !register_select_p (graph, source)
              && (header == SP_NONE || is_sampled_loop[header]))
            roles[source] |= SP_HISTORY_IN_PATH;
        }
    }
  free (worklist);
  free (visited);
  free (is_sampled_loop);
}

char *
sp_find_history_roles (const struct sp_graph *graph)
{
  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_INLINING);
  char *roles = SP_NEW (char, graph->cfg.n_blocks);
  struct sp_ifcvt_region region;

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (sp_branch_p (&graph->cfg, b)
        && ((ifcvt_roles[b] & SP_IFCVT_TEST)
            || sp_find_split_loop_region (graph, b, &region)))
      roles[b] = SP_HISTORY_SAMPLED;
  free (ifcvt_roles);
  mark_path_branches (graph, roles);
  return roles;
}
