/* Fatal errors, for code that runs only in the `staticprof' command.  Code
   that the plugin links must return its errors instead.  */

#ifndef SP_SUPPORT_FATAL_H
#define SP_SUPPORT_FATAL_H

#include "support/error.h"

#include <error.h>
#include <stdlib.h>

/* If OK is false, print the message in FAILURE and exit with status 1.  */
static inline void
sp_exit_on_failure (bool ok, const struct sp_error *failure)
{
  if (!ok)
    error (EXIT_FAILURE, 0, "%s", failure->message);
}

#endif
