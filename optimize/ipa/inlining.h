/* Inlining policy: the size limit of a call as a function of its hotness, the
   growth budgets, and the IPA-CP threshold.  */

#ifndef SP_OPTIMIZE_IPA_INLINING_H
#define SP_OPTIMIZE_IPA_INLINING_H

#include "optimize/failure-reason.h"

/* The factor by which an inline hint raises GCC's limit at -O2, where
   --param=inline-heuristics-hint-percent is 200.  */
enum
{
  SP_INLINE_HINT_FACTOR = 2
};

struct sp_inline_candidate
{
  double hotness;

  /* The hotness that a model predicts, or 0.  It is known beside a measured
     HOTNESS only if the counts are weak evidence.  */
  double predicted_hotness;

  /* The instructions that inlining the call adds to its caller.  */
  int growth;

  /* The limit on GROWTH under the user's options.  */
  int baseline_limit;

  /* The time that inlining saves, divided by the time of a call; at least 1.
   */
  double relative_saving;

  /* Whether the baseline is known not to inline the call in any context.  */
  bool baseline_keeps_call;

  bool in_cycle;     /* The callee can call the caller.  */
  bool is_pure;      /* The callee is pure or const.  */
  bool is_predicted; /* HOTNESS comes from a model rather than from counts.  */
};

enum sp_inline_action
{
  SP_INLINE_ACCEPT,

  /* GCC's inliner decides, under its own limits.  */
  SP_INLINE_LEAVE_TO_GCC,

  /* GCC's inliner must not inline the call either.  */
  SP_INLINE_REJECT
};

struct sp_inline_decision
{
  enum sp_inline_action action;
  int limit;                        /* Exclusive bound on the growth.  */
  struct sp_failure_reason failure; /* Set for SP_INLINE_REJECT.  */
};

/* Decide on CALL.  GROWTH_PERCENT is the value of growth=.  */
struct sp_inline_decision
sp_decide_inlining (const struct sp_inline_candidate *call,
                    int growth_percent);

/* Return the predicted HOTNESS of a call with FREQUENCY, limited by that of an
   inlined call that contains it, which has OUTER_HOTNESS and OUTER_FREQUENCY.
 */
double sp_limit_predicted_hotness (double hotness, double frequency,
                                   double outer_hotness,
                                   double outer_frequency);

/* Return the gain of inlining CALL per instruction that this adds.  */
double sp_get_inline_priority (const struct sp_inline_candidate *call);

struct sp_inline_budget
{
  long remaining_growth;

  /* The calls of a lower priority would leave too little for the others.  */
  double min_priority;
};

/* Return the budget that spends MAX_GROWTH on those of the N_CALLS accepted
   CALLS that have the highest priorities.  This sorts CALLS.  */
struct sp_inline_budget
sp_plan_inline_budget (struct sp_inline_candidate *calls, int n_calls,
                       long max_growth);

/* Check whether BUDGET allows inlining the accepted CALL.  */
struct sp_failure_reason
sp_check_inline_budget (const struct sp_inline_budget *budget,
                        const struct sp_inline_candidate *call);

/* Return the value of --param=ipa-cp-eval-threshold for a function in which a
   count of 1 corresponds to a hotness of HOTNESS_PER_COUNT.  */
int sp_get_ipa_cp_threshold (double hotness_per_count);

#endif
