/* Separate versions of a small function for the primary thread and others.  */

#ifndef SP_PLUGIN_INSTRUMENT_THREADS_VERSIONING_H
#define SP_PLUGIN_INSTRUMENT_THREADS_VERSIONING_H

#include "plugin/gcc/compat.h"

/* Version the current function if it is small and has lookups with a stack
   test.  Its SSA form must be up to date, and remains so.  */
void version_for_threads ();

#endif
