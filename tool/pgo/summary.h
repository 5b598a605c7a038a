/* The report that `staticprof pgo' prints.  */

#ifndef SP_TOOL_PGO_SUMMARY_H
#define SP_TOOL_PGO_SUMMARY_H

#include "tool/audit/statistics.h"
#include "tool/pgo/training.h"

/* Print how PROJECT's training ended, and where the profile is.  */
void sp_print_training_summary (const struct sp_pgo_project *project,
                                const struct sp_training_result *training);

/* Print where PROJECT's optimized build is, and the share of its functions
   that were measured according to STATISTICS.  */
void sp_print_build_summary (const struct sp_pgo_project *project,
                             const struct sp_audit_statistics *statistics);

/* Print the functions with the highest predicted cost in the directory
   PREDICTIONS_PATH that have no counts in the profile COUNTS_PATH.  */
void sp_print_unreached_functions (const char *predictions_path,
                                   const char *counts_path);

#endif
