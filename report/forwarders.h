/* Empty forwarder blocks, which drawings of a CFG omit.  */

#ifndef SP_REPORT_FORWARDERS_H
#define SP_REPORT_FORWARDERS_H

#include "profile/record.h"

/* Return true if BLOCK is such a block.  RECORD's CFG must be analyzed.  */
bool sp_hidden_forwarder_p (const struct sp_record *record, int block);

/* Return the destination of RECORD's edge E, past any such blocks.  */
int sp_get_visible_dest (const struct sp_record *record, int e);

#endif
