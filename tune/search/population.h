/* The population of one function: all settings that have been evaluated for
   it, with the results of all searchers pooled.  */

#ifndef SP_TUNE_SEARCH_POPULATION_H
#define SP_TUNE_SEARCH_POPULATION_H

#include "tune/search/results.h"

/* The fields correspond to those of sp_result.  */
struct sp_individual
{
  struct sp_settings settings;
  int n_trials;
  bool discarded;
  struct sp_gaussian measured_gain; /* Without the prior.  */
  struct sp_gaussian gain;          /* The posterior.  */
  double gain_offsets[SP_MAX_INVOCATIONS];
  int n_invocations;
};

struct sp_population
{
  struct sp_individual *individuals;
  int n_individuals;
};

/* The prior for the gain of settings that have not been timed.  */
extern const struct sp_gaussian sp_prior_gain;

/* Return the population of FUNCTION in RESULTS.  The caller must free its
   array.  */
struct sp_population sp_get_population (const struct sp_results *results,
                                        const struct sp_identity *function);

/* Return INDIVIDUAL's mean gain plus N_DEVIATIONS standard deviations, or
   minus infinity if it is discarded or has no trials.  */
double sp_get_gain_bound (const struct sp_individual *individual,
                          double n_deviations);

/* If RESULTS show a significant gain for FUNCTION, set *BEST to the individual
   with the highest lower confidence bound and return true.  */
bool sp_find_best_individual (const struct sp_results *results,
                              const struct sp_identity *function,
                              struct sp_individual *best);

#endif
