/* The function order that follows from the call graph of a profile.  */

#ifndef SP_PROFILE_ORDER_CALL_GRAPH_H
#define SP_PROFILE_ORDER_CALL_GRAPH_H

#include "profile/profile.h"

/* Return a new order for the canonical PROFILE.  If its records have no call
   graph, as compact ones do not, return a copy of the order that it has.  */
struct sp_function_order
sp_compute_function_order (const struct sp_profile *profile);

#endif
