/* Reading command-line arguments and environment variables.  */

#ifndef SP_TOOL_ARGUMENTS_H
#define SP_TOOL_ARGUMENTS_H

#include <argp.h>

/* Return the value of the decimal integer TEXT.  Unless it is in the range
   MIN to MAX inclusive, report a usage error through STATE and exit.  */
long sp_parse_integer_argument (struct argp_state *state, const char *text,
                                long min, long max);

/* Return the value of the environment variable NAME, or DEFAULT_VALUE if it is
   unset or empty.  */
const char *sp_getenv_or_default (const char *name, const char *default_value);

#endif
