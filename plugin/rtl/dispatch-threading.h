/* Threading of interpreter dispatch loops.  */

#ifndef SP_PLUGIN_RTL_DISPATCH_THREADING_H
#define SP_PLUGIN_RTL_DISPATCH_THREADING_H

#include "plugin/gcc/compat.h"

/* A pass that duplicates the indirect jump of a dispatch loop into its hot
   cases.  No later pass may edit the CFG.  */
unsigned thread_dispatch ();

#endif
