/* The writer for --lcov: the first profile as a tracefile.  A source file's
   record must be contiguous, but inlining spreads its lines over many
   functions, so all entries are collected and then sorted.  */

#include "report/writers/lcov.h"

#include "report/line-counts.h"
#include "report/report.h"
#include "report/writers/tracefile.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/text.h"

#include <error.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Probabilities are written as the counts of this many calls.  */
static const double assumed_calls = 1000;

struct entry_list
{
  struct sp_tracefile_entry *items;
  int count, n_branches;
  double scale; /* The factor for all counts.  */
};

/* Append ENTRY to LIST, unless it has no line.  Scale a positive count, and
   round it up.  */
static void
add_entry (struct entry_list *list, struct sp_tracefile_entry entry)
{
  if (entry.count > 0)
    entry.count = fmax (ceil (entry.count * list->scale - 1e-6), 1);
  if (entry.line > 0)
    *SP_APPEND (list->items, list->count) = entry;
}

/* Add an entry for each edge of FUNCTION's branches and switches, with its
   count in FLOW.  */
static void
add_branches (struct entry_list *list, const struct sp_report *report,
              const struct sp_report_function *function, const double *flow)
{
  const struct sp_cfg *cfg = &function->record->cfg;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_branch_or_switch_p (cfg, b))
      {
        struct sp_tracefile_entry entry
            = { .file = sp_get_block_file (report, function, b),
                .kind = SP_TRACEFILE_BRANCH,
                .line = function->record->blocks[b].line,
                .branch = list->n_branches++ };
        bool reached = sp_get_block_flow (cfg, flow, b) > 0;

        SP_FOR_EACH_SUCC (e, cfg, b)
          {
            entry.count = reached ? flow[e] : -1;
            add_entry (list, entry);
            entry.successor++;
          }
      }
}

static void
add_function (struct entry_list *list, const struct sp_report *report,
              const struct sp_report_function *function)
{
  const struct sp_record *record = function->record;
  struct sp_flows flows;
  int n_lines;

  sp_compute_flows (&flows, function->record, nullptr);
  const double *flow = flows.by[SP_ESTIMATOR_ORACLE];
  struct sp_line_count *lines
      = sp_compute_line_counts (report, function, &flows, &n_lines);

  add_entry (list,
             (struct sp_tracefile_entry){
                 .file = function->file,
                 .kind = SP_TRACEFILE_FUNCTION,
                 .line = record->blocks[SP_ENTRY].line,
                 .record = record,
                 .count = sp_get_block_flow (&record->cfg, flow, SP_ENTRY) });
  add_branches (list, report, function, flow);
  for (int i = 0; i < n_lines; i++)
    add_entry (list, (struct sp_tracefile_entry){
                         .file = lines[i].file,
                         .kind = SP_TRACEFILE_LINE,
                         .line = lines[i].line,
                         .count = lines[i].executions[SP_ESTIMATOR_ORACLE] });
  free (lines);
  sp_flows_free (&flows);
}

static int
compare_entries (const void *first, const void *second)
{
  const struct sp_tracefile_entry *a = first, *b = second;
  int order = SP_COMPARE (a->file->index, b->file->index);

  if (order == 0)
    order = SP_COMPARE (a->kind, b->kind);
  if (order == 0)
    order = SP_COMPARE (a->line, b->line);
  if (order == 0 && a->kind == SP_TRACEFILE_FUNCTION)
    order = strcmp (a->record->identity.name, b->record->identity.name);
  if (order == 0)
    order = SP_COMPARE (a->branch, b->branch);
  return order ? order : SP_COMPARE (a->successor, b->successor);
}

/* Sort LIST, and sum the entries for the same line or function.  */
static void
sort_and_merge (struct entry_list *list)
{
  int n_kept = 0;

  if (list->count > 0)
    qsort (list->items, list->count, sizeof *list->items, compare_entries);
  for (int i = 0; i < list->count; i++)
    if (n_kept > 0
        && compare_entries (&list->items[n_kept - 1], &list->items[i]) == 0)
      list->items[n_kept - 1].count += list->items[i].count;
    else
      list->items[n_kept++] = list->items[i];
  list->count = n_kept;
}

/* Write ENTRY.  If it is an edge, its branch has BRANCH_INDEX among those on
   its line.  */
