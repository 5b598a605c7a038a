/* The static data of an instrumented unit, and the state that the plugin keeps
   while it instruments the unit's functions.  */

#ifndef SP_PLUGIN_INSTRUMENT_UNIT_DATA_H
#define SP_PLUGIN_INSTRUMENT_UNIT_DATA_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "instrument/runtime/runtime.h"
#include "instrument/unit-metadata.h"
}

using decl_uid_hash = int_hash<int, -1, -2>;
using decl_uid_set = hash_set<int, false, decl_uid_hash>;

/* This lasts for the one IPA pass that instruments the unit.  The symbol table
   protects its variables from the garbage collector.  */
struct instrumentation_state
{
  sp_metadata_writer metadata = {};

  /* The array of counters, and that of private data.  Each is null until its
     first use, and gets its length last.  */
  tree counters = NULL_TREE;
  tree private_data = NULL_TREE;
  size_t private_data_size = 0;

  /* threads/lookups.cc: whether several threads are likely to run the unit. */
  bool threads_analyzed = false;
  bool threads_likely = false;

  /* inline-limits.cc: the size without probes of each exempted function,
     including its exempted callees.  */
  hash_map<decl_uid_hash, int> exempted_sizes;

  /* inline-limits.cc: the cached result of inline_function_address_taken_p. */
  bool inline_addresses_analyzed = false;
  bool inline_address_taken = false;

  /* context/call-sites.cc: the hash seed for the IDs of local functions; the
     functions whose sites have codes; those of them that only instrumented
     direct calls can enter; and those that may reach a recursion.  */
  bool has_unit_seed = false;
  uint64_t unit_seed = 0;
  decl_uid_set encoded_functions, direct_only_functions, recursive_functions;
};

/* Return the state, which is created on first use.  */
instrumentation_state &get_instrumentation_state ();
void free_instrumentation_state ();

/* Return a new static char array called NAME, local to the unit, whose length
   is not yet known.  */
tree create_byte_array (const char *name);

/* Give the array VARIABLE its LENGTH in elements and its ALIGNMENT in bytes,
   and have it output.  */
void finalize_array (tree variable, size_t length, unsigned alignment);

/* Return the array of the unit's counters.  */
tree get_counter_array ();

/* Return the address of the current function's counter at OFFSET.  */
tree build_counter_address (size_t offset);

/* Return the address of SIZE new zeroed bytes of private data, which unlike
   the counters last for one process only.  Successive allocations are
   adjacent.  */
tree allocate_private_data (size_t size);

/* Output a constant called NAME that holds the SIZE bytes of DESCRIPTOR, and
   return it.  This frees DESCRIPTOR.  */
tree emit_descriptor (const char *name, sp_unit_descriptor *descriptor,
                      size_t size);

/* Output the unit's descriptor, counters and private data.  Return the
   variable of the descriptor.  */
tree emit_unit_data ();

#endif
