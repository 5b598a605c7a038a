/* Conversion of the GNN's auxiliary outputs, those other than the branch
   probabilities, into a function profile.  */

#ifndef SP_PREDICTOR_GNN_AUXILIARY_OUTPUTS_H
#define SP_PREDICTOR_GNN_AUXILIARY_OUTPUTS_H

#include "ir/function-profile.h"
#include "predictor/gnn/network.h"

/* Set the confidences, trip counts and hotness of PROFILE from OUTPUTS, which
   is indexed by block of GRAPH.  PROFILE must have frequencies.  */
void sp_apply_auxiliary_outputs (struct sp_function_profile *profile,
                                 const struct sp_graph *graph,
                                 const sp_gnn_outputs *outputs);

#endif
