/* Analysis of the calls that extend a calling context.  Except in cycles,
   callees must be encoded before their callers.  */

#ifndef SP_PLUGIN_INSTRUMENT_CONTEXT_CALL_SITES_H
#define SP_PLUGIN_INSTRUMENT_CONTEXT_CALL_SITES_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "instrument/probes.h"
#include "ir/function-profile.h"
}

/* Set the function ID and the call sites, with their codes, in the PROBES of
   FUNCTION, which has PROFILE; and append the statements of the sites to
   CALLS.  Return false, changing nothing, if FUNCTION has too many calls to
   track its context.  */
bool encode_call_sites (const exported_function &function,
                        const sp_function_profile &profile, sp_probes &probes,
                        vec<gcall *> &calls);

/* Return true if CALL may reach instrumented code, and so is a call site of
   the encoding.  */
bool context_site_p (gcall *call);

/* Return the function that CALL calls directly, with aliases resolved, or
   null.  */
tree get_direct_callee (gcall *call);

/* Return true if FNDECL, which may be null, has been encoded and can be
   entered only from instrumented call sites that name it.  Its callers need
   not store its ID in the call state.  */
bool direct_only_function_p (tree fndecl);

/* Return true if NODE must restore the call state before it returns.  */
bool must_restore_state_p (cgraph_node *node);

#endif
