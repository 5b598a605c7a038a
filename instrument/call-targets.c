/* Symbolization of indirect call targets.

   An indirect call stores the addresses of its targets, and each possible
   target stores its own address when it runs.  Both are converted to offsets
   in a module and joined by binary search.  A static table of function
   addresses would cost no run time, but would keep the linker from discarding
   unused functions, which may refer to symbols that the program lacks.  */

#include "instrument/call-targets.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

void
sp_symbolizer_add_address (struct sp_symbolizer *symbolizer,
                           struct sp_observed_address address)
{
  int64_t offset = address.record.counter_index;
  const struct sp_probes *probes
      = address.function ? &address.function->probes : nullptr;

  if ((uint64_t)address.record.count > SP_MAX_COUNTER_VALUE)
    return;
  if (offset == SP_MAPPING_RECORD)
    *SP_APPEND (symbolizer->mappings, symbolizer->n_mappings) = address;
  else if (!probes || offset < sp_get_first_slot_offset (probes)
           || offset >= sp_get_counter_count (probes))
    return;
  else if (offset >= sp_get_entry_symbol_offset (probes, 0))
    *SP_APPEND (symbolizer->symbols, symbolizer->n_symbols) = address;
  else if (address.record.count > 0)
    *SP_APPEND (symbolizer->targets, symbolizer->n_targets) = address;
}

/* Order by address space, which is a process or else a module, and then by
   address.  */
static int
compare_addresses (const struct sp_observed_address *a,
                   const struct sp_observed_address *b)
{
  int order = SP_COMPARE (a->record.process_key, b->record.process_key);

  if (order == 0 && a->record.process_key == 0)
    order = SP_COMPARE (a->module_id, b->module_id);
  return order ? order : SP_COMPARE (a->record.address, b->record.address);
}

static int
compare_mappings (const void *first, const void *second)
{
  const struct sp_observed_address *a = first, *b = second;
  int order = compare_addresses (a, b);

  return order ? order : SP_COMPARE (a->module_id, b->module_id);
}

static char *
get_symbol_name (const struct sp_observed_address *symbol)
{
  const struct sp_probes *probes = &symbol->function->probes;
  int64_t offset
      = symbol->record.counter_index - sp_get_entry_symbol_offset (probes, 0);

  return probes->entry_symbols[offset / SP_COUNTERS_PER_SLOT];
}

/* Names break ties, because functions that the linker has folded share an
   address.  */
static int
compare_symbols (const void *first, const void *second)
{
  const struct sp_observed_address *a = first, *b = second;
  int order = compare_addresses (a, b);

  if (order == 0)
    order = strcmp (get_symbol_name (a), get_symbol_name (b));
  return order ? order
               : strcmp (a->function->record.identity.unit,
                         b->function->record.identity.unit);
}

/* Return the last of the N_ADDRESSES sorted ADDRESSES that is not greater than
   KEY, or null.  */
static const struct sp_observed_address *
find_floor (const struct sp_observed_address *addresses, int n_addresses,
            const struct sp_observed_address *key)
{
  int low = 0, high = n_addresses;

  while (low < high)
    {
      int middle = low + (high - low) / 2;

      if (compare_addresses (&addresses[middle], key) <= 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low > 0 ? &addresses[low - 1] : nullptr;
}

void
sp_make_module_relative (struct sp_observed_address *address,
                         const struct sp_observed_address *mapping)
{
  uint64_t offset
      = (uint64_t)address->record.address - mapping->record.address;

  if (offset < (uint64_t)mapping->record.count)
    {
      address->record.process_key = 0;
      address->record.address = (int64_t)offset;
      address->module_id = mapping->module_id;
    }
}

/* If ADDRESS lies within a mapping of its process in SYMBOLIZER, convert it to
   an offset in that module.  */
static void
normalize_address (const struct sp_symbolizer *symbolizer,
                   struct sp_observed_address *address)
{
  const struct sp_observed_address *mapping
      = find_floor (symbolizer->mappings, symbolizer->n_mappings, address);

  if (mapping && mapping->record.process_key == address->record.process_key)
    sp_make_module_relative (address, mapping);
}

/* Add TARGET to the record of the calling function, under the name that it has
   in SYMBOLIZER, or else under an empty name.  */
static void
add_target_count (const struct sp_symbolizer *symbolizer,
                  const struct sp_observed_address *target)
{
  const struct sp_probes *probes = &target->function->probes;
  int64_t offset
      = target->record.counter_index - sp_get_indirect_call_offset (probes, 0);
  const struct sp_value_probe *call
      = &probes->indirect_calls[offset / SP_COUNTERS_PER_INDIRECT_CALL];
  const struct sp_observed_address *symbol
      = find_floor (symbolizer->symbols, symbolizer->n_symbols, target);
  bool is_known = symbol && compare_addresses (symbol, target) == 0;

  sp_add_target (&target->function->record,
                 (struct sp_target_count){
                     call->block, call->site, target->record.count,
                     is_known ? get_symbol_name (symbol) : "",
                     is_known ? symbol->function->record.identity.unit : "" });
}

int
sp_symbolize_call_targets (struct sp_symbolizer *symbolizer)
{
  struct sp_observed_address *mappings = symbolizer->mappings;
  int n_processes = 0;

  if (symbolizer->n_mappings > 0)
    qsort (mappings, symbolizer->n_mappings, sizeof *mappings,
           compare_mappings);
  for (int i = 0; i < symbolizer->n_mappings; i++)
    n_processes += i == 0
                   || mappings[i].record.process_key
                          != mappings[i - 1].record.process_key;

  for (int i = 0; i < symbolizer->n_symbols; i++)
    normalize_address (symbolizer, &symbolizer->symbols[i]);
  if (symbolizer->n_symbols > 0)
    qsort (symbolizer->symbols, symbolizer->n_symbols,
           sizeof *symbolizer->symbols, compare_symbols);
  for (int i = 0; i < symbolizer->n_targets; i++)
    {
      normalize_address (symbolizer, &symbolizer->targets[i]);
      add_target_count (symbolizer, &symbolizer->targets[i]);
    }
  return n_processes;
}

void
sp_symbolizer_free (struct sp_symbolizer *symbolizer)
{
  free (symbolizer->mappings);
  free (symbolizer->symbols);
  free (symbolizer->targets);
}
