/* Identification of a function's call sites and of their callees, and
   classification of the callees for instrument/context-encoding.h.  Only the
   unit's own call graph is used.  */

#include "plugin/instrument/context/call-sites.h"

#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/gimple/return-path.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/unit-data.h"

extern "C"
{
#include "instrument/context-encoding.h"
#include "instrument/runtime/contexts.h"
#include "ir/graph.h"
#include "ir/identity.h"
#include "support/hash.h"
#include "support/memory.h"
}

/* Return a hash that distinguishes this unit from others, even from those with
   the same source file.  */
static uint64_t
compute_unit_seed ()
{
  char *path = sp_make_portable_path (main_input_filename, getpwd ());
  uint64_t seed = sp_hash_string (0, path);
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (has_ssa_body_p (node))
      seed += sp_hash_string (
          n_edges_for_fn (DECL_STRUCT_FUNCTION (node->decl)),
          get_profile_name (node->decl));
  free (path);
  return seed;
}

/* Return the nonzero function ID of FNDECL.  The copies of an inline function
   may have different call sites, so only a function with a unique definition
   has the same ID in all units.  */
static int64_t
compute_function_id (tree fndecl)
{
  instrumentation_state &state = get_instrumentation_state ();
  bool is_unique = TREE_PUBLIC (fndecl) && !DECL_COMDAT (fndecl)
                   && !DECL_WEAK (fndecl)
                   && !(DECL_EXTERNAL (fndecl) && gimple_has_body_p (fndecl));

  /* Instrumentation changes the edge counts that the seed depends on.  */
  if (!state.has_unit_seed)
    {
      state.unit_seed = compute_unit_seed ();
      state.has_unit_seed = true;
    }

  uint64_t seed = is_unique ? 0 : state.unit_seed;
  return sp_hash_string (seed, get_profile_name (fndecl)) >> 1 | 1;
}

tree
get_direct_callee (gcall *call)
{
  tree fndecl = gimple_call_fndecl (call);
  cgraph_node *node = fndecl ? cgraph_node::get (fndecl) : nullptr;

  node = node ? node->ultimate_alias_target () : nullptr;
  return node ? node->decl : fndecl;
}

/* A returns-twice call must be the first statement of its block.  The leaf
   attribute alone does not exclude a call: a system function like `raise' has
   it and may still reach instrumented code.  */
bool
context_site_p (gcall *call)
{
  int flags = gimple_call_flags (call);
  tree fndecl = gimple_call_fndecl (call);
  bool trusts_leaf_flag
      = gimple_call_builtin_p (call)
        || (fndecl && DECL_IN_SYSTEM_HEADER (fndecl)
            && (flags & (ECF_CONST | ECF_PURE | ECF_NORETURN)));

  return !gimple_call_internal_p (call) && !(flags & ECF_RETURNS_TWICE)
         && !(trusts_leaf_flag && (flags & ECF_LEAF));
}

/* Return true if NODE has few enough calls to track its context.  */
static bool
can_track_context_p (cgraph_node *node)
{
  int n_calls = 0;

  for (cgraph_edge *call : { node->callees, node->indirect_calls })
    for (; call; call = call->next_callee)
      n_calls++;
  return n_calls <= SP_MAX_SITES;
}

/* Return true if NODE can be entered only by direct calls that set the call
   state.  */
static bool
only_called_from_sites_p (cgraph_node *node)
{
  cgraph_node *previous_caller = nullptr;

  if (TREE_PUBLIC (node->decl) || node->has_aliases_p ()
      || !node->only_called_directly_p ())
    return false;
  for (cgraph_edge *call = node->callers; call;
       previous_caller = call->caller, call = call->next_caller)
    if (!call->call_stmt || !context_site_p (call->call_stmt)
        || (call->caller != previous_caller
            && !(has_ssa_body_p (call->caller)
                 && instrumentable_p (call->caller->decl)
                 && can_track_context_p (call->caller))))
      return false;
  return true;
}

bool
direct_only_function_p (tree fndecl)
{
  return fndecl
         && get_instrumentation_state ().direct_only_functions.contains (
             DECL_UID (fndecl));
}

