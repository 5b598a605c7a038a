/* The features of a compared value, which value-features.def lists.  */

#ifndef SP_PREDICTOR_FEATURES_VALUE_FEATURES_H
#define SP_PREDICTOR_FEATURES_VALUE_FEATURES_H

#include "predictor/features/site.h"

/* Compute into the zeroed OUT the features of OPERAND, an operand of SITE
   whose conversions have not been stripped.  */
void sp_compute_value_features (const struct sp_site *site,
                                const struct sp_operand *operand,
                                struct sp_value_features *out);

#endif