static void
write_entry (FILE *stream, const struct sp_tracefile_entry *entry,
             int branch_index)
{
  if (entry->kind == SP_TRACEFILE_FUNCTION)
    {
      char *symbol
          = sp_sanitize_text (sp_copy_string (entry->record->identity.name));

      fprintf (stream, "FN:%d,", entry->line);
      if (entry->end_line > 0)
        fprintf (stream, "%d,", entry->end_line);
      fprintf (stream, "%s\nFNDA:%.0f,%s\n", symbol, entry->count, symbol);
      free (symbol);
    }
  else if (entry->kind == SP_TRACEFILE_LINE)
    fprintf (stream, "DA:%d,%.0f\n", entry->line, entry->count);
  else if (entry->count < 0)
    fprintf (stream, "BRDA:%d,%d,%d,-\n", entry->line, branch_index,
             entry->successor);
  else
    fprintf (stream, "BRDA:%d,%d,%d,%.0f\n", entry->line, branch_index,
             entry->successor, entry->count);
}

/* Write the record of the file that the entries from ENTRY to END are in.  */
static void
write_record (FILE *stream, const struct sp_report *report,
              const struct sp_tracefile_entry *entry,
              const struct sp_tracefile_entry *end)
{
  static const char *const total_prefixes[SP_N_TRACEFILE_KINDS]
      = { "FN", "BR", "L" };

  fprintf (stream, "TN:%s\nSF:%s\n",
           report->has_counts ? "measured" : "predicted_not_coverage",
           entry->file->path);
  for (enum sp_tracefile_entry_kind kind = 0; kind < SP_N_TRACEFILE_KINDS;
       kind++)
    {
      int n_found = 0, n_hit = 0, branch_index = 0;

      for (; entry < end && entry->kind == kind; entry++)
        {
          if (n_found++ == 0 || entry->line != entry[-1].line)
            branch_index = 0;
          else if (entry->successor == 0)
            branch_index++;
          n_hit += entry->count > 0;
          write_entry (stream, entry, branch_index);
        }
      fprintf (stream, "%sF:%d\n%sH:%d\n", total_prefixes[kind], n_found,
               total_prefixes[kind], n_hit);
    }
  fputs ("end_of_record\n", stream);
}

/* Remove the omitted entries from BEGIN to END, and return the new end.  */
static struct sp_tracefile_entry *
remove_omitted (struct sp_tracefile_entry *begin,
                const struct sp_tracefile_entry *end)
{
  struct sp_tracefile_entry *kept_end = begin;

  for (const struct sp_tracefile_entry *entry = begin; entry < end; entry++)
    if (!entry->omitted)
      *kept_end++ = *entry;
  return kept_end;
}

/* Write the entries of one file, from BEGIN to END, adjusted so that lcov
   accepts them.  */
static void
write_file (FILE *stream, const struct sp_report *report,
            struct sp_tracefile_entry *begin, struct sp_tracefile_entry *end)
{
  struct sp_source_file *file = begin->file;
  int line_count = sp_count_source_lines (file);
  bool truncated = false;

  for (struct sp_tracefile_entry *entry = begin; entry < end; entry++)
    truncated |= entry->omitted = entry->line > line_count;
  if (truncated)
    error (0, 0, "the tracefile lacks the counts after line %d, where %s ends",
           line_count, file->label);
  end = remove_omitted (begin, end);
  sp_reconcile_tracefile (begin, (int)(end - begin));
  end = remove_omitted (begin, end);
  if (end > begin)
    write_record (stream, report, begin, end);
}

void
sp_write_lcov (FILE *stream, const void *context)
{
  const struct sp_report *report = context;
  struct entry_list list = { .scale = report->has_counts ? 1 : assumed_calls };
  const char *example = nullptr;
  int n_missing = 0;

  for (int i = 0; i < report->n_functions; i++)
    {
      sp_update_progress (i, report->n_functions);
      add_function (&list, report, &report->functions[i]);
    }
  sort_and_merge (&list);
  for (int first = 0, end = 0; first < list.count; first = end)
    {
      struct sp_source_file *file = list.items[first].file;

      while (end < list.count && list.items[end].file == file)
        end++;

      /* genhtml stops at a file that it cannot open.  */
      if (file->path && !strchr (file->path, '\n'))
        write_file (stream, report, &list.items[first], &list.items[end]);
      else if (n_missing++ == 0)
        example = file->label;
    }
  if (n_missing > 0)
    error (
        0, 0,
        "the tracefile lacks %d file%s that could not be found, such as %s; "
        "give --source",
        n_missing, n_missing == 1 ? "" : "s", example);
  free (list.items);
}
