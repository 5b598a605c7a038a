/* Guarded direct calls of interposable functions.  In a shared library, "f
   (x)" becomes

     &f == &f.localalias ? f.localalias (x) : f (x)

   The dynamic linker resolves &f, so the comparison fails whenever another
   object interposes f.  The call of the alias can be inlined.

   If f has guards of its own, the guard of an inlined call makes their
   comparisons too.  GCC then folds the inner guards in that copy of f.

   This runs just before the inliner, where an LTO link sees the callees of
   other units too.  The IPA summaries and the virtual clones exist by then,
   so each edge of the call is duplicated with its summaries, as GCC does for
   a speculative call.  */

#include "plugin/ipa/promotion/direct-calls.h"

#include "plugin/gating.h"
#include "plugin/gcc/probability.h"
#include "plugin/ipa/accepted-calls.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/promotion/guarded-call.h"
#include "plugin/ipa/hotness.h"
#include "plugin/ipa/promotion/indirect-call-promotion.h"
#include "plugin/ipa/recursion.h"
#include "plugin/ipa/required-inlining.h"

extern "C"
{
#include "optimize/params.h"
#include "support/memory.h"
}

/* The guard of a call tests the callee too.  */
static const int max_inner_symbols = SP_MAX_GUARD_SYMBOLS - 1;

bool
symbol_set::try_merge (const symbol_set &other, int max_symbols)
{
  symbol_set result = *this;

  for (int i = 0; i < other.n_symbols; i++)
    {
      int index = 0;

      while (index < n_symbols && symbols[index] != other.symbols[i])
        index++;
      if (index < n_symbols)
        continue;
      if (result.n_symbols >= max_symbols)
        return false;
      result.symbols[result.n_symbols++] = other.symbols[i];
    }
  *this = result;
  return true;
}

/* Whether CALL goes to a definition that only the dynamic linker can replace.
   A weak definition is likely to be replaced, and a guard would keep a call of
   a SIMD function from being vectorized.  */
static bool
calls_interposable_definition_p (cgraph_edge *call)
{
  cgraph_node *symbol = call->callee;
  cgraph_node *callee = symbol->ultimate_alias_target ();

  return symbol->definition && interposable_p (symbol)
         && !symbol->transparent_alias && !DECL_WEAK (symbol->decl)
         && !symbol->ifunc_resolver && !callee->ifunc_resolver
         && callee->has_gimple_body_p () && can_have_local_alias_p (callee)
         && !lookup_attribute ("noipa", DECL_ATTRIBUTES (callee->decl))
         && !lookup_attribute ("omp declare simd",
                               DECL_ATTRIBUTES (symbol->decl))
         && !direct_call_differs_p (symbol->decl)
         && !direct_call_differs_p (callee->decl)
         && call->inline_failed != CIF_OVERWRITABLE && !call->speculative
         && ipa_call_summaries->get (call);
}

static sp_interposable_call
export_interposable_call (cgraph_edge *call,
                          independent_functions &independent)
{
  sp_interposable_call result = {};

  result.hotness = get_call_hotness (call);
  result.is_predicted = !has_measured_count_p (call->caller);
  result.in_loop = ipa_call_summaries->get (call)->loop_depth > 0;
  result.caller_size = ipa_size_summaries->get (call->caller)->self_size;
  if (inline_candidate_p (call) && inlinable_target_p (call->callee)
      && independent.contains_p (call->callee))
    {
      result.growth = estimate_edge_growth (call);
      result.is_inlinable
          = call->maybe_hot_p ()
            && (accepted_call_p (call)
                || result.growth < get_inline_limit (
                       call, opts_for_fn (call->caller->decl)));
    }
  return result;
}

/* A guard in a function's body: DIRECT_CALL replaces FALLBACK if each of the
   TESTED symbols resolves to its local alias.  The first is the callee.  */
struct call_guard
{
  gcall *fallback, *direct_call;
  symbol_set tested;
  bool may_inline;