/* A direct-only function leaves that to its callers, unless one of them may
   make a sibling call to it.  */
bool
must_restore_state_p (cgraph_node *node)
{
  if (!direct_only_function_p (node->decl))
    return true;
  for (cgraph_edge *call = node->callers; call; call = call->next_caller)
    if (may_be_sibling_call_p (call, probe_asm_p))
      return true;
  return false;
}

/* Return the kind of CALLEE, which is null for an indirect call.  */
static sp_callee_kind
classify_callee (tree callee)
{
  instrumentation_state &state = get_instrumentation_state ();
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;

  if (!callee)
    return SP_CALLEE_ORDINARY;
  if (!node || !node->definition)
    return DECL_IN_SYSTEM_HEADER (callee)
                   || DECL_IS_UNDECLARED_BUILTIN (callee)
               ? SP_CALLEE_SYSTEM
               : SP_CALLEE_ORDINARY;
  if (!node->callees && !node->indirect_calls)
    return SP_CALLEE_LEAF;

  /* Callees come first, so one that is not yet encoded is on a cycle.  */
  if (!state.encoded_functions.contains (DECL_UID (callee))
      || state.recursive_functions.contains (DECL_UID (callee)))
    return SP_CALLEE_RECURSIVE;
  return DECL_IN_SYSTEM_HEADER (callee) ? SP_CALLEE_SYSTEM_INLINE
                                        : SP_CALLEE_ORDINARY;
}

/* Return true if no chain of empty codes can lead from CALLEE, which may be
   null, back to the current function.  That holds if CALLEE is already
   encoded, or if it has two sites and so no empty code.  */
static bool
allows_empty_code_p (tree callee)
{
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  int n_sites = 0;

  if (!node || !decl_binds_to_current_def_p (callee))
    return false;
  if (get_instrumentation_state ().encoded_functions.contains (
          DECL_UID (callee)))
    return true;
  for (cgraph_edge *call = node->callees; call && n_sites < 2;
       call = call->next_callee)
    n_sites += call->call_stmt && context_site_p (call->call_stmt);
  return n_sites == 2;
}

/* Append each call site of FUNCTION, which has PROFILE, to the sites of PROBES
   and to CALLS.  Return their estimates.  */
static auto_vec<sp_site_estimate>
collect_call_sites (const exported_function &function,
                    const sp_function_profile &profile, sp_probes &probes,
                    vec<gcall *> &calls)
{
  auto_vec<sp_site_estimate> estimates;

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    SP_FOR_EACH_STMT (stmt, &function.graph, b)
      {
        gcall *call
            = dyn_cast<gcall *> (function.stmts[stmt - function.graph.stmts]);

        if (!call || !context_site_p (call))
          continue;

        tree callee = get_direct_callee (call);
        calls.safe_push (call);
        estimates.safe_push ({ classify_callee (callee), profile.frequency[b],
                               allows_empty_code_p (callee) });
        *SP_APPEND (probes.sites, probes.n_sites)
            = { callee ? compute_function_id (callee) : 0,
                expand_location (gimple_location (call)).line, 0 };
      }
  return estimates;
}

bool
encode_call_sites (const exported_function &function,
                   const sp_function_profile &profile, sp_probes &probes,
                   vec<gcall *> &calls)
{
  instrumentation_state &state = get_instrumentation_state ();
  cgraph_node *node = cgraph_node::get (current_function_decl);

  if (!can_track_context_p (node))
    return false;

  auto_vec<sp_site_estimate> estimates
      = collect_call_sites (function, profile, probes, calls);

  sp_assign_site_codes (probes.sites, estimates.address (), probes.n_sites);
  probes.function_id = compute_function_id (node->decl);
  state.encoded_functions.add (DECL_UID (node->decl));
  for (const sp_site_estimate &estimate : estimates)
    if (estimate.callee_kind == SP_CALLEE_RECURSIVE)
      state.recursive_functions.add (DECL_UID (node->decl));
  if (only_called_from_sites_p (node))
    state.direct_only_functions.add (DECL_UID (node->decl));
  return true;
}
