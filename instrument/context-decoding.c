/* Decoding of calling contexts and phases; runtime/contexts.h and
   runtime/behavior.h have the encodings.

   The path in a context ID is decoded forward from its anchor: the current
   function consumes the code of one of its call sites, and that site names the
   next function.  The anchor's own context ID then gives the outer callers.
   The program may have overwritten the table or the map, so every value in
   them is validated.  */

#include "instrument/context-decoding.h"

#include "instrument/count-reconstruction.h"
#include "instrument/runtime/behavior.h"
#include "profile/contexts.h"
#include "profile/phases.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  /* The maximum number of callers of a context in a profile.  */
  MAX_CALLERS = 256
};

/* Below this fraction of the table's counts, a context keeps only its
   immediate caller, and a function gets no phases.  */
static const double min_significant_fraction = 1e-4;

static int
compare_function_ids (const void *first, const void *second)
{
  const struct sp_function_totals *a = first, *b = second;

  return SP_COMPARE (a->function->probes.function_id,
                     b->function->probes.function_id);
}

struct sp_context_decoder
sp_make_context_decoder (const struct sp_context_map *map,
                         const int64_t *table,
                         struct sp_function_totals *functions, int n_functions)
{
  qsort (functions, n_functions, sizeof *functions, compare_function_ids);
  return (struct sp_context_decoder){ map, table, functions, n_functions };
}

const struct sp_function_totals *
sp_find_function_by_id (const struct sp_context_decoder *decoder,
                        int64_t function_id)
{
  struct sp_function_metadata function = { .probes.function_id = function_id };
  struct sp_function_totals key = { .function = &function };

  return function_id ? bsearch (&key, decoder->functions, decoder->n_functions,
                                sizeof key, compare_function_ids)
                     : nullptr;
}

/* Return the entry with INDEX in DECODER's map and set *OWNER to its function,
   or return null if the entry is unused or invalid.  */
static const struct sp_context_entry *
get_valid_entry (const struct sp_context_decoder *decoder, uint64_t index,
                 const struct sp_function_totals **owner)
{
  const struct sp_context_entry *entry = &decoder->map->entries[index];

  *owner = sp_find_function_by_id (decoder, (int64_t)entry->function_id);
  if (!*owner || !sp_valid_context_entry_p (entry))
    return nullptr;

  unsigned n_probes = (*owner)->function->probes.n_flow_probes;
  return entry->n_counters == n_probes
                 || entry->n_counters == SP_SNAPSHOT_LOG_LENGTH (n_probes)
             ? entry
             : nullptr;
}

/* Return true if the valid ENTRY of OWNER is a snapshot log, not a context. */
static bool
snapshot_log_p (const struct sp_context_entry *entry,
                const struct sp_function_totals *owner)
{
  return entry->n_counters != (unsigned)owner->function->probes.n_flow_probes;
}

/* Return the call site in PROBES whose code is a prefix of the low N_BITS of
   PATH, or SP_NONE.  */
static int
match_site_code (const struct sp_probes *probes, uint64_t path, int n_bits)
{
  uint64_t suffix = path % (1ULL << n_bits) | 1ULL << n_bits;

  for (int site = 0; site < probes->n_sites; site++)
    {
      unsigned code = probes->sites[site].code;

      if (sp_code_length (code) <= n_bits
          && suffix >> (n_bits - sp_code_length (code)) == code)
        return site;
    }
  return SP_NONE;
}

/* Append to *FRAMES, which has *N_FRAMES elements, the calls that PATH encodes
   from the function ANCHOR down to the function with CALLEE_ID.  Return true
   if they consume all bits of PATH.  */
static bool
decode_path (const struct sp_context_decoder *decoder, uint64_t path,
             const struct sp_function_totals *anchor, int64_t callee_id,
             struct sp_context_frame **frames, int *n_frames)
{
  int n_bits = sp_code_length (path);

  /* The bound is for corrupt metadata with a cycle of empty codes.  */
  for (const struct sp_function_totals *caller = anchor;
       caller && *n_frames / SP_PATH_BITS <= decoder->n_functions;)
    {
      const struct sp_probes *probes = &caller->function->probes;
      int site = match_site_code (probes, path, n_bits);

      if (site == SP_NONE
          || (*n_frames > 0 && n_bits == 0
              && probes->function_id == callee_id))
        break;
      n_bits -= sp_code_length (probes->sites[site].code);
      *SP_APPEND (*frames, *n_frames)
          = (struct sp_context_frame){ caller->function, site };
      caller = sp_find_function_by_id (decoder, probes->sites[site].callee);
    }
  return *n_frames > 0 && n_bits == 0;
}

