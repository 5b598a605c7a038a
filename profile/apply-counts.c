/* Conversion of a record's counts to a function profile.  Each probability is
   the posterior mean, with the prediction as a prior of strength K:

     p(e) = (count(e) + K prior(e)) / (count(block) + K).

   So a branch that never executed keeps its prediction, and no edge gets the
   probability 0 because the training run did not take it.  */

#include "profile/apply-counts.h"

#include "ir/analysis/frequency.h"
#include "ir/library-calls.h"
#include "profile/stale/inference.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* K: the weight of the prediction, in executions.  */
static const double prior_strength = 0.25;

/* Outside hot functions, GCC optimizes a block for size if its frequency is
   below 1/1000 of the entry's.  In such functions, an edge that training did
   not take keeps this fraction of its predicted probability, which leaves it
   well above that limit.  */
static const double min_untaken_fraction = 0.05;

bool
sp_counts_reliable_p (const struct sp_cfg *cfg, int block)
{
  int n_abnormal = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    n_abnormal += cfg->edges[e].kind == SP_EDGE_ABNORMAL;
  return n_abnormal == 0 || n_abnormal == sp_n_succs (cfg, block);
}

/* Update the probabilities and the confidence of BLOCK in PROFILE from the
   edge COUNTS.  HOT is true if the function has a hot block.  */
static void
update_probabilities (struct sp_function_profile *profile,
                      const struct sp_cfg *cfg, const double *counts,
                      int block, bool hot)
{
  double executions = 0, sum = 0;

  SP_FOR_EACH_SUCC (e, cfg, block)
    executions += counts[e];
  if (executions == 0)
    return;

  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      double count = counts[e];
      double prior = profile->probability[e];
      double posterior
          = (count + prior_strength * prior) / (executions + prior_strength);
      if (count == 0 && !hot)
        posterior = SP_MAX (posterior, min_untaken_fraction * prior);
      sum += profile->probability[e] = posterior;
    }
  SP_FOR_EACH_SUCC (e, cfg, block)
    profile->probability[e] /= sum;
  profile->confidence[block]
      = 1 - (1 - profile->confidence[block]) / (executions + 1);
  profile->counted[block] = true;
}

/* Add to PROFILE the lengths of the call SITE, which are the N_COUNTS COUNTS
   of RECORD.  For a memcpy or memset, also add the size that more than half of
   its executions had.  */
static void
add_call_lengths (struct sp_function_profile *profile,
                  const struct sp_graph *graph, const struct sp_record *record,
                  const struct sp_length_site *site,
                  const struct sp_value_count *counts, int n_counts)
{
  struct sp_call_lengths *lengths
      = SP_APPEND (profile->lengths, profile->n_lengths);
  double total = sp_get_block_count (record, site->block) + 1;

  lengths->stmt = site->stmt;
  for (int i = 0; i < n_counts; i++)
    {
      int64_t length = counts[i].value;
      double fraction = SP_MIN ((double)counts[i].count / total, 1);

      lengths->histogram.fractions[sp_get_length_bucket (length)] += fraction;
      if (fraction > 0.5 && length != SP_OTHER_VALUES
          && (graph->stmts[site->stmt].flags & SP_STMT_VARIABLE_SIZE))
        *SP_APPEND (profile->values, profile->n_values)
            = (struct sp_common_value){ site->stmt, length, fraction };
    }

  /* After stale profile matching, the counts can exceed that of the block.  */
  double measured = sp_get_measured_fraction (&lengths->histogram);
  if (measured > 1)
    sp_scale_lengths (&lengths->histogram, 1 / measured);
}

/* Compare the site of COUNT with SITE.  */
static int
compare_with_site (const struct sp_value_count *count,
                   const struct sp_length_site *site)
{
  int order = SP_COMPARE (count->block, site->block);

  return order ? order : SP_COMPARE (count->site, site->site);
}

/* Add to PROFILE the lengths that RECORD has for the calls of GRAPH.  */
static void
find_call_lengths (struct sp_function_profile *profile,
                   const struct sp_graph *graph,
                   const struct sp_record *record)
{
  int n_sites, end = 0;
  struct sp_length_site *sites = sp_list_length_sites (graph, &n_sites);

  for (int i = 0; i < n_sites; i++)
    {
      while (end < record->n_values
             && compare_with_site (&record->values[end], &sites[i]) < 0)
        end++;

      int first = end;
      while (end < record->n_values
             && compare_with_site (&record->values[end], &sites[i]) == 0)
        end++;
      if (end > first)
        add_call_lengths (profile, graph, record, &sites[i],
                          &record->values[first], end - first);
    }
  free (sites);
}

/* Add to PROFILE each value of RECORD's loop invariants, with its
   fraction.  */
static void
find_common_invariants (struct sp_function_profile *profile,
                        const struct sp_record *record)
{
  const struct sp_value_count *values = record->values;

  for (int first = 0, end = 0; first < record->n_values; first = end)
    {
      double total = 1;

      for (; end < record->n_values && values[end].block == values[first].block
             && values[end].site == values[first].site;
           end++)
        total += (double)values[end].count;
      for (int i = first; i < end; i++)
        if (values[i].site <= SP_INVARIANT_SITE && values[i].value >= 0)
          *SP_APPEND (profile->invariants, profile->n_invariants)
              = (struct sp_common_invariant){ values[i].block, values[i].site,
                                              values[i].value,
                                              (double)values[i].count
                                                  / total };
    }
}

