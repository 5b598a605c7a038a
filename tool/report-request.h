/* The command-line options and output files that `show' and `compare'
   share.  */

#ifndef SP_TOOL_REPORT_REQUEST_H
#define SP_TOOL_REPORT_REQUEST_H

#include "report/report.h"
#include "support/files.h"

#include <argp.h>

struct sp_report_output
{
  const char *path;
  sp_file_writer *writer;
};

struct sp_report_request
{
  struct sp_report_options options; /* TOP is SP_NONE without --top.  */
  struct sp_report_output *outputs;
  int n_outputs;
  bool uses_stdout; /* One of OUTPUTS is the standard output.  */
};

enum
{
  SP_DEFAULT_TOP = 10
};

/* The argp child parsers for the shared options.  Their input is a struct
   sp_report_request.  */
extern const struct argp_child sp_report_parsers[];

/* Add to REQUEST an output that WRITER generates.  PATH is a file, or "-" for
   the standard output; a second "-" is a usage error.  */
void sp_add_report_output (struct sp_report_request *request,
                           struct argp_state *state, const char *path,
                           sp_file_writer *writer);

/* Write REPORT to each output of REQUEST.  Exit on failure.  */
void sp_write_report_outputs (const struct sp_report_request *request,
                              const struct sp_report *report);

/* Exit if REQUEST has function patterns and they match no executed function of
   PROFILE.  */
void sp_check_function_patterns (const struct sp_report_request *request,
                                 const struct sp_profile *profile);

/* If PROFILE, the first of REQUEST, has counts from tests, tell the user how
   they are reported.  If it also has a workload, set those counts to zero,
   since their scale is not the workload's.  */
void sp_check_test_records (const struct sp_report_request *request,
                            struct sp_profile *profile);

/* If PROFILE, the first of REQUEST, is compact, tell the user what it lacks,
   with the CONSEQUENCE for the report.  Exit if an output needs it.  */
void sp_check_compact_records (const struct sp_report_request *request,
                               const struct sp_profile *profile,
                               const char *consequence);

void sp_report_request_free (struct sp_report_request *request);

#endif
