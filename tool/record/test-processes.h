/* The processes of a test suite and their counter shards, for `staticprof
   record --tests'.  */

#ifndef SP_TOOL_RECORD_TEST_PROCESSES_H
#define SP_TOOL_RECORD_TEST_PROCESSES_H

#include "instrument/counter-reader.h"

#include <sys/types.h>

/* The processes whose shards have not been read yet.  */
struct sp_test_processes
{
  const char *directory;
  struct sp_counter_reader *reader;

  /* Initialize the other members to zero.  */
  struct sp_test_process *processes;
  int n_processes;
  int n_survivors; /* The value of N_PROCESSES after the last scan.  */
};

/* Return the name of the file that is private to process PID and replaces the
   shard SHARD_NAME.  SUITE owns the result.  */
const char *sp_assign_private_shard (struct sp_test_processes *suite,
                                     pid_t pid, const char *shard_name);

/* Read and remove the shards of the processes of SUITE that have ended, once
   they may be more than half of its processes.  */
void sp_read_ended_processes (struct sp_test_processes *suite);

/* Read and remove the shards of all processes of SUITE.  */
void sp_read_all_processes (struct sp_test_processes *suite);

#endif
