/* The fast path of memcpy, mempcpy, memmove and memset for short sizes.  */

#ifndef SP_PLUGIN_LIBCALLS_SHORT_COPIES_H
#define SP_PLUGIN_LIBCALLS_SHORT_COPIES_H

#include "plugin/libcalls/fast-path-builder.h"

extern "C"
{
#include "optimize/libcalls/library-call.h"
}

/* Set the members of FACTS that describe CALL as a copy.  */
void describe_copy (gcall *call, sp_library_call &facts);

/* If the call is fortified, go to it unless its object has SIZE bytes.  */
void guard_object_size (fast_path_builder &builder, tree size);

/* Return the result of the call, which is to FUNCTION, for SIZE.  */
tree build_copy_result (fast_path_builder &builder,
                        sp_library_function function, tree size);

void build_short_copy (fast_path_builder &builder,
                       const sp_library_call &plan);

#endif
