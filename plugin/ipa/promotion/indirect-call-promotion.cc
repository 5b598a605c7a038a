/* Indirect call promotion, as planned by
   optimize/ipa/indirect-call-promotion.c.  It turns "pointer (x)" into

     pointer == target ? target (x) : pointer (x)

   so that the inliner can inline the direct call.  The comparison makes this
   correct for any profile, provided that the program defines the target.  */

#include "plugin/ipa/promotion/indirect-call-promotion.h"

#include "plugin/export/identity.h"
#include "plugin/gating.h"
#include "plugin/ipa/promotion/fallback-loops.h"
#include "plugin/ipa/promotion/guarded-call.h"
#include "plugin/ipa/promotion/indirect-call-promotion-lto.h"
#include "plugin/ipa/pinning.h"
#include "plugin/unit-info.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/identity.h"
#include "optimize/failure-reason.h"
#include "optimize/ipa/indirect-call-promotion.h"
#include "optimize/ipa/verify-ipa.h"
#include "optimize/transformations.h"
#include "support/hash.h"
}

static const char interposable_message[] = "the target may be interposed";

tree
get_called_pointer (const gcall *call)
{
  tree callee = gimple_call_fn (call);

  return TREE_CODE (callee) == OBJ_TYPE_REF ? OBJ_TYPE_REF_EXPR (callee)
                                            : callee;
}

/* Return the definition of TARGET in this unit, or null.  */
static cgraph_node *
find_definition (const sp_likely_target &target)
{
  cgraph_node *node
      = cgraph_node::get_for_asmname (get_identifier (target.name));

  if (!node || !node->definition
      || DECL_EXTERNAL (node->function_symbol ()->decl)
      || !node->function_symbol ()->has_gimple_body_p ())
    return nullptr;

  char *unit = get_profile_unit (node->function_symbol ()->decl);
  bool same_unit = sp_get_unit_similarity (unit, target.unit) > 0;
  free (unit);
  return same_unit ? node : nullptr;
}

/* Whether the argument and result types of CALL match those of NODE.  */
static bool
signatures_match_p (const gcall *call, cgraph_node *node)
{
  tree parameter = DECL_ARGUMENTS (node->function_symbol ()->decl);

  if (list_length (parameter) != (int)gimple_call_num_args (call)
      || stdarg_p (TREE_TYPE (node->decl)) || DECL_STATIC_CHAIN (node->decl))
    return false;
  for (int i = 0; parameter; parameter = DECL_CHAIN (parameter), i++)
    {
      tree argument_type = TREE_TYPE (gimple_call_arg (call, i));
      if (!useless_type_conversion_p (TREE_TYPE (parameter), argument_type)
          && !useless_type_conversion_p (DECL_ARG_TYPE (parameter),
                                         argument_type))
        return false;
    }
  return useless_type_conversion_p (TREE_TYPE (gimple_call_fntype (call)),
                                    TREE_TYPE (TREE_TYPE (node->decl)));
}

bool
inlinable_target_p (cgraph_node *node)
{
  tree fndecl = node->function_symbol ()->decl;

  return !DECL_UNINLINABLE (fndecl) && !direct_call_differs_p (fndecl)
         && !pinned_p (fndecl) && !node->comdat_local_p ();
}

/* Return the reason why CALL cannot be promoted to any target, or null.  */
static const char *
check_call (gcall *call)
{
  if (TREE_CODE (gimple_call_fn (call)) == OBJ_TYPE_REF
      && (!flag_devirtualize || !flag_devirtualize_speculatively))
    return "devirtualization is disabled";
  return check_guardable_call (call);
}

/* Whether GCC speculates on several targets of CALL, among them NODE, and may
   then split a loop on the first comparison and vectorize that target.
   Promotion would take the split away from that target.  */
static bool
may_split_on_speculation_p (gcall *call, cgraph_node *node)
{
  if (!flag_split_loops || bb_loop_depth (gimple_bb (call)) == 0
      || !virtual_method_call_p (gimple_call_fn (call)))
    return false;

  vec<cgraph_node *> targets
      = possible_polymorphic_call_targets (gimple_call_fn (call), call);
  return targets.length () > 1
         && (int)targets.length () <= get_max_speculative_targets ()
         && targets.contains (node);
}

/* Return the reason why CALL is not to be promoted to NODE, or null.  */
static const char *
check_target (gcall *call, cgraph_node *node)
{
  if (may_split_on_speculation_p (call, node))
    return "GCC speculates on all the targets";
  if (!signatures_match_p (call, node))
    return "the target has a different signature";
  if (!inlinable_target_p (node))
    return "the target cannot be inlined";
  if (interposable_p (node) && !can_have_local_alias_p (node))
    return interposable_message;
  return nullptr;
}

