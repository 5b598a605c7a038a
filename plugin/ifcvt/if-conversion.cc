/* If-conversion of a region in GIMPLE, by speculation and selects.

   The statements of all arms are moved in front of the region's first branch.
   Each PHI becomes a tree of selects that mirrors the branches, and so does
   the address of each load or store that may not be speculated, and each
   operand of a floating-point operation that could raise an exception.  The
   branches are then folded to constants, for CFG cleanup to remove.  Copies of
   the result cannot be jump-threaded, so its loop can be unrolled safely.  */

#include "plugin/ifcvt/if-conversion.h"

#include "plugin/ifcvt/address-predication.h"
#include "plugin/ifcvt/conditional-moves.h"
#include "plugin/ifcvt/speculation.h"
#include "plugin/verify.h"

#include "tree-affine.h"

extern "C"
{
#include "optimize/ifcvt/verify-ifcvt.h"
}

/* The basic blocks of a region: its test, then its arms.  */
struct region_blocks : auto_vec<basic_block, SP_MAX_IFCVT_ARMS + 1>
{
  region_blocks (const exported_function &function,
                 const sp_ifcvt_region &region)
      : join (function.blocks[region.join])
  {
    quick_push (function.blocks[region.test]);
    for (int i = 0; i < region.n_arms; i++)
      quick_push (function.blocks[region.arms[i]]);
  }

  basic_block join;
};

/* Return the condition that ends BB, or null.  */
static gcond *
get_condition (basic_block bb)
{
  return safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_nondebug_bb (bb)));
}

/* Whether PHI has different arguments on the edges from BLOCKS.  */
static bool
phi_arguments_differ_p (const region_blocks &blocks, gphi *phi)
{
  tree previous = NULL_TREE;

  for (basic_block bb : blocks)
    if (edge e = find_edge (bb, gimple_bb (phi)))
      {
        tree value = PHI_ARG_DEF_FROM_EDGE (phi, e);

        if (previous && !operand_equal_p (previous, value))
          return true;
        previous = value;
      }
  return false;
}

/* Whether selects can replace the PHIs of BB, for the edges from BLOCKS.  */
static bool
can_select_phis_p (const region_blocks &blocks, basic_block bb)
{
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree result = gimple_phi_result (gsi.phi ());
      if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (result)
          || (!virtual_operand_p (result)
              && !selectable_integer_type_p (TREE_TYPE (result))
              && !selectable_float_type_p (TREE_TYPE (result))
              && phi_arguments_differ_p (blocks, gsi.phi ())))
        return false;
    }
  return true;
}

/* Whether COND can be the condition of a select.  */
static bool
can_select_on_p (gcond *cond)
{
  tree type = TREE_TYPE (gimple_cond_lhs (cond));

  return selectable_integer_type_p (type)
         || (SCALAR_FLOAT_TYPE_P (type) && !stmt_could_throw_p (cfun, cond));
}

/* Whether STMT can be executed unconditionally.  The planner cannot decide
   that alone; for example, the graph has neither labels nor clobbers.  */
static bool
can_speculate_p (gimple *stmt)
{
  if (may_raise_fp_exception_p (stmt) && !can_mask_operands_p (stmt))
    return false;
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    return can_select_on_p (cond);
  return is_gimple_assign (stmt) && speculable_assignment_p (stmt)
         && (!needs_predication_p (stmt) || can_predicate_p (stmt));
}

/* Whether the accesses FIRST and SECOND in the arms of BLOCKS have the same
   address, or addresses that differ only by several terms that the arms
   compute, which a later pass may prove equal.  */
