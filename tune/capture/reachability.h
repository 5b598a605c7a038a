/* Conservative reachability analysis of the heap of a captured call.  */

#ifndef SP_TUNE_CAPTURE_REACHABILITY_H
#define SP_TUNE_CAPTURE_REACHABILITY_H

#include "tune/capture/capture.h"

/* Set the elements of DROPPED, which has one for each byte of CAPTURE's pages,
   for the bytes that the call cannot reach.  MEMORY_FD is the snapshot's
   /proc/PID/mem.  */
void sp_mark_unreachable_bytes (const struct sp_capture *capture,
                                int memory_fd, bool *dropped);

#endif
