/* Counting the functions in a list of binaries.  Objects, archives and linked
   files contain copies of the same code, which is counted once.  Code compiled
   with the plugin is identified by the unit hash in its build note, and other
   code by the name and size of each function symbol.  */

#include "tool/audit/statistics.h"

#include "report/symbol-names.h"
#include "support/memory.h"
#include "tool/audit/toolchain.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* Sets of 64-bit keys, stored as tsearch trees.  */

static bool
set_contains_p (void *const *set, uint64_t key)
{
  return tfind (&key, set, sp_compare_symbol_keys);
}

/* Add KEY to SET.  Return false if it was already present.  */
static bool
add_to_set (void **set, uint64_t key)
{
  if (set_contains_p (set, key))
    return false;

  uint64_t *copy = SP_NEW (uint64_t, 1);
  *copy = key;
  return sp_check_allocation (tsearch (copy, set, sp_compare_symbol_keys));
}

struct count_state
{
  struct sp_audit_statistics statistics;

  /* The sets of the units, and of the functions without the plugin, that have
     been counted.  */
  void *units, *function_keys;
};

static void
report_issue (struct count_state *state, enum sp_audit_issue issue,
              const char *name)
{
  *SP_APPEND (state->statistics.files[issue], state->statistics.n_files[issue])
      = sp_copy_string (name);
}

/* Report ISSUE for COMPONENT, a source file or function of BINARY.  */
static void
report_component (struct count_state *state, enum sp_audit_issue issue,
                  const struct sp_binary *binary, const char *component)
{
  char *name = sp_format ("%s: %s", binary->name, component);

  report_issue (state, issue, name);
  free (name);
}

/* Count and report FUNCTION of BINARY, unless it was counted before.  */
static void
count_function_without_plugin (struct count_state *state,
                               const struct sp_binary *binary,
                               const struct sp_function_symbol *function)
{
  if (!add_to_set (&state->function_keys, function->key))
    return;

  char *name = sp_format_display_name (function->name);
  report_component (state, SP_ISSUE_FUNCTION_WITHOUT_PLUGIN, binary, name);
  state->statistics.n_without_plugin++;
  free (name);
}

static bool
countable_p (const struct sp_function_symbol *function)
{
  return !function->is_alias && !function->from_toolchain;
}

/* Count and report the code of BINARY, which has no build notes.  */
static void
count_binary_without_notes (struct count_state *state,
                            const struct sp_binary *binary)
{
  bool has_user_code = binary->n_functions == 0;

  /* The output of an incremental LTO link has no STT_FILE symbol, and its
     build notes are inside the bytecode.  */
  if (!binary->has_comments
      || (binary->has_lto_bytecode && binary->n_files == 0))
    {
      report_issue (state, SP_ISSUE_UNKNOWN_ORIGIN, binary->name);
      return;
    }
  for (int i = 0; i < binary->n_functions; i++)
    if (countable_p (&binary->functions[i]))
      {
        count_function_without_plugin (state, binary, &binary->functions[i]);
        has_user_code = true;
      }
  if (!has_user_code)
    return;
  report_issue (state, SP_ISSUE_WITHOUT_PLUGIN, binary->name);
  for (int i = 0; i < binary->n_files; i++)
    if (!binary->files[i].from_toolchain)
      report_component (state, SP_ISSUE_SOURCE_WITHOUT_PLUGIN, binary,
                        binary->files[i].name);

  /* Code without function symbols counts as one function.  */
  state->statistics.n_without_plugin += binary->n_functions == 0;
}

/* The union of a binary's build notes.  */
struct note_summary
{
  void *files, *names; /* Sets of hashes.  */
  long n_public;
  bool all_have_names, lto;
};

static struct note_summary
summarize_notes (const struct sp_binary *binary)
{
  struct note_summary summary = { .all_have_names = true };

  for (int i = 0; i < binary->n_notes; i++)
    {
      const struct sp_build_note *note = &binary->notes[i];

      add_to_set (&summary.files, note->file);
      for (int j = 0; j < note->n_names; j++)
        add_to_set (&summary.names, note->names[j]);
      summary.n_public += note->n_public;
      summary.all_have_names &= note->has_names;
      summary.lto |= note->lto;
    }
  return summary;
}

/* Return true if SUMMARY proves that the public FUNCTION was compiled without
   the plugin.  The notes never list compiler-generated clones, versioned
   symbols, or the inline functions that LTO makes strong.  */
static bool
missing_from_notes_p (const struct note_summary *summary,
                      const struct sp_function_symbol *function)
{
  const char *name = function->name;

  return summary->all_have_names && function->is_strong
         && !strpbrk (name, ".@")
         && !(summary->lto && strncmp (name, "_Z", 2) == 0)
         && !set_contains_p (&summary->names, sp_hash_symbol_name (name));
}

/* Return true if BINARY has more non-toolchain units than build notes with
   FILE's name.  */
static bool
unit_without_note_p (const struct sp_binary *binary,
                     const struct sp_file_symbol *file)
{
  int excess = 0;

  for (int i = 0; i < binary->n_files; i++)
    excess += binary->files[i].hash == file->hash
              && !binary->files[i].from_toolchain;
  for (int i = 0; i < binary->n_notes; i++)
    excess -= binary->notes[i].file == file->hash;
  return excess > 0;
}

