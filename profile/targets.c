/* Storage, merging and serialization of a record's indirect call targets.  */

#include "profile/targets.h"

#include "profile/counts.h"
#include "profile/record.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct sp_column target_columns[]
    = { SP_COLUMN ("target.block", struct sp_target_count, block),
        SP_COLUMN ("target.site", struct sp_target_count, site),
        SP_COLUMN ("target.count", struct sp_target_count, count),
        {} };
static const char name_key[] = "target.name", unit_key[] = "target.unit";

void
sp_add_target (struct sp_record *record, struct sp_target_count target)
{
  target.name = sp_copy_string (target.name);
  target.unit = sp_copy_string (target.unit);
  *SP_APPEND (record->targets, record->n_targets) = target;
}

static void
free_target (struct sp_target_count *target)
{
  free (target->name);
  free (target->unit);
}

void
sp_free_targets (struct sp_record *record)
{
  for (int i = 0; i < record->n_targets; i++)
    free_target (&record->targets[i]);
  free (record->targets);
}

int
sp_compare_targets (const void *first, const void *second)
{
  const struct sp_target_count *a = first, *b = second;
  int order = SP_COMPARE (a->block, b->block);

  if (order == 0)
    order = SP_COMPARE (a->site, b->site);
  if (order == 0)
    order = strcmp (a->name, b->name);
  return order ? order : strcmp (a->unit, b->unit);
}

bool
sp_canonicalize_targets (struct sp_record *record, struct sp_error *error)
{
  struct sp_target_count *targets = record->targets;
  int n_kept = 1;
  bool ok = true;

  if (record->n_targets == 0)
    return true;
  qsort (targets, record->n_targets, sizeof *targets, sp_compare_targets);
  for (int i = 1; i < record->n_targets; i++)
    if (sp_compare_targets (&targets[n_kept - 1], &targets[i]) != 0)
      targets[n_kept++] = targets[i];
    else
      {
        ok = ok
             && sp_add_count (&targets[n_kept - 1].count, targets[i].count, 1,
                              error);
        free_target (&targets[i]);
      }
  record->n_targets = n_kept;
  return ok;
}

void
sp_put_targets (json_t *object, const struct sp_record *record)
{
  if (record->n_targets == 0)
    return;

  json_t *names = json_array (), *units = json_array ();
  for (int i = 0; i < record->n_targets; i++)
    {
      json_array_append_new (names,
                             sp_make_json_string (record->targets[i].name));
      json_array_append_new (units,
                             sp_make_json_string (record->targets[i].unit));
    }
  sp_put_table (object, target_columns, record->targets, record->n_targets);
  json_object_set_new (object, name_key, names);
  json_object_set_new (object, unit_key, units);
}

/* Return string I of OBJECT's array at KEY, or null.  */
static char *
get_nth_string (const json_t *object, const char *key, int i)
{
  return (char *)json_string_value (
      json_array_get (json_object_get (object, key), i));
}

bool
sp_get_targets (const json_t *object, struct sp_record *record)
{
  if (!json_object_get (object, target_columns[0].key))
    return true;

  int n_targets = SP_NONE;
  struct sp_target_count *targets
      = sp_get_table (object, target_columns, &n_targets);
  bool ok = targets != nullptr;

  for (int i = 0; ok && i < n_targets; i++)
    {
      struct sp_target_count target = targets[i];

      target.name = get_nth_string (object, name_key, i);
      target.unit = get_nth_string (object, unit_key, i);
      ok = target.name && target.unit && target.count >= 0 && target.site >= 0
           && target.block > SP_EXIT && target.block < record->cfg.n_blocks;
      if (ok)
        sp_add_target (record, target);
    }
  free (targets);
  return ok;
}
