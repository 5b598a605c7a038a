/* Planning of the alignment of functions, loops and jump targets.  */

#ifndef SP_OPTIMIZE_LAYOUT_ALIGNMENT_H
#define SP_OPTIMIZE_LAYOUT_ALIGNMENT_H

#include "ir/machine-cfg.h"
#include "optimize/failure-reason.h"

/* The processor fetches instructions from one aligned line per cycle.  */
enum
{
  SP_LOG2_FETCH_LINE_SIZE = 6,
  SP_FETCH_LINE_SIZE = 1 << SP_LOG2_FETCH_LINE_SIZE
};

/* Special values of max_skip.  */
enum
{
  SP_NO_ALIGNMENT = -1,    /* Remove GCC's alignment.  */
  SP_DEFAULT_ALIGNMENT = 0 /* Keep GCC's alignment.  */
};

struct sp_block_alignment
{
  /* If positive, align the block to a fetch line unless that takes more bytes
     of padding than this, as in the .p2align directive.  */
  int max_skip;

  /* Set if the block is a frequent jump target but is not aligned.  */
  struct sp_failure_reason failure;
};

/* Return a new array with the alignment of each block of CODE, within a budget
   of GROWTH percent.  */
struct sp_block_alignment *
sp_plan_alignment (const struct sp_machine_cfg *code, int growth);

/* Return the max_skip for the entry of CODE.  IS_MEASURED is true if its
   hotness comes from counts.  */
int sp_plan_entry_alignment (const struct sp_machine_cfg *code,
                             bool is_measured);

/* Return the expected bytes of padding before a label with MAX_SKIP.  */
double sp_get_mean_padding (int max_skip);

/* Return the limit on the total expected padding in CODE under GROWTH.  */
double sp_get_alignment_budget (const struct sp_machine_cfg *code, int growth);

#endif
