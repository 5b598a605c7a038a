/* A server that opens counter files for the descendants of `record' that
   cannot open them directly, or that are tests.  instrument/runtime/runtime.h
   specifies the protocol.  */

#ifndef SP_TOOL_RECORD_FILE_SERVER_H
#define SP_TOOL_RECORD_FILE_SERVER_H

#include "tool/record/test-processes.h"

/* Start a thread that serves the files in DIRECTORY.  If SUITE is not null,
   give each process private shards; SUITE then belongs to that thread until it
   stops.  On failure, print a warning and return false.  */
bool sp_start_file_server (const char *directory,
                           struct sp_test_processes *suite);

/* Stop the server, and report the processes that could not be counted.  */
void sp_stop_file_server (void);

#endif
