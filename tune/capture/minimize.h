/* Selection of the memory that a capture stores: the reachable objects,
   intersected with the pages that the call touches (Mpeis et al., 2022).  */

#ifndef SP_TUNE_CAPTURE_MINIMIZE_H
#define SP_TUNE_CAPTURE_MINIMIZE_H

#include "tune/replay/replay.h"

/* Add to CAPTURE the pages that its call touches, and those that contain the
   REQUIRED words.  MEMORY_FD is the snapshot's /proc/PID/mem.  Set EFFECTS to
   the call's effects.  Fail if the call cannot be replayed, is not
   deterministic, or takes more than TIMEOUT seconds.  */
bool sp_capture_touched_pages (struct sp_capture *capture, int memory_fd,
                               struct sp_address_list required, double timeout,
                               struct sp_call_effects *effects,
                               struct sp_error *error);

/* The size of a capture in bytes, after each phase of its minimization.  */
struct sp_capture_sizes
{
  size_t reachable; /* Without the unreachable objects.  */
  size_t needed;    /* Also without the bytes that the call does not read.  */
};

/* Zero the bytes of CAPTURE that its call does not need, except for the
   REQUIRED words.  The call keeps the EFFECTS that sp_capture_touched_pages
   has recorded.  MEMORY_FD is as for that function.  */
struct sp_capture_sizes
sp_minimize_capture (struct sp_capture *capture, int memory_fd,
                     struct sp_address_list required,
                     const struct sp_call_effects *effects);

#endif