/* Store up to MAX_FRAMES callers of ENTRY in CALLERS, innermost first, and
   return their number.  Set *IS_COMPLETE to whether they reach the start of
   the thread.  */
static int
decode_callers (const struct sp_context_decoder *decoder,
                const struct sp_context_entry *entry,
                struct sp_context_frame *callers, int max_frames,
                bool *is_complete)
{
  const struct sp_context_entry *anchor_entry;
  const struct sp_function_totals *anchor;
  int n_callers = 0;
  bool ok = true;

  while (ok && n_callers < max_frames
         && (anchor_entry = get_valid_entry (
                 decoder, entry->context_id >> SP_PATH_BITS, &anchor)))
    {
      struct sp_context_frame *frames = nullptr;
      int n_frames = 0;

      ok = decode_path (decoder, entry->context_id & SP_PATH_MASK, anchor,
                        (int64_t)entry->function_id, &frames, &n_frames);
      while (ok && n_frames > 0 && n_callers < max_frames)
        callers[n_callers++] = frames[--n_frames];
      ok &= n_frames == 0;
      entry = anchor_entry;
      free (frames);
    }
  *is_complete = ok && entry->context_id == SP_ROOT_CONTEXT;
  return n_callers;
}

/* Return a new string of the innermost MAX_FRAMES callers of ENTRY, in the
   notation of a profile, or null if its callers are unknown.  */
static char *
format_callers (const struct sp_context_decoder *decoder,
                const struct sp_context_entry *entry, int max_frames)
{
  struct sp_context_frame callers[MAX_CALLERS];
  bool is_complete;
  int n_callers
      = decode_callers (decoder, entry, callers, max_frames, &is_complete);
  char *text;
  size_t size;

  if (n_callers == 0 && !is_complete)
    return nullptr;

  FILE *stream = sp_check_allocation (open_memstream (&text, &size));
  fputs (is_complete ? "" : SP_TRUNCATED_CALLERS, stream);
  for (int i = n_callers - 1; i >= 0; i--)
    fprintf (stream, "%s:%d;", callers[i].function->record.identity.name,
             callers[i].function->probes.sites[callers[i].site].line);
  fclose (stream);
  return text;
}

/* Return the sum of the N_COUNTERS COUNTERS, or -1 if one is corrupt.  */
static double
sum_counters (const int64_t *counters, unsigned n_counters)
{
  double sum = 0;

  for (unsigned i = 0; i < n_counters; i++)
    {
      if ((uint64_t)counters[i] > SP_MAX_COUNTER_VALUE)
        return -1;
      sum += (double)counters[i];
    }
  return sum;
}

/* Fill EDGE_COUNTS from the COUNTERS of the flow probes of FUNCTION.  This
   overwrites the counts in its record, which the reader sets last.  */
static void
compute_edge_counts (struct sp_function_metadata *function,
                     const int64_t *counters, int64_t *edge_counts)
{
  struct sp_record *record = &function->record;

  sp_reconstruct_counts (record, &function->probes, counters);
  for (int e = 0; e < record->cfg.n_edges; e++)
    edge_counts[e] = record->edges[e].weight;
}

/* Add the counts of ENTRY to the totals of OWNER, and add it to the record of
   OWNER as a context with at most MAX_FRAMES callers.  */
static void
add_context (const struct sp_context_decoder *decoder,
             const struct sp_context_entry *entry,
             const struct sp_function_totals *owner, int max_frames)
{
  const int64_t *counters = decoder->table + entry->first_counter;
  char *callers = format_callers (decoder, entry, max_frames);

  for (unsigned i = 0; i < entry->n_counters; i++)
    owner->counters[i]
        = SP_MIN (owner->counters[i] + counters[i], SP_MAX_COUNTER_VALUE);
  if (callers)
    compute_edge_counts (owner->function, counters,
                         sp_add_context (&owner->function->record, callers));
  free (callers);
}

/* Add the phases in LOG to the record of FUNCTION, if the counters in the last
   snapshot sum to at least MIN_COUNT.  The counts after that snapshot amount
   to less than a phase, and are omitted.  */
