/* Interprocedural summaries, which give a caller features of the callees that
   its translation unit defines.  */

#ifndef SP_PREDICTOR_FEATURES_CALLEE_SUMMARIES_H
#define SP_PREDICTOR_FEATURES_CALLEE_SUMMARIES_H

#include "predictor/features/function-analysis.h"

/* A class of return values.  All but the first are integer constants.  */
enum sp_return_class
{
  SP_RETURN_OTHER,
  SP_RETURN_ZERO,
  SP_RETURN_POSITIVE,
  SP_RETURN_NEGATIVE,
  SP_N_RETURN_CLASSES
};

struct sp_callee_summary
{
  struct sp_code_statistics body;

  /* The percentage of returns in each class, by GCC's guesses.  */
  int return_percentages[SP_N_RETURN_CLASSES];
};

/* The summaries of the unit's functions so far, indexed by their number in
   sp_call_graph_info.  */
struct sp_callee_summaries
{
  struct sp_callee_summary *summaries;
  int count;
};

/* Add to CALLEES the summary of the function in ANALYSIS.  */
void sp_add_callee_summary (struct sp_callee_summaries *callees,
                            const struct sp_function_analysis *analysis);
void sp_callee_summaries_free (struct sp_callee_summaries *callees);

/* Return the summary of the function that STMT calls, or null if there is
   none.  STMT may be null.  */
const struct sp_callee_summary *
sp_get_callee_summary (const struct sp_function_analysis *analysis,
                       const struct sp_stmt *stmt);

#endif
