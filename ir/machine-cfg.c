/* Hotness tests and block offsets for the machine CFG.  */

#include "ir/machine-cfg.h"

#include "ir/function-profile.h"
#include "support/memory.h"

#include <stdlib.h>

bool
sp_known_not_hot_p (const struct sp_machine_cfg *machine, double frequency)
{
  return machine->hotness > 0
         && frequency * machine->hotness < SP_NOT_HOT_THRESHOLD;
}

bool
sp_may_drop_alignment_p (const struct sp_machine_cfg *machine,
                         double frequency)
{
  return machine->hotness > SP_MIN_HOTNESS
         && sp_known_not_hot_p (machine, frequency);
}

double
sp_get_max_frequency (const struct sp_machine_cfg *machine)
{
  double max = 0;

  for (int b = 0; b < machine->cfg.n_blocks; b++)
    max = SP_MAX (max, machine->blocks[b].frequency);
  return max;
}

int *
sp_compute_block_offsets (const struct sp_machine_cfg *machine)
{
  int *offsets = SP_NEW (int, machine->cfg.n_blocks + 1);

  for (int b = 0; b < machine->cfg.n_blocks; b++)
    offsets[b + 1] = offsets[b] + machine->blocks[b].size;
  return offsets;
}

void
sp_machine_cfg_free (struct sp_machine_cfg *machine)
{
  sp_cfg_free (&machine->cfg);
  free (machine->blocks);
  free (machine->flow);
}
