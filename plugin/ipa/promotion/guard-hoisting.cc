/* Apply the plan of optimize/ipa/guard-hoisting.c: transform the body of a
   function with the guards of direct-calls.cc into

     static unsigned char state;
     if (state == 0)
       state = &f == &f.localalias && &g == &g.localalias ... ? 1 : 255;
     if (state == 1)
       a copy in which all guards succeed;
     else
       the original, in which all guards fail;

   The dynamic linker has fixed the addresses before any call, so all threads
   store the same value.  A guard may always fail, which makes the original
   correct also where an exception handler of the copy continues in it.  */

#include "plugin/ipa/promotion/guard-hoisting.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/gcc/probability.h"
#include "plugin/gcc/regions.h"
#include "plugin/output/remarks.h"

extern "C"
{
#include "optimize/ipa/guard-hoisting.h"
#include "optimize/params.h"
}

namespace
{
/* The functions whose addresses a guard compares.  */
struct guarded_symbol
{
  tree symbol, local_alias;
};
}

/* Return the function whose address VALUE is, or null.  */
static tree
get_addressed_function (tree value)
{
  while (TREE_CODE (value) == SSA_NAME && POINTER_TYPE_P (TREE_TYPE (value)))
    {
      gimple *definition = SSA_NAME_DEF_STMT (value);

      if (!gimple_assign_single_p (definition)
          && !gimple_assign_cast_p (definition))
        return NULL_TREE;
      value = gimple_assign_rhs1 (definition);
    }
  STRIP_NOPS (value);
  return TREE_CODE (value) == ADDR_EXPR
                 && TREE_CODE (TREE_OPERAND (value, 0)) == FUNCTION_DECL
             ? TREE_OPERAND (value, 0)
             : NULL_TREE;
}

/* Whether ALIAS is the local alias that GCC created for SYMBOL.  No source can
   name it, so only a guard compares the two.  */
static bool
generated_alias_p (tree alias, tree symbol)
{
  cgraph_node *alias_node = cgraph_node::get (alias);
  cgraph_node *symbol_node = cgraph_node::get (symbol);

  return alias_node && symbol_node
         && strstr (alias_node->asm_name (), ".localalias")
         && alias_node->ultimate_alias_target ()
                == symbol_node->ultimate_alias_target ();
}

/* Return what the guard that ends BB compares, or nulls if there is none.  */
static guarded_symbol
match_guard (basic_block bb)
{
  gcond *cond = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (bb)));

  if (!cond || gimple_cond_code (cond) != EQ_EXPR)
    return {};

  tree first = get_addressed_function (gimple_cond_lhs (cond));
  tree second = get_addressed_function (gimple_cond_rhs (cond));
  if (!first || !second)
    return {};
  return generated_alias_p (second, first)   ? guarded_symbol{ first, second }
         : generated_alias_p (first, second) ? guarded_symbol{ second, first }
                                             : guarded_symbol{};
}

static bool
guard_block_p (basic_block bb)
{
  return match_guard (bb).symbol;
}

/* Append to SEQ the comparisons of all guards in BLOCKS, and return the value
   for the state variable, which has TYPE.  */
static tree
build_state (gimple_seq *seq, const vec<basic_block> &blocks, tree type)
{
  hash_set<tree> tested;
  tree all_equal = boolean_true_node;

  for (basic_block bb : blocks)
    if (guarded_symbol guard = match_guard (bb);
        guard.symbol && !tested.add (guard.symbol))
      {
        tree is_equal = make_ssa_name (boolean_type_node);

        gimple_seq_add_stmt (
            seq, gimple_build_assign (
                     is_equal, EQ_EXPR, build_fold_addr_expr (guard.symbol),
                     build_fold_addr_expr (guard.local_alias)));
        all_equal = gimple_build (seq, BIT_AND_EXPR, boolean_type_node,
                                  all_equal, is_equal);
      }

  tree state = make_ssa_name (type);
  gimple_seq_add_stmt (seq, gimple_build_assign (state, COND_EXPR, all_equal,
                                                 build_one_cst (type),
                                                 build_all_ones_cst (type)));
  return state;
}

/* Return the address of a new static variable of TYPE for the current
   function.  */
static tree
create_state_variable (tree type)
{
  tree name = clone_function_name_numbered ("staticprof", "guards");
  tree variable = build_decl (UNKNOWN_LOCATION, VAR_DECL, name, type);

  SET_DECL_ASSEMBLER_NAME (variable, name);
  TREE_STATIC (variable) = TREE_ADDRESSABLE (variable) = true;
  DECL_ARTIFICIAL (variable) = DECL_IGNORED_P (variable) = true;
  varpool_node::add (variable);
  return build_fold_addr_expr (variable);
}

/* Return a call of the atomic built-in CODE with ARGUMENTS, in the relaxed
   memory order.  */
