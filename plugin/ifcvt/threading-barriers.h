/* Passes that keep jump threading away from if-conversion candidates.  */

#ifndef SP_PLUGIN_IFCVT_THREADING_BARRIERS_H
#define SP_PLUGIN_IFCVT_THREADING_BARRIERS_H

#include "plugin/gcc/compat.h"

/* Passes before and after each group of GIMPLE passes that thread jumps.  */
unsigned insert_threading_barriers ();
unsigned remove_threading_barriers ();

/* Passes before the first RTL pass that threads jumps, and after the last.  */
unsigned disable_rtl_threading ();
unsigned restore_rtl_threading ();

#endif
