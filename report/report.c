/* Construction of a report: match each selected function of the measured
   profile with its record in the other one, score it, sum the scores by file,
   and rank the functions, the files and the mispredicted branches.  Ties are
   broken by position, so the order is deterministic.  */

#include "report/report.h"

#include "report/symbol-names.h"
#include "support/memory.h"
#include "support/progress.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

struct sp_source_file *
sp_get_file_by_name (const struct sp_report *report,
                     const struct sp_report_function *function,
                     const char *name)
{
  return sp_find_source (
      report->sources, name,
      sp_find_source_note (report->notes, function->digest, name));
}

struct sp_source_file *
sp_get_block_file (const struct sp_report *report,
                   const struct sp_report_function *function, int block)
{
  return sp_get_file_by_name (
      report, function, sp_get_block_file_name (function->record, block));
}

static bool
matches_pattern_p (const struct sp_report_options *options, const char *name)
{
  for (int i = 0; i < options->n_patterns; i++)
    if (strcmp (options->patterns[i], name) == 0
        || fnmatch (options->patterns[i], name, 0) == 0)
      return true;
  return false;
}

/* Return true if NAME matches a pattern of OPTIONS, with or without its
   parameter list.  Free NAME.  */
static bool
name_matches_p (const struct sp_report_options *options, char *name)
{
  bool matched = matches_pattern_p (options, name);

  for (char *parenthesis; !matched && (parenthesis = strrchr (name, '('));)
    {
      *parenthesis = '\0';
      matched = matches_pattern_p (options, name);
    }
  free (name);
  return matched;
}

bool
sp_function_selected_p (const struct sp_report_options *options,
                        const char *symbol)
{
  return options->n_patterns == 0 || matches_pattern_p (options, symbol)
         || name_matches_p (options, sp_demangle_symbol (symbol))
         || name_matches_p (options, sp_format_display_name (symbol));
}

/* If a source file was edited after the run, and is unchanged since the other
   profile's compile, take FUNCTION's line numbers in it from that profile.  */
static void
update_edited_lines (const struct sp_report *report,
                     const struct sp_report_function *function)
{
  struct sp_record *record = function->record, *other = function->other;

  for (int b = 0; other && b < record->cfg.n_blocks; b++)
    if (record->blocks[b].line != other->blocks[b].line
        && strcmp (sp_get_block_file_name (record, b),
                   sp_get_block_file_name (other, b))
               == 0
        && sp_source_unchanged_p (sp_get_block_file (report, function, b)))
      record->blocks[b].line = other->blocks[b].line;
}

/* Add RECORD to REPORT and to its totals.  OTHER is its record in the other
   profile, or null.  */
static void
add_function (struct sp_report *report, struct sp_record *record,
              struct sp_record *other)
{
  struct sp_report_function *function
      = SP_APPEND (report->functions, report->n_functions);

  function->record = record;
  function->other = other;
  function->digest = sp_hash_record (other ? other : record);
  function->name = sp_format_display_name (record->identity.name);
  function->file = sp_get_block_file (report, function, SP_ENTRY);
  update_edited_lines (report, function);
  if (!sp_record_executed_p (record))
    return;

  struct sp_metric_sums sums = sp_compute_metric_sums (record, other);
  function->scores = sp_compute_scores (&sums);
  sp_add_metric_sums (&function->file->totals, &sums);
  sp_add_metric_sums (&report->totals, &sums);
}

static void
add_mispredictions (struct sp_report *report,
                    const struct sp_report_function *function)
{
  const struct sp_record *record = function->record;

  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (sp_branch_p (&record->cfg, b))
      {
        double avoidable_misses
            = sp_score_branch (record, function->other, b).avoidable;
        if (avoidable_misses > 0)
          *SP_APPEND (report->mispredictions, report->n_mispredictions)
              = (struct sp_misprediction){ function, b, avoidable_misses };
      }
}

static int
compare_functions (const void *first, const void *second)
{
  const struct sp_report_function *a = first, *b = second;
  int order = SP_COMPARE (b->scores.flow, a->scores.flow);

  if (order == 0)
    order
        = sp_record_executed_p (b->record) - sp_record_executed_p (a->record);
  return order ? order : SP_COMPARE (a->record, b->record);
}

static int
compare_files (const void *first, const void *second)
{
  const struct sp_source_file *const *a = first, *const *b = second;
  int order = SP_COMPARE ((*b)->totals.flow, (*a)->totals.flow);

  return order ? order : SP_COMPARE ((*a)->index, (*b)->index);
}

static int
compare_mispredictions (const void *first, const void *second)
{
  const struct sp_misprediction *a = first, *b = second;
  int order = SP_COMPARE (b->avoidable_misses, a->avoidable_misses);

  if (order == 0)
    order = SP_COMPARE (a->function, b->function);
  return order ? order : SP_COMPARE (a->block, b->block);
}

/* Like qsort, but ARRAY may be null.  */
static void
sort_array (void *array, int count, size_t size,
            int (*compare) (const void *, const void *))
{
  if (array)
    qsort (array, count, size, compare);
}

/* List the files of REPORT that have an executed function.  */
static void
collect_files (struct sp_report *report)
{
  const struct sp_sources *sources = report->sources;

  report->files = SP_NEW (struct sp_source_file *, sources->n_files);
  for (int i = 0; i < sources->n_files; i++)
    if (sources->files[i]->totals.n_functions > 0)
      report->files[report->n_files++] = sources->files[i];
  sort_array (report->files, report->n_files, sizeof (struct sp_source_file *),
              compare_files);
}

struct sp_report
sp_create_report (const struct sp_report_options *options,
                  struct sp_profile *profile, struct sp_profile *other)
{
  struct sp_report report = { .options = options,
                              .has_counts = other || profile->runs > 0,
                              .notes = SP_NEW (struct sp_notes, 1),
                              .sources = SP_NEW (struct sp_sources, 1) };

  sp_begin_progress ("reading the notes of", options->paths[other != nullptr]);
  *report.notes = sp_read_notes (options->paths[other != nullptr]);
  sp_end_progress ();
  report.sources->directories = options->source_directories;
  report.sources->n_directories = options->n_source_directories;

  sp_begin_progress ("scoring", "functions");
  for (int i = 0; i < profile->n_records; i++)
    {
      struct sp_record *record = &profile->records[i];

      sp_update_progress (i, profile->n_records);
      if ((!report.has_counts || record->source == SP_SOURCE_COUNTED)
          && sp_function_selected_p (options, record->identity.name))
        add_function (&report, record,
                      other ? sp_profile_find (other, &record->identity,
                                               &record->cfg, nullptr)
                            : nullptr);
    }
  sort_array (report.functions, report.n_functions, sizeof *report.functions,
              compare_functions);
  collect_files (&report);
  for (int i = 0; other && i < report.totals.n_functions; i++)
    add_mispredictions (&report, &report.functions[i]);
  sort_array (report.mispredictions, report.n_mispredictions,
              sizeof *report.mispredictions, compare_mispredictions);
  sp_end_progress ();
  return report;
}

void
sp_report_free (struct sp_report *report)
{
  for (int i = 0; i < report->n_functions; i++)
    free (report->functions[i].name);
  free (report->functions);
  free (report->files);
  free (report->mispredictions);
  sp_sources_free (report->sources);
  free (report->sources);
  sp_notes_free (report->notes);
  free (report->notes);
}