static bool
may_share_address_p (const region_blocks &blocks, gimple *first,
                     gimple *second)
{
  hash_map<tree, name_expansion *> *cache = nullptr;
  aff_tree difference, subtrahend;

  tree_to_aff_combination_expand (get_access_address (first),
                                  pointer_sized_int_node, &difference, &cache);
  tree_to_aff_combination_expand (get_access_address (second),
                                  pointer_sized_int_node, &subtrahend, &cache);
  free_affine_expand_cache (&cache);
  aff_combination_scale (&subtrahend, -1);
  aff_combination_add (&difference, &subtrahend);
  for (unsigned i = 0; i < difference.n; i++)
    {
      tree term = difference.elts[i].val;

      while (CONVERT_EXPR_P (term))
        term = TREE_OPERAND (term, 0);
      if (TREE_CODE (term) != SSA_NAME)
        return false;

      basic_block def_block = gimple_bb (SSA_NAME_DEF_STMT (term));
      if (def_block == blocks[0] || !blocks.contains (def_block))
        return false;
    }
  return difference.n > 1 || aff_combination_zero_p (&difference);
}

/* Whether ARM, one of BLOCKS, is ANCESTOR or is reached from it by a chain of
   blocks with a single predecessor.  */
static bool
nested_in_arm_p (const region_blocks &blocks, basic_block arm,
                 basic_block ancestor)
{
  while (arm != ancestor && arm != blocks[0] && single_pred_p (arm))
    arm = single_pred (arm);
  return arm == ancestor;
}

/* Whether two alternative arms of BLOCKS have predicated accesses that may
   share their address.  GCC can merge those into one unconditional access,
   whereas the predicated addresses would depend on a condition that may be
   secret.  */
static bool
arms_share_address_p (const region_blocks &blocks)
{
  auto_vec<gimple *> accesses;

  for (unsigned i = 1; i < blocks.length (); i++)
    for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (blocks[i]);
         !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      if (needs_predication_p (gsi_stmt (gsi)))
        {
          for (gimple *access : accesses)
            if (!nested_in_arm_p (blocks, blocks[i], gimple_bb (access))
                && may_share_address_p (blocks, access, gsi_stmt (gsi)))
              return true;
          accesses.safe_push (gsi_stmt (gsi));
        }
  return false;
}

bool
can_if_convert_p (const exported_function &function,
                  const sp_ifcvt_region &region, bool precedes_contraction)
{
  region_blocks blocks (function, region);

  /* These options harden only branches and comparisons that yield a value, not
     the conditions of selects.  */
  if (flag_harden_conditional_branches || flag_harden_compares)
    return false;
  for (unsigned i = 1; i < blocks.length (); i++)
    {
      for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (blocks[i]);
           !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
        if (!can_speculate_p (gsi_stmt (gsi)))
          return false;
      if (!can_select_phis_p (blocks, blocks[i]))
        return false;
    }
  if (precedes_contraction)
    for (basic_block bb : blocks)
      if (has_contractible_product_p (bb))
        return false;
  return !(precedes_contraction && has_contractible_product_p (blocks.join))
         && can_select_phis_p (blocks, blocks.join)
         && can_select_on_p (get_condition (blocks[0]))
         && !arms_share_address_p (blocks);
}

/* A value of TYPE that depends on whether and by which edge control flow
   reaches the block TARGET from the test of a region.  */
struct path_value
{
  basic_block target;
  tree type;

  /* If not null, this has the value for each edge into TARGET.  */
  gphi *phi;

  /* Otherwise, the value for all those edges.  */
  tree if_reached;

  /* The value for the paths that bypass TARGET; null if it is irrelevant.  */
  tree if_bypassed;
};

/* Append to SEQ the selects that compute VALUE from the conditions of BLOCKS,
   and return the result.  */
