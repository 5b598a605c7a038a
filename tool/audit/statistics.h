/* The statistics of an audit: the number of functions with each status, and
   the lists of files to report.  */

#ifndef SP_TOOL_AUDIT_STATISTICS_H
#define SP_TOOL_AUDIT_STATISTICS_H

#include "profile/build-note.h"
#include "tool/audit/binary-list.h"

/* The reasons to list a file.  */
enum sp_audit_issue
{
  SP_ISSUE_WITHOUT_PLUGIN,
  SP_ISSUE_SOURCE_WITHOUT_PLUGIN,   /* As BINARY: SOURCE.  */
  SP_ISSUE_FUNCTION_WITHOUT_PLUGIN, /* As BINARY: FUNCTION.  */
  SP_ISSUE_WITHOUT_LATE_PASSES,
  SP_ISSUE_UNKNOWN_ORIGIN,
  SP_ISSUE_INSTRUMENTED,
  SP_ISSUE_EMBEDDED_FLAGS, /* As FILE:LINE.  */
  SP_N_ISSUES
};

struct sp_audit_statistics
{
  long n_units;
  long n_functions[SP_N_STATUSES];
  long n_without_plugin, n_tuned;
  bool has_counters; /* Some file has the plugin's own instrumentation.  */

  /* Indexed by issue: the sorted names of the files that have it.  */
  char **files[SP_N_ISSUES];
  int n_files[SP_N_ISSUES];
};

struct sp_audit_statistics
sp_compute_audit_statistics (const struct sp_binary_list *list);

/* Return the statistics of LIST, excluding COMPILER's toolchain code.  */
struct sp_audit_statistics sp_count_user_code (struct sp_binary_list *list,
                                               const char *compiler);

void sp_audit_statistics_free (struct sp_audit_statistics *statistics);

#endif
