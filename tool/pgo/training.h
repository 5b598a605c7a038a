/* Training an instrumented build, on its tests or on the user's workload.  */

#ifndef SP_TOOL_PGO_TRAINING_H
#define SP_TOOL_PGO_TRAINING_H

#include "tool/pgo/commands.h"

/* In ascending order of preference.  */
enum sp_training_outcome
{
  SP_TRAINING_NO_TESTS,    /* Or none that runs instrumented code.  */
  SP_TRAINING_NOT_ENABLED, /* The configuration with tests failed.  */
  SP_TRAINING_NO_COUNTS,   /* The tests failed before they ran any.  */
  SP_TRAINING_TIMED_OUT,
  SP_TRAINING_TESTS_FAILED,
  SP_TRAINING_PASSED
};

struct sp_training_result
{
  enum sp_training_outcome outcome;
  bool has_counts;
  const char *command; /* For messages; null if none was run.  */
};

/* Return true if RESULT makes it pointless to try other tests.  */
static inline bool
sp_training_ran_p (const struct sp_training_result *result)
{
  return result->outcome >= SP_TRAINING_TIMED_OUT;
}

/* Train PROJECT's latest build, and write the counts to PROFILE_PATH.  Exit if
   a command of the user's gives no counts, or if it is a workload and
   fails.  */
struct sp_training_result sp_train_build (const struct sp_pgo_project *project,
                                          const char *profile_path);

#endif
