/* Printing the tuner's messages and the gains that it has measured.  */

#include "tune/driver/messages.h"

#include "report/symbol-names.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void
sp_print_message (const char *format, ...)
{
  va_list arguments;

  if (isatty (STDOUT_FILENO) && isatty (STDERR_FILENO))
    fputs ("\r\033[K", stdout);
  va_start (arguments, format);
  vprintf (format, arguments);
  va_end (arguments);
  putchar ('\n');
  fflush (stdout);
}

/* Return the percentage of time that GAIN, a log speedup, saves.  */
static double
get_percent_saved (double gain)
{
  return -100 * expm1 (-fmax (gain, -2));
}

void
sp_print_function_gain (const struct sp_identity *function,
                        double time_fraction,
                        const struct sp_individual *individual)
{
  char *name = sp_format_display_name (function->name),
       *options = sp_format_settings (&individual->settings);

  sp_print_message ("  %s (%.0f%% of the run): gains %.1f%% +- %.1f with %s",
                    name, 100 * time_fraction,
                    get_percent_saved (individual->gain.mean),
                    100 * sqrt (individual->gain.variance),
                    *options ? options : "alignment alone");
  if (individual->n_invocations > 1)
    {
      char text[SP_MAX_INVOCATIONS * sizeof " -1000.0%"], *end = text;

      for (int i = 0; i < individual->n_invocations; i++)
        end += sprintf (end, " %.1f%%",
                        get_percent_saved (individual->gain.mean
                                           + individual->gain_offsets[i]));
      sp_print_message ("    in each captured call:%s", text);
    }
  free (options);
  free (name);
}
