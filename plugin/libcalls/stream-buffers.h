/* Inline access to the buffer of a stream: the transformation `stdio'.  */

#ifndef SP_PLUGIN_LIBCALLS_STREAM_BUFFERS_H
#define SP_PLUGIN_LIBCALLS_STREAM_BUFFERS_H

#include "plugin/libcalls/fast-path-builder.h"

extern "C"
{
#include "optimize/libcalls/library-call.h"
}

/* Check that CALL, of FUNCTION, can access the buffer of its stream.  */
sp_failure_reason check_stream_access (const gcall *call,
                                       sp_library_function function);

/* Build the fast path of a call of FUNCTION, such as getc or putc.  */
void build_stream_access (fast_path_builder &builder,
                          sp_library_function function);

#endif
