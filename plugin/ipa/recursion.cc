/* Keep inlining beyond the baseline from enlarging the stack frames of a
   recursion.  optimize/ipa/recursion.c has the limits.

   A function may recurse if it is in a cycle of the call graph, or if it both
   calls and is called by unknown code, transitively.  The limit on its frame
   also applies to every callee that may be inlined into it.  Each of these
   properties is propagated with a worklist, in time linear in the size of the
   call graph: a limit only decreases, from a bounded value.  */

#include "plugin/ipa/recursion.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/ipa/accepted-calls.h"
#include "plugin/gimple/return-path.h"
#include "plugin/ipa/baseline.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/options-editor.h"

extern "C"
{
#include "optimize/failure-reason.h"
#include "optimize/ipa/inlining.h"
#include "optimize/ipa/recursion.h"
}

struct frame_info
{
  bool calls_unknown, called_by_unknown; /* Both are transitive.  */

  /* This includes the callees that the baseline may inline.  */
  sp_stack_frame frame;

  /* The strictest among the functions that this one may be inlined into.  */
  sp_frame_limit limit;

  /* That of the function itself.  */
  sp_frame_limit own_limit;
};

/* Indexed by cgraph_node::get_uid.  */
using frame_table = auto_vec<frame_info>;

enum class direction
{
  to_callers,
  to_callees
};

/* Whether FNDECL belongs to the C++ runtime, which calls user code to allocate
   and to do I/O but is not part of a deep recursion.  */
static bool
cxx_runtime_function_p (tree fndecl)
{
  const char *symbol = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fndecl));
  tree outermost = fndecl;

  if (DECL_IS_REPLACEABLE_OPERATOR (fndecl)
      || strncmp (symbol, "__cxa_", strlen ("__cxa_")) == 0)
    return true;
  for (tree scope = fndecl;
       scope && TREE_CODE (scope) != TRANSLATION_UNIT_DECL;
       scope = get_containing_scope (scope))
    outermost = scope;

  /* Users may specialize templates of namespace std.  */
  return DECL_IN_SYSTEM_HEADER (fndecl)
         && TREE_CODE (outermost) == NAMESPACE_DECL && DECL_NAME (outermost)
         && id_equal (DECL_NAME (outermost), "std");
}

bool
may_call_back_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  return callee->get_availability (call->caller) <= AVAIL_INTERPOSABLE
         && !(flags_from_decl_or_type (callee->decl)
              & (ECF_LEAF | ECF_NORETURN))
         && !fndecl_built_in_p (callee->decl)
         && (callee->definition || !cxx_runtime_function_p (callee->decl));
}

/* Whether unknown code, other than the program's startup code, can call
   NODE.  */
static bool
escapes_p (cgraph_node *node)
{
  return !node->only_called_directly_p ()
         && !(DECL_NAME (node->decl) && MAIN_NAME_P (DECL_NAME (node->decl))
              && !node->address_taken);
}

/* Compute the transitive closure of the member FLAG of TABLE in the direction
   FLOW.  */
static void
propagate_flag (frame_table &table, bool frame_info::*flag, direction flow)
{
  auto_vec<cgraph_node *> worklist;
  cgraph_node *node;
  ipa_ref *alias;
  auto set_flag = [&] (cgraph_node *neighbor)
    {
      if (!std::exchange (table[neighbor->get_uid ()].*flag, true))
        worklist.safe_push (neighbor);
    };

  FOR_EACH_DEFINED_FUNCTION (node)
    if (table[node->get_uid ()].*flag)
      worklist.safe_push (node);
  while (!worklist.is_empty ())
    {
      node = worklist.pop ();
      if (flow == direction::to_callees)
        for (cgraph_edge *call = node->callees; call; call = call->next_callee)
          set_flag (call->callee->ultimate_alias_target ());
      else
        {
          for (cgraph_edge *call = node->callers; call;
               call = call->next_caller)
            set_flag (call->caller);
          FOR_EACH_ALIAS (node, alias)
          {
            set_flag (dyn_cast<cgraph_node *> (alias->referring));
          }
        }
    }
}

/* Fill the entry of NODE from its summary and the entries of its callees.  */
static void
analyze_function (frame_table &table, cgraph_node *node)
{
  const ipa_size_summary *summary = ipa_size_summaries->get (node);
  frame_info &info = table[node->get_uid ()];
  long inlined_bytes = 0;

  if (!summary)
    return;
  info.called_by_unknown = escapes_p (node);
  info.calls_unknown = node->indirect_calls;
  info.frame.code_size = summary->self_size;
  info.frame.pressure
      = get_function_info (node->decl).get_register_pressure ();
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      cgraph_node *callee = call->callee->ultimate_alias_target ();
      const sp_stack_frame &inlined = table[callee->get_uid ()].frame;

      info.calls_unknown |= may_call_back_p (call);
      info.frame.is_dynamic
          |= fndecl_built_in_p (callee->decl, BUILT_IN_NORMAL)
             && ALLOCA_FUNCTION_CODE_P (DECL_FUNCTION_CODE (callee->decl));
      if (callee != node && baseline_may_inline_p (call))
        {
          inlined_bytes = MAX (inlined_bytes, inlined.bytes);
          info.frame.is_dynamic |= inlined.is_dynamic;
          info.frame.pressure = MAX (info.frame.pressure, inlined.pressure);
          info.frame.code_size
              = MIN (info.frame.code_size + inlined.code_size, INT_MAX / 2);
        }
    }
  info.frame.bytes = summary->estimated_self_stack_size + inlined_bytes;
}

