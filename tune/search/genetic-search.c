/* A genetic algorithm with a surrogate model.

   Parents are chosen by tournament selection, each under one random
   invocation, so that settings that suit only a part of the workload also
   reproduce.  An offspring results from uniform crossover and a few mutations.
   An evaluation needs a compile, so POOL_SIZE offspring are generated, and the
   best under a Thompson sample of a per-option linear model is kept.

   The offspring of a generation have the same early parameters, so that they
   can share most of one compilation.

   The first offspring are fixed seed configurations, so that a short search
   tries the options that have gained most on other programs.  */

#include "tune/search/genetic-search.h"

#include "support/memory.h"
#include "tune/search/random.h"

#include <math.h>
#include <stdlib.h>

enum
{
  MIN_TOURNAMENT_SIZE = 8,
  POOL_SIZE = 48,
  /* Until the population has this size, offspring are random mutations of the
     untuned settings.  */
  INITIAL_POPULATION_SIZE = 5,
  INITIAL_MUTATIONS = 11,
  MAX_MUTATIONS = 7,
  /* Each option of an offspring is deleted with a probability of one in
     this.  */
  DELETION_ODDS = 10,
  MAX_OPTIONS = SP_MAX_TUNING_PARAMS * SP_MAX_OPTIONS_PER_PARAM
};

/* The prior variance of an option's gain, for each unit of its parameter's
   weight.  */
static const double option_variance = 0.01 * 0.01;

/* The standard deviation of a gain from the linear model, for a result of the
   same function and for one of another.  */
static const double same_function_deviation = 0.02,
                    other_function_deviation = 0.06;

/* Gains are clamped to this range, so that one option with a large effect does
   not dominate the estimates of those that it was tried with.  */
static const double min_gain = -0.12, max_gain = 0.5;

/* A penalty for each option, which favors short settings.  */
static const double option_cost = 0.001;

static const char *const seed_configurations[] = {
  "avx2=256 -fvect-cost-model=dynamic vectorize-all=1",
  "avx2=128 -funroll-loops --param=max-unroll-times=4",
  "erratic=10 param=ifcvt-miss-cost:250 -fno-tree-slp-vectorize",
  ("-funroll-all-loops -fpeel-loops -funswitch-loops unrolling=2000 "
   "param=unroll-max-trips:64"),
  "-fschedule-insns -fsched-pressure -frename-registers -falign-loops=32",
};

/* The surrogate model: the gain of settings is the sum of their options'
   gains.  */
struct model
{
  /* Indexed by parameter: the index of its first option in OPTION_GAINS.  */
  int first_option[SP_MAX_TUNING_PARAMS + 1];

  /* After the last option comes the intercept: the gain of any tuning.  */
  struct sp_gaussian option_gains[MAX_OPTIONS + 1];
};

/* Fit the zeroed MODEL for FUNCTION to RESULTS.  Those of other functions
   count too, with a lower weight.  */
static void
fit_model (struct model *model, const struct sp_results *results,
           const struct sp_identity *function)
{
  int n = 0;

  for (int param = 0; param < sp_count_tuning_params (); param++)
    model->first_option[param + 1] = n += sp_count_tuning_options (param);
  for (int param = 0; param < sp_count_tuning_params (); param++)
    for (int i = model->first_option[param];
         i < model->first_option[param + 1]; i++)
      model->option_gains[i].variance
          = option_variance * sp_get_tuning_param_weight (param);
  model->option_gains[n].variance = option_variance;

  struct sp_regression regression
      = sp_create_regression (n + 1, model->option_gains);
  for (int i = 0; i < results->n_results; i++)
    {
      const struct sp_result *result = &results->results[i];
      const unsigned char *choice = result->entry.settings.choice;
      bool same_function
          = sp_same_function_p (&result->entry.identity, function);
      double row[MAX_OPTIONS + 1] = {};
      double deviation
          = same_function ? same_function_deviation : other_function_deviation;

      if (result->n_trials == 0 && !(same_function && result->discarded))
        continue;
      row[n] = 1;
      for (int param = 0; param < sp_count_tuning_params (); param++)
        if (choice[param])
          row[model->first_option[param] + choice[param] - 1] = 1;
      sp_add_observation (
          &regression, row,
          (struct sp_gaussian){
              result->discarded
                  ? min_gain
                  : SP_CLAMP (result->gain.mean, min_gain, max_gain),
              result->gain.variance + deviation * deviation });
    }
  sp_solve_regression (&regression, model->option_gains);
}

/* Return the gain of SETTINGS under MODEL, with SAMPLED_GAINS as the gains of
   the options.  */
static double
predict_gain (const struct model *model, const double *sampled_gains,
              const struct sp_settings *settings)
{
  double sum = 0;

  for (int param = 0; param < sp_count_tuning_params (); param++)
    if (settings->choice[param])
      sum += sampled_gains[model->first_option[param] + settings->choice[param]
                           - 1]
             - option_cost;
  return sum;
}

/* Return the winner of a tournament in POPULATION.  The untuned settings,
   whose gain is 0, take part in every tournament.  */
