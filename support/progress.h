/* Progress messages on the standard error during long operations.  */

#ifndef SP_SUPPORT_PROGRESS_H
#define SP_SUPPORT_PROGRESS_H

#include <stddef.h>

/* Start reporting progress on the operation described by "VERB OBJECT".
   Operations do not nest.  SIGALRM is in use until sp_end_progress.  */
void sp_begin_progress (const char *verb, const char *object);

/* Record that DONE of the operation's TOTAL steps are complete.  */
void sp_update_progress (size_t done, size_t total);

void sp_end_progress (void);

#endif
