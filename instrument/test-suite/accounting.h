/* The reading of a test suite's shards, one process at a time.
   counter-reader.h declares sp_read_test_process.  */

#ifndef SP_INSTRUMENT_TEST_SUITE_ACCOUNTING_H
#define SP_INSTRUMENT_TEST_SUITE_ACCOUNTING_H

#include "instrument/counter-reader.h"

/* Add the shard NAME, which was not private to one test, to READER as one
   process.  Report a loss if several processes wrote to it.  */
void sp_read_shared_test_shard (struct sp_counter_reader *reader, char *name);

#endif
