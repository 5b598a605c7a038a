/* Inlining of the calls that the baseline inlines.  */

#ifndef SP_PLUGIN_IPA_REQUIRED_INLINING_H
#define SP_PLUGIN_IPA_REQUIRED_INLINING_H

#include "plugin/gcc/compat.h"

/* Before the inliner: force it to inline the functions that may have no
   out-of-line definition and that the baseline inlines everywhere.  */
void require_external_inlining ();

/* Before the inliner: add the growth of CALL to the size of its statement.
   The size of the caller then includes the callee, and inlining adds nothing
   more, so GCC does that first and outside its budget.  */
void prioritize_call (cgraph_edge *call);

/* Prioritizes the calls that every copy of their caller must inline, because
   the baseline does: the small ones, and those whose callees check the sizes
   of objects.  */
class required_call_prioritizer
{
public:
  /* Callees must precede their callers, and ipa_reduced_postorder must have
     been called.  */
  void process_function (cgraph_node *node);

private:
  /* These call __builtin_object_size, after the baseline's inlining.  */
  hash_set<cgraph_node *> fortified_functions;
};

/* Inline the calls in NODE that the baseline inlines, transitively.  Return
   the direct calls that remain.  */
auto_vec<cgraph_edge *> inline_required_calls (cgraph_node *node);

/* A pass for -flto, where the link may lack the plugin.  Raise the counts of
   the calls that may require inlining, so that they are not cold.  */
unsigned raise_cold_call_counts ();

/* A pass after the inliner.  Inline the remaining calls that the baseline
   inlines; in the baseline process, send the results and exit instead.  */
bool gate_required_inlining ();
unsigned complete_inlining ();

#endif
