/* Why a planner rejected a candidate, for dumps and -fopt-info-missed.  */

#ifndef SP_OPTIMIZE_FAILURE_REASON_H
#define SP_OPTIMIZE_FAILURE_REASON_H

/* A zero-initialized object means success.  The strings are not owned.  */
struct sp_failure_reason
{
  const char *message; /* For example "not profitable"; null for success.  */

  /* If a threshold caused the failure, the name of the quantity that was
     compared, its value and the threshold.  Otherwise QUANTITY is null.  */
  const char *quantity;
  double value, limit;
};

/* The message for a transformation that would break the guarantee about
   constant-time code.  */
#define SP_ADDS_JUMP_MESSAGE "it would add a jump to branch-free code"

struct sp_failure_text
{
  char text[256];
};

static inline bool
sp_failed_p (struct sp_failure_reason reason)
{
  return reason.message;
}

/* Return the reason that stands for success.  */
struct sp_failure_reason sp_accept (void);

/* Return a failure that involves no threshold, or success if MESSAGE is
   null.  */
struct sp_failure_reason sp_reject (const char *message);

/* Return a failure because QUANTITY, which is VALUE, is on the wrong side of
   LIMIT.  */
struct sp_failure_reason sp_reject_by_limit (const char *message,
                                             const char *quantity,
                                             double value, double limit);

/* Return a failure because SIZE instructions do not fit the remaining growth
   BUDGET.  */
struct sp_failure_reason sp_reject_over_budget (long size, long budget);

/* Return the text of the failure REASON, for example "not profitable: path
   frequency 0.02 is below the limit of 0.1".  The relation is "is below",
   "exceeds" or "equals", according to the two numbers.  */
struct sp_failure_text
sp_format_failure_reason (struct sp_failure_reason reason);

#endif
