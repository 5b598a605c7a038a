/* The design and analysis of an experiment.  The model of a run's log speed is
   the level of its round, plus the sum over the factors of the assigned
   candidate's gain times the factor's time fraction, plus Gaussian noise.
   Subtracting the mean of the round eliminates its level.  Outliers are common
   on a loaded machine, so the regression is iteratively reweighted with
   Huber's weights.  */

#include "tune/search/experiment.h"

#include "support/memory.h"
#include "tune/search/population.h"
#include "tune/search/random.h"

#include <math.h>
#include <stdlib.h>

enum
{
  MAX_COEFFICIENTS = SP_MAX_FACTORS * SP_MAX_CANDIDATES,
  N_REWEIGHTINGS = 3
};

static const double outlier_deviations = 2, min_noise_variance = 0.002 * 0.002;

/* The weight of the prior estimate of the noise, as a number of runs.  */
static const double noise_prior_weight = 12;

struct sp_round
sp_assign_variants (const struct sp_experiment *experiment,
                    uint64_t *random_state)
{
  struct sp_round round = {};

  for (int f = 0; f < experiment->n_factors; f++)
    round.n_runs = SP_MAX (round.n_runs, experiment->factors[f].n_candidates);
  for (int f = 0; f < experiment->n_factors; f++)
    for (int run = 0; run < round.n_runs; run++)
      {
        const struct sp_factor *factor = &experiment->factors[f];
        int candidate
            = run < factor->n_candidates
                  ? run
                  : sp_random_below (random_state, factor->n_candidates);
        int other = sp_random_below (random_state, run + 1);

        round.candidates[run][f] = round.candidates[other][f];
        round.candidates[other][f]
            = factor->candidates[candidate].withdrawn ? 0 : candidate;
      }
  return round;
}

/* The gains of each factor consume the degrees of freedom of one round.  The
   further rounds measure the noise, which would otherwise be fitted as
   gains.  */
int
sp_get_min_rounds (const struct sp_experiment *experiment)
{
  return experiment->n_factors * 3 / 2 + 1;
}

static int
get_coefficient_index (int factor, int candidate)
{
  return factor * SP_MAX_CANDIDATES + candidate;
}

/* Set the zeroed ROW to the row of the design matrix for RUN of ROUND in
   EXPERIMENT, and return the run's log speed.  Both are centered on the
   round's mean.  */
static double
build_design_row (const struct sp_experiment *experiment,
                  const struct sp_round *round, int run, double *row)
{
  double log_speed = 0;

  for (int other = 0; other < round->n_runs; other++)
    {
      double weight = (other == run) - 1.0 / round->n_runs;

      log_speed -= weight * log (round->seconds[other]);
      for (int f = 0; f < experiment->n_factors; f++)
        if (round->candidates[other][f])
          row[get_coefficient_index (f, round->candidates[other][f])]
              += weight * experiment->factors[f].time_fraction;
    }
  return log_speed;
}

static double
get_residual (const struct sp_experiment *experiment,
              const struct sp_round *round, int run,
              const struct sp_gaussian *gains)
{
  double row[MAX_COEFFICIENTS] = {},
         residual = build_design_row (experiment, round, run, row);

  for (int i = 0; i < get_coefficient_index (experiment->n_factors, 0); i++)
    residual -= row[i] * gains[i].mean;
  return residual;
}

/* Set GAINS to the posteriors from PRIORS and EXPERIMENT's runs, whose noise
   has NOISE_VARIANCE.  If ROBUST, reduce the weight of runs that are outliers
   under the previous GAINS.  */
static void
fit_gains (const struct sp_experiment *experiment,
           const struct sp_gaussian *priors, double noise_variance,
           bool robust, struct sp_gaussian *gains)
{
  struct sp_regression regression = sp_create_regression (
      get_coefficient_index (experiment->n_factors, 0), priors);

  for (const struct sp_round *round = experiment->rounds;
       round < experiment->rounds + experiment->n_rounds; round++)
    for (int run = 0; run < round->n_runs; run++)
      {
        double row[MAX_COEFFICIENTS] = {},
               log_speed = build_design_row (experiment, round, run, row);
        double excess
            = robust ? fabs (get_residual (experiment, round, run, gains))
                           / (outlier_deviations * sqrt (noise_variance))
                     : 0;

        sp_add_observation (
            &regression, row,
            (struct sp_gaussian){ log_speed,
                                  noise_variance * SP_MAX (excess, 1) });
      }
  sp_solve_regression (&regression, gains);
}

