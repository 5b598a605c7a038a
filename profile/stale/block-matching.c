/* Block matching, analogous to patience diff: match the blocks whose key is
   unique in both versions, then propagate each match to similar neighbors.
   The keys become less specific from round to round.  The early ones include a
   block's neighborhood, which distinguishes the expansions of one macro.  The
   time is O(E + V log V).  */

#include "profile/stale/block-matching.h"

#include "profile/stale/block-hashes.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  CURRENT,
  OLD,
  N_VERSIONS
};

struct version
{
  const struct sp_record *record;
  int *match;
  uint64_t *keys; /* By block; 0 excludes it from the round.  */
};

struct matcher
{
  struct version versions[N_VERSIONS];
  int *worklist, worklist_length; /* Newly matched blocks of CURRENT.  */
};

enum key_part
{
  CODE = 1 << 0,
  CONDITION = 1 << 1,
  ANCHOR = 1 << 2, /* The nearest matched dominator.  */
  LINE = 1 << 3    /* The line relative to the anchor's.  */
};

static const struct round
{
  int parts;
  int radius;    /* The radius of the neighborhood, in edges.  */
  bool in_order; /* Also match keys that are equally frequent in both.  */
} rounds[] = {
  { CODE | CONDITION, 0, false },
  { CODE | CONDITION, 4, false },
  { CODE | CONDITION, 2, false },
  { CODE | CONDITION, 1, false },
  { CODE | CONDITION, 4, true },
  { CODE | CONDITION | ANCHOR, 0, false },
  { CONDITION | ANCHOR | LINE, 0, false },
  { CONDITION, 0, false },
  { CODE | CONDITION, 1, true },
  { CONDITION | ANCHOR, 0, true },
  { CODE | ANCHOR, 0, true },
  { CODE | CONDITION, 0, true },
  { CONDITION, 0, true },
  { CODE, 0, false },
};

int
sp_find_matching_edge (const struct sp_record *current, int e,
                       const struct sp_record *old, int old_block)
{
  int block = current->cfg.edges[e].src;
  const struct sp_record_block *a = &current->blocks[block];
  const struct sp_record_block *b = &old->blocks[old_block];

  if (!sp_branch_p (&current->cfg, block)
      || !sp_branch_p (&old->cfg, old_block)
      || sp_get_condition_hash (a) != sp_get_condition_hash (b))
    return SP_NONE;
  return old->cfg.first_succ[old_block]
         + ((e - current->cfg.first_succ[block]) ^ (a->test != b->test));
}

static void
add_match (struct matcher *matcher, int current, int old)
{
  matcher->versions[CURRENT].match[current] = old;
  matcher->versions[OLD].match[old] = current;
  matcher->worklist[matcher->worklist_length++] = current;
}

/* Match the blocks CURRENT and OLD, which are corresponding neighbors of a
   matched pair, if both are unmatched and their hashes agree.  */
static void
match_if_similar (struct matcher *matcher, int current, int old)
{
  const struct version *versions = matcher->versions;
  const struct sp_record_block *a = &versions[CURRENT].record->blocks[current];
  const struct sp_record_block *b = &versions[OLD].record->blocks[old];

  if (versions[CURRENT].match[current] == SP_NONE
      && versions[OLD].match[old] == SP_NONE
      && sp_get_condition_hash (a) == sp_get_condition_hash (b)
      && (a->test || a->code == b->code))
    add_match (matcher, current, old);
}

/* Return BLOCK's unconditional successor edge, or SP_NONE.  */
static int
get_unconditional_succ_edge (const struct sp_cfg *cfg, int block)
{
  int e = cfg->first_succ[block];

  return sp_n_succs (cfg, block) > 0
                 && cfg->edges[e].kind == SP_EDGE_UNCONDITIONAL
             ? e
             : SP_NONE;
}

static int
get_first_pred (const struct sp_cfg *cfg, int block)
{
  return cfg->edges[cfg->preds[cfg->first_pred[block]]].src;
}

/* Match the neighbors of the blocks on the worklist, transitively.  */
static void
propagate_matches (struct matcher *matcher)
{
  const struct sp_record *current = matcher->versions[CURRENT].record;
  const struct sp_record *old = matcher->versions[OLD].record;

  while (matcher->worklist_length > 0)
    {
      int a = matcher->worklist[--matcher->worklist_length];
      int b = matcher->versions[CURRENT].match[a];

      SP_FOR_EACH_SUCC (e, &current->cfg, a)
        {
          int old_edge = e == get_unconditional_succ_edge (&current->cfg, a)
                             ? get_unconditional_succ_edge (&old->cfg, b)
                             : sp_find_matching_edge (current, e, old, b);
          if (old_edge != SP_NONE)
            match_if_similar (matcher, current->cfg.edges[e].dest,
                              old->cfg.edges[old_edge].dest);
        }
      if (sp_n_preds (&current->cfg, a) == 1 && sp_n_preds (&old->cfg, b) == 1)
        match_if_similar (matcher, get_first_pred (&current->cfg, a),
                          get_first_pred (&old->cfg, b));
    }
}

