/* An array of records, sorted by the hash of their names and by unit.  */

#include "profile/order/function-index.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

bool
sp_has_call_graph_p (const struct sp_profile *profile)
{
  for (int i = 0; i < profile->n_records; i++)
    if (profile->records[i].n_callees > 0)
      return true;
  return false;
}

void
sp_add_to_function_index (struct sp_function_index *index,
                          const struct sp_record *record)
{
  *SP_APPEND (index->functions, index->n_functions)
      = (struct sp_indexed_function){ record, sp_hash_callee_name (
                                                  record->identity.name) };
}

/* Compare FUNCTION with NAME_HASH and, unless it is null, UNIT.  */
static int
compare_to_key (const struct sp_indexed_function *function, int name_hash,
                const char *unit)
{
  int order = SP_COMPARE (function->name_hash, name_hash);

  return order || !unit ? order
                        : strcmp (function->record->identity.unit, unit);
}

static int
compare_functions (const void *first, const void *second)
{
  const struct sp_indexed_function *a = first, *b = second;
  int order = compare_to_key (a, b->name_hash, b->record->identity.unit);

  return order ? order : SP_COMPARE (a->record, b->record);
}

void
sp_sort_function_index (struct sp_function_index *index)
{
  if (index->n_functions > 0)
    qsort (index->functions, index->n_functions, sizeof *index->functions,
           compare_functions);
}

/* Return the position of the first function in INDEX that has NAME_HASH and,
   unless it is null, UNIT; or SP_NONE.  */
static int
find_function (const struct sp_function_index *index, int name_hash,
               const char *unit)
{
  int low = 0, high = index->n_functions;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (compare_to_key (&index->functions[middle], name_hash, unit) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low < index->n_functions
                 && compare_to_key (&index->functions[low], name_hash, unit)
                        == 0
             ? low
             : SP_NONE;
}

int
sp_find_callee (const struct sp_function_index *index, int name_hash,
                const char *unit)
{
  int position = find_function (index, name_hash, unit);

  return position != SP_NONE ? position
                             : find_function (index, name_hash, nullptr);
}
