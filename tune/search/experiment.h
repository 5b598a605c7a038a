/* A randomized factorial experiment that times variants of several functions
   at once.  Each function is a factor, and its candidates are the levels.
   Each run combines one randomly assigned candidate of every function, and a
   regression separates their gains, so one run is a trial for all of them.  */

#ifndef SP_TUNE_SEARCH_EXPERIMENT_H
#define SP_TUNE_SEARCH_EXPERIMENT_H

#include "tune/search/results.h"

enum
{
  SP_MAX_FACTORS = 16,
  SP_MAX_CANDIDATES = 8 /* For each factor.  */
};

struct sp_candidate
{
  struct sp_gaussian prior; /* Of its gain.  */
  bool withdrawn;           /* If true, the baseline runs in its place.  */

  /* The estimates from this experiment alone, without the prior.  They are
     valid if N_TRIALS is not 0.  */
  int n_trials;
  struct sp_gaussian gain;
  double gain_offsets[SP_MAX_INVOCATIONS]; /* As in sp_result.  */
};

/* One function.  Candidate 0 is the baseline, its untuned code.  */
struct sp_factor
{
  double time_fraction; /* Of a run.  */
  struct sp_candidate candidates[SP_MAX_CANDIDATES];
  int n_candidates;
};

/* A block of runs of one invocation, whose times are compared only with each
   other.  */
struct sp_round
{
  int invocation, n_runs;

  /* Indexed by run and factor: the index of the assigned candidate.  */
  unsigned char candidates[SP_MAX_CANDIDATES][SP_MAX_FACTORS];
  double seconds[SP_MAX_CANDIDATES]; /* Indexed by run.  */
};

struct sp_experiment
{
  struct sp_factor factors[SP_MAX_FACTORS];
  struct sp_round *rounds;
  int n_factors, n_rounds;
};

/* Return a round, without times, in which each candidate of EXPERIMENT runs at
   least once.  *RANDOM_STATE is the generator's state.  */
struct sp_round sp_assign_variants (const struct sp_experiment *experiment,
                                    uint64_t *random_state);

/* Return the number of rounds that sp_estimate_speedups needs for
   EXPERIMENT.  */
int sp_get_min_rounds (const struct sp_experiment *experiment);

/* Estimate the gains of EXPERIMENT's candidates from its rounds.
   *NOISE_VARIANCE is the variance of a run's log time: the prior estimate on
   entry, and the updated one on return.  */
void sp_estimate_speedups (struct sp_experiment *experiment,
                           double *noise_variance);

#endif
