/* Pinned functions: those that assemble, link or fit on the stack only if they
   are compiled as in the baseline.  For example, an asm that defines a symbol
   must not be duplicated, and __builtin_constant_p must keep its value.

   Any change of a probability can make one of GCC's passes duplicate a block
   or discover a constant.  A pinned function therefore keeps GCC's guesses and
   options, and is not transformed.  A worklist algorithm propagates the pin to
   each caller that the baseline may inline the function into or clone it for.
   The reasons for a pin are streamed to an LTO link.  */

#include "plugin/ipa/pinning.h"

#include "plugin/function-info.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/exports.h"
#include "plugin/ipa/recursion.h"

enum pin_reason
{
  DEFINES_SYMBOL = 1 << 0, /* Or assumes its section.  */
  DEPENDS_ON_CONSTANTS = 1 << 1,
  RECURSIVE_FRAME = 1 << 2, /* Not propagated to callers.  */

  /* Not a pin yet, but the LTO link may find a pinned callee.  */
  CALLS_OTHER_UNIT = 1 << 3,

  /* An asm needs that register, so no caller or callee may bring code that
     needs a frame pointer.  */
  USES_FRAME_POINTER = 1 << 4
};

static unsigned
get_reasons (tree fndecl)
{
  return get_function_info (fndecl).get_pin_reasons ();
}

/* Add REASONS to those of FNDECL, and return true if any is new.  */
static bool
add_reasons (tree fndecl, unsigned reasons)
{
  unsigned old_reasons = get_reasons (fndecl);

  if ((reasons & ~old_reasons) == 0)
    return false;
  get_function_info (fndecl).set_pin_reasons (old_reasons | reasons);
  return true;
}

bool
pinned_p (tree fndecl)
{
  return get_reasons (fndecl) & ~CALLS_OTHER_UNIT;
}

bool
calls_other_unit_p (tree fndecl)
{
  return get_reasons (fndecl) & CALLS_OTHER_UNIT;
}

static bool
has_nonconstant_integer_argument_p (const gcall *call)
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    {
      tree argument = gimple_call_arg (call, i);

      if (INTEGRAL_TYPE_P (TREE_TYPE (argument))
          && !is_gimple_min_invariant (argument))
        return true;
    }
  return false;
}

bool
may_reach_pinned_unit_p (const gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  cgraph_node *callee = fndecl ? cgraph_node::get (fndecl) : nullptr;

  if (!flag_generate_lto || !callee
      || !has_nonconstant_integer_argument_p (call))
    return false;
  return callee->definition
             ? calls_other_unit_p (callee->ultimate_alias_target ()->decl)
             : !fndecl_built_in_p (fndecl) && !DECL_IN_SYSTEM_HEADER (fndecl);
}

/* Whether ASM_STMT has an operand that its constraint requires to be an
   immediate, but that is not a constant yet.  */
static bool
has_unresolved_immediate_p (const gasm *asm_stmt)
{
  for (unsigned i = 0; i < gimple_asm_ninputs (asm_stmt); i++)
    {
      tree operand = gimple_asm_input_op (asm_stmt, i);
      const char *constraint
          = TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (operand)));

      if (!constraint[strspn (constraint, "%,insEFIJKLMNOPWZe")]
          && !is_gimple_min_invariant (TREE_VALUE (operand)))
        return true;
    }
  return false;
}

/* Whether the success of the build or the result of the program depends on
   which values are known to be constant at CALL.  The tests in system headers
   only select a faster implementation or a warning, unless they guard a
   function with the attribute `error'.  */
static bool
depends_on_constants_p (const gcall *call)
{
  tree callee = gimple_call_fndecl (call);

  if (!callee)
    return false;
  if (lookup_attribute ("error", DECL_ATTRIBUTES (callee)))
    return true;
  return (fndecl_built_in_p (callee, BUILT_IN_CONSTANT_P)
          || fndecl_built_in_p (callee, BUILT_IN_OBJECT_SIZE)
          || lookup_attribute ("warning", DECL_ATTRIBUTES (callee)))
         && !in_system_header_at (gimple_location (call));
}

static unsigned
get_stmt_reasons (const gimple *stmt)
{
  if (const gasm *asm_stmt = dyn_cast<const gasm *> (stmt))
    return (defines_symbol_p (asm_stmt) || assumes_text_section_p (asm_stmt)
                ? DEFINES_SYMBOL
                : 0)
           | (uses_frame_pointer_p (asm_stmt) ? USES_FRAME_POINTER : 0)
           | (has_unresolved_immediate_p (asm_stmt) ? DEPENDS_ON_CONSTANTS
                                                    : 0);
  if (const gcall *call = dyn_cast<const gcall *> (stmt))
    return (depends_on_constants_p (call) ? DEPENDS_ON_CONSTANTS : 0)
           | (may_reach_pinned_unit_p (call) ? CALLS_OTHER_UNIT : 0);
  return 0;
}

