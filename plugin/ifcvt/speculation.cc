/* Speculative execution of statements.  GCC assumes that each statement that
   is executed has valid operands, and derives ranges and loop bounds from
   that.  A statement that is moved out of its guard is rewritten: signed and
   pointer arithmetic wraps, shift counts are reduced modulo the precision, and
   its result loses the range and alignment that were recorded for it.

   The result may still be a bit pattern that its type excludes, as after a
   load of an uninitialized bool.  A select among such results must therefore
   hide their types; see conditional-moves.cc.  */

#include "plugin/ifcvt/speculation.h"

#include "plugin/ifcvt/conditional-moves.h"

#include "internal-fn.h"

/* GCC assumes that a conversion to an integer and an equality test raise no
   exception, but they do for a value out of range and for a signaling NaN.  */
bool
may_raise_fp_exception_p (gimple *stmt)
{
  ssa_op_iter iter;
  tree operand;

  if (!flag_trapping_math
      || (is_gimple_assign (stmt)
          && (gimple_assign_single_p (stmt)
              || gimple_assign_rhs_code (stmt) == NEGATE_EXPR
              || gimple_assign_rhs_code (stmt) == ABS_EXPR)))
    return false;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
  {
    if (FLOAT_TYPE_P (TREE_TYPE (operand)))
      return true;
  }

  /* GCC does not fold an operation on constants that raises an exception.  */
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    return FLOAT_TYPE_P (TREE_TYPE (gimple_cond_lhs (cond)));
  return is_gimple_assign (stmt)
         && (FLOAT_TYPE_P (TREE_TYPE (gimple_assign_rhs1 (stmt)))
             || (gimple_assign_rhs_code (stmt) == FLOAT_EXPR
                 && gimple_could_trap_p (stmt)));
}

/* Whether VALUE is a floating-point constant that is zero or normal.  Adding
   zero to a subnormal number can raise the underflow exception.  */
static bool
zero_or_normal_constant_p (tree value)
{
  if (TREE_CODE (value) != REAL_CST)
    return false;

  const REAL_VALUE_TYPE *real = TREE_REAL_CST_PTR (value);
  return real_zerop (value)
         || (real_isfinite (real)
             && REAL_EXP (real)
                    >= REAL_MODE_FORMAT (TYPE_MODE (TREE_TYPE (value)))->emin);
}

bool
can_mask_operands_p (gimple *stmt)
{
  tree_code code = gimple_expr_code (stmt);

  if (stmt_could_throw_p (cfun, stmt) || ZERO_SSA_OPERANDS (stmt, SSA_OP_USE)
      || !(code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
           || code == FLOAT_EXPR || code == FIX_TRUNC_EXPR
           || CONVERT_EXPR_CODE_P (code)
           || TREE_CODE_CLASS (code) == tcc_comparison))
    return false;

  /* The operands of an assignment start with its result, and those of a
     condition end with two null labels.  */
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    if (tree operand = gimple_op (stmt, i))
      if ((!selectable_float_type_p (TREE_TYPE (operand))
           && !selectable_integer_type_p (TREE_TYPE (operand)))
          || (TREE_CODE (operand) != SSA_NAME
              && !zero_or_normal_constant_p (operand)))
        return false;
  return true;
}

bool
preserves_float_zero_p (const gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || !SCALAR_FLOAT_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt))))
    return false;

  tree_code code = gimple_assign_rhs_code (stmt);
  bool has_variable = TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME;
  if (code == PLUS_EXPR || code == MINUS_EXPR)
    return has_variable && TREE_CODE (gimple_assign_rhs2 (stmt)) == SSA_NAME;
  return has_variable
         && (code == MULT_EXPR || code == NEGATE_EXPR || code == ABS_EXPR
             || code == FLOAT_EXPR || CONVERT_EXPR_CODE_P (code));
}

/* x + -0.0 differs from x if x is a signaling NaN, if it is subnormal and
   flushed to zero, or if it is zero and rounded downward.  GCC's own
   if-conversion ignores that only under -fno-trapping-math.  */
bool
can_mask_addend_p (gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || (gimple_assign_rhs_code (stmt) != PLUS_EXPR
          && gimple_assign_rhs_code (stmt) != MINUS_EXPR))
    return false;

  tree sum = gimple_assign_lhs (stmt), type = TREE_TYPE (sum);
  return selectable_float_type_p (type) && has_single_use (sum)
         && !HONOR_SNANS (type) && !HONOR_SIGN_DEPENDENT_ROUNDING (type)
         && !flag_trapping_math;
}

/* Return the code of STMT if it is an assignment, and otherwise ERROR_MARK. */
static tree_code
get_assignment_code (const gimple *stmt)
{
  return is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
}

/* Whether the SSA name VALUE is a product or a power, or the negation of
   one.  */
