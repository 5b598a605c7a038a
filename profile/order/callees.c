/* Comparison and serialization of a record's direct calls.  They have no
   counts of their own, since those of their blocks apply.  */

#include "profile/order/callees.h"

#include "profile/record.h"
#include "support/hash.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <string.h>

static const struct sp_column callee_columns[]
    = { SP_COLUMN ("callee.block", struct sp_callee, block),
        SP_COLUMN ("callee.hash", struct sp_callee, name_hash),
        {} };

int
sp_hash_callee_name (const char *name)
{
  return (int)(sp_hash_string (0, name) % 1000000000);
}

int
sp_compare_callees (const struct sp_record *a, const struct sp_record *b)
{
  int order = SP_COMPARE (b->n_callees, a->n_callees);

  return order || a->n_callees == 0
             ? order
             : memcmp (a->callees, b->callees,
                       a->n_callees * sizeof *a->callees);
}

void
sp_put_callees (json_t *object, const struct sp_record *record)
{
  if (record->n_callees > 0)
    sp_put_table (object, callee_columns, record->callees, record->n_callees);
}

bool
sp_get_callees (const json_t *object, struct sp_record *record)
{
  if (!json_object_get (object, callee_columns[0].key))
    return true;
  record->n_callees = SP_NONE;
  record->callees = sp_get_table (object, callee_columns, &record->n_callees);
  for (int i = 0; record->callees && i < record->n_callees; i++)
    if ((unsigned)record->callees[i].block >= (unsigned)record->cfg.n_blocks)
      return false;
  return record->callees != nullptr;
}
