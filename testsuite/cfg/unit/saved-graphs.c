/* Load the saved graphs and give them random profiles.  The test in this file
   checks that both are valid, and that the graphs have the kinds of edges and
   loops that the planners' tests rely on.

   $ run_unit_test saved_graphs_are_valid  */

#include "testsuite/cfg/unit/saved-graphs.h"

#include "ir/analysis/frequency.h"
#include "ir/graph-file.h"
#include "profile/verify.h"
#include "support/memory.h"
#include "testsuite/lib/functions.h"

#include <stdlib.h>

/* Give the successor edges of BLOCK probabilities whose ratios are random
   powers of two, so that even and heavily biased branches both occur.  */
static void
randomize_probabilities (const struct sp_cfg *cfg, int block,
                         double *probability)
{
  int n_exponents = random_below (2) ? 3 : 12;
  double sum = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    sum += probability[e] = 1 << random_below (n_exponents);
  SP_FOR_EACH_SUCC (e, cfg, block)
    probability[e] /= sum;
}

static void
visit_with_random_profile (const struct sp_graph *graph, void *context)
{
  static const double hotness[] = { 0, SP_MIN_HOTNESS, 0.01, 1, 1e3, 1e6 };
  profiled_graph_visitor *visit = *(profiled_graph_visitor **)context;
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_function_profile profile = sp_make_guessed_profile (graph);

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      randomize_probabilities (cfg, b, profile.probability);
      profile.confidence[b] = random_below (2) ? 1 : SP_DEFAULT_CONFIDENCE;
      if (sp_branch_p (cfg, b))
        profile.miss_rate[b] = random_below (6) / 10.0;
    }
  profile.frequency
      = sp_propagate_frequencies (cfg, profile.probability, nullptr);
  profile.hotness = hotness[random_below (SP_LENGTH (hotness))];
  visit (graph, &profile);
  sp_function_profile_free (&profile);
}

void
for_each_saved_graph (profiled_graph_visitor *visit)
{
  static const char *const names[] = { "c.graphs", "cxx.graphs" };
  const char *directory = getenv ("TESTSUITE");

  CHECK (directory != nullptr);
  for (int i = 0; i < SP_LENGTH (names); i++)
    {
      char *path = sp_format ("%s/cfg/support/%s", directory, names[i]);

      CHECK_VALID (sp_read_graphs, path, visit_with_random_profile, &visit);
      free (path);
    }
}

void
for_generated_graph (profiled_graph_visitor *visit)
{
  struct test_function function = generate_function ();

  visit (&function.graph, &function.profile);
  free_function (&function);
}

static int n_irreducible_graphs, n_throw_edges, n_abnormal_edges;

static void
check_saved_graph (const struct sp_graph *graph,
                   struct sp_function_profile *profile)
{
  CHECK_VALID (sp_verify_graph, graph);
  CHECK_VALID (sp_verify_function_profile, graph, profile);
  n_irreducible_graphs += graph->cfg.irreducible;
  for (int e = 0; e < graph->cfg.n_edges; e++)
    {
      n_throw_edges += graph->cfg.edges[e].kind == SP_EDGE_THROW;
      n_abnormal_edges += graph->cfg.edges[e].kind == SP_EDGE_ABNORMAL;
    }
}

UNIT_TEST (saved_graphs_are_valid, 50)
{
  for_each_saved_graph (check_saved_graph);
  CHECK (n_irreducible_graphs > 0 && n_throw_edges > 0
         && n_abnormal_edges > 0);
  mark_case_relevant ();
}
