/* The inliner of the calls that the planner has accepted.  */

#ifndef SP_PLUGIN_IPA_TOP_DOWN_INLINING_H
#define SP_PLUGIN_IPA_TOP_DOWN_INLINING_H

/* Inline each copy of an accepted call that is profitable in its context, and
   reject the other copies.  This runs just before GCC's inliner, except in an
   LTO link, where that asserts that no call is inlined yet.  */
unsigned inline_top_down ();

/* In an LTO link, keep GCC's inliner from the calls that inline_top_down will
   decide on after it.  */
void defer_top_down_inlining ();
bool gate_deferred_inlining ();

#endif
