/* The feature vector of a two-way branch, or of one case of a switch.

   The *-features.def files list the features, each as

     SP_FEATURE (MEMBER, NAME, KIND)

   MEMBER is its field in the structures below.  NAME identifies it in model
   files, in tokens and in `staticprof features'.  KIND is an sp_feature_kind
   without the prefix.  Models refer to features by NAME, so a new one may be
   added anywhere, but a released one must keep its NAME and its meaning.
   Sizes are GCC's estimates, in instructions.  */

#ifndef SP_PREDICTOR_FEATURES_FEATURES_H
#define SP_PREDICTOR_FEATURES_FEATURES_H

#include "predictor/features/function-analysis.h"
#include "predictor/features/identifier-classes.h"

#include <stdint.h>

enum sp_feature_kind
{
  SP_FEATURE_NUMERIC,
  SP_FEATURE_CATEGORICAL,

  /* These two are in units of 1 / SP_PROB_BASE.  */
  SP_FEATURE_SAMPLED_PROBABILITY,
  SP_FEATURE_GUESSED_PROBABILITY,

  /* A number that is derived from GCC's guessed probabilities.  */
  SP_FEATURE_GUESSED_FREQUENCY
};

enum
{
  /* Unbounded values saturate here, so that they are exact in the trainer's
     single precision.  */
  SP_MAX_FEATURE_VALUE = 1 << 22,

  /* The value of a feature that does not apply.  */
  SP_FEATURE_MISSING = -SP_MAX_FEATURE_VALUE - 1
};

/* Return the logarithmic bucket of NUMBER, with two buckets for each power of
   two.  It has NUMBER's sign, and equals NUMBER from -4 to 4.  */
static inline int
sp_get_log_bucket (int64_t number)
{
  uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
  int width = 64 - __builtin_clzll (magnitude | 1);
  int bucket = magnitude < 4
                   ? (int)magnitude
                   : 2 * width - 2 + (int)(magnitude >> (width - 2) & 1);

  return number < 0 ? -bucket : bucket;
}

#define SP_FEATURE(member, name, kind) int32_t member;

/* Each array of classes has a 0 or 1 for each identifier class.  */

struct sp_value_features
{
#include "predictor/features/value-features.def"

  /* Of the names in the value's expression.  */
  int32_t name_classes[SP_N_IDENTIFIER_CLASSES];
};

struct sp_successor_features
{
#include "predictor/features/successor-features.def"

  /* Of the callees, strings and labels that follow the edge.  */
  int32_t name_classes[SP_N_IDENTIFIER_CLASSES];
};

struct sp_contrast_features
{
#include "predictor/features/contrast-features.def"
};

struct sp_site_features
{
#include "predictor/features/site-features.def"
  struct sp_value_features values[2];         /* Left, then right.  */
  struct sp_successor_features successors[2]; /* In canonical order.  */
  struct sp_contrast_features contrast;
  int32_t function_name_classes[SP_N_IDENTIFIER_CLASSES];

  /* Of the macro and the inlined function that the branch comes from.  */
  int32_t origin_name_classes[SP_N_IDENTIFIER_CLASSES];
};

#undef SP_FEATURE

enum
{
  SP_N_FEATURES = sizeof (struct sp_site_features) / sizeof (int32_t)
};

/* A feature vector, by member or by index.  */
union sp_features
{
  struct sp_site_features site;
  int32_t row[SP_N_FEATURES];
};

struct sp_feature
{
  const char *name;
  enum sp_feature_kind kind;
};

/* The full name and the kind of each element of a row.  */
extern const struct sp_feature sp_feature_list[SP_N_FEATURES];

/* Return the edge that is canonical successor INDEX, 0 or 1, of BLOCK's
   two-way branch.  The left operand is the one that varies more, and on
   successor 0 it is equal to the right one or is the lower, so equivalent
   forms of a condition get the same features.  */
int sp_get_canonical_successor (const struct sp_graph *graph, int block,
                                int index);

/* Compute the FEATURES of the two-way branch that ends BLOCK.  */
void sp_compute_branch_features (const struct sp_function_analysis *analysis,
                                 int block, union sp_features *features);

/* Compute the FEATURES of the two-way branch that edge E leaves or, if E
   leaves a switch, of that case.  */
void sp_compute_edge_features (const struct sp_function_analysis *analysis,
                               int e, union sp_features *features);

#endif