static bool
product_p (tree value)
{
  gimple *def = SSA_NAME_DEF_STMT (value);

  while (get_assignment_code (def) == NEGATE_EXPR
         && TREE_CODE (gimple_assign_rhs1 (def)) == SSA_NAME)
    def = SSA_NAME_DEF_STMT (gimple_assign_rhs1 (def));
  if (gimple_call_builtin_p (def, BUILT_IN_NORMAL))
    switch (DECL_FUNCTION_CODE (gimple_call_fndecl (def)))
      {
        CASE_FLT_FN (BUILT_IN_POW) : CASE_FLT_FN (BUILT_IN_POWI) : return true;
      default:
        return false;
      }
  return get_assignment_code (def) == MULT_EXPR;
}

/* Whether the SSA name VALUE is a floating-point product that GCC may contract
   with one of its uses into a fused multiply-add.  */
static bool
contractible_product_p (tree value)
{
  tree type = TREE_TYPE (value);
  imm_use_iterator iter;
  use_operand_p use;

  if (flag_fp_contract_mode != FP_CONTRACT_FAST || !FLOAT_TYPE_P (type)
      || !product_p (value)
      || !direct_internal_fn_supported_p (
          IFN_FMA, SCALAR_FLOAT_TYPE_P (type) ? type : TREE_TYPE (type),
          OPTIMIZE_FOR_BOTH))
    return false;
  FOR_EACH_IMM_USE_FAST (use, iter, value)
  {
    tree_code code = get_assignment_code (USE_STMT (use));

    if (code == PLUS_EXPR || code == MINUS_EXPR || code == NEGATE_EXPR)
      return true;
  }
  return false;
}

bool
has_contractible_product_p (basic_block bb)
{
  ssa_op_iter iter;
  tree operand;

  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    FOR_EACH_SSA_TREE_OPERAND (operand, gsi_stmt (gsi), iter,
                               SSA_OP_USE | SSA_OP_DEF)
    {
      if (contractible_product_p (operand))
        return true;
    }
  return false;
}

/* Whether STMT shifts or rotates by a count that may be out of range.  */
static bool
unbounded_shift_p (const gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return false;

  tree_code code = gimple_assign_rhs_code (stmt);
  if (code != LSHIFT_EXPR && code != RSHIFT_EXPR && code != LROTATE_EXPR
      && code != RROTATE_EXPR)
    return false;

  tree count = gimple_assign_rhs2 (stmt);
  return TREE_CODE (count) != INTEGER_CST
         || wi::geu_p (wi::to_widest (count),
                       element_precision (gimple_assign_lhs (stmt)));
}

bool
speculable_assignment_p (gimple *stmt)
{
  ssa_op_iter iter;
  tree operand;

  /* An operation on a _BitInt of many words is lowered to a loop.  */
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE | SSA_OP_DEF)
  {
    if (TYPE_MODE (TREE_TYPE (operand)) == BLKmode)
      return false;
  }
  if (!unbounded_shift_p (stmt))
    return true;

  unsigned precision = element_precision (gimple_assign_lhs (stmt));
  tree count_type = TREE_TYPE (gimple_assign_rhs2 (stmt));
  return pow2p_hwi (precision) && INTEGRAL_TYPE_P (count_type)
         && wi::fits_to_tree_p (precision - 1, count_type);
}

/* Reduce the count of SHIFT modulo the precision, by a statement at the end of
   SEQ.  Targets whose shift instructions do that omit the mask.  */
static void
mask_shift_count (gimple_seq *seq, gimple *shift)
{
  tree count = gimple_assign_rhs2 (shift), type = TREE_TYPE (count);
  tree mask = build_int_cst (
      type, element_precision (gimple_assign_lhs (shift)) - 1);

  gimple_assign_set_rhs2 (shift,
                          gimple_build (seq, gimple_location (shift),
                                        BIT_AND_EXPR, type, count, mask));
  gimple_set_modified (shift, true);
}

void
add_speculated_stmt (gimple_seq *seq, gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);

  if (result && TREE_CODE (result) == SSA_NAME)
    reset_flow_sensitive_info (result);
  if (unbounded_shift_p (stmt) && speculable_assignment_p (stmt))
    mask_shift_count (seq, stmt);
  add_stmt_with_defined_overflow (seq, stmt);
}

tree
add_speculated_expr (gimple_seq *seq, tree expr)
{
  gimple_seq stmts = nullptr;
  tree value
      = force_gimple_operand (unshare_expr (expr), &stmts, true, NULL_TREE);

  for (gimple_stmt_iterator gsi = gsi_start (stmts); !gsi_end_p (gsi);)
    {
      gimple *stmt = gsi_stmt (gsi);

      gsi_remove (&gsi, false);
      add_speculated_stmt (seq, stmt);
    }
  return value;
}
