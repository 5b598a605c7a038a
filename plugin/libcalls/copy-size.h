/* Specialization of memcpy, mempcpy and memset for their most common size.  */

#ifndef SP_PLUGIN_LIBCALLS_COPY_SIZE_H
#define SP_PLUGIN_LIBCALLS_COPY_SIZE_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Give the hot calls of those functions in FUNCTION a fast path for their most
   common size in PROFILE.  This changes the CFG.  */
void specialize_copy_sizes (const exported_function &function,
                            const sp_function_profile &profile);

#endif