static tree
build_select_tree (const region_blocks &blocks, const path_value &value,
                   gimple_seq *seq)
{
  /* The value given that each block is reached, computed bottom-up.  */
  tree values[SP_MAX_IFCVT_ARMS + 1] = {};
  auto get_edge_value = [&] (edge e)
    {
      if (e->dest == value.target)
        return value.phi ? PHI_ARG_DEF_FROM_EDGE (value.phi, e)
                         : value.if_reached;
      for (unsigned i = 1; i < blocks.length (); i++)
        if (blocks[i] == e->dest)
          return values[i];
      return value.if_bypassed;
    };

  for (unsigned i = blocks.length (); i-- > 0;)
    if (gcond *cond = get_condition (blocks[i]))
      {
        edge true_edge, false_edge;
        extract_true_false_edges_from_block (blocks[i], &true_edge,
                                             &false_edge);

        tree true_value = get_edge_value (true_edge);
        tree false_value = get_edge_value (false_edge);
        if (!true_value)
          values[i] = false_value;
        else if (!false_value || operand_equal_p (true_value, false_value))
          values[i] = true_value;
        else
          values[i]
              = build_select (cond, value.type, unshare_expr (true_value),
                              unshare_expr (false_value), seq);
      }
    else
      values[i] = get_edge_value (single_succ_edge (blocks[i]));
  return unshare_expr (values[0]);
}

/* Likewise for the result of PHI.  */
static tree
build_phi_selects (const region_blocks &blocks, gphi *phi, gimple_seq *seq)
{
  return build_select_tree (blocks,
                            { gimple_bb (phi),
                              TREE_TYPE (gimple_phi_result (phi)), phi,
                              NULL_TREE, NULL_TREE },
                            seq);
}

/* Replace the PHIs of ARM, one of BLOCKS, by selects appended to SEQ.  */
static void
speculate_phis (const region_blocks &blocks, basic_block arm, gimple_seq *seq)
{
  for (gphi_iterator gsi = gsi_start_phis (arm); !gsi_end_p (gsi);)
    {
      tree result = gimple_phi_result (gsi.phi ());

      if (virtual_operand_p (result))
        {
          mark_virtual_phi_result_for_renaming (gsi.phi ());
          remove_phi_node (&gsi, true);
          continue;
        }

      tree value = build_phi_selects (blocks, gsi.phi (), seq);
      remove_phi_node (&gsi, false);
      reset_flow_sensitive_info (result);
      gimple_seq_add_stmt (seq, gimple_build_assign (result, value));
    }
}

/* Append to SEQ the selects of VALUE if the arm of STMT, one of BLOCKS, is
   taken, and of the constant NEUTRAL otherwise.  Return the result.  */
static tree
build_masked_value (const region_blocks &blocks, gimple *stmt, tree value,
                    tree neutral, gimple_seq *seq)
{
  return build_select_tree (
      blocks, { gimple_bb (stmt), TREE_TYPE (value), nullptr, value, neutral },
      seq);
}

/* If STMT may raise a floating-point exception, make its variable operands
   zero unless its arm is taken, by selects appended to SEQ.  MASKED_VALUES
   maps the values of that arm to such operands.  */
static void
mask_operands (const region_blocks &blocks, gimple *stmt,
               hash_map<tree, tree> &masked_values, gimple_seq *seq)
{
  bool needs_mask = may_raise_fp_exception_p (stmt), all_masked = true;
  ssa_op_iter iter;
  use_operand_p use;

  FOR_EACH_SSA_USE_OPERAND (use, stmt, iter, SSA_OP_USE)
  {
    tree value = USE_FROM_PTR (use), *masked = masked_values.get (value);

    if (!needs_mask)
      {
        all_masked &= masked && *masked == value;
        continue;
      }
    if (!masked)
      masked_values.put (
          value, build_masked_value (blocks, stmt, value,
                                     build_zero_cst (TREE_TYPE (value)), seq));
    SET_USE (use, *masked_values.get (value));
  }
  update_stmt (stmt);
  if (all_masked && preserves_float_zero_p (stmt))
    masked_values.put (gimple_assign_lhs (stmt), gimple_assign_lhs (stmt));
}

/* Make the second operand of the addition or subtraction STMT the identity
   element unless its arm is taken, by selects appended to SEQ.  */