template <typename... Arguments>
static gcall *
build_relaxed_access (built_in_function code, Arguments... arguments)
{
  gcall *call = gimple_build_call (
      builtin_decl_explicit (code), sizeof...(arguments) + 1, arguments...,
      build_int_cst (integer_type_node, MEMMODEL_RELAXED));

  gimple_call_set_nothrow (call, true);
  return call;
}

/* Append SEQ to BB, which must not end in a control statement.  */
static void
append_seq (basic_block bb, gimple_seq seq)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  gsi_insert_seq_after (&gsi, seq, GSI_NEW_STMT);
}

/* Insert the computation of the state for the guards in BLOCKS at the entry of
   the current function.  Return its value, and set *EXIT to the edge after
   it.  */
static tree
insert_state_lookup (const vec<basic_block> &blocks, edge *exit)
{
  tree type = unsigned_char_type_node;
  basic_block bb
      = split_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)));
  gimple_seq seq = nullptr;
  tree computed = build_state (&seq, blocks, type);

  /* A candidate of `staticprof tune' cannot define a variable, and atomic
     accesses may need libatomic.  */
  if (options.omit_file || !flag_inline_atomics)
    {
      append_seq (bb, seq);
      *exit = single_succ_edge (bb);
      return computed;
    }

  tree address = create_state_variable (type), cached = make_ssa_name (type);
  gcall *load = build_relaxed_access (BUILT_IN_ATOMIC_LOAD_1, address);
  gimple_call_set_lhs (load, cached);
  append_seq (bb, gimple_seq_alloc_with_stmt (load));

  basic_block first_call_bb = insert_cond_bb (
      bb, load,
      gimple_build_cond (EQ_EXPR, cached, build_zero_cst (type), nullptr,
                         nullptr),
      profile_probability::very_unlikely ());
  gimple_seq_add_stmt (&seq, build_relaxed_access (BUILT_IN_ATOMIC_STORE_1,
                                                   unshare_expr (address),
                                                   computed));
  append_seq (first_call_bb, seq);

  basic_block join = single_succ (first_call_bb);
  gphi *phi = create_phi_node (make_ssa_name (type), join);
  for (edge e : join->preds)
    add_phi_arg (phi, e->src == bb ? cached : computed, e, UNKNOWN_LOCATION);
  *exit = single_succ_edge (join);
  return gimple_phi_result (phi);
}

/* Give the guard that ends BB, if any, the constant OUTCOME.  */
static void
fold_guard (basic_block bb, bool outcome)
{
  if (!guard_block_p (bb))
    return;

  gcond *cond = as_a<gcond *> (gsi_stmt (gsi_last_bb (bb)));
  (outcome ? gimple_cond_make_true : gimple_cond_make_false) (cond);
  update_stmt (cond);
}

/* Create the version of BLOCKS in which all guards succeed.  */
static void
create_direct_version (const vec<basic_block> &blocks)
{
  edge entry_edge;

  free_dominance_info (CDI_DOMINATORS);

  tree state = insert_state_lookup (blocks, &entry_edge);
  gcond *test = gimple_build_cond (
      EQ_EXPR, state, build_one_cst (TREE_TYPE (state)), nullptr, nullptr);
  for (basic_block copy : version_region (
           entry_edge, blocks, gimple_seq_alloc_with_stmt (test),
           from_double (sp_params.call_promotion_max_probability, ADJUSTED)))
    fold_guard (copy, true);
  for (basic_block bb : blocks)
    fold_guard (bb, false);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  free_dominance_info (CDI_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
}

unsigned
hoist_guards ()
{
  if (!flag_shlib || !transformation_enabled_p (SP_TRANSFORM_DIRECT_CALLS)
      || !any_block_p (guard_block_p))
    return 0;

  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  auto_vec<bool> is_guard;
  auto_vec<basic_block> blocks;

  for (basic_block bb : function.blocks)
    is_guard.safe_push (guard_block_p (bb));

  sp_guard_hoisting_plan plan = sp_plan_guard_hoisting (
      &function.graph, &profile, is_guard.address (), get_growth_percent ());
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (plan.is_copied[b])
      blocks.safe_push (function.blocks[b]);
  free (plan.is_copied);
  sp_function_profile_free (&profile);

  if (sp_failed_p (plan.failure) && dump_enabled_p ())
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, get_function_location (),
                     "staticprof: guards of %s not hoisted: %s\n",
                     function_name (cfun),
                     sp_format_failure_reason (plan.failure).text);
  if (sp_failed_p (plan.failure) || !consume_transformation_limit ())
    return 0;
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: guards of %s hoisted to its entry\n",
                     function_name (cfun));
  create_direct_version (blocks);
  return TODO_cleanup_cfg;
}
