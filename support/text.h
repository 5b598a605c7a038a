/* Preparing untrusted text for display.  */

#ifndef SP_SUPPORT_TEXT_H
#define SP_SUPPORT_TEXT_H

#include <stddef.h>

/* Replace by `?' each byte of TEXT that is invalid UTF-8 or belongs to a
   nonprinting character other than the tab.  Return TEXT.  */
char *sp_sanitize_text (char *text);

/* If the sanitized TEXT is longer than MAX_LENGTH bytes, truncate it to at
   most that length, including a final "...".  */
void sp_truncate_text (char *text, size_t max_length);

#endif
