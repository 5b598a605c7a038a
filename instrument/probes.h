/* The probes of one function, and the layout of their counters.  */

#ifndef SP_INSTRUMENT_PROBES_H
#define SP_INSTRUMENT_PROBES_H

#include "instrument/context-encoding.h"
#include "instrument/runtime/runtime.h"
#include "profile/record.h"

#include <stdint.h>

/* The number of counters in each kind of probe.  */
enum
{
  /* A value histogram has one counter for each small value, and a last one for
     all others.  Unlike a table of the most common values, it sums exactly
     over runs.  */
  SP_COUNTERS_PER_HISTOGRAM = 130,

  SP_COUNTERS_PER_BRANCH_HISTORY = SP_N_BRANCH_STATISTICS,
  SP_COUNTERS_PER_SLOT = sizeof (struct sp_target_slot) / sizeof (int64_t),
  SP_COUNTERS_PER_INDIRECT_CALL = SP_SLOTS_PER_CALL * SP_COUNTERS_PER_SLOT
};

/* No run reaches this count.  A larger value means that the program has
   overwritten the counter.  */
#define SP_MAX_COUNTER_VALUE ((int64_t)1 << 56)

/* A counter of the executions of an edge, or of a block at its start.  */
struct sp_flow_probe
{
  int edge, block; /* One of them is SP_NONE.  */
};

/* A probe of a value.  BLOCK and SITE are as in sp_value_count and
   sp_target_count.  STMT is the index in the graph of the statement that uses
   the value, if there is one; it is not stored in the metadata.  */
struct sp_value_probe
{
  int stmt, block, site;
};

/* The counters of a function are those of the first five arrays, in order.  */
struct sp_probes
{
  struct sp_flow_probe *flow_probes;

  /* The lengths of calls like memcpy and strcmp, and then the invariants.  */
  struct sp_value_probe *histograms;

  /* The blocks whose branches get history statistics.  */
  int *history_blocks;

  struct sp_value_probe *indirect_calls;

  /* The symbols by which an indirect call may enter the function.  Each has a
     slot that holds its address.  */
  char **entry_symbols;

  int n_flow_probes, n_histograms, n_history_blocks;
  int n_indirect_calls, n_entry_symbols;

  /* The blocks where control may leave or reenter the function without using
     an edge, as by exit, fork or longjmp.  */
  int *abnormal_exits;
  int n_abnormal_exits;

  /* The function's ID in the context map, or 0 if it does not track its
     calling context; and its call sites.  */
  int64_t function_id;
  struct sp_call_site *sites;
  int n_sites;
};

/* The offsets below are in counters, from the function's first.  */

/* Return the offset of histogram INDEX in PROBES.  */
static inline int64_t
sp_get_histogram_offset (const struct sp_probes *probes, int index)
{
  return probes->n_flow_probes + (int64_t)index * SP_COUNTERS_PER_HISTOGRAM;
}

/* Return the offset of the statistics of history block INDEX in PROBES.  */
static inline int64_t
sp_get_branch_history_offset (const struct sp_probes *probes, int index)
{
  return sp_get_histogram_offset (probes, probes->n_histograms)
         + (int64_t)index * SP_COUNTERS_PER_BRANCH_HISTORY;
}

/* Return the offset of the first target slot in PROBES.  The counters before
   it can be summed over processes; the rest hold addresses.  */
static inline int64_t
sp_get_first_slot_offset (const struct sp_probes *probes)
{
  return sp_get_branch_history_offset (probes, probes->n_history_blocks);
}

/* Return the offset of the slots of indirect call INDEX in PROBES.  */
static inline int64_t
sp_get_indirect_call_offset (const struct sp_probes *probes, int index)
{
  return sp_get_first_slot_offset (probes)
         + (int64_t)index * SP_COUNTERS_PER_INDIRECT_CALL;
}

/* Return the offset of the slot of entry symbol INDEX in PROBES.  */
static inline int64_t
sp_get_entry_symbol_offset (const struct sp_probes *probes, int index)
{
  return sp_get_indirect_call_offset (probes, probes->n_indirect_calls)
         + (int64_t)index * SP_COUNTERS_PER_SLOT;
}

/* Return the total number of counters of PROBES.  */
static inline int64_t
sp_get_counter_count (const struct sp_probes *probes)
{
  return sp_get_entry_symbol_offset (probes, probes->n_entry_symbols);
}

void sp_probes_free (struct sp_probes *probes);

#endif