static void
add_phases (struct sp_function_metadata *function,
            const struct sp_snapshot_log *log, double min_count)
{
  struct sp_record *record = &function->record;
  size_t n_probes = function->probes.n_flow_probes;
  size_t n_snapshots = log->n_snapshots;
  const int64_t *snapshots = (const int64_t *)log->snapshots;

  if (n_snapshots < SP_N_PHASES || n_snapshots > SP_SNAPSHOT_LOG_CAPACITY
      || !sp_has_branch_or_switch_p (&record->cfg)
      || sum_counters (snapshots + (n_snapshots - 1) * n_probes, n_probes)
             < min_count)
    return;

  int64_t *counters = SP_NEW (int64_t, n_probes);
  int64_t *phases
      = SP_NEW (int64_t, (size_t)SP_N_PHASES * record->cfg.n_edges);
  struct sp_error unused; /* No counter is large enough to overflow.  */

  for (size_t phase = 0; phase < SP_N_PHASES; phase++)
    {
      size_t start = phase * n_snapshots / SP_N_PHASES,
             end = (phase + 1) * n_snapshots / SP_N_PHASES;

      for (size_t i = 0; i < n_probes; i++)
        {
          int64_t before = start ? snapshots[(start - 1) * n_probes + i] : 0;

          counters[i]
              = SP_MAX (snapshots[(end - 1) * n_probes + i] - before, 0);
        }
      compute_edge_counts (function, counters,
                           phases + phase * record->cfg.n_edges);
    }
  sp_add_phases (record, phases, &unused);
  free (phases);
  free (counters);
}

/* Set *TOTAL to the sum of the counters of all valid contexts in DECODER.
   Return false if its table or its map is corrupt.  */
static bool
validate_entries (const struct sp_context_decoder *decoder, double *total)
{
  const unsigned short *buckets = decoder->map->buckets;
  const struct sp_function_totals *owner;
  bool is_valid = true;

  /* An entry that is in no bucket may still be under construction.  */
  for (int i = 0; i < SP_CONTEXT_MAP_BUCKETS; i++)
    is_valid
        &= buckets[i] == 0 || get_valid_entry (decoder, buckets[i], &owner);

  *total = 0;
  for (int i = 0; i < SP_CONTEXT_MAP_ENTRIES; i++)
    {
      const struct sp_context_entry *entry
          = get_valid_entry (decoder, i, &owner);

      if (!entry)
        continue;

      double sum = sum_counters (decoder->table + entry->first_counter,
                                 entry->n_counters);
      is_valid &= sum >= 0;
      *total += sum < 0 || snapshot_log_p (entry, owner) ? 0 : sum;
    }
  return is_valid;
}

bool
sp_decode_contexts (const struct sp_context_decoder *decoder)
{
  double total;
  bool is_valid = validate_entries (decoder, &total);
  double min_count = min_significant_fraction * total;

  for (int i = 0; i < SP_CONTEXT_MAP_ENTRIES; i++)
    {
      const struct sp_function_totals *owner;
      const struct sp_context_entry *entry
          = get_valid_entry (decoder, i, &owner);

      if (!entry)
        continue;

      const int64_t *counters = decoder->table + entry->first_counter;
      double sum = sum_counters (counters, entry->n_counters);

      if (sum <= 0)
        continue;
      sp_cfg_index (&owner->function->record.cfg);
      if (snapshot_log_p (entry, owner))
        add_phases (owner->function, (const void *)counters, min_count);
      else
        add_context (decoder, entry, owner,
                     sum >= min_count ? MAX_CALLERS : 1);
    }
  return is_valid;
}

void
sp_visit_contexts (const struct sp_context_decoder *decoder,
                   void visit (const struct sp_decoded_context *))
{
  const int max_frames = SP_CONTEXT_MAP_ENTRIES;
  struct sp_context_frame *callers
      = SP_NEW (struct sp_context_frame, max_frames);

  for (int i = 0; i < SP_CONTEXT_MAP_ENTRIES; i++)
    {
      const struct sp_function_totals *owner;
      const struct sp_context_entry *entry
          = get_valid_entry (decoder, i, &owner);

      if (!entry || snapshot_log_p (entry, owner))
        continue;

      int64_t *edge_counts
          = SP_NEW (int64_t, owner->function->record.cfg.n_edges);
      struct sp_decoded_context context
          = { .function = owner->function, .callers = callers };

      compute_edge_counts (owner->function,
                           decoder->table + entry->first_counter, edge_counts);
      context.calls = edge_counts[0];
      context.n_callers = decode_callers (decoder, entry, callers, max_frames,
                                          &context.is_complete);
      visit (&context);
      free (edge_counts);
    }
  free (callers);
}
