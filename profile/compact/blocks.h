/* The field of a compact record that has its CFG and its block hashes.  */

#ifndef SP_PROFILE_COMPACT_BLOCKS_H
#define SP_PROFILE_COMPACT_BLOCKS_H

#include "profile/compact/digits.h"
#include "profile/record.h"

/* Write the blocks and edges of the indexed RECORD to STREAM, with short
   hashes if its `short_hashes' is set.  */
void sp_write_blocks (FILE *stream, const struct sp_record *record);

/* Read them into RECORD, which has none yet, and end the field.  An empty
   field gives a placeholder CFG.  Return false if the CFG is malformed.  */
bool sp_read_blocks (struct sp_digit_reader *reader, struct sp_record *record);

/* Truncate the hashes of the N_BLOCKS BLOCKS as those of REFERENCE are, so
   that they can be compared with them.  */
void sp_truncate_block_hashes (struct sp_record_block *blocks, int n_blocks,
                               const struct sp_record *reference);

#endif