/* Count the functions in BINARY's units without a build note, and return true
   if there are any.  UNIT_HASHES is the set of those units' file name hashes.
   A static function is attributed by its STT_FILE symbol, and a strong one by
   the names in the notes.  For the other public functions, the notes give only
   a total, so the excess over it is a lower bound.  */
static bool
count_functions_without_notes (struct count_state *state,
                               const struct sp_binary *binary,
                               void *const *unit_hashes)
{
  struct note_summary summary = summarize_notes (binary);
  long excess = -summary.n_public, n_counted = 0;
  bool found = false;

  for (int i = 0; i < binary->n_functions; i++)
    {
      const struct sp_function_symbol *function = &binary->functions[i];

      if (!countable_p (function))
        continue;
      if (function->is_public
              ? missing_from_notes_p (&summary, function)
              : set_contains_p (unit_hashes, function->file_hash)
                    && !set_contains_p (&summary.files, function->file_hash))
        {
          count_function_without_plugin (state, binary, function);
          found = true;
        }
      if (function->is_public)
        {
          excess++;
          n_counted += set_contains_p (&state->function_keys, function->key);
        }
    }
  state->statistics.n_without_plugin += SP_MAX (excess - n_counted, 0);
  tdestroy (summary.files, free);
  tdestroy (summary.names, free);
  return found || excess > 0;
}

/* Count and report the code without build notes in BINARY, which has some.  */
static void
count_mixed_binary (struct count_state *state, const struct sp_binary *binary)
{
  void *unit_hashes = nullptr;
  const char **sources = nullptr;
  int n_sources = 0;

  for (int i = 0; i < binary->n_files; i++)
    {
      const struct sp_file_symbol *file = &binary->files[i];

      if (!file->from_toolchain && unit_without_note_p (binary, file)
          && add_to_set (&unit_hashes, file->hash))
        *SP_APPEND (sources, n_sources) = file->name;
    }
  if (unit_hashes
      && count_functions_without_notes (state, binary, &unit_hashes))
    {
      report_issue (state, SP_ISSUE_WITHOUT_PLUGIN, binary->name);
      for (int i = 0; i < n_sources; i++)
        report_component (state, SP_ISSUE_SOURCE_WITHOUT_PLUGIN, binary,
                          sources[i]);
    }
  tdestroy (unit_hashes, free);
  free (sources);
}

/* Add the build notes of BINARY whose units were not counted before.  Report
   BINARY if it is instrumented, or if its LTO link lacked the plugin.  */
static void
count_notes (struct count_state *state, const struct sp_binary *binary)
{
  bool instrumented = binary->has_counters, lto = false;

  for (int i = 0; i < binary->n_notes; i++)
    {
      const struct sp_build_note *note = &binary->notes[i];

      instrumented |= note->n_functions[SP_STATUS_INSTRUMENTED] > 0;
      for (int status = 0; status < SP_STATUS_INSTRUMENTED; status++)
        lto |= note->lto && note->n_functions[status] > 0;
      if (!add_to_set (&state->units, note->unit))
        continue;
      state->statistics.n_units++;
      state->statistics.n_tuned += note->n_tuned;
      for (int status = 0; status < SP_N_STATUSES; status++)
        state->statistics.n_functions[status] += note->n_functions[status];
    }
  state->statistics.has_counters |= binary->has_counters;
  if (instrumented)
    report_issue (state, SP_ISSUE_INSTRUMENTED, binary->name);
  if (lto && !binary->linked_with_plugin)
    report_issue (state, SP_ISSUE_WITHOUT_LATE_PASSES, binary->name);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

struct sp_audit_statistics
sp_compute_audit_statistics (const struct sp_binary_list *list)
{
  const struct sp_binary *binaries = list->binaries;
  struct count_state state = {};

  for (int i = 0; i < list->n_binaries; i++)
    {
      count_notes (&state, &binaries[i]);
      if (binaries[i].n_notes == 0 && binaries[i].has_code)
        count_binary_without_notes (&state, &binaries[i]);
    }
  for (int i = 0; i < list->n_binaries; i++)
    if (binaries[i].n_notes > 0)
      count_mixed_binary (&state, &binaries[i]);
  for (int i = 0; i < list->n_flag_locations; i++)
    report_issue (&state, SP_ISSUE_EMBEDDED_FLAGS, list->flag_locations[i]);
  for (int i = 0; i < SP_N_ISSUES; i++)
    if (state.statistics.files[i])
      qsort (state.statistics.files[i], state.statistics.n_files[i],
             sizeof (const char *), compare_names);
  tdestroy (state.units, free);
  tdestroy (state.function_keys, free);
  return state.statistics;
}

/* Reading the toolchain is slow, so do it only if some code lacks build
   notes.  */
struct sp_audit_statistics
sp_count_user_code (struct sp_binary_list *list, const char *compiler)
{
  struct sp_audit_statistics statistics = sp_compute_audit_statistics (list);

  if (statistics.n_files[SP_ISSUE_WITHOUT_PLUGIN] == 0)
    return statistics;
  sp_audit_statistics_free (&statistics);
  sp_mark_toolchain_code (list, compiler);
  return sp_compute_audit_statistics (list);
}

void
sp_audit_statistics_free (struct sp_audit_statistics *statistics)
{
  for (int i = 0; i < SP_N_ISSUES; i++)
    {
      for (int j = 0; j < statistics->n_files[i]; j++)
        free (statistics->files[i][j]);
      free (statistics->files[i]);
    }
  *statistics = (struct sp_audit_statistics){};
}
