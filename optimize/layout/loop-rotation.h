/* Rotation of small loops in a block order.  */

#ifndef SP_OPTIMIZE_LAYOUT_LOOP_ROTATION_H
#define SP_OPTIMIZE_LAYOUT_LOOP_ROTATION_H

#include "ir/machine-cfg.h"

/* Rotate each small loop in ORDER, a permutation of the blocks of CODE, that
   would execute an unconditional jump in every iteration.  Return the number
   of rotated loops.  */
int sp_rotate_loops (const struct sp_machine_cfg *code, int *order);

#endif
