/* Findings from a profile: hot calling contexts, branch history
   statistics, and phase behavior.  */

#ifndef SP_REPORT_FINDINGS_H
#define SP_REPORT_FINDINGS_H

#include "profile/record.h"

/* The comments give the meaning of WEIGHT, then that of DETAIL or PHASES.  The
   "cost" is executions times sizes, without callees.  page/findings.js depends
   on the order.  */
enum sp_finding_kind
{
  SP_FINDING_HOT_CONTEXT,          /* Cost; calls.  */
  SP_FINDING_UNPREDICTABLE_BRANCH, /* Mispredictions; executions.  */
  SP_FINDING_CORRELATED_BRANCH,    /* Executions; changes of direction.  */

  /* These have PHASES instead of DETAIL.  */
  SP_FINDING_BIAS_PHASES,       /* Executions; percent true.  */
  SP_FINDING_TRIP_COUNT_PHASES, /* Iterations; iterations per entry.  */
  SP_FINDING_COST_PHASES,       /* Cost; cost per iteration or call.  */
  SP_N_FINDING_KINDS
};

struct sp_finding
{
  enum sp_finding_kind kind;
  int block;
  double weight, detail;
  const struct sp_context *context; /* Only for a hot context.  */
  double phases[SP_N_PHASES]; /* Negative for a phase with too few counts.  */
};

/* Return a new array of the *N_FINDINGS findings of RECORD.  This analyzes
   RECORD's CFG.  */
struct sp_finding *sp_collect_findings (struct sp_record *record,
                                        int *n_findings);

#endif
