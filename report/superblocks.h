/* The superblocks that the notes of a compile record.  */

#ifndef SP_REPORT_SUPERBLOCKS_H
#define SP_REPORT_SUPERBLOCKS_H

#include "report/report.h"

#include <jansson.h>

/* Return a new array of the superblocks that contain code of FUNCTION.  Each
   has its `kind', the function that it is `in', the `size' of its copies,
   FUNCTION's `blocks' in it, and those of them that were `copied'.  */
json_t *sp_get_noted_superblocks (const struct sp_report *report,
                                  const struct sp_report_function *function);

#endif
