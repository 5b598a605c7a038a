/* Source locations for reports on RTL.  */

#ifndef SP_PLUGIN_RTL_LOCATIONS_H
#define SP_PLUGIN_RTL_LOCATIONS_H

#include "plugin/gcc/compat.h"
#include "plugin/output/remarks.h"

/* Return the location of the last instruction of BB that has one, or else that
   of the current function.  */
inline dump_user_location_t
get_rtl_block_location (basic_block bb)
{
  rtx_insn *insn;

  FOR_BB_INSNS_REVERSE (bb, insn)
  {
    if (NONDEBUG_INSN_P (insn) && INSN_HAS_LOCATION (insn))
      return insn;
  }
  return get_function_location ();
}

#endif
