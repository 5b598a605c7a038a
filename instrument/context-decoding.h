/* Decoding of the context table in a counter shard into call chains and their
   counts.  */

#ifndef SP_INSTRUMENT_CONTEXT_DECODING_H
#define SP_INSTRUMENT_CONTEXT_DECODING_H

#include "instrument/runtime/contexts.h"
#include "instrument/unit-metadata.h"

/* A function of the module, and its counters summed over all shards.  */
struct sp_function_totals
{
  struct sp_function_metadata *function;
  int64_t *counters;
};

/* The context TABLE of one shard, and the MAP and FUNCTIONS of its module.  */
struct sp_context_decoder
{
  const struct sp_context_map *map;
  const int64_t *table;
  const struct sp_function_totals *functions; /* Sorted by function ID.  */
  int n_functions;
};

/* One caller in a context: call site number SITE of FUNCTION.  */
struct sp_context_frame
{
  const struct sp_function_metadata *function;
  int site;
};

struct sp_decoded_context
{
  const struct sp_function_metadata *function;
  int64_t calls;                          /* Its entry count here.  */
  const struct sp_context_frame *callers; /* Innermost first.  */
  int n_callers;
  bool is_complete; /* True if CALLERS reach the start of the thread.  */
};

/* Return a decoder for MAP and TABLE.  This sorts the N_FUNCTIONS FUNCTIONS,
   and the decoder refers to them.  */
struct sp_context_decoder sp_make_context_decoder (
    const struct sp_context_map *map, const int64_t *table,
    struct sp_function_totals *functions, int n_functions);

/* Return the function of DECODER with FUNCTION_ID, or null.  */
const struct sp_function_totals *
sp_find_function_by_id (const struct sp_context_decoder *decoder,
                        int64_t function_id);

/* Add the counts in DECODER's table to the totals of its functions, and add
   the contexts and phases to their records.  Return false if the table or the
   map is corrupt; the valid entries are added regardless.  */
bool sp_decode_contexts (const struct sp_context_decoder *decoder);

/* Call VISIT on each valid context in DECODER's map.  */
void sp_visit_contexts (const struct sp_context_decoder *decoder,
                        void visit (const struct sp_decoded_context *));

#endif