static void
mask_addend (const region_blocks &blocks, gimple *stmt, gimple_seq *seq)
{
  tree addend = gimple_assign_rhs2 (stmt);
  REAL_VALUE_TYPE identity = gimple_assign_rhs_code (stmt) == PLUS_EXPR
                                 ? real_value_negate (&dconst0)
                                 : dconst0;

  gimple_assign_set_rhs2 (
      stmt,
      build_masked_value (blocks, stmt, addend,
                          build_real (TREE_TYPE (addend), identity), seq));
  update_stmt (stmt);
}

/* Move the assignments of ARM, one of BLOCKS, to the end of SEQ, where they
   are executed unconditionally.  ACCUMULATIONS has results of
   find_accumulation.  */
static void
speculate_arm (const region_blocks &blocks, basic_block arm,
               const vec<gimple *> &accumulations, tree &scratch_slot,
               gimple_seq *seq)
{
  hash_map<tree, tree> masked_values;

  speculate_phis (blocks, arm, seq);
  for (gimple_stmt_iterator gsi = gsi_start_bb (arm); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);

      if (!is_gimple_assign (stmt))
        {
          if (gimple_debug_bind_p (stmt))
            gimple_debug_bind_reset_value (stmt);
          update_stmt (stmt);
          gsi_next (&gsi);
          continue;
        }

      if (gimple_vuse (stmt))
        mark_virtual_operands_for_renaming (cfun);
      if (needs_predication_p (stmt))
        {
          tree original = add_speculated_expr (seq, get_access_address (stmt));
          path_value address = { arm, ptr_type_node, nullptr, original,
                                 get_scratch_slot_address (scratch_slot) };

          predicate_access (stmt, build_select_tree (blocks, address, seq),
                            scratch_slot);
        }
      if (accumulations.contains (stmt))
        mask_addend (blocks, stmt, seq);
      else
        mask_operands (blocks, stmt, masked_values, seq);
      gsi_remove (&gsi, false);
      add_speculated_stmt (seq, stmt);
    }
  if (gcond *cond = get_condition (arm))
    {
      mask_operands (blocks, cond, masked_values, seq);
      lower_float_condition (cond, seq);
    }
}

/* BLOCKS has a single branch.  Return the edge into the join on the path from
   the successor edge that has EDGE_FLAG.  */
static edge
find_join_edge (const region_blocks &blocks, int edge_flag)
{
  edge e
      = EDGE_SUCC (blocks[0], !(EDGE_SUCC (blocks[0], 0)->flags & edge_flag));

  while (e->dest != blocks.join)
    e = single_succ_edge (e->dest);
  return e;
}

/* BLOCKS has a single branch.  If PHI computes `cond ? x + 1 : x', append
   `x + cond' to SEQ and return it; otherwise return null.  That form needs no
   opaque copies, so it can be vectorized.  */
static tree
build_conditional_increment (const region_blocks &blocks, gphi *phi,
                             gimple_seq *seq)
{
  tree true_value
      = PHI_ARG_DEF_FROM_EDGE (phi, find_join_edge (blocks, EDGE_TRUE_VALUE));
  tree false_value
      = PHI_ARG_DEF_FROM_EDGE (phi, find_join_edge (blocks, EDGE_FALSE_VALUE));
  gimple *def = TREE_CODE (true_value) == SSA_NAME
                    ? SSA_NAME_DEF_STMT (true_value)
                    : nullptr;

  if (!def || !is_gimple_assign (def)
      || gimple_assign_rhs_code (def) != PLUS_EXPR
      || gimple_assign_rhs1 (def) != false_value
      || !integer_onep (gimple_assign_rhs2 (def)))
    return NULL_TREE;

  const gcond *cond = get_condition (blocks[0]);
  tree type = TREE_TYPE (false_value);
  return gimple_build (seq, gimple_location (cond), PLUS_EXPR, type,
                       false_value, build_condition_value (cond, type, seq));
}