bool
in_cycle_p (cgraph_node *node)
{
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (ipa_edge_within_scc (call))
      return true;
  return node->indirect_calls && node->address_taken;
}

bool
may_be_inlined_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  int limit = get_inline_limit (call, opts_for_fn (call->caller->decl));

  if (baseline_may_inline_p (call))
    return true;
  return inline_candidate_p (call)
         && (accepted_call_p (call) || !call->callee->callers->next_caller
             || DECL_DISREGARD_INLINE_LIMITS (callee->decl)
             || estimate_edge_growth (call) < SP_INLINE_HINT_FACTOR * limit);
}

/* Whether CALL may become a sibling call.  In an LTO link, this loads the body
   of its caller.  */
static bool
in_tail_position_p (cgraph_edge *call)
{
  if (!call->call_stmt)
    get_clone_root (call->caller)->get_untransformed_body ();
  return !call->call_stmt || may_be_sibling_call_p (call);
}

bool
has_recursive_frame_p (cgraph_node *node)
{
  bool in_cycle = false;

  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (ipa_edge_within_scc (call))
      {
        if (!in_tail_position_p (call))
          return true;
        in_cycle = true;
      }

  /* The profile has the cycles through other units.  An LTO link sees their
     calls, which the loop has then checked.  */
  return get_function_info (node->decl).recursive_p ()
         && !(in_cycle && in_lto_p);
}

/* Check whether CALL may be inlined without enlarging a recursive frame.  */
static sp_failure_reason
check_call (const frame_table &table, cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  /* If the baseline does not call a split part, then that part is in the frame
     of its function there too.  */
  if (calls_own_part_p (call)
      && !(get_baseline_call_flags (call) & BASELINE_CALLED))
    return sp_accept ();
  if (get_origin (callee) == get_origin (call->caller)
      && !calls_own_part_p (call))
    return sp_reject ("recursive inlining would use more stack");

  /* An LTO link loads a body only if its frame is large.  */
  if (sp_needs_sibling_call_p (&table[call->caller->get_uid ()].frame,
                               &table[callee->get_uid ()].own_limit,
                               call->call_stmt)
      && in_tail_position_p (call))
    return sp_reject ("a recursion would keep the frame that a sibling call "
                      "releases");
  return sp_check_frame_growth (
      &table[call->caller->get_uid ()].limit, &table[callee->get_uid ()].frame,
      estimate_edge_growth (call), get_baseline_inline_limit (call));
}

/* Reject the calls in NODE that would enlarge its frame.  Propagate its
   limit to the callees that may still be inlined, and push those that
   change onto WORKLIST.  */
static void
limit_frame (frame_table &table, cgraph_node *node,
             bool extra_inlining_p (cgraph_edge *),
             vec<cgraph_node *> &worklist)
{
  sp_frame_limit limit = table[node->get_uid ()].limit;

  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      cgraph_node *callee = call->callee->ultimate_alias_target ();
      frame_info &info = table[callee->get_uid ()];
      bool is_extra = inline_candidate_p (call) && extra_inlining_p (call);

      if (is_extra)
        {
          sp_failure_reason failure = check_call (table, call);

          if (sp_failed_p (failure))
            reject_call (call, failure);
        }
      if (may_be_inlined_p (call)
          && sp_inherit_frame_limit (&info.limit, &limit,
                                     is_extra ? info.frame.bytes : 0))
        worklist.safe_push (callee);
    }
}

/* Keep NODE from being inlined into itself, unless the baseline does that.
   This needs options, because inlining the rest of a cycle creates recursive
   calls that cannot be rejected in advance.  */
static void
forbid_recursive_inlining (cgraph_node *node)
{
  if (!baseline_known_p () || !may_optimize_p (node->decl)
      || function_options_fixed_p (node->decl) || gcc_has_feedback_p ()
      || (get_baseline_symbol_flags (node) & BASELINE_SELF_INLINED))
    return;

  options_editor limits (node->decl);
  limits.values.x_param_max_inline_insns_recursive = 0;
  limits.values.x_param_max_inline_insns_recursive_auto = 0;
  limits.commit ();
}

void
limit_recursive_frames (bool extra_inlining_p (cgraph_edge *))
{
  auto_vec<cgraph_node *> order, worklist;
  frame_table table;
  cgraph_node *node;

  /* Analyze callees before their callers.  */
  table.safe_grow_cleared (symtab->cgraph_max_uid);
  for (cgraph_node *function : get_bottom_up_order ())
    analyze_function (table, function);
  propagate_flag (table, &frame_info::calls_unknown, direction::to_callers);
  propagate_flag (table, &frame_info::called_by_unknown,
                  direction::to_callees);

  order.safe_grow (symtab->cgraph_count + 1);
  ipa_reduced_postorder (order.address (), true, nullptr);
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      frame_info &info = table[node->get_uid ()];
      sp_stack_frame frame = info.frame;

      /* Without a baseline, that size is only an upper bound.  */
      if (!baseline_known_p ())
        frame.bytes = 0;

      bool may_reenter = info.calls_unknown && info.called_by_unknown;
      if (may_reenter && !options.profile_path && !in_lto_p)
        get_function_info (node->decl).mark_reentrant ();
      info.limit = sp_get_frame_limit (&frame, in_cycle_p (node), may_reenter);
      info.own_limit = info.limit;
      if (info.limit.recursion >= SP_RECURSION)
        forbid_recursive_inlining (node);
      if (info.limit.recursion != SP_NO_RECURSION)
        worklist.safe_push (node);
    }
  ipa_free_postorder_info ();
  while (!worklist.is_empty ())
    limit_frame (table, worklist.pop (), extra_inlining_p, worklist);
}
