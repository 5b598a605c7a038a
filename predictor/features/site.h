/* The site whose features are being computed, and the queries on it that the
   feature extractors share.  A site is a two-way branch or a switch.  */

#ifndef SP_PREDICTOR_FEATURES_SITE_H
#define SP_PREDICTOR_FEATURES_SITE_H

#include "predictor/features/features.h"

/* These bound the work for one site.  They are part of the meaning of the
   features, so a change needs retraining.  */
enum
{
  SP_MAX_WALK_LENGTH = 4, /* Blocks followed along a path.  */
  SP_MAX_SCANNED = 24     /* Statements, uses or operands examined.  */
};

struct sp_site
{
  const struct sp_function_analysis *analysis;
  const struct sp_graph *graph;
  const struct sp_cfg *cfg;
  int block;
  int loop; /* The header of the innermost loop, or SP_NONE.  */

  /* The left and the right operand, with conversions stripped.  A switch has
     no right one.  */
  const struct sp_operand *values[2];
};

/* Return the constant OPERAND as a feature, or SP_FEATURE_MISSING if it is no
   constant.  */
int32_t sp_get_constant_feature (const struct sp_operand *operand);

/* Set one element of FEATURES for each bit of the mask CLASSES.  */
void sp_set_class_features (int32_t *features, uint32_t classes);

/* Return true if A and B are one value, or are loads of one field or variable
   and thus likely to be equal.  Either may be null.  */
bool sp_likely_same_value_p (const struct sp_graph *graph,
                             const struct sp_operand *a,
                             const struct sp_operand *b);

/* Return true if BLOCK ends in a branch or switch on SITE's left operand.  */
bool sp_tests_same_value_p (const struct sp_site *site, int block);

/* Return the indexes of the *N_USES statements that use OPERAND, at most
   SP_MAX_SCANNED of them.  OPERAND may be null.  */
const int *sp_get_operand_uses (const struct sp_site *site,
                                const struct sp_operand *operand, int *n_uses);

#endif
