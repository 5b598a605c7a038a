/* Parameters are parsed by type and checked against their range, and failure
   reasons are formatted with their value and limit.

   $ run_unit_test param_defaults_are_in_range
   $ run_unit_test params_are_set_by_name
   $ run_unit_test invalid_params_are_rejected
   $ run_unit_test failure_reasons_are_formatted  */

#include "optimize/params.h"

#include "optimize/failure-reason.h"
#include "testsuite/lib/functions.h"

#include <string.h>

UNIT_TEST (param_defaults_are_in_range, 1)
{
  static const struct
  {
    double default_value, min, max;
  } params[] = {
#define SP_PARAM(type, name, default_value, min, max, description)            \
  { default_value, min, max },
#include "optimize/params.def"
#undef SP_PARAM
  };

  for (size_t i = 0; i < sizeof params / sizeof *params; i++)
    CHECK (params[i].min <= params[i].default_value
           && params[i].default_value <= params[i].max);
  mark_case_relevant ();
}

UNIT_TEST (params_are_set_by_name, 1)
{
  CHECK_VALID (sp_set_param, "unroll-max-trips:8");
  CHECK_VALID (sp_set_param, "trace-min-probability:0.75");
  CHECK (sp_params.unroll_max_trips == 8);
  CHECK (sp_params.trace_min_probability == 0.75);
  sp_reset_params ();
  CHECK (sp_params.unroll_max_trips == 16);
  mark_case_relevant ();
}

/* Whether ASSIGNMENT is rejected with a message that contains EXPECTED.  */
static bool
rejected_p (const char *assignment, const char *expected)
{
  struct sp_error error;

  return !sp_set_param (assignment, &error)
         && strstr (error.message, expected);
}

UNIT_TEST (invalid_params_are_rejected, 1)
{
  CHECK (rejected_p ("unroll-max-trips", "NAME:VALUE"));
  CHECK (rejected_p (":1", "unknown parameter ''"));
  CHECK (rejected_p ("unroll-max:1", "unknown parameter 'unroll-max'"));
  CHECK (rejected_p ("unroll-max-trips-x:1", "unknown parameter"));
  CHECK (rejected_p ("unroll-max-trips:", "an integer from 0 to 128"));
  CHECK (rejected_p ("unroll-max-trips:1.5", "an integer"));
  CHECK (rejected_p ("unroll-max-trips:-1", "invalid value '-1'"));
  CHECK (rejected_p ("unroll-max-trips:99999999999999999999", "an integer"));
  CHECK (rejected_p ("trace-min-probability:1.1", "a number from 0.5 to 1"));
  CHECK (rejected_p ("trace-min-probability:nan", "a number"));
  CHECK (sp_params.unroll_max_trips == 16);
  CHECK (sp_params.trace_min_probability == 0.5);
  mark_case_relevant ();
}

static bool
formatted_as_p (struct sp_failure_reason reason, const char *expected)
{
  struct sp_failure_text actual = sp_format_failure_reason (reason);

  return strcmp (actual.text, expected) == 0;
}

UNIT_TEST (failure_reasons_are_formatted, 1)
{
  CHECK (!sp_failed_p (sp_accept ()));
  CHECK (formatted_as_p (sp_reject ("it has a call"), "it has a call"));
  CHECK (formatted_as_p (sp_reject_by_limit ("rare", "frequency", 0.02, 0.1),
                         "rare: frequency 0.02 is below the limit of 0.1"));
  CHECK (formatted_as_p (sp_reject_by_limit ("large", "size", 14, 10),
                         "large: size 14 exceeds the limit of 10"));
  CHECK (formatted_as_p (sp_reject_by_limit ("even", "gain", 2, 2),
                         "even: gain 2 equals the limit of 2"));
  mark_case_relevant ();
}
