/* Locations and messages for -fopt-info.  */

#ifndef SP_PLUGIN_OUTPUT_REMARKS_H
#define SP_PLUGIN_OUTPUT_REMARKS_H

#include "plugin/gcc/compat.h"

/* Return the location for a remark on the current function as a whole.  */
dump_user_location_t get_function_location ();

/* Return the location for a remark on edge E: the first in its destination, or
   else in its source, or else that of the function.  */
dump_user_location_t get_edge_location (edge e);

#endif