/* Whether NODE has a call that could lead back to it.  */
static bool
may_recurse_p (cgraph_node *node)
{
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (call->callee->definition || may_call_back_p (call))
      return true;
  return node->indirect_calls;
}

/* Return the reasons to pin NODE that it does not inherit from a callee.  */
static unsigned
find_local_reasons (cgraph_node *node)
{
  unsigned flags = get_baseline_symbol_flags (node), reasons = 0;
  basic_block bb;

  /* Recursive inlining and function splitting both depend on probabilities,
     and both change the stack usage of a recursion.  */
  if ((flags & BASELINE_SELF_INLINED)
      || ((flags & BASELINE_SPLIT_FRAME) && may_recurse_p (node)))
    reasons = RECURSIVE_FRAME;
  FOR_EACH_BB_FN (bb, DECL_STRUCT_FUNCTION (node->decl))
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      reasons |= get_stmt_reasons (gsi_stmt (gsi));
  return reasons;
}

/* If NODE is pinned, forbid the inlining and cloning of it that the baseline
   does not do.  Without a baseline, forbid them only where they cannot be
   required and could duplicate a symbol.  Inlining a function that has a
   single call site does not duplicate it.  */
static void
forbid_copies (cgraph_node *node)
{
  unsigned reasons
      = get_reasons (node->decl)
        & (DEFINES_SYMBOL | DEPENDS_ON_CONSTANTS | USES_FRAME_POINTER);
  unsigned flags = get_baseline_symbol_flags (node);

  if (!reasons || DECL_EXTERNAL (node->decl)
      || DECL_DISREGARD_INLINE_LIMITS (node->decl))
    return;
  if (!baseline_known_p ()
      && (reasons != DEFINES_SYMBOL
          || (single_call_site_p (node) && !node->has_aliases_p ())))
    return;
  if (!(flags & BASELINE_CLONED))
    add_attribute (node->decl, "noclone");
  if (!(flags & BASELINE_INLINED))
    {
      DECL_UNINLINABLE (node->decl) = true;
      if (ipa_fn_summaries && ipa_fn_summaries->get (node))
        ipa_fn_summaries->get (node)->inlinable = false;
    }
}

/* Return the reasons that the caller of CALL inherits from the callee.  */
static unsigned
get_inherited_reasons (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  unsigned reasons = get_reasons (callee->decl) & ~RECURSIVE_FRAME;

  if (baseline_may_inline_p (call)
      || (get_baseline_symbol_flags (callee) & BASELINE_CLONED))
    return reasons;

  /* IPA-CP also propagates constants into a function that is not inlined.  */
  return baseline_known_p () ? 0 : reasons & ~DEFINES_SYMBOL;
}

/* Propagate the reasons of NODE to its callers, and push those that change
   onto WORKLIST.  This is a callback for call_for_symbol_and_aliases.  */
static bool
pin_callers (cgraph_node *node, void *worklist)
{
  for (cgraph_edge *call = node->callers; call; call = call->next_caller)
    if (add_reasons (call->caller->decl, get_inherited_reasons (call)))
      ((vec<cgraph_node *> *)worklist)->safe_push (call->caller);
  return false;
}

void
propagate_pins ()
{
  auto_vec<cgraph_node *> worklist;
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    if (get_reasons (node->decl))
      worklist.safe_push (node);
  while (!worklist.is_empty ())
    worklist.pop ()->call_for_symbol_and_aliases (pin_callers, &worklist,
                                                  true);
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    forbid_copies (node);
}

static void
dump_pin (cgraph_node *node)
{
  unsigned reasons = get_reasons (node->decl);

  dump_printf_loc (
      MSG_MISSED_OPTIMIZATION,
      dump_user_location_t::from_function_decl (node->decl),
      "staticprof: %s keeps GCC's own guesses: %s\n", node->name (),
      reasons & DEFINES_SYMBOL ? "an asm defines a symbol or selects .text"
      : reasons & USES_FRAME_POINTER
          ? "an asm uses the frame pointer's register"
      : reasons & DEPENDS_ON_CONSTANTS
          ? "it depends on which values are constants"
          : "they determine the stack usage of its recursion");
}

unsigned
compute_baseline_and_pins ()
{
  cgraph_node *node;

  if (!flag_generate_lto)
    compute_baseline (BEFORE_EARLY_STAGE);
  if (in_baseline_process_p () || !any_optimized_function_p ())
    return 0;
  if (!baseline_known_p () && !flag_generate_lto)
    keep_exported_symbols ();

  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_ssa_body_p (node))
      add_reasons (node->decl, find_local_reasons (node));
  propagate_pins ();
  if (dump_enabled_p ())
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      if (pinned_p (node->decl))
        dump_pin (node);
  return 0;
}
