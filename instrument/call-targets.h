/* Symbolization of indirect call targets, which the runtime records only as
   addresses.  */

#ifndef SP_INSTRUMENT_CALL_TARGETS_H
#define SP_INSTRUMENT_CALL_TARGETS_H

#include "instrument/runtime/runtime.h"
#include "instrument/unit-metadata.h"

/* An address record from a counter shard, and its origin.  */
struct sp_observed_address
{
  /* Its counter index is relative to the first counter of FUNCTION.  */
  struct sp_address_record record;

  int module_id;
  struct sp_function_metadata *function; /* The owner of the slot, or null.  */
};

/* The addresses from all shards, by kind.  Initialize it to zero.  */
struct sp_symbolizer
{
  struct sp_observed_address *mappings; /* Where modules were loaded.  */
  struct sp_observed_address *symbols;  /* The addresses of entry symbols.  */
  struct sp_observed_address *targets;  /* Those of indirect call targets.  */
  int n_mappings, n_symbols, n_targets;
};

/* If ADDRESS lies within MAPPING, convert it to an offset in that module.  */
void sp_make_module_relative (struct sp_observed_address *address,
                              const struct sp_observed_address *mapping);

/* Add ADDRESS to SYMBOLIZER.  Ignore it if it is neither a mapping record nor
   the record of a slot, or if its count is corrupt.  */
void sp_symbolizer_add_address (struct sp_symbolizer *symbolizer,
                                struct sp_observed_address address);

/* Resolve the targets in SYMBOLIZER, which must have all addresses, and add
   them to the records of the calling functions.  Return the number of distinct
   processes in its mappings.  */
int sp_symbolize_call_targets (struct sp_symbolizer *symbolizer);

void sp_symbolizer_free (struct sp_symbolizer *symbolizer);

#endif
