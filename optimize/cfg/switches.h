/* Profile-guided decisions about switches, before they are lowered.  */

#ifndef SP_OPTIMIZE_CFG_SWITCHES_H
#define SP_OPTIMIZE_CFG_SWITCHES_H

#include "ir/function-profile.h"
#include "ir/graph.h"
#include "optimize/failure-reason.h"

/* The case labels of one edge of a switch.  A range is one label.  */
struct sp_case_labels
{
  int count;
  bool fits_bit_test; /* Whether one word-sized bit test can match them.  */
};

/* A case that takes most of the remaining executions of its switch.  */
struct sp_dominant_case
{
  int edge;
  struct sp_failure_reason failure;
};

struct sp_switch_plan
{
  struct sp_dominant_case *cases; /* In the order in which to test them.  */
  int n_cases;
  char *ifcvt_roles; /* The result of sp_find_ifcvt_candidates.  */
};

/* Choose the cases to peel off their switches.  LABELS is indexed by edge.
   No growth budget is needed: a switch gets few tests, and each test replaces
   its labels in the switch.  */
struct sp_switch_plan
sp_plan_switches (const struct sp_graph *graph,
                  const struct sp_function_profile *profile,
                  const struct sp_case_labels *labels);
void sp_switch_plan_free (struct sp_switch_plan *plan);

/* Whether GRAPH has a large, possibly hot switch in a loop whose case
   probabilities are uncertain.  Any of its cases may then be hot, however low
   its estimated probability.  */
bool sp_has_uncertain_cases_p (const struct sp_graph *graph,
                               const struct sp_function_profile *profile);

#endif