static int
compare_likely_targets (const void *first, const void *second)
{
  const struct sp_likely_target *a = first, *b = second;
  int order = SP_COMPARE (a->stmt, b->stmt);

  if (order == 0)
    order = SP_COMPARE (b->fraction, a->fraction);
  if (order == 0)
    order = strcmp (a->name, b->name);
  return order ? order : strcmp (a->unit, b->unit);
}

/* Add to PROFILE the call targets of one block, which start at index FIRST of
   RECORD's targets.  Return the index after them.  */
static int
add_block_targets (struct sp_function_profile *profile,
                   const struct sp_graph *graph,
                   const struct sp_record *record, int first)
{
  const struct sp_target_count *targets = record->targets;
  int block = targets[first].block, end = first, site = 0;

  /* Add 1 so that no target's fraction reaches 1.  */
  double executions = sp_get_block_count (record, block) + 1;

  while (end < record->n_targets && targets[end].block == block)
    end++;

  int i = first;
  SP_FOR_EACH_STMT (stmt, graph, block)
    if (sp_indirect_call_p (stmt))
      {
        for (; i < end && targets[i].site == site; i++)
          *SP_APPEND (profile->targets, profile->n_targets)
              = (struct sp_likely_target){
                  (int)(stmt - graph->stmts),
                  SP_MIN ((double)targets[i].count / executions, 1),
                  targets[i].name, targets[i].unit
                };
        site++;
      }
  return end;
}

/* Add the call targets in the canonical RECORD to PROFILE, sorted by call
   statement and then by decreasing fraction.  */
static void
find_likely_targets (struct sp_function_profile *profile,
                     const struct sp_graph *graph,
                     const struct sp_record *record)
{
  for (int i = 0; i < record->n_targets;)
    i = add_block_targets (profile, graph, record, i);
  if (profile->n_targets > 0)
    qsort (profile->targets, profile->n_targets, sizeof *profile->targets,
           compare_likely_targets);
}

void
sp_apply_value_profiles (struct sp_function_profile *profile,
                         const struct sp_graph *graph,
                         const struct sp_record *counted_record)
{
  struct sp_record record = *counted_record;

  record.cfg = graph->cfg; /* An equal CFG that is analyzed.  */
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if (sp_branch_p (&graph->cfg, b)
        && sp_get_branch_statistic_rate (&record, b, SP_BRANCH_OBSERVATIONS)
               > 0)
      {
        double rate = sp_get_branch_statistic_rate (&record, b,
                                                    SP_BRANCH_MISPREDICTIONS);

        /* A rate of 0 would mean that it is unknown.  */
        profile->miss_rate[b] = SP_MAX (rate, 1.0 / SP_PROB_BASE);
      }
  find_call_lengths (profile, graph, &record);
  find_common_invariants (profile, &record);
  find_likely_targets (profile, graph, &record);
}

struct sp_measured_flow
sp_get_measured_flow (const struct sp_record *record, const struct sp_cfg *cfg,
                      const double *prior)
{
  struct sp_measured_flow flow
      = { SP_NEW (double, cfg->n_edges), SP_NEW (double, cfg->n_blocks) };
  struct sp_record analyzed = *record;

  analyzed.cfg = *cfg;
  if (record->block_counts)
    sp_infer_counts (&analyzed, prior, flow.edge_counts, flow.block_counts);
  else
    for (int e = 0; e < cfg->n_edges; e++)
      {
        flow.edge_counts[e] = (double)record->edges[e].weight;
        flow.block_counts[cfg->edges[e].dest] += flow.edge_counts[e];
      }
  return flow;
}

void
sp_measured_flow_free (struct sp_measured_flow *flow)
{
  free (flow->edge_counts);
  free (flow->block_counts);
}

void
sp_apply_counts (struct sp_function_profile *profile,
                 const struct sp_graph *graph, const struct sp_record *record,
                 double hot_threshold)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double entry_count = (double)SP_MAX (record->edges[0].weight, 1);
  struct sp_measured_flow flow
      = sp_get_measured_flow (record, cfg, profile->probability);
  double *measured_frequency = profile->frequency;

  for (int b = 0; b < cfg->n_blocks; b++)
    measured_frequency[b] = flow.block_counts[b] / entry_count;
  profile->hotness = entry_count / hot_threshold;
  bool hot = sp_get_max_hotness (profile, graph) >= 1;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      if (measured_frequency[b] > 0)
        profile->trips[b] = 0;
      if (sp_counts_reliable_p (cfg, b))
        update_probabilities (profile, cfg, flow.edge_counts, b, hot);
    }
  profile->frequency
      = record->block_counts
            ? sp_infer_frequencies (profile, cfg, measured_frequency)
            : sp_propagate_frequencies (cfg, profile->probability,
                                        measured_frequency);
  sp_apply_value_profiles (profile, graph, record);
  sp_measured_flow_free (&flow);
  free (measured_frequency);
}
