/* The probability of a condition on sampled inputs.  */

#ifndef SP_PREDICTOR_FEATURES_SAMPLED_PROBABILITY_H
#define SP_PREDICTOR_FEATURES_SAMPLED_PROBABILITY_H

#include "predictor/features/site.h"

/* Set the sampled probabilities in OUT for the two-way branch SITE, unless its
   operands are not integral.  The type in OUT must be set already.  */
void sp_compute_sampled_probabilities (const struct sp_site *site,
                                       struct sp_site_features *out);

#endif
