/* Passes and hooks that keep if-conversion candidates branch-free regardless
   of their hotness.  */

#ifndef SP_PLUGIN_IFCVT_CONSTANT_TIME_H
#define SP_PLUGIN_IFCVT_CONSTANT_TIME_H

#include "plugin/export/export.h"
#include "plugin/gcc/compat.h"

struct sp_hot_region;

/* Whether plain GCC may optimize BB for size because the current function runs
   only once.  */
bool may_be_cold_in_baseline_p (basic_block bb);

/* A pass before GCC's optimizations of a function.  Keep its candidates from
   being optimized for size.  */
unsigned keep_ifcvt_candidates_hot ();

/* If-convert the selects of FUNCTION that GCC may convert only without the
   plugin, and return the TODO flags.  PROMOTED is as for
   sp_find_required_conversions.  */
unsigned if_convert_required_selects (const exported_function &function,
                                      const sp_hot_region *promoted);

/* The pass that does so after GCC's last GIMPLE optimization.  */
unsigned if_convert_remaining_selects ();

/* An RTL pass before PRE, which no count restrains and which could enlarge the
   arms of a candidate.  Run GCC's if-conversion first.  */
unsigned run_early_rtl_if_conversion ();

/* The replacement for targetm.noce_conversion_profitable_p.  */
bool conversion_profitable_p (rtx_insn *sequence, noce_if_info *info);

#endif
