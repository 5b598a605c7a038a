/* A compact record has truncated hashes, so it does not sort beside a full
   record of its function.  Once it has taken that record's identity and
   metadata, the two are merged like any others.  */

#include "profile/compact/restore.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

void
sp_replace_placeholder_cfg (struct sp_record *record, const struct sp_cfg *cfg)
{
  sp_cfg_free (&record->cfg);
  free (record->blocks);
  free (record->edges);
  record->cfg = (struct sp_cfg){ .n_blocks = cfg->n_blocks };
  for (int e = 0; e < cfg->n_edges; e++)
    *SP_APPEND (record->cfg.edges, record->cfg.n_edges) = cfg->edges[e];
  record->blocks = SP_NEW (struct sp_record_block, cfg->n_blocks);
  record->edges = SP_NEW (struct sp_record_edge, cfg->n_edges);
  record->blocks[SP_ENTRY].code = 1;
}

/* Return true if OTHER is a record for the same code as the compact RECORD,
   and has something that RECORD lacks.  A record without a unit key matches
   any key.  */
static bool
can_restore_from_p (const struct sp_record *record,
                    const struct sp_record *other)
{
  const struct sp_identity *a = &record->identity, *b = &other->identity;

  if ((a->unit_key && b->unit_key && a->unit_key != b->unit_key)
      || !sp_hashes_match_p (a->cfg, b->cfg)
      || !sp_hashes_match_p (a->code, b->code)
      || strcmp (a->name, b->name) != 0 || strcmp (a->unit, b->unit) != 0)
    return false;
  if (sp_has_placeholder_cfg_p (record))
    return !sp_has_placeholder_cfg_p (other);
  return !other->compact && sp_cfg_equal_p (&record->cfg, &other->cfg);
}

static void
restore_record (struct sp_record *record, const struct sp_record *other)
{
  if (sp_has_placeholder_cfg_p (record))
    sp_replace_placeholder_cfg (record, &other->cfg);
  record->compact = other->compact;
  record->short_hashes = other->short_hashes;
  record->identity.cfg = other->identity.cfg;
  record->identity.code = other->identity.code;
  memcpy (record->blocks, other->blocks,
          record->cfg.n_blocks * sizeof *record->blocks);
  for (int e = 0; e < record->cfg.n_edges; e++)
    record->edges[e].guess = other->edges[e].guess;
  while (record->n_files > 0)
    free (record->files[--record->n_files]);
  for (int i = 0; i < other->n_files; i++)
    *SP_APPEND (record->files, record->n_files)
        = sp_copy_string (other->files[i]);
}

bool
sp_restore_compact_records (struct sp_profile *profile,
                            const struct sp_profile *source)
{
  bool changed = false;

  for (int r = 0; r < profile->n_records; r++)
    {
      struct sp_record *record = &profile->records[r];
      int n_entries = 0;
      const struct sp_index_entry *entries
          = record->compact
                ? sp_find_index_entries (source, &record->identity, &n_entries)
                : nullptr;

      for (int i = 0; i < n_entries && record->compact; i++)
        if (can_restore_from_p (record, &source->records[entries[i].record]))
          {
            restore_record (record, &source->records[entries[i].record]);
            changed = true;
          }
    }
  return changed;
}
