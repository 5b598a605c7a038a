/* The baseline: the decisions of GCC's interprocedural passes without the
   plugin.  */

#ifndef SP_PLUGIN_IPA_BASELINE_H
#define SP_PLUGIN_IPA_BASELINE_H

#include "plugin/gcc/compat.h"

/* What the baseline did with a symbol, a call site or an inline stack.  */
enum baseline_flag
{
  /* It was inlined at least once.  */
  BASELINE_INLINED = 1 << 0,

  /* At least one call remains.  */
  BASELINE_CALLED = 1 << 1,

  /* It was inlined, except for a part that was split from it.  */
  BASELINE_PARTIAL = 1 << 2,

  /* The object file defines the symbol.  */
  BASELINE_DEFINED = 1 << 3,

  /* IPA-CP or IPA-SRA cloned it.  */
  BASELINE_CLONED = 1 << 4,

  /* It was inlined into itself.  */
  BASELINE_SELF_INLINED = 1 << 5,

  /* A part that was split from it has a large stack frame.  */
  BASELINE_SPLIT_FRAME = 1 << 6
};

/* The position in the pass pipeline at which the baseline process starts.  */
enum baseline_start
{
  BEFORE_EARLY_PASSES,
  BEFORE_EARLY_STAGE,
  BEFORE_INLINER
};

/* Compute the baseline from START, which is the current position, unless that
   has been attempted before.  Like fork, this also returns in the baseline
   process.  */
void compute_baseline (baseline_start start);

/* Whether the baseline has been computed successfully.  */
bool baseline_known_p ();

bool in_baseline_process_p ();

/* Send the results of the baseline process, whose inliner has run, to its
   parent, and exit.  */
[[noreturn]] void finish_baseline_process ();

/* Whether the plugin may optimize any function of the unit.  */
bool any_optimized_function_p ();

/* Return the baseline_flag flags of SYMBOL, or their union over all copies of
   CALL.  The result is 0 if the baseline is unknown or lacks the item.  */
unsigned get_baseline_symbol_flags (symtab_node *symbol);
unsigned get_baseline_call_flags (cgraph_edge *call);

/* Return the flags of the inline stack of CALL, or 0 if the baseline has no
   such stack.  */
unsigned get_baseline_stack_flags (cgraph_edge *call);

/* Whether the baseline may inline CALL in some context.  */
bool baseline_may_inline_p (cgraph_edge *call);

/* Whether the baseline inlines every call that is inlined into ROOT.  */
bool inlined_as_in_baseline_p (cgraph_node *root);

/* Gate overrides for function splitting and for the analyzer.  ENABLED is the
   result without them.  */
bool gate_baseline_splitting (bool enabled);
bool gate_baseline_analyzer (bool enabled);

#endif
