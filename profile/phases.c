/* Merging and serialization of a record's phase counts, which are one array
   indexed by phase and then by edge.  */

#include "profile/phases.h"

#include "profile/counts.h"
#include "profile/record.h"
#include "support/json/lines.h"
#include "support/memory.h"

static const struct sp_column columns[]
    = { { "phases", 0, sizeof (int64_t), sizeof (int64_t) }, {} };

static int
count_phase_elements (const struct sp_record *record)
{
  return SP_N_PHASES * record->cfg.n_edges;
}

bool
sp_add_phases (struct sp_record *record, const int64_t *phases,
               struct sp_error *error)
{
  if (phases && !record->phases)
    record->phases = SP_NEW (int64_t, count_phase_elements (record));
  for (int i = 0; phases && i < count_phase_elements (record); i++)
    if (!sp_add_count (&record->phases[i], phases[i], 1, error))
      return false;
  return true;
}

void
sp_put_phases (json_t *object, const struct sp_record *record)
{
  if (record->phases)
    sp_put_table (object, columns, record->phases,
                  count_phase_elements (record));
}

bool
sp_get_phases (const json_t *object, struct sp_record *record)
{
  int n_rows = count_phase_elements (record);

  if (!json_object_get (object, columns[0].key))
    return true;
  record->phases = sp_get_table (object, columns, &n_rows);
  for (int i = 0; record->phases && i < n_rows; i++)
    if (record->phases[i] < 0)
      return false;
  return record->phases != nullptr;
}
