/* The pass staticprof_lookups, which removes redundant thread lookups and then
   calls version_for_threads.  */

#ifndef SP_PLUGIN_INSTRUMENT_THREADS_LOOKUP_MOTION_H
#define SP_PLUGIN_INSTRUMENT_THREADS_LOOKUP_MOTION_H

#include "plugin/gcc/compat.h"

bool gate_lookup_motion ();
unsigned move_thread_lookups ();

#endif
