/* A list of lists of 32-bit items, in compressed sparse row form.  */

#ifndef SP_PREDICTOR_GNN_RAGGED_ARRAY_H
#define SP_PREDICTOR_GNN_RAGGED_ARRAY_H

#include "support/memory.h"

#include <stdint.h>
#include <stdlib.h>

/* List I is ITEMS[OFFSETS[I]] up to ITEMS[OFFSETS[I + 1]].  */
struct sp_ragged_array
{
  int *offsets;
  uint32_t *items;
  int n_offsets, n_items;
};

/* End the current list of LISTS, if any, and start an empty one.  A final call
   must end the last list.  */
static inline void
sp_start_list (struct sp_ragged_array *lists)
{
  *SP_APPEND (lists->offsets, lists->n_offsets) = lists->n_items;
}

/* Append ITEM to the current list of LISTS.  */
static inline void
sp_append_to_list (struct sp_ragged_array *lists, uint32_t item)
{
  *SP_APPEND (lists->items, lists->n_items) = item;
}

static inline void
sp_ragged_array_free (struct sp_ragged_array *lists)
{
  free (lists->offsets);
  free (lists->items);
}

#endif
