/* Function cloning by calling context, within the early stage.  */

#ifndef SP_PLUGIN_IPA_CLONING_CONTEXT_CLONES_H
#define SP_PLUGIN_IPA_CLONING_CONTEXT_CLONES_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "profile/profile.h"
}

/* Clone those of NODES whose counts in PROFILE depend on the calling context.
   Add each clone to NODES, after its original, and its record to PROFILE.  */
void create_context_clones (sp_profile &profile, vec<cgraph_node *> &nodes);

/* Whether FNDECL is one of those clones.  */
bool context_clone_p (tree fndecl);

/* Redirect the calls in NODE, the current function, to their clones.  */
void redirect_calls_to_clones (cgraph_node *node);

/* Free the state of create_context_clones, at the end of the early stage.  */
void release_context_clones ();

#endif
