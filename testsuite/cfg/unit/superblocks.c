/* Trace selection and tail duplication: properties on generated and saved
   graphs, the expected plan for an example, and corrupted plans that the
   verifier must reject.

   $ run_unit_test traces_of_generated_graphs
   $ run_unit_test traces_of_saved_graphs
   $ run_unit_test superblocks_of_generated_graphs
   $ run_unit_test superblocks_of_saved_graphs
   $ run_unit_test superblock_duplicates_join
   $ run_unit_test superblock_failure_names_limit  */

#include "optimize/cfg/superblocks.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/cfg/traces.h"
#include "optimize/cfg/verify-cfg-plans.h"
#include "optimize/params.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Traces partition the reachable blocks, follow only likely edges, and are
   sorted by their most frequent block.  */
static void
check_traces (const struct sp_graph *graph,
              struct sp_function_profile *profile)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_traces traces = sp_select_traces (graph, profile);
  int *n_visits = SP_NEW (int, cfg->n_blocks);
  double previous_frequency = INFINITY;

  CHECK_VALID (sp_verify_traces, cfg, traces.next_edge);
  for (int i = 0; i < traces.n_traces; i++)
    {
      double frequency = profile->frequency[traces.heads[i]];

      n_visits[traces.heads[i]]++;
      for (int e = traces.next_edge[traces.heads[i]]; e != SP_NONE;
           e = traces.next_edge[cfg->edges[e].dest])
        {
          int block = cfg->edges[e].dest;

          CHECK (profile->probability[e] > 0.5);
          frequency = SP_MAX (frequency, profile->frequency[block]);
          n_visits[block]++;
          mark_case_relevant ();
        }
      CHECK (frequency <= previous_frequency);
      previous_frequency = frequency;
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    CHECK (n_visits[b] == (cfg->block_info[b].rank != SP_NONE));
  free (n_visits);
  sp_traces_free (&traces);
}

UNIT_TEST (traces_of_generated_graphs, 2000)
{
  for_generated_graph (check_traces);
}

UNIT_TEST (traces_of_saved_graphs, 100)
{
  for_each_saved_graph (check_traces);
}

/* An accepted tail starts on a hot edge if hotness is known, and contains no
   block of an if-conversion candidate.  No tail is accepted under growth=0. */
static void
check_superblocks (const struct sp_graph *graph,
                   struct sp_function_profile *profile)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int growth = 10 * random_below (6);
  struct sp_superblock_plan plan
      = sp_plan_superblocks (graph, profile, growth);
  char *ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS);

  CHECK_VALID (sp_verify_superblock_plan, graph, &plan, growth);
  for (int i = 0; i < plan.n_tails; i++)
    {
      int e = plan.tails[i].edge, src = cfg->edges[e].src;
      double frequency = profile->frequency[src] * profile->probability[e];

      if (sp_failed_p (plan.tails[i].failure))
        continue;
      CHECK (growth > 0 && !ifcvt_roles[src]);
      CHECK (profile->hotness == 0 || frequency * profile->hotness >= 1);
      for (int j = 0; j < plan.tails[i].n_blocks; j++)
        {
          CHECK (!ifcvt_roles[cfg->edges[e].dest]);
          e = plan.next_edge[cfg->edges[e].dest];
        }
      mark_case_relevant ();
    }
  free (ifcvt_roles);
  sp_superblock_plan_free (&plan);
}

UNIT_TEST (superblocks_of_generated_graphs, 3000)
{
  for_generated_graph (check_superblocks);
}

UNIT_TEST (superblocks_of_saved_graphs, 100)
{
  for_each_saved_graph (check_superblocks);
}

/* A diamond whose likely arm is block 3, followed by two blocks.  */
static struct test_function
make_biased_diamond (void)
{
  return parse_function ("2t3:0.9 2f4:0.1 3-5 4-5 5-6 6-1", "accaa");
}

UNIT_TEST (superblock_duplicates_join, 1)
{
  struct test_function function = make_biased_diamond ();
  struct sp_graph *graph = &function.graph;
  int growth = 100, side_entrance = find_edge (&graph->cfg, 4, 5);
  struct sp_superblock_plan plan
      = sp_plan_superblocks (graph, &function.profile, growth);
  struct sp_superblock_tail *tail = plan.tails;

  CHECK (plan.n_tails == 1 && tail->edge == find_edge (&graph->cfg, 3, 5));
  CHECK (tail->n_blocks == 2 && tail->size == 2);

#define CHECK_TAILS(...)                                                      \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_superblock_plan, graph, &plan, growth)
  CHECK_TAILS (plan.next_edge[2], side_entrance, "edge from block 2");
  CHECK_TAILS (plan.next_edge[4], side_entrance, "block 5 is on 2 traces");
  CHECK_TAILS (tail->edge, side_entrance, "is on no path");
  CHECK_TAILS (tail->n_blocks, 3, "has 2 blocks, not 3");
  CHECK_TAILS (tail->size, 1, "has size 2, not 1");
  CHECK_TAILS (tail->failure.message, "reason", "contradicts");
  CHECK_TAILS (graph->blocks[6].flags, SP_BLOCK_NO_DUPLICATE, "duplicated");
  CHECK_TAILS (growth, 20, "growth of 2 exceeds the budget of 1");
  sp_superblock_plan_free (&plan);
  free_function (&function);
  mark_case_relevant ();
}

UNIT_TEST (superblock_failure_names_limit, 1)
{
  struct test_function function = make_biased_diamond ();

  CHECK_VALID (sp_set_param, "superblock-min-hotness:2000");

  struct sp_superblock_plan plan
      = sp_plan_superblocks (&function.graph, &function.profile, 100);
  CHECK (plan.n_tails > 0);

  struct sp_failure_text failure
      = sp_format_failure_reason (plan.tails->failure);
  CHECK (strcmp (failure.text,
                 "not profitable: path hotness 900 is below the limit of 2000")
         == 0);
  sp_reset_params ();
  sp_superblock_plan_free (&plan);
  free_function (&function);
  mark_case_relevant ();
}
