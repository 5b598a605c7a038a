/* The messages of `staticprof tune' on the standard output.  */

#ifndef SP_TUNE_DRIVER_MESSAGES_H
#define SP_TUNE_DRIVER_MESSAGES_H

#include "tune/search/population.h"

/* Print a line, formatted as by printf, in place of any progress line.  */
[[gnu::format (printf, 1, 2)]] void sp_print_message (const char *format, ...);

/* Print the settings and gain of INDIVIDUAL for FUNCTION, which takes
   TIME_FRACTION of the workload.  */
void sp_print_function_gain (const struct sp_identity *function,
                             double time_fraction,
                             const struct sp_individual *individual);

#endif
