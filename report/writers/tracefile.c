/* Reconcile a file's function, branch and line counts.  They are taken after
   early inlining, so a line can run without its function or its branch, and
   lcov 2 rejects that.  Its rules:

   1. A function's name has one start line.  Functions that share a start line
      are aliases, which are hit if any of them is.
   2. A function is hit exactly if a line in its range is.  Unless the entry
      gives an end line, the range runs to the next function; with
      --demangle-cpp, to the next that is no lambda.
   3. A line with branches is hit exactly if one of them is.

   Every function's start line and every branch's line has an entry.  */

#include "report/writers/tracefile.h"

#include "report/symbol-names.h"
#include "support/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The entries of one kind.  */
struct entry_range
{
  struct sp_tracefile_entry *begin, *end;
};

/* Return the first of LINES that is not before line NUMBER.  */
static struct sp_tracefile_entry *
find_line (struct entry_range lines, int number)
{
  while (lines.begin < lines.end)
    {
      struct sp_tracefile_entry *middle
          = lines.begin + (lines.end - lines.begin) / 2;

      if (middle->line < number)
        lines.begin = middle + 1;
      else
        lines.end = middle;
    }
  return lines.begin;
}

/* Return the first of LINES from FIRST to LAST that is hit, or null.  */
static const struct sp_tracefile_entry *
find_hit_line (struct entry_range lines, int first, int last)
{
  for (const struct sp_tracefile_entry *line = find_line (lines, first);
       line < lines.end && line->line <= last; line++)
    if (line->count > 0)
      return line;
  return nullptr;
}

/* Rule 1.  Versions of a function can start on different lines; the one with
   the greatest count absorbs the others.  */
static void
merge_versions (struct entry_range functions)
{
  json_t *index_by_name = json_object ();

  for (struct sp_tracefile_entry *function = functions.begin;
       function < functions.end; function++)
    {
      const char *name = function->record->identity.name;
      const json_t *index = json_object_get (index_by_name, name);
      struct sp_tracefile_entry *kept = function;

      if (index)
        {
          struct sp_tracefile_entry *other
              = functions.begin + json_integer_value (index);
          double sum = other->count + function->count;

          kept = function->count > other->count ? function : other;
          (kept == other ? function : other)->omitted = true;
          kept->count = sum;
        }
      json_object_set_new_nocheck (index_by_name, name,
                                   json_integer (kept - functions.begin));
    }
  json_decref (index_by_name);
}

/* Return true if lcov treats FUNCTION as a lambda, as it does any template
   that has one among its arguments.  */
static bool
lambda_p (const struct sp_tracefile_entry *function)
{
  char *name = sp_demangle_symbol (function->record->identity.name);
  bool found = strstr (name, "{lambda(");

  free (name);
  return found;
}

/* Return the last line of FUNCTION's own body, up to LIMIT.  That is the line
   where it returns, if known, since its other blocks may be inlined from a
   function that follows it.  */
static int
estimate_end_line (const struct sp_tracefile_entry *function, int limit)
{
  const struct sp_record *record = function->record;
  int last_return = function->line, last_block = function->line;

  for (int e = 0; e < record->cfg.n_edges; e++)
    {
      const struct sp_edge *edge = &record->cfg.edges[e];
      const struct sp_record_block *block = &record->blocks[edge->src];

      if (block->file != record->blocks[SP_ENTRY].file || block->line > limit)
        continue;
      last_block = SP_MAX (last_block, block->line);
      if (edge->dest == SP_EXIT)
        last_return = SP_MAX (last_return, block->line);
    }
  return last_return > function->line ? last_return : last_block;
}

/* Rule 2 for ALIASES, none of which was called.  The next function starts
   after line LIMIT, and lcov's range for them may extend to MAX_LIMIT.  */
static void
reconcile_uncalled (struct entry_range aliases, struct entry_range lines,
                    int limit, int max_limit)
{
  int start = aliases.begin->line, end = start;
  bool lambda = true;

  for (struct sp_tracefile_entry *alias = aliases.begin; alias < aliases.end;
       alias++)
    {
      end = SP_MAX (end, estimate_end_line (alias, limit));
      lambda &= lambda_p (alias);
    }

  /* A lambda shares its first and last lines with the code around it.  */
  const struct sp_tracefile_entry *inlined
      = find_hit_line (lines, start + lambda, end - lambda);
  const struct sp_tracefile_entry *hit
      = find_hit_line (lines, start, max_limit);

  for (struct sp_tracefile_entry *alias = aliases.begin; alias < aliases.end;
       alias++)
    if (inlined && !alias->omitted)
      {
        /* It ran only as inlined copies, so its entry block did not.  */
        alias->count = inlined->count;
        return;
      }
    else if (hit && hit->line == start)
      alias->omitted = true;
    else if (hit)
      alias->end_line = SP_MIN (end, hit->line - 1);
}

/* Rule 2, from the last function to the first, since the range of an omitted
   one is added to that of the one before it.  */
static void
reconcile_functions (struct entry_range functions, struct entry_range lines)
{
  int limit = INT_MAX, max_limit = INT_MAX;

  for (struct entry_range aliases = { functions.end, functions.end };
       (aliases.end = aliases.begin) > functions.begin;)
    {
      int start = aliases.end[-1].line;
      bool called = false, kept = false, lambda = false;

      for (;
           aliases.begin > functions.begin && aliases.begin[-1].line == start;
           aliases.begin--)
        called |= !aliases.begin[-1].omitted && aliases.begin[-1].count > 0;
      if (!called)
        reconcile_uncalled (aliases, lines, limit, max_limit);
      for (const struct sp_tracefile_entry *alias = aliases.begin;
           alias < aliases.end; alias++)
        {
          kept |= !alias->omitted;
          lambda |= lambda_p (alias);
        }
      if (kept)
        limit = start - 1;
      if (kept && !lambda)
        max_limit = limit;
    }
}

/* Rule 3.  Where only a copy without the branches ran, they are omitted.  */
static void
reconcile_branches (struct entry_range branches, struct entry_range lines)
{
  for (struct sp_tracefile_entry *first = branches.begin, *end;
       first < branches.end; first = end)
    {
      bool taken = false;

      for (end = first; end < branches.end && end->line == first->line; end++)
        taken |= end->count > 0;
      if (!taken && find_hit_line (lines, first->line, first->line))
        for (struct sp_tracefile_entry *branch = first; branch < end; branch++)
          branch->omitted = true;
    }
}

void
sp_reconcile_tracefile (struct sp_tracefile_entry *entries, int n_entries)
{
  struct entry_range ranges[SP_N_TRACEFILE_KINDS];
  struct sp_tracefile_entry *entry = entries;

  for (enum sp_tracefile_entry_kind kind = 0; kind < SP_N_TRACEFILE_KINDS;
       kind++)
    {
      ranges[kind].begin = entry;
      while (entry < entries + n_entries && entry->kind == kind)
        entry++;
      ranges[kind].end = entry;
    }
  merge_versions (ranges[SP_TRACEFILE_FUNCTION]);
  reconcile_functions (ranges[SP_TRACEFILE_FUNCTION],
                       ranges[SP_TRACEFILE_LINE]);
  reconcile_branches (ranges[SP_TRACEFILE_BRANCH], ranges[SP_TRACEFILE_LINE]);
}
