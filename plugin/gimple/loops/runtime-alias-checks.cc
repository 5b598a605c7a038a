/* Build runtime alias checks, and hoist them out of their loop.

   SIZE bytes at ADDRESS overlap the LENGTH bytes at START if and only if, in
   unsigned arithmetic,

     distance = ADDRESS - (START - (SIZE - 1))  <  LENGTH + SIZE - 1 = width.

   If the distance is an affine induction variable and an exit test bounds the
   number of iterations, one check before the loop covers all iterations.  If
   two distances differ by a small constant, one wider check covers both.  */

#include "plugin/gimple/loops/runtime-alias-checks.h"

#include "plugin/ifcvt/speculation.h"

#include "tree-affine.h"

extern "C"
{
#include "optimize/params.h"
}

/* Return a copy of VALUE, converted to an unsigned integer of pointer size. */
static tree
convert_to_uintptr (tree value)
{
  return fold_convert (pointer_sized_int_node, unshare_expr (value));
}

static tree
build_uintptr_cst (HOST_WIDE_INT value)
{
  return build_int_cst (pointer_sized_int_node, value);
}

/* Like fold_build2, with the result type implied by CODE and LHS.  */
static tree
build_binary (tree_code code, tree lhs, tree rhs)
{
  return fold_build2 (code,
                      TREE_CODE_CLASS (code) == tcc_comparison
                          ? boolean_type_node
                          : TREE_TYPE (lhs),
                      lhs, rhs);
}

/* Gimplify EXPR at the end of BB, and return its value.  */
static tree
gimplify_at_end (basic_block bb, tree expr)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  return force_gimple_operand_gsi (&gsi, expr, true, NULL_TREE, false,
                                   GSI_CONTINUE_LINKING);
}

gcond *
build_alias_check (basic_block bb, tree reference, const address_range &range,
                   basic_block preheader)
{
  HOST_WIDE_INT last_byte = int_size_in_bytes (TREE_TYPE (reference)) - 1;
  tree origin = gimplify_at_end (
      preheader, build_binary (PLUS_EXPR, convert_to_uintptr (range.base),
                               build_uintptr_cst (range.start - last_byte)));
  tree distance = gimplify_at_end (
      bb, build_binary (MINUS_EXPR,
                        convert_to_uintptr (build_fold_addr_expr (reference)),
                        origin));
  gcond *check = gimple_build_cond (
      LT_EXPR, distance,
      build_uintptr_cst (range.end - range.start + last_byte), NULL_TREE,
      NULL_TREE);
  gimple_stmt_iterator gsi = gsi_last_bb (bb);

  gsi_insert_after (&gsi, check, GSI_NEW_STMT);
  return check;
}

/* Return an upper bound on the latch executions of LOOP, from its exits other
   than CHECKS, or null if there is none.  */
static tree
get_max_latch_executions (class loop *loop, const vec<gcond *> &checks)
{
  tree bound = NULL_TREE;

  for (edge e : get_loop_exit_edges (loop))
    {
      gcond *cond = safe_dyn_cast<gcond *> (gsi_stmt (gsi_last_bb (e->src)));
      tree_niter_desc desc;

      /* DESC.niter is an upper bound even if DESC.may_be_zero holds.  */
      if (!cond || checks.contains (cond)
          || !number_of_iterations_exit (loop, e, &desc, false)
          || TYPE_PRECISION (TREE_TYPE (desc.niter))
                 > TYPE_PRECISION (pointer_sized_int_node))
        continue;

      tree niter = convert_to_uintptr (fold_convert (
          unsigned_type_for (TREE_TYPE (desc.niter)), desc.niter));
      bound = bound ? build_binary (MIN_EXPR, bound, niter) : niter;
    }
  return bound;
}

/* Return a condition that is true on entry to LOOP if CHECK can become true
   within MAX_NITER latch executions, or null if none can be built.  MAX_NITER
   is null if it is unknown.  */