/* If PHI computes `arm_is_taken ? x + y : x' for floating-point values and
   one arm of BLOCKS, return that addition or subtraction, with X as its first
   operand; otherwise null.  The sum needs no select if Y is masked, which
   keeps the recurrence of a reduction short.  */
static gimple *
find_accumulation (const region_blocks &blocks, gphi *phi)
{
  gimple *accumulation = nullptr;
  tree accumulator = NULL_TREE;

  for (basic_block bb : blocks)
    if (edge e = find_edge (bb, blocks.join))
      {
        tree value = PHI_ARG_DEF_FROM_EDGE (phi, e);

        if (TREE_CODE (value) != SSA_NAME)
          return nullptr;
        if (!accumulation && bb != blocks[0] && single_succ_p (bb)
            && gimple_bb (SSA_NAME_DEF_STMT (value)) == bb)
          accumulation = SSA_NAME_DEF_STMT (value);
        else if (accumulator && accumulator != value)
          return nullptr;
        else
          accumulator = value;
      }
  if (!accumulation || !accumulator || !can_mask_addend_p (accumulation))
    return nullptr;
  if (gimple_assign_rhs_code (accumulation) == PLUS_EXPR
      && gimple_assign_rhs2 (accumulation) == accumulator)
    swap_ssa_operands (accumulation, gimple_assign_rhs1_ptr (accumulation),
                       gimple_assign_rhs2_ptr (accumulation));
  return gimple_assign_rhs1 (accumulation) == accumulator ? accumulation
                                                          : nullptr;
}

/* Fold the conditions on one path through BLOCKS to true, and return the edge
   by which that path reaches the join.  */
static edge
fold_branches (const region_blocks &blocks)
{
  for (basic_block bb = blocks[0];;)
    {
      edge taken = EDGE_SUCC (bb, 0), not_taken;

      if (gcond *cond = get_condition (bb))
        {
          extract_true_false_edges_from_block (bb, &taken, &not_taken);
          gimple_cond_make_true (cond);
          update_stmt (cond);
          taken->probability = profile_probability::always ();
          not_taken->probability = profile_probability::never ();
        }
      if (taken->dest == blocks.join)
        return taken;
      bb = taken->dest;
      bb->count = blocks[0]->count;
    }
}

void
if_convert_region (const exported_function &function,
                   const sp_ifcvt_region &region, tree &scratch_slot)
{
  region_blocks blocks (function, region);
  gimple_seq seq = nullptr, increments = nullptr;
  auto_vec<gphi *> phis;
  auto_vec<tree> results;
  auto_vec<gimple *> accumulations;

  CHECKING_VERIFY (sp_verify_ifcvt_region, &function.graph, &region);
  lower_float_condition (get_condition (blocks[0]), &seq);

  /* Match increments first, because speculation rewrites the additions.  */
  for (gphi_iterator gsi = gsi_start_nonvirtual_phis (blocks.join);
       !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    {
      tree result = NULL_TREE;

      if (gimple *accumulation = find_accumulation (blocks, gsi.phi ()))
        {
          accumulations.safe_push (accumulation);
          result = gimple_assign_lhs (accumulation);
        }
      else if (region.n_branches == 1)
        result = build_conditional_increment (blocks, gsi.phi (), &increments);
      phis.safe_push (gsi.phi ());
      results.safe_push (result);
    }
  for (unsigned i = 1; i < blocks.length (); i++)
    speculate_arm (blocks, blocks[i], accumulations, scratch_slot, &seq);
  gimple_seq_add_seq (&seq, increments);
  for (unsigned i = 0; i < phis.length (); i++)
    if (!results[i])
      results[i] = build_phi_selects (blocks, phis[i], &seq);

  gimple_stmt_iterator gsi = gsi_for_stmt (get_condition (blocks[0]));
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);

  edge join_edge = fold_branches (blocks);
  for (unsigned i = 0; i < phis.length (); i++)
    SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phis[i], join_edge), results[i]);
}
