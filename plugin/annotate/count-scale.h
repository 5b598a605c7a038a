/* Queries on the kind of counts that a function has, and the passes that keep
   GCC from optimizing a block for size because of the plugin's counts.  */

#ifndef SP_PLUGIN_ANNOTATE_COUNT_SCALE_H
#define SP_PLUGIN_ANNOTATE_COUNT_SCALE_H

#include "plugin/gcc/compat.h"

/* Whether the current function has the plugin's whole-program counts, even if
   inlining or cloning has scaled them down to zero.  */
bool has_measured_counts_p ();

/* Whether the current function has the plugin's counts of either kind, rather
   than GCC's own feedback or guesses.  */
bool has_plugin_counts_p ();

/* Whether BB has a count, and GCC has not determined that it never
   executes.  */
bool may_run_p (basic_block bb);

/* Whether BB is hot by the plugin's whole-program counts.  */
bool measured_hot_p (basic_block bb);

/* Whether GCC would optimize a loop of the current function for size because
   of the plugin's counts, and the function may be marked hot.  */
bool has_cold_loop_p ();

/* The bodies of passes.  The first follows inlining and each pass that scales
   whole loops down; the second precedes the choice of a section.  */
unsigned keep_blocks_hot ();
unsigned restore_node_frequency ();

#endif
