/* Stale profile matching.  It selects the old record of a changed function,
   matches their blocks (block-matching.c, on the hashes of block-hashes.c),
   and transfers the counts of the matched blocks.  inference.c later completes
   the counts.  */

#include "profile/stale/matching.h"

#include "profile/compact/blocks.h"
#include "profile/stale/block-hashes.h"
#include "profile/stale/block-matching.h"
#include "support/hash.h"
#include "support/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* If a smaller fraction of the executions is matched, the counts would
   understate the hotness, and the prediction alone is more accurate.  */
static const double min_matched_fraction = 0.25;

/* A function of the same name in another file is assumed to have moved only if
   it is nearly unchanged.  */
static const double min_matched_fraction_if_moved = 0.75;

/* Return a hash of BLOCK's condition or, if it has none, of its
   statements.  */
static uint64_t
get_block_key (const struct sp_record_block *block)
{
  return block->test ? sp_hash_combine (1, block->test)
                     : sp_hash_combine (2, block->code);
}

/* Return true if BLOCKS, which belong to the same CFG as RECORD's, are a
   nontrivial permutation of RECORD's blocks.  */
static bool
permuted_p (const struct sp_record *record,
            const struct sp_record_block *blocks)
{
  uint64_t total_change = 0;
  bool moved = false;

  for (int b = 0; b < record->cfg.n_blocks; b++)
    {
      uint64_t change
          = get_block_key (&blocks[b]) - get_block_key (&record->blocks[b]);

      moved |= change != 0;
      total_change += change;
    }
  return moved && total_change == 0;
}

bool
sp_blocks_reordered_p (const struct sp_record *record,
                       const struct sp_graph *graph)
{
  if (sp_hashes_match_p (record->identity.code, graph->identity.code)
      || !sp_has_block_hashes_p (record))
    return false;

  struct sp_record_block *blocks
      = SP_NEW (struct sp_record_block, graph->cfg.n_blocks);

  sp_hash_blocks (graph, blocks);
  sp_truncate_block_hashes (blocks, graph->cfg.n_blocks, record);
  bool permuted = permuted_p (record, blocks);
  free (blocks);
  return permuted;
}

/* Return true if BLOCK has statements or a condition, unlike a forwarder
   block.  */
static bool
nonempty_p (const struct sp_record_block *block)
{
  return block->code || block->test;
}

/* Copy to the successor edges of CURRENT's BLOCK the counts of the
   corresponding edges in OLD.  OLD_BLOCKS maps CURRENT's blocks to OLD's.
   EDGE_TO is scratch space, indexed by block of OLD.  */
static void
copy_edge_counts (struct sp_record *current, int block,
                  const struct sp_record *old, const int *old_blocks,
                  int *edge_to)
{
  int old_block = old_blocks[block];

  if (sp_get_condition_hash (&current->blocks[block])
      != sp_get_condition_hash (&old->blocks[old_block]))
    return;
  SP_FOR_EACH_SUCC (e, &old->cfg, old_block)
    edge_to[old->cfg.edges[e].dest] = e;
  SP_FOR_EACH_SUCC (e, &current->cfg, block)
    {
      int old_edge = sp_find_matching_edge (current, e, old, old_block);
      int dest = old_blocks[current->cfg.edges[e].dest];

      if (old_edge == SP_NONE && dest != SP_NONE
          && old->cfg.edges[edge_to[dest]].src == old_block
          && old->cfg.edges[edge_to[dest]].dest == dest)
        old_edge = edge_to[dest];
      if (old_edge != SP_NONE)
        current->edges[e].weight = old->edges[old_edge].weight;
    }
}

static void
copy_counts (struct sp_record *current, const struct sp_record *old,
             const int *old_blocks)
{
  int *edge_to = SP_NEW (int, old->cfg.n_blocks);

  current->block_counts = SP_NEW (double, current->cfg.n_blocks);
  for (int e = 0; e < current->cfg.n_edges; e++)
    current->edges[e].weight = SP_NONE;
  for (int b = 0; b < current->cfg.n_blocks; b++)
    {
      bool known
          = old_blocks[b] != SP_NONE && nonempty_p (&current->blocks[b]);

      current->block_counts[b]
          = known ? sp_get_block_count (old, old_blocks[b]) : SP_NONE;
      if (known)
        copy_edge_counts (current, b, old, old_blocks, edge_to);
    }
  current->edges[0].weight = old->edges[0].weight;
  free (edge_to);
}

