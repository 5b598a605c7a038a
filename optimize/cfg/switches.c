/* Switch peeling.  A jump table costs every case a range check, a load and an
   indirect jump.  A frequent case is faster with a test of its own before the
   switch, although all other cases then execute that test too.  Cases are
   peeled greedily, in order of decreasing probability, while each has a large
   enough fraction of the executions that remain.  */

#include "optimize/cfg/switches.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/params.h"
#include "support/error.h"
#include "support/memory.h"

#include <stdlib.h>

/* Whether edge E is among the cases of PLAN from index FIRST on.  */
static bool
peeled_p (const struct sp_switch_plan *plan, int first, int e)
{
  for (int i = first; i < plan->n_cases; i++)
    if (plan->cases[i].edge == e)
      return true;
  return false;
}

/* Return the most likely successor edge of BLOCK that is not among the cases
   of PLAN from index FIRST on.  */
static int
find_likeliest_remaining_edge (const struct sp_switch_plan *plan, int first,
                               const struct sp_cfg *cfg,
                               const double *probability, int block)
{
  int best = SP_NONE;

  SP_FOR_EACH_SUCC (e, cfg, block)
    if (!peeled_p (plan, first, e)
        && (best == SP_NONE || probability[e] > probability[best]))
      best = e;
  SP_ASSERT (best != SP_NONE);
  return best;
}

/* Check that the dominant edge E can and should be peeled.  */
static struct sp_failure_reason
check_peeling (const struct sp_switch_plan *plan, const struct sp_cfg *cfg,
               const struct sp_function_profile *profile,
               const struct sp_case_labels *labels, int e)
{
  int block = cfg->edges[e].src;
  double hotness
      = sp_get_block_hotness (profile, block) * profile->probability[e];

  if (plan->ifcvt_roles[block])
    return sp_reject (SP_ADDS_JUMP_MESSAGE);
  if (cfg->edges[e].kind == SP_EDGE_DEFAULT)
    return sp_reject ("it is the default case");
  if (labels[e].count > sp_params.switch_max_compared_labels
      && !labels[e].fits_bit_test)
    return sp_reject_by_limit ("its values do not fit a bit test",
                               "label count", labels[e].count,
                               sp_params.switch_max_compared_labels);
  if (profile->hotness > 0 && hotness < 1)
    return sp_reject_by_limit ("not profitable", "case hotness", hotness, 1);
  return sp_accept ();
}

/* Whether the switch that ends BLOCK looks like an interpreter's dispatch.  */
static bool
interpreter_dispatch_p (const struct sp_cfg *cfg, int block)
{
  return sp_n_succs (cfg, block) >= sp_params.switch_min_interpreter_cases
         && (cfg->block_info[block].depth > 0 || cfg->irreducible);
}

/* Return the fraction of the remaining executions that a case with LABELS, of
   the switch that ends BLOCK, must exceed to be peeled.  A dispatch needs a
   larger one, since dispatch threading duplicates each test before it.  */
static double
get_min_case_fraction (const struct sp_cfg *cfg,
                       const struct sp_function_profile *profile,
                       const struct sp_case_labels *labels, int block)
{
  if (labels->count > 1)
    return sp_params.switch_min_multi_label_fraction;
  return profile->confidence[block] < 1 || interpreter_dispatch_p (cfg, block)
             ? sp_params.switch_min_case_fraction
             : sp_params.switch_min_measured_case_fraction;
}

/* Add the dominant cases of the switch that ends BLOCK to PLAN.  */
static void
plan_switch (struct sp_switch_plan *plan, const struct sp_cfg *cfg,
             const struct sp_function_profile *profile,
             const struct sp_case_labels *labels, int block)
{
  int first = plan->n_cases, n_remaining = sp_n_succs (cfg, block);
  double confidence = profile->confidence[block];
  double remaining = 1; /* The probability of reaching the next test.  */

  for (int i = 0; i < sp_params.switch_max_peeled_cases
                  && n_remaining >= sp_params.switch_min_successors;
       i++, n_remaining--)
    {
      int e = find_likeliest_remaining_edge (plan, first, cfg,
                                             profile->probability, block);
      double probability = profile->probability[e];
      double min_fraction
          = get_min_case_fraction (cfg, profile, &labels[e], block);

      /* Blend with a uniform distribution, according to the confidence.  */
      if (probability * confidence + remaining / n_remaining * (1 - confidence)
          <= remaining * min_fraction)
        return;

      struct sp_failure_reason failure
          = check_peeling (plan, cfg, profile, labels, e);
      *SP_APPEND (plan->cases, plan->n_cases)
          = (struct sp_dominant_case){ e, failure };
      remaining -= probability;
      if (sp_failed_p (failure) || remaining <= 0)
        return;
    }
}

struct sp_switch_plan
sp_plan_switches (const struct sp_graph *graph,
                  const struct sp_function_profile *profile,
                  const struct sp_case_labels *labels)
{
  struct sp_switch_plan plan
      = { .ifcvt_roles = sp_find_ifcvt_candidates (graph, SP_AFTER_LOOPS) };

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (sp_switch_p (&graph->cfg, b))
      plan_switch (&plan, &graph->cfg, profile, labels, b);
  return plan;
}

void
sp_switch_plan_free (struct sp_switch_plan *plan)
{
  free (plan->cases);
  free (plan->ifcvt_roles);
}

/* Whether the switch that ends BLOCK may be hot.  If hotness is unknown, a
   switch on the result of a call is assumed to be option parsing, as in a
   getopt loop.  */
static bool
maybe_hot_switch_p (const struct sp_graph *graph,
                    const struct sp_function_profile *profile, int block)
{
  if (profile->hotness > 0)
    return sp_get_block_hotness (profile, block) >= 1;

  const struct sp_stmt *index_def = sp_get_def_stmt (
      graph, sp_get_operand (graph, sp_get_last_stmt (graph, block), 0));
  return !index_def || index_def->opcode != SP_OP_CALL;
}

bool
sp_has_uncertain_cases_p (const struct sp_graph *graph,
                          const struct sp_function_profile *profile)
{
  const struct sp_cfg *cfg = &graph->cfg;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_switch_p (cfg, b) && interpreter_dispatch_p (cfg, b)
        && profile->confidence[b] < 1
        && maybe_hot_switch_p (graph, profile, b))
      return true;
  return false;
}