static struct sp_settings
select_parent (const struct sp_population *population, uint64_t *random_state)
{
  int n = population->n_individuals,
      invocation = sp_random_below (random_state, SP_MAX_INVOCATIONS);
  struct sp_settings parent = {};
  double best = 0;

  for (int i = 0;
       n >= INITIAL_POPULATION_SIZE && i < SP_MAX (MIN_TOURNAMENT_SIZE, n / 2);
       i++)
    {
      const struct sp_individual *competitor
          = &population->individuals[sp_random_below (random_state, n)];
      double fitness = sp_get_gain_bound (competitor, 0)
                       + competitor->gain_offsets[invocation];

      if (fitness > best)
        {
          best = fitness;
          parent = competitor->settings;
        }
    }
  return parent;
}

/* Return a random parameter, with a probability proportional to its
   weight.  */
static int
choose_param (uint64_t *random_state)
{
  int param;

  do
    param = sp_random_below (random_state, sp_count_tuning_params ());
  while (sp_random_below (random_state, SP_MAX_TUNING_PARAM_WEIGHT)
         >= sp_get_tuning_param_weight (param));
  return param;
}

/* Return an offspring of FIRST_PARENT and of a second parent from
   POPULATION.  */
static struct sp_settings
cross_and_mutate (const struct sp_population *population,
                  const struct sp_settings *first_parent,
                  uint64_t *random_state)
{
  struct sp_settings child = *first_parent,
                     second_parent = select_parent (population, random_state);
  int n_mutations = sp_count_settings (first_parent) == 0
                        ? INITIAL_MUTATIONS
                        : 1 + sp_random_below (random_state, MAX_MUTATIONS);
  bool crossover = sp_random_below (random_state, 2);

  for (int param = 0; crossover && param < sp_count_tuning_params (); param++)
    if (sp_random_below (random_state, 2))
      child.choice[param] = second_parent.choice[param];

  /* Without deletion, neutral options would accumulate.  */
  for (int param = 0; param < sp_count_tuning_params (); param++)
    if (sp_random_below (random_state, DELETION_ODDS) == 0)
      child.choice[param] = 0;
  for (int i = 0; i < n_mutations; i++)
    {
      int param = choose_param (random_state);

      child.choice[param]
          = (child.choice[param] + 1
             + sp_random_below (random_state, sp_count_tuning_options (param)))
            % (sp_count_tuning_options (param) + 1);
    }
  return child;
}

/* Return true if CHILD is neither in POPULATION nor among the N_SIBLINGS
   SIBLINGS.  */
static bool
novel_p (const struct sp_population *population,
         const struct sp_settings *siblings, int n_siblings,
         const struct sp_settings *child)
{
  for (int i = 0; i < population->n_individuals; i++)
    if (sp_settings_equal_p (&population->individuals[i].settings, child))
      return false;
  for (int i = 0; i < n_siblings; i++)
    if (sp_settings_equal_p (&siblings[i], child))
      return false;
  return true;
}

/* Set OFFSPRING to at most MAX_OFFSPRING seed configurations that POPULATION
   does not have, and return their number.  */
static int
add_seed_configurations (const struct sp_population *population,
                         struct sp_settings *offspring, int max_offspring)
{
  struct sp_error ignored;
  int n = 0;

  for (int i = 0; i < SP_LENGTH (seed_configurations) && n < max_offspring;
       i++)
    n += sp_parse_settings (&offspring[n], seed_configurations[i], &ignored)
         && novel_p (population, nullptr, 0, &offspring[n]);
  return n;
}

void
sp_generate_offspring (const struct sp_results *results,
                       const struct sp_identity *function,
                       uint64_t *random_state, struct sp_settings *offspring,
                       int n_offspring)
{
  struct sp_population population = sp_get_population (results, function);
  struct model model = {};

  fit_model (&model, results, function);
  for (int c = add_seed_configurations (&population, offspring, n_offspring);
       c < n_offspring; c++)
    {
      struct sp_settings first_parent
          = select_parent (&population, random_state);
      double sampled_gains[MAX_OPTIONS], best = -INFINITY;

      for (int i = 0; i < MAX_OPTIONS; i++)
        sampled_gains[i] = model.option_gains[i].mean
                           + sqrt (model.option_gains[i].variance)
                                 * sp_random_normal (random_state);
      for (int i = 0; i < POOL_SIZE || best == -INFINITY; i++)
        {
          struct sp_settings child
              = cross_and_mutate (&population, &first_parent, random_state);

          if (c > 0)
            sp_copy_early_settings (&child, &offspring[0]);
          if (predict_gain (&model, sampled_gains, &child) > best
              && novel_p (&population, offspring, c, &child))
            {
              best = predict_gain (&model, sampled_gains, &child);
              offspring[c] = child;
            }
        }
    }
  free (population.individuals);
}

int
sp_select_elite (const struct sp_population *population,
                 struct sp_settings *elite, int max_elite)
{
  const double upper_bound_deviations = 1;
  const struct sp_population empty = {};

  for (int n_found = 0; n_found < max_elite; n_found++)
    {
      double best = 0;

      for (int i = 0; i < population->n_individuals; i++)
        {
          const struct sp_individual *individual = &population->individuals[i];

          /* Exploit with the first, and explore with the others.  */
          double bound = sp_get_gain_bound (
              individual, n_found ? upper_bound_deviations : 0);
          if (bound > best
              && novel_p (&empty, elite, n_found, &individual->settings))
            {
              best = bound;
              elite[n_found] = individual->settings;
            }
        }
      if (best == 0)
        return n_found;
    }
  return max_elite;
}
