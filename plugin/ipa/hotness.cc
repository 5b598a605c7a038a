/* The hotness of functions across inlining, and of call sites from the early
   stage to the inliner.  GCC's local counts cannot represent a predicted
   hotness, so that of a call is kept in a table, under a hash of its caller,
   callee and location.  An LTO link has neither statements nor locations, so
   its part of the table is streamed in an attribute of each caller, and keyed
   by the caller and the number of the statement.  */

#include "plugin/ipa/hotness.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/function-info.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/graph.h"
#include "support/hash.h"
}

/* From lto-streamer.h, which needs a header that GCC 11 does not install.  */
extern void lto_prepare_function_for_streaming (cgraph_node *node);

void
inherit_hotness (cgraph_node *inlined)
{
  function_info &caller = get_function_info (inlined->inlined_to->decl);
  double frequency = inlined->callers->sreal_frequency ().to_double ();
  double hotness
      = get_function_info (inlined->decl).get_hotness () / MAX (frequency, 1);

  /* The callee of a function that never ran is hot only in other callers.  */
  if (hotness > caller.get_hotness ()
      && caller.get_hotness () != SP_MIN_HOTNESS)
    caller.set_hotness (hotness);
}

/* Return a key for the direct CALL in CALLER that function splitting and
   cloning preserve.  It is neither 0 nor 1, which the table reserves.  */
static uint64_t
get_call_key (tree caller, const gimple *call)
{
  uint64_t key = sp_hash_combine (0, DECL_UID (DECL_ORIGIN (caller)));
  tree callee = gimple_call_fndecl (call);

  /* A guarded direct call goes to an alias.  */
  if (cgraph_node *node = cgraph_node::get (callee))
    callee = node->ultimate_alias_target ()->decl;
  key = sp_hash_combine (key, DECL_UID (callee));
  key = sp_hash_combine (key, hash_early_inline_stack (call));
  return sp_hash_combine (key, LOCATION_LOCUS (gimple_location (call))) | 2;
}

/* Return the key in an LTO link of the call with CALL_UID in CALLER.  */
static uint64_t
get_link_call_key (tree caller, unsigned call_uid)
{
  return sp_hash_combine (DECL_UID (caller), call_uid) | 2;
}

void
record_call_hotness (const exported_function &function,
                     const sp_function_profile &profile)
{
  if (!profile.predicted_block_hotness || gcc_has_feedback_p ())
    return;

  for (int s = 0; s < function.graph.n_stmts; s++)
    {
      const sp_stmt &stmt = function.graph.stmts[s];
      if (stmt.opcode != SP_OP_CALL || !gimple_call_fndecl (function.stmts[s]))
        continue;

      /* Calls that share a key get the maximum.  */
      bool existed;
      double &hotness = current_unit->call_hotness.get_or_insert (
          get_call_key (current_function_decl, function.stmts[s]), &existed);
      hotness = MAX (existed ? hotness : 0,
                     profile.predicted_block_hotness[stmt.block]);
    }
}

const double *
get_predicted_call_hotness (const cgraph_edge *call)
{
  /* A virtual clone has no DECL_ORIGIN until it is materialized.  */
  tree caller = get_clone_root (call->caller)->decl;

  if (in_lto_p)
    return current_unit->call_hotness.get (
        get_link_call_key (caller, get_streamed_call_uid (call)));
  if (!call->call_stmt || !gimple_call_fndecl (call->call_stmt))
    return nullptr;
  return current_unit->call_hotness.get (
      get_call_key (caller, call->call_stmt));
}

/* One entry of function_info::get_call_hotness_table.  */
struct streamed_call_hotness
{
  uint32_t call_uid;
  float hotness;
};

void
write_call_hotness ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      auto_vec<streamed_call_hotness> entries;

      if (!gimple_has_body_p (node->decl))
        continue;

      /* Number the statements.  Streaming gives them the same numbers.  */
      lto_prepare_function_for_streaming (node);
      for (cgraph_edge *call = node->callees; call; call = call->next_callee)
        if (const double *hotness = get_predicted_call_hotness (call))
          entries.safe_push (
              { get_streamed_call_uid (call), (float)*hotness });
      if (!entries.is_empty ())
        get_function_info (node->decl)
            .set_call_hotness_table (
                build_string (entries.length () * sizeof entries[0],
                              (const char *)entries.address ()));
    }
}

void
read_call_hotness ()
{
  cgraph_node *node;
  streamed_call_hotness entry;

  /* The root of a clone tree may have lost its own definition.  */
  FOR_EACH_FUNCTION (node)
    if (tree table = get_function_info (node->decl).get_call_hotness_table ();
        table && !node->clone_of)
      for (int offset = 0; offset < TREE_STRING_LENGTH (table);
           offset += sizeof entry)
        {
          memcpy (&entry, TREE_STRING_POINTER (table) + offset, sizeof entry);
          current_unit->call_hotness.put (
              get_link_call_key (node->decl, entry.call_uid), entry.hotness);
        }
}

bool
has_measured_count_p (cgraph_node *node)
{
  return node->count.ipa ().nonzero_p ();
}

double
get_call_hotness (cgraph_edge *call)
{
  cgraph_node *caller = get_outermost_caller (call);
  const double *predicted = get_predicted_call_hotness (call);

  /* Inlining has moved all of the count into other functions.  */
  if (caller->count.ipa_p () && !caller->count.ipa ().nonzero_p ())
    return SP_MIN_HOTNESS;
  if (predicted && !has_measured_count_p (caller))
    return *predicted;
  return get_function_hotness (caller->decl, caller->count)
         * call->sreal_frequency ().to_double ();
}
