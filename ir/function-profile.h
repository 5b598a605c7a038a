/* The profile of one function, predicted or measured, in the form that the
   planners read: edge probabilities, block frequencies, hotness and value
   profiles.

   Hotness is an execution count divided by the hot threshold, so a block is
   hot if its hotness is at least 1.  */

#ifndef SP_IR_FUNCTION_PROFILE_H
#define SP_IR_FUNCTION_PROFILE_H

#include "ir/graph.h"

/* The hot threshold as a fraction of the profile's maximum count, as in
   GCC.  */
#define SP_HOT_COUNT_FRACTION 1e-4

/* The confidence of a branch with no evidence beyond a guess.  */
#define SP_DEFAULT_CONFIDENCE 0.5

/* The hotness of a function that the training run did not execute.  Such a
   function is not grown, but keeps every optimization of -O2.  */
#define SP_MIN_HOTNESS (1.0 / (1 << 30))

/* The most common value at the statement STMT, and the fraction of its
   executions that had it.  */
struct sp_common_value
{
  int stmt;
  int64_t value;
  double fraction;
};

enum
{
  SP_MAX_SHORT_LENGTH = 64,
  SP_N_LENGTH_BUCKETS = SP_MAX_SHORT_LENGTH + 2
};

/* The fraction of a library call's executions that was measured to have each
   length, as ir/library-calls.h defines it.  The last bucket has all lengths
   over SP_MAX_SHORT_LENGTH.  Nothing is known about the other executions.  */
struct sp_length_histogram
{
  double fractions[SP_N_LENGTH_BUCKETS];
};

struct sp_call_lengths
{
  int stmt;
  struct sp_length_histogram histogram;
};

/* A value of a loop invariant, and the fraction of the entries to its region
   that had it.  */
struct sp_common_invariant
{
  int region, site; /* As in optimize/loops/invariants.h.  */
  int64_t value;
  double fraction;
};

/* A target of the indirect call STMT, and the fraction of the calls that went
   to it.  */
struct sp_likely_target
{
  int stmt;
  double fraction;
  const char *name, *unit; /* Owned by the struct sp_profile.  */
};

struct sp_function_profile
{
  double *probability; /* By edge; 0 only where GCC's guess is `never'.  */
  double *frequency;   /* By block: executions per call of the function.  */

  /* By block: the probability that the successor predicted to be likelier
     really is.  The entry block's element is the confidence in HOTNESS.  */
  double *confidence;
  bool *counted;     /* By block: its probabilities come from counts.  */
  double *miss_rate; /* By block: misprediction rate, or 0.  */
  double *trips;     /* By header: trip count; 0 to derive from FREQUENCY.  */

  /* The function's entry count divided by the program's hot threshold, or 0 if
     unknown.  A predicted hotness is scaled by the probability that the
     prediction is right.  */
  double hotness;

  /* By block, if a model has predicted each block's hotness directly;
     otherwise null.  It separates hot call sites from others better than
     predicted frequencies do.  */
  double *predicted_block_hotness;

  struct sp_common_value *values;
  int n_values;

  struct sp_call_lengths *lengths;
  int n_lengths;

  struct sp_common_invariant *invariants;
  int n_invariants;

  struct sp_likely_target *targets;
  int n_targets;
};

/* Return a profile of GRAPH with GCC's guessed probabilities and no
   frequencies.  */
struct sp_function_profile
sp_make_guessed_profile (const struct sp_graph *graph);

/* Return the least count at which a block is hot, in a profile whose maximum
   count is MAX_COUNT.  It has a lower bound, so that a block that runs only a
   few times is not hot after a short training run.  */
double sp_get_hot_threshold (int64_t max_count);

/* Return the execution count of BLOCK divided by the hot threshold.  */
static inline double
sp_get_block_hotness (const struct sp_function_profile *profile, int block)
{
  return profile->frequency[block] * profile->hotness;
}

/* Return true if the confidence in PROFILE's hotness exceeds that of a
   guess.  */
static inline bool
sp_hotness_reliable_p (const struct sp_function_profile *profile)
{
  return profile->confidence[SP_ENTRY] > SP_DEFAULT_CONFIDENCE;
}

/* Return the maximum hotness of GRAPH's blocks.  */
double sp_get_max_hotness (const struct sp_function_profile *profile,
                           const struct sp_graph *graph);

/* Convert between a hotness and its level, the exponent of the nearest power
   of two.  */
int sp_hotness_to_level (double hotness);
double sp_level_to_hotness (int level);

/* Return the expected trip count of the loop at HEADER, or 0 if it is never
   entered.  */
double sp_get_expected_trip_count (const struct sp_function_profile *profile,
                                   const struct sp_cfg *cfg, int header);

/* Return the bucket of LENGTH.  A negative LENGTH stands for a large one.  */
int sp_get_length_bucket (int64_t length);

/* Return the sum of the fractions of HISTOGRAM.  */
double sp_get_measured_fraction (const struct sp_length_histogram *histogram);

/* Multiply the fractions of HISTOGRAM by FACTOR.  */
void sp_scale_lengths (struct sp_length_histogram *histogram, double factor);

/* Make HISTOGRAM describe the executions that do not have the most common
   length COMMON.  */
void sp_remove_common_length (struct sp_length_histogram *histogram,
                              const struct sp_common_value *common);

void sp_function_profile_free (struct sp_function_profile *profile);

#endif
