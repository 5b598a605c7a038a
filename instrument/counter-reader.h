/* Conversion of a directory of raw counters into a profile.  The instrumented
   processes may still be running.  docs/profiling.md describes the files.  */

#ifndef SP_INSTRUMENT_COUNTER_READER_H
#define SP_INSTRUMENT_COUNTER_READER_H

#include "profile/profile.h"
#include "support/error.h"

/* A callback for a nonfatal error.  LOSS says which counts are missing from
   the result, and why.  */
typedef void sp_loss_reporter (const struct sp_error *loss);

struct sp_counter_reader;

/* Return a new reader of DIRECTORY, which must outlive it.  It produces test
   records if FROM_TESTS.  Corrupt parts are passed to REPORT_LOSS and
   skipped.  */
struct sp_counter_reader *
sp_create_counter_reader (const char *directory, bool from_tests,
                          sp_loss_reporter *report_loss);

/* Add to READER, which is for tests, the N_SHARDS shards of one process.
   SHARD_NAMES are relative to its directory.  The caller must then remove
   these files.  */
void sp_read_test_process (struct sp_counter_reader *reader,
                           char *const *shard_names, int n_shards);

/* Add the counts of READER and of the shards in its directory to the empty
   PROFILE, and canonicalize PROFILE.  For tests, each of those shards is
   weighted as one process.  READER can then only be freed.  */
bool sp_finish_reading_counters (struct sp_counter_reader *reader,
                                 struct sp_profile *profile,
                                 struct sp_error *error);

void sp_free_counter_reader (struct sp_counter_reader *reader);

#endif
