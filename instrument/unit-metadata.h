/* The metadata that makes the counters of a unit self-describing.  It is JSON
   Lines: a header, and for each function a profile record with further keys
   for its probes.  The plugin writes it into the object, and the runtime
   copies it to MODULE-0.units.  */

#ifndef SP_INSTRUMENT_UNIT_METADATA_H
#define SP_INSTRUMENT_UNIT_METADATA_H

#include "instrument/probes.h"
#include "instrument/runtime/runtime.h"
#include "ir/graph.h"
#include "profile/record.h"
#include "support/files.h"

#include <jansson.h>
#include <stdio.h>

/* The metadata of a unit under construction.  Initialize it to zero.  */
struct sp_metadata_writer
{
  FILE *stream; /* A memory stream on TEXT and TEXT_SIZE.  */
  char *text;
  size_t text_size;
  size_t n_counters; /* Of the functions so far.  */
  unsigned *slots;   /* As in sp_unit_descriptor.  */
  int n_slots;
};

/* Add the function with RECORD to WRITER, and allocate the unit's next
   counters to its PROBES.  */
void sp_write_function_metadata (struct sp_metadata_writer *writer,
                                 const struct sp_record *record,
                                 const struct sp_probes *probes);

/* Return the new descriptor of the unit in WRITER, and set *SIZE to its size
   in bytes, including the text.  Round the N_COUNTERS of WRITER up to whole
   pages, and free the rest of WRITER.  */
struct sp_unit_descriptor *
sp_finish_unit_descriptor (struct sp_metadata_writer *writer, size_t *size);

/* Return the new descriptor of the context table, and set *SIZE likewise.  */
struct sp_unit_descriptor *sp_make_context_table_descriptor (size_t *size);

struct sp_function_metadata
{
  struct sp_record record;
  struct sp_probes probes;
  int64_t first_counter; /* Its index among the counters of the unit.  */
};

/* The metadata of a unit after parsing.  */
struct sp_unit_metadata
{
  json_int_t digest, text_size, n_counters;
  struct sp_function_metadata *functions;
  int n_functions;
};

/* Set the digest and the sizes of UNIT from the header at the start of TEXT.
   TEXT may be shorter than the header states.  This is not thread-safe.  */
bool sp_read_unit_header (struct sp_unit_metadata *unit,
                          const struct sp_file *text, struct sp_error *error);

/* Read the functions of UNIT, whose header has been read, from its complete
   TEXT.  UNIT must be freed even on failure.  */
bool sp_read_unit_functions (struct sp_unit_metadata *unit,
                             const struct sp_file *text,
                             struct sp_error *error);

void sp_unit_metadata_free (struct sp_unit_metadata *unit);

#endif
