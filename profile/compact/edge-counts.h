/* The two fields of a compact record that give its edge counts.  */

#ifndef SP_PROFILE_COMPACT_EDGE_COUNTS_H
#define SP_PROFILE_COMPACT_EDGE_COUNTS_H

#include "profile/compact/digits.h"
#include "profile/compact/precision.h"

/* Write the rounded edge counts of the analyzed RECORD to STREAM.  An edge is
   read back with a nonzero count if and only if it has one.  */
void sp_write_edge_counts (FILE *stream, const struct sp_record *record,
                           struct sp_rounding rounding);

/* Read the counts into the analyzed RECORD, and end the fields.  */
void sp_read_edge_counts (struct sp_digit_reader *reader,
                          struct sp_record *record);

#endif
