/* The bodies of the passes that keep GCC from pessimizing small, rare
   loops.  */

#ifndef SP_PLUGIN_ANNOTATE_LOOP_COUNTS_H
#define SP_PLUGIN_ANNOTATE_LOOP_COUNTS_H

#include "plugin/gcc/compat.h"

/* These precede invariant motion and register allocation, and
   restore_loop_counts follows each.  */
unsigned raise_counts_for_invariant_motion ();
unsigned raise_counts_for_register_allocation ();
unsigned restore_loop_counts ();

/* This precedes block reordering.  */
unsigned favor_loop_iteration ();

#endif
