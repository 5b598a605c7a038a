/* The fast path of sprintf, snprintf, printf and fprintf.  */

#ifndef SP_PLUGIN_LIBCALLS_FORMATS_H
#define SP_PLUGIN_LIBCALLS_FORMATS_H

#include "plugin/libcalls/fast-path-builder.h"

extern "C"
{
#include "optimize/libcalls/library-call.h"
}

/* Set the members of FACTS that describe the format of CALL, and check the
   conditions that the graph does not show.  FRAME_POINTER_AVAILABLE is the
   result of frame_pointer_available_p.  */
sp_failure_reason describe_format (gcall *call, sp_library_call &facts,
                                   bool frame_pointer_available);

/* Whether the current function could be given a frame pointer.  */
bool frame_pointer_available_p ();

void build_formatted_output (fast_path_builder &builder,
                             const sp_library_call &plan);

#endif
