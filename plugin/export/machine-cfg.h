/* Export of the current function's RTL as an sp_machine_cfg.  */

#ifndef SP_PLUGIN_EXPORT_MACHINE_CFG_H
#define SP_PLUGIN_EXPORT_MACHINE_CFG_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/machine-cfg.h"
}

/* Return true if the current function can be exported: it is optimized for
   speed, has counts, and starts in the hot partition.  */
bool machine_cfg_exportable_p ();

/* The machine CFG of the current function, and the map from its block indexes
   back to GCC's blocks.  */
struct exported_machine_cfg
{
  exported_machine_cfg ();
  ~exported_machine_cfg ();

  sp_machine_cfg code;
  auto_vec<basic_block> blocks;
};

#endif
