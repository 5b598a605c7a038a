/* The hotness of functions across inlining, and of call sites.  */

#ifndef SP_PLUGIN_IPA_HOTNESS_H
#define SP_PLUGIN_IPA_HOTNESS_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Raise the hotness of the function that INLINED has been inlined into, so
   that it accounts for the hotness of INLINED, unless it never ran.  */
void inherit_hotness (cgraph_node *inlined);

/* Record the hotness that PROFILE predicts for each direct call in FUNCTION,
   if it has such predictions and GCC has no profile of its own.  */
void record_call_hotness (const exported_function &function,
                          const sp_function_profile &profile);

/* Under -flto, store the recorded hotness in the unit for streaming, and load
   it in the link.  No statement may change after write_call_hotness.  */
void write_call_hotness ();
void read_call_hotness ();

/* Return the recorded hotness of CALL, or null if it has none.  */
const double *get_predicted_call_hotness (const cgraph_edge *call);

/* Whether NODE has whole-program counts.  */
bool has_measured_count_p (cgraph_node *node);

/* Return the measured or predicted hotness of CALL, or 0 if it is unknown.  */
double get_call_hotness (cgraph_edge *call);

#endif
