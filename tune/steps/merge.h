/* The step `staticprof tune merge'.  */

#ifndef SP_TUNE_STEPS_MERGE_H
#define SP_TUNE_STEPS_MERGE_H

#include "tune/search/results.h"

/* Merge the N_PATHS result files or directories in PATHS, and print the best
   settings.  Write the results to OUTPUT_PATH and those settings to
   TUNING_PATH; either may be null.  */
void sp_run_merge_step (char **paths, int n_paths, const char *output_path,
                        const char *tuning_path);

/* Print the best settings of each function in the canonical RESULTS, and add
   them to TUNING unless that is null.  */
void sp_print_best_results (const struct sp_results *results,
                            struct sp_tuning *tuning);

#endif
