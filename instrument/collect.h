/* Converting a directory of raw counters into a profile, with diagnostics for
   the user of the `staticprof' command.  */

#ifndef SP_INSTRUMENT_COLLECT_H
#define SP_INSTRUMENT_COLLECT_H

#include "instrument/counter-reader.h"

/* Read the raw counters in DIRECTORY into the empty PROFILE, and print a
   message for each loss of counts.  Return true if there are any counts.  */
bool sp_collect_counters (struct sp_profile *profile, const char *directory);

/* sp_collect_counters in two steps.  If FROM_TESTS, the caller may pass the
   reader to sp_read_test_process between them, and must free it.  */
struct sp_counter_reader *sp_start_collecting (const char *directory,
                                               bool from_tests);
bool sp_finish_collecting (struct sp_counter_reader *reader,
                           struct sp_profile *profile, const char *directory);

#endif
