/* staticprof tune merge: merge result files, and print the best settings so
   far.  */

#include "tune/steps/merge.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/output-lock.h"
#include "tune/driver/messages.h"
#include "tune/driver/result-exchange.h"
#include "tune/steps/apply.h"

#include <error.h>
#include <stdlib.h>

void
sp_print_best_results (const struct sp_results *results,
                       struct sp_tuning *tuning)
{
  struct sp_individual best;

  sp_print_message ("The best so far, of %d results:", results->n_results);
  for (int first = 0, end = 0; first < results->n_results; first = end)
    {
      const struct sp_result *result = &results->results[first];

      while (end < results->n_results
             && sp_identity_compare (&results->results[end].entry.identity,
                                     &result->entry.identity)
                    == 0)
        end++;
      if (sp_find_best_individual (
              &(struct sp_results){ results->results + first, end - first },
              &result->entry.identity, &best))
        {
          sp_print_function_gain (&result->entry.identity,
                                  result->time_fraction, &best);
          if (tuning)
            sp_tuning_add (tuning, &result->entry.identity, &best.settings);
        }
    }
}

/* Exit if PATH has contents other than results.  In the other steps -o names a
   tuning file, so it is easy to give one here by mistake.  */
static void
check_results_file (const char *path)
{
  struct sp_results existing = {};
  struct sp_error failure;

  if (sp_file_nonempty_p (path)
      && !sp_read_results (&existing, path, &failure))
    error (EXIT_FAILURE, 0, "%s; remove it, or write another file",
           failure.message);
  sp_results_free (&existing);
}

void
sp_run_merge_step (char **paths, int n_paths, const char *output_path,
                   const char *tuning_path)
{
  struct sp_results results = {};
  struct sp_tuning existing = {}, best = {};
  struct sp_error failure;

  if (output_path)
    sp_exit_on_failure (sp_lock_output (output_path, nullptr, &failure),
                        &failure);
  if (tuning_path)
    sp_exit_on_failure (sp_lock_output (tuning_path, nullptr, &failure),
                        &failure);
  if (output_path)
    check_results_file (output_path);
  if (tuning_path)
    sp_read_existing_tuning (&existing, tuning_path);
  sp_load_results (&results, paths, n_paths);
  if (output_path)
    sp_exit_on_failure (sp_write_results (&results, output_path, &failure),
                        &failure);
  sp_print_best_results (&results, &best);
  if (best.n_entries == 0 && existing.n_entries > 0)
    sp_print_message ("Kept %s, since no settings have a significant gain.",
                      tuning_path);
  else if (tuning_path)
    sp_exit_on_failure (sp_write_tuning (&best, tuning_path, &failure),
                        &failure);
  sp_tuning_free (&existing);
  sp_tuning_free (&best);
}
