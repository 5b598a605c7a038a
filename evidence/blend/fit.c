/* Fit the odds of optimize/annotation/blend.c.  Each argument is the directory
   of a corpus package, as `bench/collect --tests' writes it.

   The prediction is blended with the counts of a package's tests, and scored
   against those of its workload.  The loss is the Brier score of the executed
   branches.  As in the training of the model, a branch's weight is the square
   root of its executions, so that a few loops do not decide a package.  The
   search multiplies or divides one constant by 2 at a time.

   The built-in model was trained on these workloads, so it is more accurate on
   them than on other programs, while GCC's guess is less accurate than that.
   Each package therefore has a loss under each of these two priors.  */

#include "ir/graph-file.h"
#include "optimize/annotation/blend.h"
#include "predictor/predict.h"
#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/memory.h"

#include <error.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  N_PRIORS = 2, /* The built-in model, and GCC's guess.  */

  /* The current constants, and each of them doubled and halved.  */
  N_CONSTANTS = 3,
  N_CANDIDATES = 1 + 2 * N_CONSTANTS
};

/* The constants to fit.  The others are safety limits, which typical workloads
   do not exercise.  */
static const struct
{
  const char *name;
  size_t offset;
  double initial_value;
} constant_table[N_CONSTANTS] = {
#define CONSTANT(name, value)                                                 \
  { #name, offsetof (struct sp_blend_constants, name), value }
  CONSTANT (execution_odds, 8), CONSTANT (process_odds, 1.0 / 16),
  CONSTANT (min_odds, 1.0 / 16)
#undef CONSTANT
};

/* A smaller improvement of the mean loss ends the search.  */
static const double min_improvement = 0.00002;

/* Sums over the functions of one package.  */
struct score
{
  double executions, misses;    /* Of branches and switches.  */
  double weight, squared_error; /* Likewise.  */
  double cost, hot_cost; /* In the workload: in total, and in hot functions. */
  double size, hot_size;
};

struct package
{
  const char *directory;
  struct sp_profile workload, tests;
  struct sp_callee_summaries callees;

  /* By graph; the first pass over the graphs computes them.  */
  struct sp_function_profile (*predictions)[N_PRIORS];
  int n_predictions, next_graph;

  const struct sp_blend_constants *candidates;
  struct score scores[N_CANDIDATES][N_PRIORS];
};

static double *
get_constant (struct sp_blend_constants *constants, int index)
{
  return (double *)((char *)constants + constant_table[index].offset);
}

static void *
copy_array (const void *array, int count, size_t size)
{
  return memcpy (sp_allocate_array (count, size), array, count * size);
}

/* Return a copy of the members of PREDICTION that the blend uses.  */
static struct sp_function_profile
copy_prediction (const struct sp_function_profile *prediction,
                 const struct sp_cfg *cfg)
{
  return (struct sp_function_profile){
    .probability
    = copy_array (prediction->probability, cfg->n_edges, sizeof (double)),
    .frequency
    = copy_array (prediction->frequency, cfg->n_blocks, sizeof (double)),
    .confidence = SP_NEW (double, cfg->n_blocks),
    .counted = SP_NEW (bool, cfg->n_blocks),
    .miss_rate = SP_NEW (double, cfg->n_blocks),
    .trips = SP_NEW (double, cfg->n_blocks),
    .hotness = prediction->hotness
  };
}

/* Add to SCORE the PROBABILITY of each edge, against the indexed WORKLOAD
   record.  IS_HOT is true if the tests have made the function hot.  */
static void
score_function (struct score *score, const double *probability,
                const struct sp_record *workload, bool is_hot)
{
  const struct sp_cfg *cfg = &workload->cfg;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      double executions = sp_sum_outgoing_weights (workload, b);
      double size = workload->blocks[b].size;
      int likeliest = cfg->first_succ[b];

      score->size += size;
      score->hot_size += is_hot * size;
      score->cost += size * executions;
      score->hot_cost += is_hot * size * executions;
      if (executions == 0 || !sp_branch_or_switch_p (cfg, b))
        continue;
      SP_FOR_EACH_SUCC (e, cfg, b)
        {
          double difference = probability[e]
                              - (double)workload->edges[e].weight / executions;

          score->squared_error += sqrt (executions) * difference * difference;
          if (probability[e] > probability[likeliest])
            likeliest = e;
        }
      score->weight += sqrt (executions);
      score->executions += executions;
      score->misses += executions - (double)workload->edges[likeliest].weight;
    }
}

/* Return the predictions of GRAPH, the next one of PACKAGE.  */
static const struct sp_function_profile *
get_predictions (struct package *package, const struct sp_graph *graph)
{
  static const struct sp_model gcc_model = { .kind = SP_MODEL_GCC };
  const struct sp_model *models[N_PRIORS] = { &sp_builtin_model, &gcc_model };

  if (package->next_graph == package->n_predictions)
    {
      struct sp_function_profile *predictions
          = *SP_APPEND (package->predictions, package->n_predictions);

      for (int i = 0; i < N_PRIORS; i++)
        predictions[i] = sp_estimate_profile (graph, models[i],
                                              &package->callees, nullptr, 0);
    }
  return package->predictions[package->next_graph++];
}

