/* Construction and formatting of failure reasons.  */

#include "optimize/failure-reason.h"

#include "support/error.h"

#include <stdio.h>

struct sp_failure_reason
sp_accept (void)
{
  return sp_reject (nullptr);
}

struct sp_failure_reason
sp_reject (const char *message)
{
  return (struct sp_failure_reason){ .message = message };
}

struct sp_failure_reason
sp_reject_by_limit (const char *message, const char *quantity, double value,
                    double limit)
{
  return (struct sp_failure_reason){ message, quantity, value, limit };
}

struct sp_failure_reason
sp_reject_over_budget (long size, long budget)
{
  return sp_reject_by_limit ("the growth budget is exhausted", "size",
                             (double)size, (double)budget);
}

struct sp_failure_text
sp_format_failure_reason (struct sp_failure_reason reason)
{
  struct sp_failure_text result;
  const char *relation = reason.value < reason.limit   ? "is below"
                         : reason.value > reason.limit ? "exceeds"
                                                       : "equals";

  SP_ASSERT (sp_failed_p (reason));
  if (reason.quantity)
    snprintf (result.text, sizeof result.text, "%s: %s %g %s the limit of %g",
              reason.message, reason.quantity, reason.value, relation,
              reason.limit);
  else
    snprintf (result.text, sizeof result.text, "%s", reason.message);
  return result;
}
