/* A branch prediction model, and inference with it.  A trained model has
   boosted trees, a graph neural network (GNN), or both.  */

#ifndef SP_PREDICTOR_MODEL_H
#define SP_PREDICTOR_MODEL_H

#include "predictor/features/function-analysis.h"
#include "predictor/gnn/network.h"
#include "predictor/trees.h"
#include "support/error.h"

#include <stdint.h>

/* What is predicted.  Each task has its own trees.  */
enum sp_task
{
  SP_TASK_BRANCH, /* The probability of canonical successor 0 of a branch.  */
  SP_TASK_CASE,   /* The probability of an edge of a switch.  */
  SP_N_TASKS
};

/* The names of the tasks in model files and feature tables.  */
extern const char *const sp_task_names[SP_N_TASKS];

enum sp_model_kind
{
  SP_MODEL_LEARNED,
  SP_MODEL_GCC,   /* Keep GCC's guesses.  */
  SP_MODEL_RANDOM /* Pseudorandom probabilities, for testing.  */
};

struct sp_model
{
  enum sp_model_kind kind;
  struct sp_forest forests[SP_N_TASKS]; /* May have no trees.  */
  struct sp_network network;            /* May have no slots.  */
  uint64_t seed;                        /* For SP_MODEL_RANDOM.  */
};

/* The models in models/, which the build compiles in.  */
extern const struct sp_model sp_builtin_model;

/* The raw output of a model for one function.  */
struct sp_prediction
{
  /* Indexed by edge; set for branches and switches.  The probabilities of a
     switch need not add up to 1.  */
  double *probability;

  /* Indexed by block; null if the model has no network.  */
  sp_gnn_outputs *outputs;
};

/* Return MODEL's prediction for the function in ANALYSIS.  MODEL must not be
   of the kind SP_MODEL_GCC.  */
struct sp_prediction
sp_run_inference (const struct sp_model *model,
                  const struct sp_function_analysis *analysis);
void sp_prediction_free (struct sp_prediction *prediction);

/* Return a pseudorandom hotness for GRAPH under SEED, for testing.  It is
   usually high enough to enable every transformation.  */
double sp_get_random_hotness (const struct sp_graph *graph, uint64_t seed);

/* Return the probability for LOG_ODDS, which is clamped to [-16, 16].  The
   result has the same bits on every host.  */
double sp_logistic (double log_odds);

/* Add the trees and the network in the file PATH to MODEL.  On failure, set
   ERROR and return false; MODEL must be freed even then.  */
bool sp_read_model (struct sp_model *model, const char *path,
                    struct sp_error *error);
void sp_model_free (struct sp_model *model);

#endif
