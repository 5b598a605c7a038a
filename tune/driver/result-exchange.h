/* Loading result files, and exchanging results with other searchers.  */

#ifndef SP_TUNE_DRIVER_RESULT_EXCHANGE_H
#define SP_TUNE_DRIVER_RESULT_EXCHANGE_H

#include "tune/driver/project.h"

/* Add to RESULTS the N_PATHS result files, or directories of them, in PATHS,
   and canonicalize it.  */
void sp_load_results (struct sp_results *results, char **paths, int n_paths);

/* Save PROJECT's results in the work directory.  If there is a shared
   directory, first publish this searcher's there, and import the others'.  */
void sp_exchange_results (struct sp_project *project);

#endif
