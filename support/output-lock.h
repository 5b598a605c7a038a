/* Mutual exclusion among the commands that rewrite the same file.  */

#ifndef SP_SUPPORT_OUTPUT_LOCK_H
#define SP_SUPPORT_OUTPUT_LOCK_H

#include "support/error.h"

/* Lock the file PATH, which need not exist, until the process exits.  Wait
   while another process holds the lock.  After the first two seconds of
   waiting, fail as soon as CANCELED_P, which may be null, returns true.  */
bool sp_lock_output (const char *path, bool canceled_p (void),
                     struct sp_error *failure);

#endif
