/* The features of a successor edge, which successor-features.def lists.  */

#ifndef SP_PREDICTOR_FEATURES_SUCCESSOR_FEATURES_H
#define SP_PREDICTOR_FEATURES_SUCCESSOR_FEATURES_H

#include "predictor/features/site.h"

/* Compute into the zeroed OUT the features of edge E, which leaves SITE.
   OTHER_EDGE is the other edge of a two-way branch, or SP_NONE.  */
void sp_compute_successor_features (const struct sp_site *site, int e,
                                    int other_edge,
                                    struct sp_successor_features *out);

#endif
