/* Line counts from edge counts.  A profile has the last line of each block,
   and the notes add the others.  A line's count is the flow that enters its
   blocks from other lines, or the count of its hottest block if that is
   greater, as it is for a loop within the line.  */

#include "report/line-counts.h"

#include "report/notes.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>

/* A line on which a block has code.  */
struct block_location
{
  struct sp_source_file *file;
  int line, block;
};

struct location_list
{
  struct block_location *items;
  int count;
};

/* Return the last line of BLOCK, or 0.  */
static int
get_last_line (const struct sp_record *record, int block)
{
  return sp_block_has_no_line_p (record, block) ? 0
                                                : record->blocks[block].line;
}

/* Return a new reference to the object that maps each file of FUNCTION to its
   noted pairs of block and line.  Return null if there is none, or if the
   other profile is of a version with different line numbers.  */
static json_t *
find_noted_lines (const struct sp_report *report,
                  const struct sp_report_function *function)
{
  const struct sp_record *record = function->record, *other = function->other;

  for (int b = 0; other && b < record->cfg.n_blocks; b++)
    if (other->blocks[b].line != record->blocks[b].line)
      return nullptr;

  json_t *note = sp_find_note (report->notes, function->digest, SP_NOTE_LINES);
  json_t *lines = json_incref (json_object_get (note, "lines"));
  json_decref (note);
  return lines;
}

int *
sp_get_block_lines (const struct sp_report *report,
                    const struct sp_report_function *function)
{
  const struct sp_record *record = function->record;
  int *block_lines = SP_NEW (int, record->cfg.n_blocks), pair[2];
  json_t *lines = find_noted_lines (report, function);

  for (int b = 0; b < record->cfg.n_blocks; b++)
    block_lines[b] = get_last_line (record, b);
  for (int file = 0; file < record->n_files; file++)
    {
      const json_t *pairs = json_object_get (lines, record->files[file]);

      for (size_t i = json_array_size (pairs) / 2; i-- > 0;)
        if (sp_get_note_pair (pairs, i, record, pair) && pair[1] > 0
            && record->blocks[pair[0]].file == file
            && !sp_branch_or_switch_p (&record->cfg, pair[0]))
          block_lines[pair[0]] = pair[1];
    }
  json_decref (lines);
  return block_lines;
}

static void
add_location (struct location_list *list, struct sp_source_file *file,
              int line, int block)
{
  if (line > 0)
    *SP_APPEND (list->items, list->count)
        = (struct block_location){ file, line, block };
}

static int
compare_locations (const void *first, const void *second)
{
  const struct block_location *a = first, *b = second;
  int order = SP_COMPARE (a->file->index, b->file->index);

  if (order == 0)
    order = SP_COMPARE (a->line, b->line);
  return order ? order : SP_COMPARE (a->block, b->block);
}

/* Return all lines of all blocks of FUNCTION, sorted by file, line and
   block.  */
static struct location_list
collect_locations (const struct sp_report *report,
                   const struct sp_report_function *function)
{
  const struct sp_record *record = function->record;
  json_t *lines = find_noted_lines (report, function), *pairs;
  struct location_list list = {};
  const char *name;
  int pair[2];

  for (int b = 0; b < record->cfg.n_blocks; b++)
    add_location (&list, sp_get_block_file (report, function, b),
                  get_last_line (record, b), b);
  json_object_foreach (lines, name, pairs)
    {
      struct sp_source_file *file
          = sp_get_file_by_name (report, function, name);

      for (size_t i = 0; i < json_array_size (pairs) / 2; i++)
        if (sp_get_note_pair (pairs, i, record, pair))
          add_location (&list, file, pair[1], pair[0]);
    }
  json_decref (lines);
  if (list.items)
    qsort (list.items, list.count, sizeof *list.items, compare_locations);
  return list;
}

/* Return the executions under FLOW of the line that has the COUNT LOCATIONS.
   ON_LINE, indexed by block, marks their blocks.  */
static double
count_line_executions (const struct sp_cfg *cfg, const double *flow,
                       const struct block_location *locations, int count,
                       const bool *on_line)
{
  double entries = 0, max_count = 0;

  for (int i = 0; i < count; i++)
    if (i == 0 || locations[i].block != locations[i - 1].block)
      {
        SP_FOR_EACH_PRED (e, cfg, locations[i].block)
          entries += on_line[cfg->edges[e].src] ? 0 : flow[e];
        max_count = fmax (max_count,
                          sp_get_block_flow (cfg, flow, locations[i].block));
      }
  return fmax (entries, max_count);
}

struct sp_line_count *
sp_compute_line_counts (const struct sp_report *report,
                        const struct sp_report_function *function,
                        const struct sp_flows *flows, int *n_lines)
{
  const struct sp_cfg *cfg = &function->record->cfg;
  struct location_list list = collect_locations (report, function);
  bool *on_line = SP_NEW (bool, cfg->n_blocks);
  struct sp_line_count *lines = nullptr;

  *n_lines = 0;
  for (int first = 0, end = 0; first < list.count; first = end)
    {
      const struct block_location *location = &list.items[first];
      struct sp_line_count *line = SP_APPEND (lines, *n_lines);

      while (end < list.count && list.items[end].file == location->file
             && list.items[end].line == location->line)
        on_line[list.items[end++].block] = true;
      line->file = location->file;
      line->line = location->line;
      for (int estimator = 0; estimator < SP_N_ESTIMATORS; estimator++)
        line->executions[estimator] = count_line_executions (
            cfg, flows->by[estimator], location, end - first, on_line);
      for (int i = first; i < end; i++)
        on_line[list.items[i].block] = false;
    }
  free (on_line);
  free (list.items);
  return lines;
}