static tree
build_hoisted_condition (class loop *loop, gcond *check, tree max_niter)
{
  tree width = gimple_cond_rhs (check);
  affine_iv distance;

  if (gimple_bb (check)->loop_father != loop
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (check))
      || !simple_iv (loop, loop, gimple_cond_lhs (check), &distance, false))
    return NULL_TREE;

  tree initial = convert_to_uintptr (distance.base);
  tree step = convert_to_uintptr (distance.step);
  tree initially_overlaps = build_binary (LT_EXPR, initial, width);
  if (integer_zerop (step))
    return initially_overlaps;
  if (!max_niter)
    return NULL_TREE;

  /* An increasing distance reaches the range when it wraps around.  */
  tree type = TREE_TYPE (initial);
  bool decreasing = tree_int_cst_sign_bit (step);
  tree gap = decreasing ? build_binary (MINUS_EXPR, initial, width)
                        : fold_build1 (BIT_NOT_EXPR, type, initial);
  tree abs_step = decreasing ? fold_build1 (NEGATE_EXPR, type, step) : step;
  return build_binary (
      BIT_IOR_EXPR, initially_overlaps,
      build_binary (GT_EXPR, max_niter,
                    build_binary (TRUNC_DIV_EXPR, gap, abs_step)));
}

/* Make COND test CONDITION.  The program might never have evaluated parts of
   CONDITION, so it is rewritten to have no undefined overflow.  */
static void
set_condition (gcond *cond, tree condition)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (cond);
  gimple_seq seq = nullptr;
  tree value = add_speculated_expr (&seq, condition);

  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  gimple_cond_set_condition (cond, NE_EXPR, value, boolean_false_node);
  update_stmt (cond);
}

static HOST_WIDE_INT
get_check_width (gcond *check)
{
  return tree_to_shwi (gimple_cond_rhs (check));
}

static void
remove_check (gcond *check)
{
  gimple_cond_make_false (check);
  update_stmt (check);
}

int
hoist_alias_checks (class loop *loop, vec<gcond *> &checks, gcond *entry_check)
{
  tree max_niter = get_max_latch_executions (loop, checks);
  tree may_overlap = boolean_false_node;
  auto_vec<gcond *> hoisted, remaining;

  for (gcond *check : checks)
    {
      tree condition = build_hoisted_condition (loop, check, max_niter);
      if (!condition || generic_expr_could_trap_p (condition))
        {
          remaining.safe_push (check);
          continue;
        }
      may_overlap = build_binary (BIT_IOR_EXPR, may_overlap, condition);
      hoisted.safe_push (check);
    }
  set_condition (entry_check, may_overlap);
  for (gcond *check : hoisted)
    remove_check (check);
  checks.truncate (0);
  checks.safe_splice (remaining);
  return hoisted.length ();
}

/* If the distance of SECOND exceeds that of FIRST by a small constant, set
   OFFSET to it and return true.  */
static bool
get_distance_offset (gcond *first, gcond *second, HOST_WIDE_INT &offset,
                     hash_map<tree, name_expansion *> *&cache)
{
  aff_tree minuend, subtrahend;

  tree_to_aff_combination_expand (gimple_cond_lhs (second),
                                  pointer_sized_int_node, &minuend, &cache);
  tree_to_aff_combination_expand (gimple_cond_lhs (first),
                                  pointer_sized_int_node, &subtrahend, &cache);
  aff_combination_scale (&subtrahend, -1);
  aff_combination_add (&minuend, &subtrahend);
  return aff_combination_const_p (&minuend)
         && minuend.offset.force_shwi ().is_constant (&offset)
         && absu_hwi (offset) <= (unsigned)sp_params.alias_check_max_offset;
}

/* Make CHECK true for the distances from START up to, but excluding, END.  */
static void
set_checked_distances (gcond *check, HOST_WIDE_INT start, HOST_WIDE_INT end)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (check);
  tree distance = force_gimple_operand_gsi (
      &gsi,
      build_binary (MINUS_EXPR, gimple_cond_lhs (check),
                    build_uintptr_cst (start)),
      true, NULL_TREE, true, GSI_SAME_STMT);

  gimple_cond_set_condition (check, LT_EXPR, distance,
                             build_uintptr_cst (end - start));
  update_stmt (check);
}

void
merge_alias_checks (vec<gcond *> &checks)
{
  hash_map<tree, name_expansion *> *cache = nullptr;

  for (unsigned i = 0; i < checks.length (); i++)
    {
      HOST_WIDE_INT start = 0, end = get_check_width (checks[i]), offset;

      for (unsigned j = checks.length () - 1; j > i; j--)
        if (dominated_by_p (CDI_DOMINATORS, gimple_bb (checks[j]),
                            gimple_bb (checks[i]))
            && get_distance_offset (checks[i], checks[j], offset, cache))
          {
            start = MIN (start, -offset);
            end = MAX (end, get_check_width (checks[j]) - offset);
            remove_check (checks[j]);
            checks.ordered_remove (j);
          }
      set_checked_distances (checks[i], start, end);
    }
  free_affine_expand_cache (&cache);
}
