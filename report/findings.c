/* Extraction of findings from the record of a profile.  The branch
   history statistics identify unpredictable and correlated branches.  For
   phases, a statistic is computed from each phase's edge counts, and reported
   if its minimum and its maximum differ enough.  */

#include "report/findings.h"

#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* A branch is correlated if it changes direction this many times less often
   than independent outcomes with the same probability would.  */
static const double min_persistence = 10;

/* Phases are reported if a bias differs by this many percentage points, or
   another statistic by this factor.  */
static const double min_bias_difference = 25, min_phase_ratio = 1.5;

/* A phase with fewer executions, or fewer entries of a loop, is ignored.  */
static const double min_executions = 100, min_entries = 4;

struct finding_list
{
  const struct sp_record *record;
  struct sp_finding *items;
  int count;
};

/* A statistic, as the quotient of two counts.  */
struct ratio
{
  double numerator, denominator;
};

/* Append FINDING to FINDINGS, unless it has no weight.  */
static void
add_finding (struct finding_list *findings, struct sp_finding finding)
{
  if (finding.weight > 0)
    *SP_APPEND (findings->items, findings->count) = finding;
}

/* Add findings for BLOCK's branch if it is mispredicted, or if its outcomes
   are correlated.  */
static void
add_history_findings (struct finding_list *findings, int block)
{
  const struct sp_record *record = findings->record;
  double executions = sp_sum_outgoing_weights (record, block);
  double probability
      = (double)record->edges[record->cfg.first_succ[block]].weight
        / SP_MAX (executions, 1);
  double miss_rate
      = sp_get_branch_statistic_rate (record, block, SP_BRANCH_MISPREDICTIONS);
  double transition_rate
      = sp_get_branch_statistic_rate (record, block, SP_BRANCH_TRANSITIONS);

  add_finding (findings,
               (struct sp_finding){ .kind = SP_FINDING_UNPREDICTABLE_BRANCH,
                                    .block = block,
                                    .weight = floor (miss_rate * executions),
                                    .detail = executions });
  if (transition_rate > 0
      && transition_rate * min_persistence
             < 2 * probability * (1 - probability))
    add_finding (findings, (struct sp_finding){
                               .kind = SP_FINDING_CORRELATED_BRANCH,
                               .block = block,
                               .weight = executions,
                               .detail = transition_rate * executions });
}

/* Return the sum of the edge COUNTS into BLOCK, over the part of it that does
   not come from back edges.  For a loop header, that is its trip count.  */
static struct ratio
count_incoming (const struct sp_cfg *cfg, const int64_t *counts, int block)
{
  struct ratio ratio = { 0, 0 };

  SP_FOR_EACH_PRED (e, cfg, block)
    {
      ratio.numerator += (double)counts[e];
      ratio.denominator += sp_back_edge_p (cfg, e) ? 0 : (double)counts[e];
    }
  return ratio;
}

/* Return the cost under COUNTS of the loop at BLOCK over its iterations or,
   for the entry block, that of the function over its calls.  */
static struct ratio
compute_cost (const struct sp_record *record, const int64_t *counts, int block)
{
  const struct sp_cfg *cfg = &record->cfg;
  int n_blocks;
  const int *blocks = sp_get_region_blocks (cfg, block, &n_blocks);
  struct ratio ratio
      = { 0, block == SP_ENTRY
                 ? (double)counts[0]
                 : count_incoming (cfg, counts, block).numerator };

  for (int i = 0; i < n_blocks; i++)
    if (blocks[i] != SP_EXIT)
      ratio.numerator += count_incoming (cfg, counts, blocks[i]).numerator
                         * SP_MAX (record->blocks[blocks[i]].size, 1);
  return ratio;
}

/* Return BLOCK's statistic of KIND under the edge COUNTS.  */
static struct ratio
compute_statistic (const struct sp_record *record, const int64_t *counts,
                   enum sp_finding_kind kind, int block)
{
  const int64_t *successors = counts + record->cfg.first_succ[block];

  if (kind == SP_FINDING_BIAS_PHASES)
    return (struct ratio){ 100 * (double)successors[0],
                           (double)successors[0] + (double)successors[1] };
  return kind == SP_FINDING_TRIP_COUNT_PHASES
             ? count_incoming (&record->cfg, counts, block)
             : compute_cost (record, counts, block);
}

/* Add a finding if BLOCK's statistic of KIND differs between phases.  TOTALS
   are the edge counts of the whole run.  */
static void
add_phase_finding (struct finding_list *findings, const int64_t *totals,
                   enum sp_finding_kind kind, int block)
{
  const struct sp_record *record = findings->record;
  struct ratio total = compute_statistic (record, totals, kind, block);
  struct sp_finding finding
      = { .kind = kind,
          .block = block,
          .weight = kind == SP_FINDING_BIAS_PHASES ? total.denominator
                                                   : total.numerator };
  double low = INFINITY, high = 0;

  for (size_t i = 0; i < SP_N_PHASES; i++)
    {
      struct ratio phase = compute_statistic (
          record, record->phases + i * record->cfg.n_edges, kind, block);

      finding.phases[i] = -1;
      if (kind == SP_FINDING_BIAS_PHASES
              ? phase.denominator < min_executions
              : phase.denominator < min_entries
                    || phase.numerator < min_executions)
        continue;
      finding.phases[i] = phase.numerator / phase.denominator;
      low = SP_MIN (low, finding.phases[i]);
      high = SP_MAX (high, finding.phases[i]);
    }
  if (high >= (kind == SP_FINDING_BIAS_PHASES ? low + min_bias_difference
                                              : low * min_phase_ratio))
    add_finding (findings, finding);
}

static void
add_phase_findings (struct finding_list *findings)
{
  const struct sp_cfg *cfg = &findings->record->cfg;
  int64_t *totals = SP_NEW (int64_t, cfg->n_edges);

  for (int e = 0; e < cfg->n_edges; e++)
    totals[e] = findings->record->edges[e].weight;
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      if (sp_branch_p (cfg, b))
        add_phase_finding (findings, totals, SP_FINDING_BIAS_PHASES, b);
      if (sp_loop_header_p (cfg, b))
        add_phase_finding (findings, totals, SP_FINDING_TRIP_COUNT_PHASES, b);
      if (sp_loop_header_p (cfg, b) || b == SP_ENTRY)
        add_phase_finding (findings, totals, SP_FINDING_COST_PHASES, b);
    }
  free (totals);
}

struct sp_finding *
sp_collect_findings (struct sp_record *record, int *n_findings)
{
  struct finding_list findings = { record, nullptr, 0 };

  sp_cfg_analyze (&record->cfg);
  for (int i = 0; i < record->n_contexts; i++)
    {
      const struct sp_context *context = &record->contexts[i];

      add_finding (
          &findings,
          (struct sp_finding){ .kind = SP_FINDING_HOT_CONTEXT,
                               .weight = sp_get_context_cost (record, context),
                               .detail = (double)context->counts[0],
                               .context = context });
    }
  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (sp_branch_p (&record->cfg, b))
      add_history_findings (&findings, b);
  if (record->phases)
    add_phase_findings (&findings);
  *n_findings = findings.count;
  return findings.items;
}