/* Return the noise variance of EXPERIMENT's residuals under GAINS, which were
   fitted with PRIORS, shrunk toward PRIOR_VARIANCE.  Each squared residual is
   capped at a multiple of CURRENT_VARIANCE.  */
static double
estimate_noise_variance (const struct sp_experiment *experiment,
                         const struct sp_gaussian *priors,
                         const struct sp_gaussian *gains,
                         double prior_variance, double current_variance)
{
  double sum_of_squares = 0, degrees_of_freedom = 0,
         max_square = pow (2 * outlier_deviations, 2) * current_variance;

  for (const struct sp_round *round = experiment->rounds;
       round < experiment->rounds + experiment->n_rounds; round++)
    {
      degrees_of_freedom += round->n_runs - 1;
      for (int run = 0; run < round->n_runs; run++)
        sum_of_squares += fmin (
            pow (get_residual (experiment, round, run, gains), 2), max_square);
    }
  for (int i = 0; i < get_coefficient_index (experiment->n_factors, 0); i++)
    degrees_of_freedom -= 1 - gains[i].variance / priors[i].variance;
  return fmax ((sum_of_squares + noise_prior_weight * prior_variance)
                   / (fmax (degrees_of_freedom, 0) + noise_prior_weight),
               min_noise_variance);
}

/* Count the trials of CANDIDATE of FACTOR in EXPERIMENT, and set its gain
   offsets to the mean residual under GAINS for each invocation.  */
static void
compute_gain_offsets (struct sp_experiment *experiment, int factor,
                      int candidate, const struct sp_gaussian *gains,
                      double noise_variance)
{
  struct sp_candidate *estimate
      = &experiment->factors[factor].candidates[candidate];
  double time_fraction = experiment->factors[factor].time_fraction;
  double sums[SP_MAX_INVOCATIONS] = {}, counts[SP_MAX_INVOCATIONS] = {};

  for (const struct sp_round *round = experiment->rounds;
       round < experiment->rounds + experiment->n_rounds; round++)
    for (int run = 0; run < round->n_runs; run++)
      if (round->candidates[run][factor] == candidate)
        {
          estimate->n_trials++;
          counts[round->invocation]++;
          sums[round->invocation]
              += get_residual (experiment, round, run, gains) / time_fraction;
        }

  /* Shrink the offsets toward 0 if the trials are few or noisy.  */
  double shrinkage
      = 4 * noise_variance
        / (time_fraction * time_fraction * sp_prior_gain.variance);
  for (int i = 0; i < SP_MAX_INVOCATIONS; i++)
    estimate->gain_offsets[i] = sums[i] / (counts[i] + shrinkage);
}

void
sp_estimate_speedups (struct sp_experiment *experiment, double *noise_variance)
{
  struct sp_gaussian priors[MAX_COEFFICIENTS], gains[MAX_COEFFICIENTS];
  double prior_variance = *noise_variance;

  for (int f = 0; f < SP_MAX_FACTORS; f++)
    for (int c = 0; c < SP_MAX_CANDIDATES; c++)
      priors[get_coefficient_index (f, c)]
          = f < experiment->n_factors && c > 0
                    && c < experiment->factors[f].n_candidates
                ? experiment->factors[f].candidates[c].prior
                : sp_prior_gain;
  fit_gains (experiment, priors, *noise_variance, false, gains);
  for (int i = 0; i < N_REWEIGHTINGS; i++)
    {
      for (int j = 0; j < get_coefficient_index (experiment->n_factors, 0);
           j++)
        priors[j] = sp_widen_prior (priors[j], gains[j]);
      fit_gains (experiment, priors, *noise_variance, i > 0, gains);
      *noise_variance = estimate_noise_variance (
          experiment, priors, gains, prior_variance, *noise_variance);
    }
  for (int f = 0; f < experiment->n_factors; f++)
    for (int c = 1; c < experiment->factors[f].n_candidates; c++)
      {
        struct sp_gaussian prior = priors[get_coefficient_index (f, c)],
                           gain = gains[get_coefficient_index (f, c)];
        double precision = 1 / gain.variance - 1 / prior.variance;

        /* Divide the prior out again.  It comes from earlier results, which
           must not be counted twice.  */
        if (precision < 1)
          continue;
        experiment->factors[f].candidates[c].gain = (struct sp_gaussian){
          (gain.mean / gain.variance - prior.mean / prior.variance)
              / precision,
          1 / precision
        };
        compute_gain_offsets (experiment, f, c, gains, *noise_variance);
      }
}
