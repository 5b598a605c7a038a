/* Function cloning by calling context, as planned by
   optimize/ipa/context-clones.c.  The clones are materialized before any
   function is annotated, and each gets its own record in the profile.  The
   early stage and the inliner then treat them like any other function.  */

#include "plugin/ipa/cloning/context-clones.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/identity.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/ipa/cloning/clone-checks.h"
#include "plugin/ipa/pinning.h"
#include "plugin/unit-info.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/identity.h"
#include "optimize/annotation/hot-threshold.h"
#include "optimize/failure-reason.h"
#include "optimize/ipa/call-graph.h"
#include "optimize/ipa/clone-counts.h"
#include "optimize/ipa/context-clones.h"
#include "optimize/ipa/verify-ipa.h"
#include "optimize/transformations.h"
#include "profile/record.h"
#include "support/error.h"
#include "support/memory.h"
}

/* The identity of a function body in the plan.  */
struct body_id
{
  int function; /* The index of the original in the call graph.  */
  int clone;    /* The index of the clone, or SP_NONE for the original.  */
};

struct context_clone_state
{
  ~context_clone_state ()
  {
    free (call_graph.functions);
    free (call_graph.calls);
    free (plan.clones);
  }

  sp_call_graph call_graph = {};
  sp_clone_plan plan = {};

  /* Indexed by function: its node, and the number of lines by which it has
     moved in its file since the profile was recorded.  */
  auto_vec<cgraph_node *> originals;
  auto_vec<int> line_shifts;

  /* Indexed by clone; null for a rejected one.  */
  auto_vec<cgraph_node *> clones;

  hash_map<cgraph_node *, body_id> body_ids;
};

/* Return the reason why NODE cannot have context clones, or null.  */
static const char *
check_context_cloning (cgraph_node *node)
{
  if (DECL_EXTERNAL (node->decl)
      || node->get_availability () <= AVAIL_INTERPOSABLE)
    return "the function may be interposed";
  if (calls_other_unit_p (node->decl))
    return "the link could pass new constants to a pinned function";
  return check_cloning (node);
}

/* Return the record of NODE in PROFILE that has counts by context, or null.
   Among several, prefer the best match of the unit, then the most calls.  */
static sp_record *
find_context_record (const sp_profile &profile, cgraph_node *node)
{
  int n_records;
  sp_record *records = sp_find_records_by_name (
      &profile, get_profile_name (node->decl), &n_records);
  sp_identity identity = {};
  sp_record *best = nullptr;
  int best_rank = 1;

  identity.unit = get_profile_unit (node->decl);
  identity.unit_key = get_profile_unit_key (node->decl);
  for (sp_record *record = records; record < records + n_records; record++)
    {
      int rank = sp_rank_unit_match (&record->identity, &identity);

      if (record->n_contexts > 0 && record->source == SP_SOURCE_COUNTED
          && rank >= best_rank
          && (!best || rank > best_rank
              || record->edges[0].weight > best->edges[0].weight))
        {
          best = record;
          best_rank = rank;
        }
    }
  sp_identity_free (&identity);
  return best;
}

/* CALL is in a copy of the function with index CALLER.  If it can be
   redirected and goes to a function of the call graph, describe it in *KEY and
   return true.  */
static bool
export_call (context_clone_state &state, cgraph_edge *call, int caller,
             sp_call_graph_edge *key)
{
  availability available;
  body_id *callee = state.body_ids.get (
      call->callee->ultimate_alias_target (&available, call->caller));

  if (!callee || !call->call_stmt || call->speculative
      || (available <= AVAIL_INTERPOSABLE && call->callee->alias))
    return false;

  /* Code that was inlined from a header has not moved with the caller.  */
  expanded_location location
      = expand_location (gimple_location (call->call_stmt));
  bool same_file
      = location.file == DECL_SOURCE_FILE (state.originals[caller]->decl);

  *key = { caller, location.line - (same_file ? state.line_shifts[caller] : 0),
           callee->function };
  return true;
}

static int
compare_node_names (const void *first, const void *second)
{
  return strcmp (get_profile_name ((*(cgraph_node *const *)first)->decl),
                 get_profile_name ((*(cgraph_node *const *)second)->decl));
}

/* Add to the call graph those of NODES that have contexts in PROFILE.  */
static void
export_functions (context_clone_state &state, const sp_profile &profile,
                  const vec<cgraph_node *> &nodes)
{
  sp_call_graph &call_graph = state.call_graph;

  for (cgraph_node *node : nodes)
    if (may_optimize_p (node->decl) && find_context_record (profile, node))
      state.originals.safe_push (node);
  state.originals.qsort (compare_node_names);
  for (cgraph_node *node : state.originals)
    {
      sp_record *record = find_context_record (profile, node);
      bool inlinable = !DECL_UNINLINABLE (node->decl);

      state.body_ids.put (node, { call_graph.n_functions, SP_NONE });
      state.line_shifts.safe_push (DECL_SOURCE_LINE (node->decl)
                                   - MAX (record->blocks[SP_ENTRY].line, 0));
      *SP_APPEND (call_graph.functions, call_graph.n_functions)
          = { record, check_context_cloning (node), inlinable,
              inlinable && single_call_site_p (node) };
    }
}

/* Add to the call graph the calls among its functions.  */
static void
export_calls (context_clone_state &state)
{
  sp_call_graph &call_graph = state.call_graph;
  sp_call_graph_edge key;

  for (int f = 0; f < call_graph.n_functions; f++)
    for (cgraph_edge *call = state.originals[f]->callees; call;
         call = call->next_callee)
      if (export_call (state, call, f, &key))
        *SP_APPEND (call_graph.calls, call_graph.n_calls) = key;
  sp_sort_calls (&call_graph);
}

