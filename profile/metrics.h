/* Accuracy metrics that compare an estimated profile with a measured one.
   profile/metrics.c defines them.  */

#ifndef SP_PROFILE_METRICS_H
#define SP_PROFILE_METRICS_H

#include "profile/record.h"

enum sp_estimator
{
  SP_ESTIMATOR_OTHER, /* A prediction, or another run.  */
  SP_ESTIMATOR_GCC,
  SP_ESTIMATOR_ORACLE, /* The measured profile itself.  */
  SP_N_ESTIMATORS
};

enum sp_metric
{
  SP_MISS_RATE,
  SP_CALIBRATION,
  SP_OVERLAP,
  SP_HOT_SET,
  SP_N_METRICS
};

enum
{
  SP_N_BINS = 10 /* Of equal width, over probabilities from 0.5 to 1.  */
};

/* The branches whose predicted successor has about the same probability.  */
struct sp_calibration_bin
{
  double executions;
  double expected, taken; /* Executions of the predicted successor.  */
};

/* The sums over a set of functions from which the metrics are computed.  */
struct sp_metric_sums
{
  int n_functions, n_matched;
  int n_sites;               /* Two-way branches that executed.  */
  double branches;           /* Their executions.  */
  double flow, matched_flow; /* The executions of all edges.  */
  struct sp_estimator_sums
  {
    double misses;           /* Out of BRANCHES.  */
    double overlap, hot_set; /* Out of FLOW.  */
    struct sp_calibration_bin bins[SP_N_BINS];
  } estimators[SP_N_ESTIMATORS];
};

/* The metrics computed from a struct sp_metric_sums.  */
struct sp_scores
{
  double flow, branches;
  double avoidable; /* The other profile's misses minus the oracle's.  */
  double metrics[SP_N_METRICS][SP_N_ESTIMATORS];
};

struct sp_branch_score
{
  double executions;
  double probabilities[SP_N_ESTIMATORS]; /* Of the true edge.  */
  double avoidable;
};

/* Each edge's executions according to each estimator, scaled so that they sum
   to the measured TOTAL.  */
struct sp_flows
{
  double *by[SP_N_ESTIMATORS];
  double total;
};

/* In the next four functions, RECORD has measured counts, and OTHER is the
   same function in the other profile, or null.  The first two index RECORD's
   CFG; the other two require it to be indexed.  */

struct sp_metric_sums sp_compute_metric_sums (struct sp_record *record,
                                              struct sp_record *other);
void sp_compute_flows (struct sp_flows *flows, struct sp_record *record,
                       struct sp_record *other);

/* Fill PROBABILITIES with the probability that ESTIMATOR gives each successor
   edge of BLOCK.  If it has no estimate, they are uniform.  */
void sp_get_successor_probabilities (const struct sp_record *record,
                                     const struct sp_record *other,
                                     enum sp_estimator estimator, int block,
                                     double *probabilities);
struct sp_branch_score sp_score_branch (const struct sp_record *record,
                                        const struct sp_record *other,
                                        int block);

void sp_flows_free (struct sp_flows *flows);
void sp_add_metric_sums (struct sp_metric_sums *sum,
                         const struct sp_metric_sums *addend);
struct sp_scores sp_compute_scores (const struct sp_metric_sums *sums);

/* Return the executions of BLOCK of the indexed CFG, given each edge's
   FLOW.  */
double sp_get_block_flow (const struct sp_cfg *cfg, const double *flow,
                          int block);

static inline double
sp_divide_or_zero (double dividend, double divisor)
{
  return divisor > 0 ? dividend / divisor : 0;
}

#endif
