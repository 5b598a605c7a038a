/* The planner of context clones gives valid plans that conserve counts for
   saved graphs, and the expected plan for an example.  Its verifier rejects
   corrupted plans.

   $ run_unit_test context_clone_properties
   $ run_unit_test context_clone_separates_opposite_contexts  */

#include "ir/analysis/frequency.h"
#include "optimize/ipa/clone-counts.h"
#include "optimize/ipa/verify-ipa.h"
#include "support/memory.h"
#include "testsuite/cfg/unit/saved-graphs.h"
#include "testsuite/lib/functions.h"

#include <math.h>
#include <stdlib.h>

/* The calls in each context.  */
static const int64_t call_count = 1000000;

/* A unit in which "main" calls "callee" on lines 1 and 2.  */
struct test_unit
{
  struct sp_record callee, caller;
  struct sp_call_graph_node functions[2];
  struct sp_call_graph_edge calls[2];
  struct sp_call_graph call_graph;
};

static struct sp_record
create_record (const struct sp_graph *graph, const char *name)
{
  struct sp_record record = sp_record_from_graph (graph);

  free (record.identity.name);
  record.identity.name = sp_copy_string (name);
  sp_cfg_analyze (&record.cfg);
  return record;
}

/* Give both functions of UNIT the CFG of GRAPH, and no counts.  */
static void
initialize_unit (struct test_unit *unit, const struct sp_graph *graph)
{
  *unit = (struct test_unit){
    .callee = create_record (graph, "callee"),
    .caller = create_record (graph, "main"),
    .functions = { { .record = &unit->callee }, { .record = &unit->caller } },
    .calls = { { 1, 1, 0 }, { 1, 2, 0 } },
    .call_graph = { unit->functions, unit->calls, 2, 2 },
  };
}

static void
free_unit (struct test_unit *unit, struct sp_clone_plan *plan)
{
  for (int i = 0; i < plan->n_clones; i++)
    sp_record_free (&plan->clones[i].record);
  free (plan->clones);
  sp_record_free (&unit->caller);
  sp_record_free (&unit->callee);
}

/* Add the context CALLERS to RECORD, with the edge probabilities
   PROBABILITY.  */
static void
add_context (struct sp_record *record, const char *callers,
             const double *probability)
{
  const struct sp_cfg *cfg = &record->cfg;
  double *frequency = sp_propagate_frequencies (cfg, probability, nullptr);
  int64_t *counts = sp_add_context (record, callers);

  for (int e = 0; e < cfg->n_edges; e++)
    {
      counts[e] = (int64_t)(frequency[cfg->edges[e].src] * probability[e]
                            * (double)call_count);
      record->edges[e].weight += counts[e];
    }
  free (frequency);
}

/* The plan respects its limit on the number of clones, each call goes to the
   clone of its context, and the counts of the copies add up to those of the
   original function.  */
static void
check_clones (const struct sp_graph *graph,
              struct sp_function_profile *profile)
{
  double *guesses = sp_get_guessed_probabilities (graph);
  double *excess = SP_NEW (double, graph->cfg.n_edges);
  double *tolerance = SP_NEW (double, graph->cfg.n_edges);
  int max_clones = random_below (3), n_accepted = 0;
  struct test_unit unit;

  initialize_unit (&unit, graph);
  add_context (&unit.callee, "main:1;", profile->probability);
  add_context (&unit.callee, "main:2;", guesses);
  for (int e = 0; e < graph->cfg.n_edges; e++)
    {
      excess[e] = -(double)unit.callee.edges[e].weight;
      tolerance[e] = 2 - excess[e] / 100;
    }

  struct sp_clone_plan plan = sp_plan_context_clones (
      &unit.call_graph, sp_get_hot_threshold (call_count), random_below (100),
      max_clones);
  sp_distribute_clone_counts (&unit.call_graph, &plan);
  CHECK_VALID (sp_verify_clone_plan, &unit.call_graph, &plan);
  for (int i = 0; i < plan.n_clones; i++)
    if (!sp_failed_p (plan.clones[i].failure))
      {
        int call = plan.clones[i].chain.calls[0];

        CHECK (sp_find_callee_clone (&plan, SP_NONE, call) == i);
        for (int e = 0; e < graph->cfg.n_edges; e++)
          excess[e] += (double)plan.clones[i].record.edges[e].weight;
        n_accepted++;
        mark_case_relevant ();
      }
  CHECK (n_accepted <= max_clones);
  for (int e = 0; e < graph->cfg.n_edges; e++)
    CHECK (fabs (excess[e] + (double)unit.callee.edges[e].weight)
           <= tolerance[e]);
  free_unit (&unit, &plan);
  free (tolerance);
  free (excess);
  free (guesses);
}

UNIT_TEST (context_clone_properties, 100)
{
  for_each_saved_graph (check_clones);
}

UNIT_TEST (context_clone_separates_opposite_contexts, 1)
{
  struct test_function function
      = parse_function ("2t3:0.5 2f4:0.5 3-5 4-5 5-1", "acca");
  struct test_unit unit;

  initialize_unit (&unit, &function.graph);
  add_context (&unit.callee, "main:1;", (double[]){ 1, 1, 0, 1, 1, 1 });
  add_context (&unit.callee, "main:2;", (double[]){ 1, 0, 1, 1, 1, 1 });

  struct sp_clone_plan plan = sp_plan_context_clones (
      &unit.call_graph, sp_get_hot_threshold (call_count), 100, 10);
  struct sp_context_clone *clone = plan.clones;
  sp_distribute_clone_counts (&unit.call_graph, &plan);
  CHECK (plan.n_clones == 1 && !sp_failed_p (clone->failure));
  CHECK (clone->chain.calls[0] == 0);
  CHECK (clone->record.edges[1].weight > 10 * clone->record.edges[2].weight);
  CHECK (unit.callee.edges[2].weight > 10 * unit.callee.edges[1].weight);

#define CHECK_PLAN_REJECTED(...)                                              \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_clone_plan, &unit.call_graph, &plan)
  struct sp_call_chain disconnected = { { 0, 1 }, 2 };
  CHECK_PLAN_REJECTED (clone->chain.length, 0, "length 0");
  CHECK_PLAN_REJECTED (clone->chain, disconnected, "does not continue");
  CHECK_PLAN_REJECTED (unit.functions[0].failure_message, "reason",
                       "cannot be cloned");
  CHECK_PLAN_REJECTED (clone->record.cfg.n_edges, 1, "differs");
  free_unit (&unit, &plan);
  free_function (&function);
  mark_case_relevant ();
}
