/* The measurements of a search, and the result files that searchers exchange.

   A searcher is one work directory's search.  A gain is the logarithm of a
   function's speedup under some settings; if small, it is about the fraction
   of the time that they save.  */

#ifndef SP_TUNE_SEARCH_RESULTS_H
#define SP_TUNE_SEARCH_RESULTS_H

#include "optimize/tuning/tuning-file.h"
#include "tune/search/regression.h"

enum
{
  /* The maximum number of captured invocations of a region.  */
  SP_MAX_INVOCATIONS = 4
};

/* One searcher's measurement of one function under some settings.  */
struct sp_result
{
  struct sp_tuning_entry entry;
  int searcher_id;
  double time_fraction; /* The function's fraction of the workload's time.  */

  /* The number of timed runs.  It is 0 if the settings gave the same code as
     others, or were DISCARDED before any run.  */
  int n_trials;
  bool discarded;
  struct sp_gaussian gain;

  /* Indexed by invocation: its gain minus the mean gain.  */
  double gain_offsets[SP_MAX_INVOCATIONS];
  int n_invocations;
};

struct sp_results
{
  struct sp_result *results;
  int n_results;
};

/* Return the result in RESULTS for SEARCHER_ID, IDENTITY and SETTINGS, adding
   an empty one if necessary.  The pointer is valid until RESULTS changes.  */
struct sp_result *sp_get_result (struct sp_results *results, int searcher_id,
                                 const struct sp_identity *identity,
                                 const struct sp_settings *settings);

void sp_results_free (struct sp_results *results);

/* Sort RESULTS and remove duplicates.  Of two versions of a result, the one
   with more trials is kept, so merging is commutative and idempotent.  */
void sp_canonicalize_results (struct sp_results *results);

/* Append the results in the file PATH to RESULTS, which must then be
   canonicalized.  On failure, nothing is added.  */
bool sp_read_results (struct sp_results *results, const char *path,
                      struct sp_error *error);

/* Canonicalize RESULTS, and atomically replace PATH by them.  */
bool sp_write_results (struct sp_results *results, const char *path,
                       struct sp_error *error);

#endif
