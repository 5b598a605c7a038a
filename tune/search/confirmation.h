/* The statistical test that decides whether a tuning is kept.  */

#ifndef SP_TUNE_SEARCH_CONFIRMATION_H
#define SP_TUNE_SEARCH_CONFIRMATION_H

#include "tune/search/results.h"

enum
{
  SP_MIN_PAIRS = 6 /* Of whole runs in a confirmation.  */
};

/* Return the gain for the whole workload that the measurements of SEARCHER_ID
   in RESULTS predict for TUNING.  Other searchers' are not trusted.  */
struct sp_gaussian sp_predict_tuning_gain (const struct sp_results *results,
                                           int searcher_id,
                                           const struct sp_tuning *tuning);

/* Return true if a tuning is confirmed by MEASURED, its gain in N_PAIRS pairs
   of whole runs, either alone or together with its PREDICTED gain.  */
bool sp_gain_confirmed_p (struct sp_gaussian measured, int n_pairs,
                          struct sp_gaussian predicted);

#endif
