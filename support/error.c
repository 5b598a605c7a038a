/* Formatting of error messages, and the internal error handler.  */

#include "support/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void (*internal_error_handler) (const char *message);

bool
sp_set_error (struct sp_error *error, const char *format, ...)
{
  struct sp_error formatted;
  va_list arguments;

  va_start (arguments, format);
  vsnprintf (formatted.message, sizeof formatted.message, format, arguments);
  va_end (arguments);
  *error = formatted;
  return false;
}

void
sp_set_internal_error_handler (void (*handler) (const char *message))
{
  internal_error_handler = handler;
}

void
sp_internal_error (const char *format, ...)
{
  struct sp_error error;
  va_list arguments;

  va_start (arguments, format);
  vsnprintf (error.message, sizeof error.message, format, arguments);
  va_end (arguments);
  if (internal_error_handler)
    internal_error_handler (error.message);
  fprintf (stderr, "staticprof: internal error: %s\n", error.message);
  abort ();
}
