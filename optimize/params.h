/* The numeric parameters of the optimizer, which params.def lists.  Like
   GCC's --param values they are global, and set while the arguments are
   parsed.  Afterwards, only a tuning changes them, for one function.  */

#ifndef SP_OPTIMIZE_PARAMS_H
#define SP_OPTIMIZE_PARAMS_H

#include "support/error.h"

#include <stdio.h>

/* One member for each entry of params.def, of the entry's type.  */
struct sp_params
{
#define SP_PARAM(type, name, default_value, min, max, description) type name;
#include "optimize/params.def"
#undef SP_PARAM
};

/* The current values.  Initially each is its default.  */
extern struct sp_params sp_params;

/* Set a parameter from ASSIGNMENT, which has the form NAME:VALUE.  NAME is the
   identifier in params.def with hyphens for its underscores.  If NAME is
   unknown, or VALUE is malformed or out of range, change nothing, set ERROR
   and return false.  */
bool sp_set_param (const char *assignment, struct sp_error *error);

/* The same for a tuning, which does not override a call of sp_set_param.
   Return false if ASSIGNMENT is invalid.  */
bool sp_set_param_if_unset (const char *assignment);

/* Restore the default of every parameter.  */
void sp_reset_params (void);

/* Print the name, current value, range and description of every parameter to
   STREAM.  */
void sp_print_params (FILE *stream);

#endif
