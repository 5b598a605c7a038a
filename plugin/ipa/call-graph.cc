/* Queries and edits of the call graph that the interprocedural passes share:
   the origins of clones and split parts, and the inliner's view of a call.  */

#include "plugin/ipa/call-graph.h"

extern "C"
{
#include "support/hash.h"
}

auto_vec<cgraph_node *>
get_bottom_up_order ()
{
  auto_vec<cgraph_node *> order;

  order.safe_grow (symtab->cgraph_count + 1);
  order.truncate (ipa_reverse_postorder (order.address ()));
  order.reverse ();
  return order;
}

auto_vec<tree>
get_top_down_declarations ()
{
  auto_vec<tree> functions;

  for (cgraph_node *node : get_bottom_up_order ())
    if (inline_root_p (node))
      functions.safe_push (node->decl);
  functions.reverse ();
  return functions;
}

bool
inline_root_p (cgraph_node *node)
{
  return node && node->has_gimple_body_p () && !node->inlined_to
         && ipa_fn_summaries->get (node);
}

cgraph_node *
get_clone_root (cgraph_node *node)
{
  while (node->clone_of)
    node = node->clone_of;
  return node;
}

tree
get_origin (cgraph_node *node)
{
  return DECL_ORIGIN (get_clone_root (node)->decl);
}

cgraph_node *
get_outermost_caller (const cgraph_edge *call)
{
  return call->caller->inlined_to ? call->caller->inlined_to : call->caller;
}

bool
calls_own_part_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();

  return callee->split_part && !call->caller->split_part
         && get_origin (callee) == get_origin (call->caller);
}

unsigned
get_streamed_call_uid (const cgraph_edge *call)
{
  return call->call_stmt ? gimple_uid (call->call_stmt) + 1
                         : call->lto_stmt_uid;
}

uint64_t
hash_early_inline_stack (const gimple *stmt)
{
  uint64_t hash = 0;

  for (tree block = keeps_inlined_scopes ? gimple_block (stmt) : NULL_TREE;
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      hash = sp_hash_combine (hash,
                              LOCATION_LOCUS (BLOCK_SOURCE_LOCATION (block)));
  return hash;
}

bool
single_call_site_p (cgraph_node *node)
{
  return node->callers && !node->callers->next_caller
         && node->only_called_directly_p ();
}

bool
inline_candidate_p (cgraph_edge *call)
{
  cgraph_node *callee = call->callee->ultimate_alias_target ();
  const ipa_fn_summary *summary = ipa_fn_summaries->get (callee);

  return call->inline_failed && callee->definition && summary
         && summary->inlinable && !DECL_DISREGARD_INLINE_LIMITS (callee->decl)
         && cgraph_inline_failed_type (call->inline_failed) != CIF_FINAL_ERROR
         && ipa_call_summaries->get (call)
         && !lookup_attribute (
             "flatten", DECL_ATTRIBUTES (get_outermost_caller (call)->decl));
}

int
get_inline_limit (const cgraph_edge *call, const cl_optimization *optimization)
{
  return DECL_DECLARED_INLINE_P (call->callee->decl)
             ? optimization->x_param_max_inline_insns_single
             : optimization->x_param_max_inline_insns_auto;
}

int
get_baseline_inline_limit (const cgraph_edge *call)
{
  return get_inline_limit (call,
                           TREE_OPTIMIZATION (optimization_default_node));
}

dump_user_location_t
get_call_location (cgraph_edge *call)
{
  return call->call_stmt
             ? call->call_stmt
             : dump_user_location_t::from_function_decl (call->caller->decl);
}

void
reject_call (cgraph_edge *call, sp_failure_reason reason)
{
  /* The inliner treats this code as a final error.  */
  call->inline_failed = CIF_UNSPECIFIED;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_call_location (call),
                     "staticprof: %s not inlined: %s\n", call->callee->name (),
                     sp_format_failure_reason (reason).text);
}