  /* Whether the guard will be folded where its function is inlined.  */
  bool is_foldable;
};

/* Give the caller of FALLBACK an edge for the direct call of GUARD.  */
static void
add_direct_edge (cgraph_edge *fallback, const call_guard &guard)
{
  cgraph_node *caller = fallback->caller;
  unsigned n_references = caller->num_references ();
  cgraph_edge *direct
      = fallback->clone (caller, guard.direct_call, 0, profile_count::one (),
                         profile_count::one (), false);
  ipa_ref *reference;

  /* IPA-CP has duplicated the references of the constant arguments.  */
  for (unsigned i = n_references; caller->iterate_reference (i, reference);
       i++)
    reference->stmt = guard.direct_call;

  /* A clone may have found the call unreachable.  */
  if (fallback->callee == guard.tested.symbols[0])
    {
      direct->redirect_callee (get_local_symbol (fallback->callee));
      if (!guard.may_inline)
        direct->inline_failed = CIF_UNSPECIFIED;
      fallback->inline_failed = CIF_OVERWRITABLE;
    }
  direct->count = fallback->count.apply_probability (
      from_double (sp_params.call_promotion_max_probability, ADJUSTED));
  fallback->count -= direct->count;

  /* Give CALLER the size that it would have without interposition.  */
  if (guard.is_foldable)
    ipa_call_summaries->get (fallback)->call_stmt_size = 0;
  if (accepted_call_p (direct) && inline_candidate_p (direct)
      && estimate_edge_growth (direct) < get_baseline_inline_limit (direct))
    prioritize_call (direct);
}

/* Return ROOT and all the clones that share its body.  */
static auto_vec<cgraph_node *>
collect_clone_tree (cgraph_node *root)
{
  auto_vec<cgraph_node *> nodes;

  nodes.safe_push (root);
  for (unsigned i = 0; i < nodes.length (); i++)
    for (cgraph_node *clone = nodes[i]->clones; clone;
         clone = clone->next_sibling_clone)
      nodes.safe_push (clone);
  return nodes;
}

/* Update the call graph of ROOT and its clones, whose body has got GUARD.  */
static void
update_clones (cgraph_node *root, const call_guard &guard)
{
  for (cgraph_node *node : collect_clone_tree (root))
    if (cgraph_edge *edge = node->get_edge (guard.fallback))
      {
        add_direct_edge (edge, guard);
        for (int i = 0; i < guard.tested.n_symbols; i++)
          {
            cgraph_node *symbol = guard.tested.symbols[i];

            node->create_reference (symbol, IPA_REF_ADDR);
            node->create_reference (get_local_symbol (symbol), IPA_REF_ADDR);
          }
      }
}

/* Return the reason why CALL, whose body is the current function, cannot be
   guarded, or null.  */
static const char *
check_guard (cgraph_edge *call)
{
  if (gimple_call_fndecl (call->call_stmt) != call->callee->decl)
    return "the call is indirect in the function's body";
  if (const char *message = check_guardable_call (call->call_stmt))
    return message;
  if (!transformation_enabled_p (SP_TRANSFORM_DIRECT_CALLS)
      || !consume_transformation_limit ())
    return "the transformation is disabled";
  return nullptr;
}

/* Insert GUARD, which has no direct call yet, for CALL.  */
static void
insert_guard (cgraph_edge *call, call_guard guard)
{
  cgraph_node *alias = get_local_symbol (call->callee);

  guard.direct_call = insert_guarded_call (
      guard.fallback, alias, sp_params.call_promotion_max_probability);
  for (int i = 1; i < guard.tested.n_symbols; i++)
    extend_guard (guard.direct_call, guard.fallback, guard.tested.symbols[i]);

  /* This keeps the inliner from removing the alias with its last call.  */
  alias->address_taken = true;
  update_clones (get_clone_root (call->caller), guard);
}