/* Score every candidate on GRAPH.  CONTEXT is the struct package.  */
static void
score_graph (const struct sp_graph *graph, void *context)
{
  struct package *package = context;
  const struct sp_function_profile *predictions
      = get_predictions (package, graph);
  struct sp_record *workload = sp_profile_find (
      &package->workload, &graph->identity, &graph->cfg, nullptr);
  const struct sp_weak_evidence evidence
      = { .record = sp_profile_find (&package->tests, &graph->identity,
                                     &graph->cfg, nullptr),
          .profile = &package->tests };

  if (!workload)
    return;
  sp_cfg_index (&workload->cfg);
  for (int c = 0; c < N_CANDIDATES; c++)
    for (int i = 0; i < N_PRIORS; i++)
      {
        struct sp_function_profile profile
            = copy_prediction (&predictions[i], &graph->cfg);
        bool is_hot = evidence.record
                      && sp_blend_counts (&profile, graph, &evidence,
                                          &package->candidates[c])
                             == SP_BLEND_HOT;

        score_function (&package->scores[c][i], profile.probability, workload,
                        is_hot);
        sp_function_profile_free (&profile);
      }
}

static void
score_package (struct package *package,
               const struct sp_blend_constants *candidates)
{
  char *path = sp_format ("%s/graphs", package->directory);
  struct sp_error failure;

  memset (package->scores, 0, sizeof package->scores);
  package->candidates = candidates;
  package->next_graph = 0;
  sp_exit_on_failure (sp_read_graphs (path, score_graph, package, &failure),
                      &failure);
  if (package->scores[0][0].executions == 0)
    error (EXIT_FAILURE, 0, "the workload executed no branch in %s", path);
  free (path);
}

static double
get_loss (const struct score *score)
{
  return score->squared_error / score->weight;
}

/* Return by how much CANDIDATE lowers the mean loss of the N_PACKAGES scored
   PACKAGES.  */
static double
get_improvement (const struct package *packages, int n_packages, int candidate)
{
  double sum = 0;

  for (int p = 0; p < n_packages; p++)
    for (int i = 0; i < N_PRIORS; i++)
      sum += get_loss (&packages[p].scores[0][i])
             - get_loss (&packages[p].scores[candidate][i]);
  return sum / (n_packages * N_PRIORS);
}

/* Replace CONSTANTS by their best neighbor.  Return false if they are a local
   minimum.  */
static bool
improve_constants (struct sp_blend_constants *constants,
                   struct package *packages, int n_packages)
{
  struct sp_blend_constants candidates[N_CANDIDATES];
  int best = 0;

  for (int c = 0; c < N_CANDIDATES; c++)
    {
      candidates[c] = *constants;
      if (c > 0)
        *get_constant (&candidates[c], (c - 1) / 2) *= c % 2 ? 2 : 0.5;
    }
  for (int p = 0; p < n_packages; p++)
    score_package (&packages[p], candidates);

  double best_improvement = min_improvement;
  for (int c = 1; c < N_CANDIDATES; c++)
    if (get_improvement (packages, n_packages, c) > best_improvement)
      {
        best = c;
        best_improvement = get_improvement (packages, n_packages, c);
      }
  *constants = candidates[best];
  return best != 0;
}

/* Print the scores of each package: under CONSTANTS, with the counts ignored,
   and with the prediction all but ignored.  */
static void
print_scores (const struct sp_blend_constants *constants,
              struct package *packages, int n_packages)
{
  const struct sp_blend_constants candidates[N_CANDIDATES] = {
    *constants,
    { .min_executions = 1e300 },
    { .min_odds = 1e-6, .min_executions = 1, .max_error_probability = 1 }
  };

  puts ("package\tprocesses\tprior\tpredicted\ttests\tblended\thot cost\thot "
        "size");
  for (struct package *package = packages; package < packages + n_packages;
       package++)
    {
      score_package (package, candidates);
      for (int i = 0; i < N_PRIORS; i++)
        {
          const struct score *blended = &package->scores[0][i];

          printf ("%s\t%lld\t%s\t%.3f\t%.3f\t%.3f\t%.3f\t%.3f\n",
                  basename (package->directory),
                  (long long)package->tests.runs, i == 0 ? "model" : "gcc",
                  package->scores[1][i].misses / blended->executions,
                  package->scores[2][i].misses / blended->executions,
                  blended->misses / blended->executions,
                  blended->hot_cost / blended->cost,
                  blended->hot_size / blended->size);
        }
    }
}

static void
load_package_profile (struct sp_profile *profile, const char *directory,
                      const char *name)
{
  char *path = sp_format ("%s/%s", directory, name);

  sp_load_profile (profile, path);
  free (path);
}

int
main (int argc, char **argv)
{
  int n_packages = argc - 1;
  struct sp_blend_constants constants = sp_fitted_blend_constants;

  if (n_packages == 0)
    error (EXIT_FAILURE, 0, "usage: fit PACKAGE-DIRECTORY...");

  struct package *packages = SP_NEW (struct package, n_packages);
  for (int p = 0; p < n_packages; p++)
    {
      packages[p].directory = argv[1 + p];
      load_package_profile (&packages[p].workload, argv[1 + p],
                            "measured.prof");
      load_package_profile (&packages[p].tests, argv[1 + p], "tests.prof");
    }
  for (int i = 0; i < N_CONSTANTS; i++)
    *get_constant (&constants, i) = constant_table[i].initial_value;
  while (improve_constants (&constants, packages, n_packages))
    ;
  for (int i = 0; i < N_CONSTANTS; i++)
    printf ("# %s: %g\n", constant_table[i].name,
            *get_constant (&constants, i));
  print_scores (&constants, packages, n_packages);
  return EXIT_SUCCESS;
}
