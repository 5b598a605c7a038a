/* Weighting of the processes of a test suite.

   The length of a test says little about how typical it is.  So if a process
   executes N acyclic paths of a function, their counts are scaled to a total
   of

     log2 (1 + N / min_typical_paths)

   votes.  Ten short tests then outvote one of any length, and a test that
   passes through a function once, as on its way to an error, counts for
   little.

   Votes say nothing about hotness, so a record also has its effective
   executions: the sum over the processes, after each has been scaled down to
   at most max_process_paths.

   Both are sums over processes, so recording two commands separately and
   merging them is equivalent to recording them together.  */

#include "instrument/test-suite/weighting.h"

#include "instrument/count-reconstruction.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* Up to about this many paths, the votes are proportional to their number.  */
static const double min_typical_paths = 16;

/* The maximum number of effective paths of one function in one process.  */
static const double max_process_paths = 1e7;

/* The weight of one vote in a profile.  */
static const double vote_weight = 1 << 16;

/* The counters are larger by this factor, so that their rounding errors vanish
   from the edge counts that are reconstructed from them.  */
static const double guard_factor = 1 << 12;

/* Each cycle of the flow network has a probe, so each call and each loop
   iteration executes at least one.  */
double
sp_count_paths (const struct sp_function_metadata *function,
                const int64_t *counters)
{
  double n_paths = 0;

  for (int i = 0; i < function->probes.n_flow_probes; i++)
    n_paths += (double)counters[i];
  return n_paths;
}

static int64_t
round_count (double count)
{
  return (int64_t)SP_MIN (count + 0.5, (double)SP_MAX_COUNTER_VALUE);
}

/* Add the call targets of RECORD, multiplied by WEIGHT, to TOTALS.  */
static void
add_call_targets (struct sp_test_totals *totals,
                  const struct sp_record *record, double weight)
{
  struct sp_error unused; /* No sum approaches the limit of a wide count.  */

  if (record->n_targets == 0)
    return;
  for (int i = 0; i < record->n_targets; i++)
    {
      struct sp_target_count target = record->targets[i];

      target.count = round_count ((double)target.count * weight);
      sp_add_target (&totals->call_targets, target);
    }
  sp_canonicalize_targets (&totals->call_targets, &unused);
}

/* Remove from RECORD what reading a process has added to it.  The calling
   contexts and the phases of tests are those of their harness, so they are not
   kept.  */
static void
clear_process_data (struct sp_record *record)
{
  sp_free_targets (record);
  sp_free_contexts (record);
  free (record->phases);
  record->targets = nullptr;
  record->contexts = nullptr;
  record->phases = nullptr;
  record->n_targets = record->n_contexts = 0;
}

void
sp_add_test_process (struct sp_test_totals *totals,
                     struct sp_function_metadata *function,
                     const int64_t *counters, double max_paths)
{
  int64_t n_counters = sp_get_first_slot_offset (&function->probes);
  double n_paths = sp_count_paths (function, counters);

  if (n_paths > 0)
    {
      double weighted_paths = log2 (1 + n_paths / min_typical_paths)
                              * vote_weight * guard_factor;
      double weight = weighted_paths / n_paths;

      if (totals->runs++ == 0)
        totals->counters = SP_NEW (double, n_counters);
      for (int64_t i = 0; i < n_counters; i++)
        totals->counters[i] += (double)counters[i] * weight;
      add_call_targets (totals, &function->record, weight);
      totals->weighted_paths += weighted_paths;
      totals->effective_paths
          += n_paths * SP_MIN (max_process_paths / max_paths, 1);
    }
  clear_process_data (&function->record);
}

int64_t
sp_finish_test_record (struct sp_function_metadata *function,
                       struct sp_test_totals *totals)
{
  struct sp_record *record = &function->record;

  record->from_tests = true;
  if (totals->runs == 0)
    return 0;

  int64_t n_counters = sp_get_first_slot_offset (&function->probes);
  int64_t *counters = SP_NEW (int64_t, n_counters);
  for (int64_t i = 0; i < n_counters; i++)
    counters[i] = round_count (totals->counters[i]);

  double executions_per_count
      = totals->effective_paths / totals->weighted_paths;
  int64_t inconsistency
      = sp_reconstruct_counts (record, &function->probes, counters);
  sp_add_value_counters (record, &function->probes, counters);
  record->targets = totals->call_targets.targets;
  record->n_targets = totals->call_targets.n_targets;

  int64_t max_count = round_count ((double)sp_get_max_edge_weight (record)
                                   * executions_per_count);
  record->tests
      = (struct sp_test_evidence){ .runs = totals->runs,
                                   .max_count = SP_MAX (max_count, 1) };
  sp_scale_counts (record, 1 / guard_factor);
  record->edges[0].weight = SP_MAX (record->edges[0].weight, 1);

  free (counters);
  free (totals->counters);
  *totals = (struct sp_test_totals){};
  return round_count ((double)inconsistency * executions_per_count);
}