static void
dump_guarded_call (cgraph_edge *call, sp_failure_reason failure)
{
  if (sp_failed_p (failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_call_location (call),
                     "staticprof: no direct call of %s: %s\n",
                     call->callee->name (),
                     sp_format_failure_reason (failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_call_location (call),
                     "staticprof: guarded direct call of %s\n",
                     call->callee->name ());
}

static int
compare_descending_frequencies (const void *a, const void *b)
{
  return SP_COMPARE ((*(cgraph_edge *const *)b)->sreal_frequency (),
                     (*(cgraph_edge *const *)a)->sreal_frequency ());
}

/* Return the calls in NODE for which a guard is profitable, the most frequent
   first.  */
static auto_vec<cgraph_edge *>
select_calls (cgraph_node *node, independent_functions &independent)
{
  auto_vec<cgraph_edge *> calls;
  bool in_recursive_frame = flag_shlib && has_recursive_frame_p (node);

  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (calls_interposable_definition_p (call))
      {
        sp_interposable_call candidate
            = export_interposable_call (call, independent);
        candidate.in_recursive_frame = in_recursive_frame;

        sp_failure_reason failure = sp_check_direct_call (&candidate);

        if (!sp_failed_p (failure))
          calls.safe_push (call);
        else if (dump_enabled_p ())
          dump_guarded_call (call, failure);
      }
  calls.qsort (compare_descending_frequencies);
  return calls;
}

static void
update_size_summaries (cgraph_node *root)
{
  for (cgraph_node *node : collect_clone_tree (root))
    if (ipa_fn_summaries->get (node))
      {
        ipa_update_overall_fn_summary (node);
        ipa_size_summary *summary = ipa_size_summaries->get (node);
        summary->self_size = summary->size;
      }
}

/* Return the inner symbols of the callee of CALL, if CALL may be inlined.  */
symbol_set
direct_call_guarder::get_inner_symbols (cgraph_edge *call)
{
  const symbol_set *symbols
      = inner_symbols_by_function.get (call->callee->ultimate_alias_target ());

  return symbols && may_be_inlined_p (call) ? *symbols : symbol_set ();
}

/* Guard the calls in NODE, and add the symbols that they test to
   INNER_SYMBOLS.  */
void
direct_call_guarder::guard_calls_in (cgraph_node *node,
                                     symbol_set &inner_symbols)
{
  auto_vec<cgraph_edge *> calls = select_calls (node, independent);
  cgraph_node *root = get_clone_root (node);

  if (calls.is_empty ())
    return;

  /* An LTO link streams a body that it has loaded to the partition.  */
  root->get_untransformed_body ();
  push_cfun (DECL_STRUCT_FUNCTION (root->decl));
  for (cgraph_edge *call : calls)
    {
      sp_failure_reason failure = sp_reject (check_guard (call));
      call_guard guard = { call->call_stmt,
                           nullptr,
                           { { call->callee }, 1 },
                           independent.contains_p (call->callee),
                           false };

      if (dump_enabled_p ())
        dump_guarded_call (call, failure);
      if (sp_failed_p (failure))
        continue;
      if (guard.may_inline)
        guard.tested.try_merge (get_inner_symbols (call),
                                SP_MAX_GUARD_SYMBOLS);
      guard.is_foldable
          = inner_symbols.try_merge (guard.tested, max_inner_symbols);
      insert_guard (call, guard);
    }
  update_ssa (TODO_update_ssa_only_virtuals);
  free_dominance_info (CDI_DOMINATORS);
  pop_cfun ();
  update_size_summaries (root);
}

void
direct_call_guarder::process_function (cgraph_node *node)
{
  symbol_set inner_symbols = {};

  if (may_optimize_p (node->decl) && !function_options_fixed_p (node->decl))
    guard_calls_in (node, inner_symbols);
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    if (!interposable_p (call->callee))
      inner_symbols.try_merge (get_inner_symbols (call), max_inner_symbols);
  if (inner_symbols.n_symbols > 0)
    inner_symbols_by_function.put (node, inner_symbols);
  independent.offer (node);
}