/* Mix the keys of each block's neighbors into its own.  */
static void
mix_neighbor_keys (struct version *version)
{
  const struct sp_cfg *cfg = &version->record->cfg;
  uint64_t *neighbor_keys = SP_NEW (uint64_t, cfg->n_blocks);

  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];
      neighbor_keys[edge->src]
          += sp_hash_combine (1, version->keys[edge->dest]);
      neighbor_keys[edge->dest]
          += sp_hash_combine (2, version->keys[edge->src]);
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    version->keys[b] = sp_hash_combine (version->keys[b], neighbor_keys[b]);
  free (neighbor_keys);
}

/* Mix each block's anchor into its key, and also its relative line if BY_LINE.
   VERSION_INDEX is CURRENT or OLD.  */
static void
mix_anchor_keys (struct version *version, int version_index, bool by_line)
{
  const struct sp_cfg *cfg = &version->record->cfg;
  const struct sp_record_block *blocks = version->record->blocks;
  int *anchors = SP_NEW (int, cfg->n_blocks);

  for (int i = 1; i < cfg->n_reachable; i++)
    {
      int b = cfg->order[i], dominator = cfg->block_info[b].dominator;
      int anchor = version->match[dominator] == SP_NONE ? anchors[dominator]
                                                        : dominator;
      uint64_t *key = &version->keys[b];

      anchors[b] = anchor;
      *key = sp_hash_combine (
          *key, version_index == OLD ? anchor : version->match[anchor]);
      if (by_line)
        *key = sp_hash_combine (*key,
                                (int64_t)blocks[b].line - blocks[anchor].line);
    }
  free (anchors);
}

static void
compute_keys (struct version *version, int version_index,
              const struct round *round)
{
  const struct sp_record *record = version->record;
  bool *excluded = SP_NEW (bool, record->cfg.n_blocks);

  for (int b = 0; b < record->cfg.n_blocks; b++)
    {
      const struct sp_record_block *block = &record->blocks[b];
      int code = round->parts & CODE ? block->code : 0;
      int condition
          = round->parts & CONDITION ? sp_get_condition_hash (block) : 0;
      bool has_context
          = round->radius > 0 || (round->parts & LINE && block->code);

      version->keys[b]
          = sp_hash_combine (sp_hash_combine (0, code), condition);
      excluded[b] = !code && !condition && !has_context;
    }
  for (int i = 0; i < round->radius; i++)
    mix_neighbor_keys (version);
  if (round->parts & ANCHOR)
    mix_anchor_keys (version, version_index, round->parts & LINE);
  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (excluded[b] || version->match[b] != SP_NONE)
      version->keys[b] = 0;
  free (excluded);
}

struct candidate
{
  uint64_t key;
  int version, block;
};

static int
compare_candidates (const void *first, const void *second)
{
  const struct candidate *a = first, *b = second;
  int order = SP_COMPARE (a->key, b->key);

  if (order == 0)
    order = SP_COMPARE (a->version, b->version);
  return order ? order : SP_COMPARE (a->block, b->block);
}

/* Match the blocks whose keys under ROUND are unique or, if ROUND allows it,
   occur equally often in both versions.  */
static void
run_round (struct matcher *matcher, const struct round *round)
{
  struct candidate *candidates = nullptr;
  int n = 0;

  for (int v = 0; v < N_VERSIONS; v++)
    {
      struct version *version = &matcher->versions[v];

      compute_keys (version, v, round);
      for (int b = 0; b < version->record->cfg.n_blocks; b++)
        if (version->keys[b])
          *SP_APPEND (candidates, n)
              = (struct candidate){ version->keys[b], v, b };
    }
  if (n > 0)
    qsort (candidates, n, sizeof *candidates, compare_candidates);
  for (int first = 0, end = 0; first < n; first = end)
    {
      int n_current = 0;

      for (; end < n && candidates[end].key == candidates[first].key; end++)
        n_current += candidates[end].version == CURRENT;
      if (end - first == 2 * n_current && (n_current == 1 || round->in_order))
        for (int i = first; i < first + n_current; i++)
          add_match (matcher, candidates[i].block,
                     candidates[i + n_current].block);
    }
  free (candidates);
}

static struct version
create_version (const struct sp_record *record)
{
  struct version version = { record, SP_NEW (int, record->cfg.n_blocks),
                             SP_NEW (uint64_t, record->cfg.n_blocks) };

  for (int b = 0; b < record->cfg.n_blocks; b++)
    version.match[b] = SP_NONE;
  return version;
}

int *
sp_match_blocks (const struct sp_record *current, const struct sp_record *old)
{
  struct matcher matcher
      = { { create_version (current), create_version (old) },
          SP_NEW (int, current->cfg.n_blocks),
          0 };

  add_match (&matcher, SP_ENTRY, SP_ENTRY);
  add_match (&matcher, SP_EXIT, SP_EXIT);
  for (int r = 0; r < SP_LENGTH (rounds); r++)
    {
      run_round (&matcher, &rounds[r]);
      propagate_matches (&matcher);
    }
  free (matcher.worklist);
  free (matcher.versions[CURRENT].keys);
  free (matcher.versions[OLD].keys);
  free (matcher.versions[OLD].match);
  return matcher.versions[CURRENT].match;
}
