/* Reading command-line arguments and environment variables.  */

#include "tool/arguments.h"

#include <errno.h>
#include <stdlib.h>

long
sp_parse_integer_argument (struct argp_state *state, const char *text,
                           long min, long max)
{
  char *end;

  errno = 0;
  long value = strtol (text, &end, 10);
  if (end == text || *end || errno || value < min || value > max)
    argp_error (state, "'%s' is not an integer from %ld to %ld", text, min,
                max);
  return value;
}

const char *
sp_getenv_or_default (const char *name, const char *default_value)
{
  const char *value = getenv (name);

  return value && *value ? value : default_value;
}