static gcall *
get_call_stmt (const exported_function &function,
               const sp_likely_target &target)
{
  return as_a<gcall *> (function.stmts[target.stmt]);
}

/* The planner's callback.  FUNCTION points to the exported_function.  */
static sp_target_info
get_target_info (const sp_likely_target *target, const void *function)
{
  gcall *call = get_call_stmt (*(const exported_function *)function, *target);
  cgraph_node *node = find_definition (*target);

  if (const char *message = check_call (call))
    return { message, false, 0 };

  /* An interposable target needs a local alias, but an LTO link may discard
     the body that it would refer to.  */
  if (node && !(flag_generate_lto && interposable_p (node)))
    return { check_target (call, node), false,
             estimate_num_insns_fn (node->function_symbol ()->decl,
                                    &eni_size_weights) };
  if (link_can_promote_p (call))
    return { nullptr, true, 0 };
  return { node ? interposable_message : "the target is in another unit",
           false, 0 };
}

/* Return a key for CALL in FNDECL that function splitting preserves.  It is
   neither 0 nor 1, which the table reserves.  */
static uint64_t
get_fallback_key (tree fndecl, const gcall *call)
{
  return sp_hash_combine (DECL_UID (DECL_ORIGIN (fndecl)),
                          LOCATION_LOCUS (gimple_location (call)))
         | 2;
}

void
disable_fallback_speculation ()
{
  auto &fallbacks = current_unit->fallback_calls;
  cgraph_node *node;

  if (!fallbacks.is_empty ())
    FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
      for (cgraph_edge *call = node->indirect_calls; call;
           call = call->next_callee)
        if (call->call_stmt
            && fallbacks.contains (
                get_fallback_key (node->decl, call->call_stmt)))
          disable_stored_function_speculation (call);
}

/* Apply PROMOTION to CALL, which remains as the fallback.  */
static void
promote_call (gcall *call, const sp_promotion &promotion)
{
  /* Compare with this definition, which the symbol may not resolve to.  */
  insert_guarded_call (call,
                       get_local_symbol (find_definition (*promotion.target)),
                       promotion.probability);

  /* Remove the OBJ_TYPE_REF, or speculative devirtualization would test for
     the same target again.  Keep it if there are several possible targets,
     because GCC 16 can speculate on more than one.  */
  if (!virtual_method_call_p (gimple_call_fn (call))
      || possible_polymorphic_call_targets (gimple_call_fn (call), call)
                 .length ()
             < 2)
    gimple_call_set_fn (call, get_called_pointer (call));
  update_stmt (call);
  current_unit->fallback_calls.add (
      get_fallback_key (current_function_decl, call));
  if (promotion.has_fallback_loop)
    create_fallback_loop (call);
}

static void
dump_promotion (gcall *call, const sp_promotion &promotion)
{
  if (sp_failed_p (promotion.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, call,
                     "staticprof: indirect call not promoted: %s\n",
                     sp_format_failure_reason (promotion.failure).text);
  else
    dump_printf_loc (
        MSG_OPTIMIZED_LOCATIONS, call,
        "staticprof: indirect call %s %s, the target of %d%% of calls\n",
        promotion.at_link ? "marked for link-time promotion to"
                          : "promoted to",
        promotion.target->name, (int)(100 * promotion.target->fraction + 0.5));
  if (promotion.has_fallback_loop)
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                     "staticprof: loop copied for other call targets\n");
}

void
promote_indirect_calls (const exported_function &function,
                        const sp_function_profile &profile)
{
  if (profile.n_targets == 0
      || !transformation_enabled_p (SP_TRANSFORM_CALL_PROMOTION)
      || optimize_function_for_size_p (cfun))
    return;

  sp_promotion_plan plan
      = sp_plan_promotions (&function.graph, &profile, get_growth_percent (),
                            get_target_info, &function);
  CHECKING_VERIFY (sp_verify_promotion_plan, &function.graph, &plan);
  for (int i = 0; i < plan.n_promotions; i++)
    {
      const sp_promotion &promotion = plan.promotions[i];
      gcall *call = get_call_stmt (function, *promotion.target);
      bool accepted = !sp_failed_p (promotion.failure);

      if (accepted && !consume_transformation_limit ())
        break;
      if (dump_enabled_p ())
        dump_promotion (call, promotion);
      if (!accepted)
        continue;
      if (promotion.at_link)
        promote_at_link (call, promotion);
      else
        promote_call (call, promotion);
    }
  free (plan.promotions);
  update_ssa (TODO_update_ssa_only_virtuals);
}