/* Return a new string that describes CHAIN, outermost call first.  */
static char *
format_call_chain (const context_clone_state &state,
                   const sp_call_chain &chain)
{
  char *text = sp_copy_string ("");

  for (int i = 0; i < chain.length; i++)
    {
      const sp_call_graph_edge &call = state.call_graph.calls[chain.calls[i]];
      char *extended = sp_format (
          "%s:%d%s%s", state.originals[call.caller]->name (),
          call.line + state.line_shifts[call.caller], i ? " > " : "", text);

      free (text);
      text = extended;
    }
  return text;
}

static void
dump_clone (const context_clone_state &state, const sp_context_clone &clone,
            cgraph_node *original)
{
  dump_user_location_t location
      = dump_user_location_t::from_function_decl (original->decl);
  char *chain = format_call_chain (state, clone.chain);

  if (sp_failed_p (clone.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, location,
                     "staticprof: no context clone of %s for %s: %s\n",
                     original->name (), chain,
                     sp_format_failure_reason (clone.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, location,
                     "staticprof: context clone of %s for %s%s\n",
                     original->name (), chain,
                     clone.is_intermediate ? ", an intermediate clone" : "");
  free (chain);
}

/* Return a new clone of ORIGINAL, and give RECORD its identity.  */
static cgraph_node *
create_clone (cgraph_node *original, sp_record &record)
{
  cgraph_node *clone = original->create_version_clone_with_body (
      vNULL, nullptr, nullptr, nullptr, nullptr, "context");

  /* It differs only in its profile, which identical code folding ignores.  */
  add_attribute (clone->decl, "no_icf");
  sp_identity_free (&record.identity);
  record.identity.name = sp_copy_string (get_profile_name (clone->decl));
  record.identity.unit = get_profile_unit (clone->decl);
  return clone;
}

/* Create the accepted clones of the plan, and move their records to
   PROFILE.  */
static void
apply_plan (context_clone_state &state, sp_profile &profile)
{
  /* Each name is new, so no counts are summed and no error can occur.  */
  sp_error unused_error;

  state.clones.safe_grow_cleared (state.plan.n_clones);
  for (int i = 0; i < state.plan.n_clones; i++)
    {
      sp_context_clone &clone = state.plan.clones[i];
      int function = sp_get_chain_callee (&state.call_graph, &clone.chain);

      if (dump_enabled_p ())
        dump_clone (state, clone, state.originals[function]);
      if (sp_failed_p (clone.failure))
        continue;
      consume_transformation_limit ();
      state.clones[i] = create_clone (state.originals[function], clone.record);
      state.body_ids.put (state.clones[i], { function, i });
      sp_profile_add (&profile, clone.record);
    }
  sp_profile_canonicalize (&profile, &unused_error);
}

/* Insert each clone into NODES, after its original.  */
static void
insert_clones (context_clone_state &state, vec<cgraph_node *> &nodes)
{
  for (cgraph_node *clone : state.clones)
    for (unsigned i = 0; clone && i < nodes.length (); i++)
      if (nodes[i] == state.originals[state.body_ids.get (clone)->function])
        nodes.safe_insert (i + 1, clone);
}

void
create_context_clones (sp_profile &profile, vec<cgraph_node *> &nodes)
{
  if (!transformation_enabled_p (SP_TRANSFORM_CONTEXT_CLONES)
      || instrumenting_p () || gcc_has_feedback_p ())
    return;

  context_clone_state &state = get_or_create (current_unit->context_clones);
  export_functions (state, profile, nodes);
  export_calls (state);
  if (state.call_graph.n_calls == 0)
    return;
  state.plan = sp_plan_context_clones (
      &state.call_graph, sp_select_hot_threshold (&profile), options.growth,
      get_remaining_transformations ());
  sp_distribute_clone_counts (&state.call_graph, &state.plan);
  CHECKING_VERIFY (sp_verify_clone_plan, &state.call_graph, &state.plan);
  apply_plan (state, profile);
  insert_clones (state, nodes);
}

/* Return the identity of NODE, or null if no clone is planned or NODE is not
   in the call graph.  */
static const body_id *
find_body_id (cgraph_node *node)
{
  context_clone_state *state = current_unit->context_clones;

  return state && state->plan.n_clones > 0 ? state->body_ids.get (node)
                                           : nullptr;
}

bool
context_clone_p (tree fndecl)
{
  const body_id *id = find_body_id (cgraph_node::get (fndecl));

  return id && id->clone != SP_NONE;
}

void
redirect_calls_to_clones (cgraph_node *node)
{
  const body_id *caller = find_body_id (node);
  sp_call_graph_edge key;

  if (!caller)
    return;

  context_clone_state &state = *current_unit->context_clones;
  cgraph_edge::rebuild_edges ();
  for (cgraph_edge *call = node->callees; call; call = call->next_callee)
    {
      int index = export_call (state, call, caller->function, &key)
                      ? sp_find_call (&state.call_graph, key)
                      : SP_NONE;
      int clone
          = index == SP_NONE
                ? SP_NONE
                : sp_find_callee_clone (&state.plan, caller->clone, index);

      if (clone == SP_NONE)
        continue;
      call->redirect_callee (state.clones[clone]);
      gimple_call_set_fndecl (call->call_stmt, state.clones[clone]->decl);
      update_stmt (call->call_stmt);
    }
}

void
release_context_clones ()
{
  delete std::exchange (current_unit->context_clones, nullptr);
}
