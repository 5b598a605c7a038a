/* Explanations of branch probabilities, for the notes that `emit=' writes.  */

#ifndef SP_PREDICTOR_EXPLAIN_ATTRIBUTION_H
#define SP_PREDICTOR_EXPLAIN_ATTRIBUTION_H

#include "predictor/features/callee-summaries.h"
#include "predictor/model.h"
#include "profile/record.h"

#include <jansson.h>

struct sp_explainer
{
  const struct sp_model *model;

  /* Indexed by node of the branch trees: the mean of its subtree's leaves.  */
  double *expected;
};

/* Return an explainer for MODEL, which must outlive it.  */
struct sp_explainer sp_create_explainer (const struct sp_model *model);
void sp_explainer_free (struct sp_explainer *explainer);

/* Return a new array, indexed by block of GRAPH, with a new note for each
   two-way branch and null elsewhere.  SOURCE is where the probabilities came
   from.  CALLEES are as for sp_estimate_profile.  */
json_t **sp_explain_branches (const struct sp_explainer *explainer,
                              const struct sp_graph *graph,
                              const struct sp_callee_summaries *callees,
                              enum sp_profile_source source);

#endif
