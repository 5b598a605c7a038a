/* The report that `staticprof pgo' prints.  */

#include "tool/pgo/summary.h"

#include "profile/file/load-save.h"
#include "report/notes.h"
#include "report/symbol-names.h"
#include "support/memory.h"
#include "support/text.h"
#include "tool/pgo/files/compiled-files.h"
#include "tool/pgo/files/work-directory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  MAX_LISTED_FUNCTIONS = 10
};

void
sp_print_training_summary (const struct sp_pgo_project *project,
                           const struct sp_training_result *training)
{
  char *log_path = sp_get_log_path (project, "training");

  fputs ("Training: ", stdout);
  if (training->outcome == SP_TRAINING_PASSED)
    printf ("%s succeeded\n", training->command);
  else if (training->outcome == SP_TRAINING_NO_TESTS)
    puts ("no tests were found that run the project's code; give a workload "
          "with --run");
  else
    {
      if (training->outcome == SP_TRAINING_TIMED_OUT)
        printf ("%s timed out after %ld s (--timeout)", training->command,
                project->options.timeout_seconds);
      else if (training->outcome == SP_TRAINING_NOT_ENABLED)
        fputs ("the project does not configure with its tests enabled",
               stdout);
      else
        printf ("some tests failed in %s", training->command);
      printf ("; %s\n          See %s\n",
              training->has_counts ? "the counts are used anyway"
                                   : "no code was measured",
              sp_get_display_path (project, log_path));
    }

  if (training->has_counts)
    printf ("Profile:  wrote %s\n", project->options.output_path);
  else if (project->profile_path)
    printf ("Profile:  kept the existing %s\n", project->options.output_path);
  else
    puts ("Profile:  none, so every function is predicted");
  free (log_path);
}

/* Print a line that COUNT functions are in the state DESCRIPTION, unless COUNT
   is 0.  */
static void
print_function_count (long count, const char *description)
{
  if (count > 0)
    printf ("          %ld %s\n", count, description);
}

void
sp_print_build_summary (const struct sp_pgo_project *project,
                        const struct sp_audit_statistics *statistics)
{
  const long *n_functions = statistics->n_functions;
  long n_measured
      = n_functions[SP_STATUS_MEASURED] + n_functions[SP_STATUS_MATCHED];
  long n_total = statistics->n_without_plugin;
  char *path = project->build_directory[0] == '/'
                   ? sp_copy_string (project->build_directory)
                   : sp_format ("%s/%s/%s", project->root_directory,
                                project->options.subdirectory
                                    ? project->options.subdirectory
                                    : ".",
                                project->build_directory);
  char *directory = realpath (path, nullptr);

  printf ("Build:    optimized in %s\n",
          sp_get_display_path (project, directory ? directory : path));
  for (int status = 0; status < SP_N_STATUSES; status++)
    n_total += n_functions[status];
  if (n_total == 0)
    puts ("Measured: unknown, since the build left no files with build notes");
  else
    printf ("Measured: %.1f%% of the functions (%ld of %ld)\n",
            100.0 * (double)n_measured / (double)n_total, n_measured, n_total);
  print_function_count (n_functions[SP_STATUS_MATCHED],
                        "of those by stale profile matching");
  print_function_count (n_functions[SP_STATUS_PREDICTED], "predicted");
  print_function_count (n_functions[SP_STATUS_UNOPTIMIZED]
                            + n_functions[SP_STATUS_SIZE],
                        "skipped, at -O0, -Og, -Os or -Oz");
  print_function_count (
      statistics->n_without_plugin,
      "compiled without the plugin; `staticprof audit' lists them");
  free (directory);
  free (path);
}

struct unreached_function
{
  const struct sp_record *record;
  double cost;
};

/* Order functions by descending cost.  */
static int
compare_functions (const void *first, const void *second)
{
  const struct unreached_function *a = first, *b = second;
  int order = SP_COMPARE (b->cost, a->cost);

  return order ? order : SP_COMPARE (a->record, b->record);
}

/* Return true if COUNTS has executions of the function RECORD, in any
   version.  */
static bool
function_reached_p (const struct sp_profile *counts,
                    const struct sp_record *record)
{
  int n_entries;
  const struct sp_index_entry *entries
      = sp_find_index_entries (counts, &record->identity, &n_entries);

  for (int i = 0; i < n_entries; i++)
    if (sp_record_executed_p (&counts->records[entries[i].record]))
      return true;
  return false;
}

/* Return the predicted cost of the function RECORD in NOTES, or 0.  */
static double
get_predicted_cost (const struct sp_notes *notes,
                    const struct sp_record *record)
{
  json_t *note = sp_find_note (notes, sp_hash_record (record), SP_NOTE_COST);
  double cost = json_number_value (json_object_get (note, "cost"));

  json_decref (note);
  return cost;
}

static void
print_function (const struct unreached_function *function, double total_cost)
{
  const struct sp_record *record = function->record;
  char *name = sp_format_display_name (record->identity.name);
  char *file = sp_sanitize_text (
      sp_copy_string (sp_get_block_file_name (record, SP_ENTRY)));

  printf ("  %5.1f%%  %s  %s:%d\n", 100 * function->cost / total_cost, name,
          file, record->blocks[SP_ENTRY].line);
  free (file);
  free (name);
}

void
sp_print_unreached_functions (const char *predictions_path,
                              const char *counts_path)
{
  struct sp_profile predictions = {}, counts = {};
  struct sp_notes notes = sp_read_notes (predictions_path);
  struct unreached_function *functions = nullptr;
  int n_functions = 0;
  double total_cost = 0, unreached_cost = 0;

  sp_load_profile (&predictions, predictions_path);
  sp_load_profile (&counts, counts_path);
  for (const struct sp_record *record = predictions.records;
       record < predictions.records + predictions.n_records; record++)
    {
      double cost = get_predicted_cost (&notes, record);

      total_cost += cost;
      if (cost > 0 && !function_reached_p (&counts, record))
        {
          *SP_APPEND (functions, n_functions)
              = (struct unreached_function){ record, cost };
          unreached_cost += cost;
        }
    }

  if (n_functions == 0)
    puts ("\nTraining reached all the code that looks hot.");
  else
    {
      qsort (functions, n_functions, sizeof *functions, compare_functions);
      printf ("\nCode that looks hot but that training never reached (%.1f%% "
              "of the predicted work):\n",
              100 * unreached_cost / total_cost);
    }
  for (int i = 0; i < SP_MIN (n_functions, MAX_LISTED_FUNCTIONS); i++)
    print_function (&functions[i], total_cost);
  free (functions);
  sp_notes_free (&notes);
  sp_profile_free (&counts);
  sp_profile_free (&predictions);
}
