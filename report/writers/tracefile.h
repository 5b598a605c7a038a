/* The entries of an lcov tracefile, and their consistency rules.  */

#ifndef SP_REPORT_WRITERS_TRACEFILE_H
#define SP_REPORT_WRITERS_TRACEFILE_H

#include "profile/record.h"
#include "report/sources.h"

/* In the order in which a file's record lists them.  */
enum sp_tracefile_entry_kind
{
  SP_TRACEFILE_FUNCTION,
  SP_TRACEFILE_BRANCH,
  SP_TRACEFILE_LINE,
  SP_N_TRACEFILE_KINDS
};

struct sp_tracefile_entry
{
  struct sp_source_file *file;
  enum sp_tracefile_entry_kind kind;
  int line;

  /* For a function.  If END_LINE is 0, lcov derives it.  */
  const struct sp_record *record;
  int end_line;

  /* For an edge: a serial number of its branch, and its index there.  */
  int branch, successor;

  double count; /* Negative for an edge of a branch that was never reached.  */
  bool omitted;
};

/* Adjust the N_ENTRIES ENTRIES of one file, which are sorted by kind and line,
   so that they pass the consistency checks of lcov 2.  */
void sp_reconcile_tracefile (struct sp_tracefile_entry *entries,
                             int n_entries);

#endif
