/* An evaluator builds and times variants of some hot functions.  Each region
   has one that replays its captures, and one more times whole runs for all
   functions that are in no region.  */

#ifndef SP_TUNE_DRIVER_EVALUATOR_H
#define SP_TUNE_DRIVER_EVALUATOR_H

#include "tune/driver/project.h"
#include "tune/replay/object.h"
#include "tune/replay/replay.h"
#include "tune/search/experiment.h"

/* The code of a function under some settings.  */
struct sp_variant
{
  struct sp_settings settings;
  uint64_t code_hash; /* 0 if there is no code to time.  */
  bool discarded;

  /* The code, for a replay or for whole runs.  It is evicted when the variant
     has been idle for too many generations.  */
  struct sp_object *object;
  int build;
  int idle_generations;
};

/* A function of an evaluator, with its variants.  Whole runs cannot separate
   functions, so there the hottest represents all.  */
struct sp_function_variants
{
  const struct sp_tuning_target *target;
  double time_fraction;        /* Of one of the evaluator's runs.  */
  struct sp_variant *variants; /* Variant 0 is the untuned code.  */
  int n_variants;
  int n_built; /* The variants from this index on are yet to be built.  */

  /* The number of the last candidates of the current experiment that are
     offspring, and the generations that are to pass without any.  */
  int n_offspring;
  double generations_to_skip;

  /* Indexed by candidate of the current experiment: its variant.  */
  int candidate_variants[SP_MAX_CANDIDATES];
};

/* A captured call, and its effects with the original code.  */
struct sp_invocation
{
  struct sp_capture capture;
  struct sp_call_effects effects;
};

struct sp_evaluator
{
  struct sp_project *project;
  const char *name;
  bool uses_replay; /* False for whole runs.  */
  struct sp_function_variants functions[SP_MAX_FACTORS];
  struct sp_invocation invocations[SP_MAX_INVOCATIONS];
  int n_functions, n_invocations;
  double time_fraction;  /* Of its functions, in the workload.  */
  double noise_variance; /* Of the logarithm of a run's time.  */

  /* The elapsed time of all its generations, and of the last one.  */
  double total_seconds, last_generation_seconds;
};

/* Initialize EVALUATOR for PROJECT's region with index REGION, or for whole
   runs if that is SP_NONE.  Return true if it has anything to time.  Functions
   that turn out not to be replayable are removed from the region.  */
bool sp_init_evaluator (struct sp_evaluator *evaluator,
                        struct sp_project *project, int region);

/* Build the variants of EVALUATOR's functions that have no code yet.  */
void sp_build_variants (struct sp_evaluator *evaluator);

/* Execute the runs of ROUND on EVALUATOR and set their times.  SEED randomizes
   the code addresses of a replay.  If a run fails, discard the variants that
   cause it and return false.  */
bool sp_time_round (struct sp_evaluator *evaluator, struct sp_round *round,
                    uint64_t seed);

/* Count a generation, and free the code of EVALUATOR's variants that have not
   been candidates recently.  */
void sp_evict_idle_variants (struct sp_evaluator *evaluator);

/* Discard VARIANT of FUNCTION, and print the REASON.  */
void sp_discard_variant (const struct sp_function_variants *function,
                         struct sp_variant *variant, const char *reason);

#endif
