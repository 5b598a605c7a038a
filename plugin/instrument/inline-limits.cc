/* Some programs link only if a function is inlined, and probes can make it
   exceed GCC's size limits.  Such a function gets DECL_DISREGARD_INLINE_LIMITS
   if it is within the limits without its probes.  The flag is set during
   instrumentation, so that LTO streams it.  */

#include "plugin/instrument/inline-limits.h"

#include "plugin/gcc/functions.h"
#include "plugin/instrument/asm-symbols.h"
#include "plugin/instrument/unit-data.h"
#include "plugin/ipa/inlining.h"

/* GCC's inline hints raise a size limit by at most this factor.  */
static const int max_hint_factor = 4;

/* The factor for a function without an out-of-line definition, most of which
   constant arguments may fold away.  */
static const int extern_inline_factor = 16;

static int
estimate_current_function_size ()
{
  basic_block bb;
  int size = 0;

  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      size += estimate_num_insns (gsi_stmt (gsi), &eni_size_weights);
  return size;
}

/* Return the largest size at which GCC might inline FNDECL.  */
static int
get_max_inline_size (tree fndecl)
{
  int limit = DECL_DECLARED_INLINE_P (fndecl) ? param_max_inline_insns_single
                                              : param_max_inline_insns_auto;

  return limit
         * (extern_inline_p (fndecl) ? extern_inline_factor : max_hint_factor);
}

/* Whether the unit takes the address of a C inline function of its own, which
   may have no out-of-line definition.  */
static bool
inline_function_address_taken_p ()
{
  instrumentation_state &state = get_instrumentation_state ();
  cgraph_node *node;

  if (!std::exchange (state.inline_addresses_analyzed, true))
    FOR_EACH_DEFINED_FUNCTION (node)
      state.inline_address_taken |= node->address_taken
                                    && extern_inline_p (node->decl)
                                    && !DECL_IN_SYSTEM_HEADER (node->decl);
  return state.inline_address_taken;
}

bool
may_need_direct_call_p (const gcall *call)
{
  tree pointer = gimple_call_fn (call);

  return pointer && TREE_CODE (pointer) == SSA_NAME
         && SSA_NAME_IS_DEFAULT_DEF (pointer)
         && inline_function_address_taken_p ();
}

void
exempt_from_inline_limits ()
{
  auto &exempted_sizes = get_instrumentation_state ().exempted_sizes;
  tree fndecl = current_function_decl;
  cgraph_node *node = cgraph_node::get (fndecl);
  bool needs_inlining = may_need_inlining_p (node);
  int size = 0;

  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (const int *callee_size = exempted_sizes.get (
            DECL_UID (call->callee->ultimate_alias_target ()->decl)))
      {
        /* The callee's constant arguments may come from this function's
           callers.  */
        needs_inlining |= DECL_DECLARED_INLINE_P (fndecl);
        size += *callee_size;
      }
  for (cgraph_edge *call = node->indirect_calls; call;
       call = call->next_callee)
    needs_inlining |= may_need_direct_call_p (call->call_stmt);
  if (!needs_inlining || DECL_UNINLINABLE (fndecl)
      || (!DECL_EXTERNAL (fndecl) && has_symbol_asm_p ()))
    return;
  size += estimate_current_function_size ();
  if (size > get_max_inline_size (fndecl))
    return;
  exempted_sizes.put (DECL_UID (fndecl), size);
  DECL_DISREGARD_INLINE_LIMITS (fndecl) = 1;
}
