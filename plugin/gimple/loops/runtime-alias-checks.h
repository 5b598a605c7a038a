/* Runtime alias checks between an access and the refs that a superblock loop
   keeps in registers.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_RUNTIME_ALIAS_CHECKS_H
#define SP_PLUGIN_GIMPLE_LOOPS_RUNTIME_ALIAS_CHECKS_H

#include "plugin/gcc/compat.h"

/* The bytes from BASE + START up to, but excluding, BASE + END.  */
struct address_range
{
  tree base;
  HOST_WIDE_INT start, end;
};

/* Append to BB a condition that is true if REFERENCE overlaps RANGE, and
   return it.  Its loop-invariant part is appended to PREHEADER.  */
gcond *build_alias_check (basic_block bb, tree reference,
                          const address_range &range, basic_block preheader);

/* Hoist those CHECKS of LOOP that can be evaluated before it for all of its
   iterations.  They become false and are removed from CHECKS, and ENTRY_CHECK,
   which precedes LOOP and is false on entry, becomes their disjunction.
   Return their number.  */
int hoist_alias_checks (class loop *loop, vec<gcond *> &checks,
                        gcond *entry_check);

/* Widen each of CHECKS to cover the later checks of nearby addresses that it
   dominates.  Those become false and are removed from CHECKS.  */
void merge_alias_checks (vec<gcond *> &checks);

#endif