/* Copy OLD's value counts and call targets to CURRENT.  NEW_BLOCKS maps OLD's
   blocks to CURRENT's, or to SP_ENTRY if unmatched.  */
static void
copy_value_profiles (struct sp_record *current, const struct sp_record *old,
                     const int *new_blocks)
{
  struct sp_error unused; /* The mapping is injective, so no sum can fail.  */

  for (int i = 0; i < old->n_values; i++)
    {
      struct sp_value_count value = old->values[i];

      value.block = new_blocks[value.block];
      if (value.block != SP_ENTRY || old->values[i].block == SP_ENTRY)
        *SP_APPEND (current->values, current->n_values) = value;
    }
  if (current->n_values > 0)
    qsort (current->values, current->n_values, sizeof *current->values,
           sp_compare_values);
  for (int i = 0; i < old->n_targets; i++)
    {
      struct sp_target_count target = old->targets[i];

      target.block = new_blocks[target.block];
      if (target.block != SP_ENTRY)
        sp_add_target (current, target);
    }
  sp_canonicalize_targets (current, &unused);
}

/* Return the fraction of RECORD's block executions that are in blocks whose
   element of MATCHES is neither the entry, the exit nor SP_NONE.  */
static double
get_matched_fraction (const struct sp_record *record, const int *matches)
{
  double total = 0, matched = 0;

  for (int b = SP_EXIT + 1; b < record->cfg.n_blocks; b++)
    if (nonempty_p (&record->blocks[b]))
      {
        double executions = sp_get_block_count (record, b);
        total += executions;
        matched += matches[b] > SP_EXIT ? executions : 0;
      }
  return total > 0 ? matched / total : 1;
}

static struct sp_stale_match
match_record (const struct sp_graph *graph, struct sp_record *old)
{
  struct sp_stale_match match = { .record = sp_record_from_graph (graph) };
  struct sp_record *current = &match.record;

  sp_truncate_block_hashes (current->blocks, current->cfg.n_blocks, old);
  sp_cfg_analyze (&current->cfg);
  sp_cfg_analyze (&old->cfg);

  int *old_blocks = sp_match_blocks (current, old);
  int *new_blocks = SP_NEW (int, old->cfg.n_blocks); /* SP_ENTRY for none.  */

  for (int b = SP_EXIT + 1; b < current->cfg.n_blocks; b++)
    if (old_blocks[b] != SP_NONE)
      new_blocks[old_blocks[b]] = b;
  current->from_tests = old->from_tests;
  current->tests = old->tests;
  copy_counts (current, old, old_blocks);
  copy_value_profiles (current, old, new_blocks);
  match.fraction = get_matched_fraction (old, new_blocks);
  free (new_blocks);
  free (old_blocks);
  return match;
}

bool
sp_match_stale_profile (struct sp_stale_match *match,
                        const struct sp_profile *profile,
                        const struct sp_graph *graph)
{
  int n_candidates;
  struct sp_record *candidates
      = sp_find_records_by_name (profile, graph->identity.name, &n_candidates);
  double best_score = 0;

  for (int i = 0; i < n_candidates; i++)
    {
      struct sp_record *old = &candidates[i];
      int unit_rank = sp_rank_unit_match (&old->identity, &graph->identity);
      bool executed = sp_record_executed_p (old);

      if (old->source != SP_SOURCE_COUNTED || !sp_has_block_hashes_p (old)
          || (unit_rank == 0 && (n_candidates > 1 || !executed)))
        continue;

      /* A better unit match takes precedence over having executed, and that
         over the matched fraction.  */
      struct sp_stale_match other = match_record (graph, old);
      double score = 4 * unit_rank + 2 * executed + other.fraction;
      if (score > best_score
          && other.fraction >= (unit_rank ? min_matched_fraction
                                          : min_matched_fraction_if_moved))
        {
          if (best_score > 0)
            sp_record_free (&match->record);
          *match = other;
          best_score = score;
        }
      else
        sp_record_free (&other.record);
    }
  return best_score > 0;
}

/* Convert the edge weights that have been copied to RECORD into
   probabilities.  */
static void
normalize_weights (struct sp_record *record)
{
  const struct sp_cfg *cfg = &record->cfg;

  for (int e = 0; e < cfg->n_edges; e++)
    record->edges[e].weight = SP_MAX (record->edges[e].weight, 0);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      double sum = sp_sum_outgoing_weights (record, b);

      SP_FOR_EACH_SUCC (e, cfg, b)
        {
          double probability = sum > 0 ? (double)record->edges[e].weight / sum
                                       : 1.0 / sp_n_succs (cfg, b);
          record->edges[e].weight
              = (int64_t)(probability * SP_PROB_BASE + 0.5);
        }
    }
  free (record->block_counts);
  record->block_counts = nullptr;
}

