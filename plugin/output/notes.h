/* The notes that `emit=' writes for reports.  Without that option, these
   functions do nothing.  */

#ifndef SP_PLUGIN_OUTPUT_NOTES_H
#define SP_PLUGIN_OUTPUT_NOTES_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "optimize/cfg/superblocks.h"
#include "optimize/loops/hot-regions.h"
#include "predictor/features/callee-summaries.h"
#include "profile/record.h"
}

/* Write the cost of the hot blocks of GRAPH under PROFILE, if it has any.  It
   is emitted as RECORD, so this needs `emit='.  */
void write_cost_note (const sp_record &record, const sp_graph &graph,
                      const sp_function_profile &profile);

/* Write the source lines and the feature attributions of FUNCTION, which is
   emitted as RECORD.  Do nothing if RECORD is null.  */
void write_function_notes (const exported_function &function,
                           const sp_record *record,
                           const sp_callee_summaries &callees);

/* Write the blocks of a superblock or a superblock loop.  Call these before
   the blocks are copied.  */
void write_superblock_note (const exported_function &function,
                            const sp_superblock_plan &plan,
                            const sp_superblock_tail &tail);
void write_superblock_loop_note (const exported_function &function,
                                 const sp_hot_region &region);

/* Arrange to write the notes beside PROFILE_PATH at the end of the unit.  */
void schedule_notes_file (const char *profile_path);

#endif