/* Truncate the block hashes of A and B to the precision that both have.  */
static void
equalize_hashes (struct sp_record *a, struct sp_record *b)
{
  sp_truncate_block_hashes (a->blocks, a->cfg.n_blocks, b);
  sp_truncate_block_hashes (b->blocks, b->cfg.n_blocks, a);
}

/* Return the record of PROFILE that has block hashes and is another version of
   RECORD's function, preferring the best unit match.  Return null if there is
   none, or if a record matches RECORD without remapping.  */
static struct sp_record *
find_version (const struct sp_profile *profile, struct sp_record *record)
{
  struct sp_record *same
      = sp_profile_find (profile, &record->identity, &record->cfg, nullptr);

  if (same && sp_hashes_match_p (same->identity.code, record->identity.code))
    return nullptr;
  if (same)
    {
      equalize_hashes (record, same);
      return permuted_p (record, same->blocks) ? same : nullptr;
    }

  int n_entries, best_rank = 0;
  struct sp_record *best = nullptr;
  const struct sp_index_entry *entries
      = sp_find_index_entries (profile, &record->identity, &n_entries);

  for (int i = 0; i < n_entries; i++)
    {
      struct sp_record *version = &profile->records[entries[i].record];
      int unit_rank
          = sp_rank_unit_match (&version->identity, &record->identity);

      if (unit_rank > best_rank && sp_has_block_hashes_p (version))
        {
          best = version;
          best_rank = unit_rank;
        }
    }
  return best;
}

/* Set the lines of COPY, a copy of the analyzed RECORD, to those of the
   matching blocks in VERSION.  An unmatched block moves by the same offset as
   its dominator.  */
static void
remap_lines (struct sp_record *copy, const struct sp_record *record,
             const struct sp_record *version, const int *old_blocks)
{
  const struct sp_record_block *blocks = record->blocks;

  for (int i = 0; i < record->cfg.n_reachable; i++)
    {
      int b = record->cfg.order[i];
      int anchor = sp_block_has_no_line_p (record, b)
                       ? SP_ENTRY
                       : record->cfg.block_info[b].dominator;
      int64_t line = blocks[b].line;

      if (old_blocks[b] != SP_NONE && nonempty_p (&blocks[b])
          && strcmp (sp_get_block_file_name (record, b),
                     sp_get_block_file_name (version, old_blocks[b]))
                 == 0)
        line = version->blocks[old_blocks[b]].line;
      else if (anchor != SP_NONE && blocks[anchor].file == blocks[b].file)
        line += (int64_t)copy->blocks[anchor].line - blocks[anchor].line;
      copy->blocks[b].line = (int)SP_CLAMP (line, 0, INT_MAX);
    }
}

/* Add to REMAPPED a record with the CFG of RECORD and the probabilities of
   VERSION, if enough of their blocks match.  */
static void
remap_record (struct sp_profile *remapped, struct sp_record *record,
              struct sp_record *version)
{
  sp_cfg_analyze (&record->cfg);
  sp_cfg_analyze (&version->cfg);
  equalize_hashes (record, version);

  int *old_blocks = sp_match_blocks (record, version);
  if (get_matched_fraction (record, old_blocks) >= min_matched_fraction)
    {
      struct sp_record copy = sp_record_copy_shape (record);

      sp_cfg_index (&copy.cfg);
      copy_counts (&copy, version, old_blocks);
      normalize_weights (&copy);
      remap_lines (&copy, record, version, old_blocks);
      copy.source = version->source <= SP_SOURCE_MATCHED ? SP_SOURCE_MATCHED
                                                         : version->source;
      sp_profile_add (remapped, copy);
    }
  free (old_blocks);
}

bool
sp_remap_stale_records (struct sp_profile *other, struct sp_profile *measured,
                        struct sp_error *error)
{
  struct sp_profile remapped = {};

  for (int i = 0; i < measured->n_records; i++)
    {
      struct sp_record *record = &measured->records[i], *version;

      if (record->source == SP_SOURCE_COUNTED && sp_record_executed_p (record)
          && sp_has_block_hashes_p (record)
          && (version = find_version (other, record)))
        remap_record (&remapped, record, version);
    }
  for (int i = 0; i < remapped.n_records; i++)
    sp_profile_add (other, remapped.records[i]);
  free (remapped.records);
  return sp_profile_canonicalize (other, error);
}
