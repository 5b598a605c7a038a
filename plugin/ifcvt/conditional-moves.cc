/* Construction of selects that GCC expands to conditional moves.

   The operand that is not selected may be any bit pattern, because it may be
   uninitialized or computed without its guard.  GCC would fold a COND_EXPR on
   operands of known range into arithmetic on both, such as `!c | x' for
   `c ? x : true'.  The operands are therefore converted to a type that has no
   invalid value, and made opaque by an empty asm.  The result is made opaque
   too, because GCC would expand a COND_EXPR that feeds another as part of that
   one, with a jump.  */

#include "plugin/ifcvt/conditional-moves.h"

#include "plugin/gcc/asm-statements.h"

bool
selectable_integer_type_p (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && can_conditionally_move_p (TYPE_MODE (type));
}

bool
selectable_float_type_p (tree type)
{
  flt_eval_method method
      = targetm.c.excess_precision (EXCESS_PRECISION_TYPE_IMPLICIT);

  return (TYPE_MODE (type) == SFmode || TYPE_MODE (type) == DFmode)
         && SCALAR_FLOAT_TYPE_P (type)
         && TYPE_PRECISION (type) <= BITS_PER_WORD
         && (method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT
             || method == FLT_EVAL_METHOD_PROMOTE_TO_FLOAT16)
         && can_conditionally_move_p (word_mode);
}

tree
build_condition_value (const gcond *cond, tree type, gimple_seq *seq)
{
  location_t location = gimple_location (cond);
  tree comparison = gimple_build (seq, location, gimple_cond_code (cond),
                                  boolean_type_node, gimple_cond_lhs (cond),
                                  gimple_cond_rhs (cond));

  return gimple_convert (seq, location, type, comparison);
}

void
lower_float_condition (gcond *cond, gimple_seq *seq)
{
  if (selectable_integer_type_p (TREE_TYPE (gimple_cond_lhs (cond))))
    return;

  tree value = build_condition_value (cond, unsigned_type_node, seq);
  tree opaque = make_ssa_name (unsigned_type_node);

  gimple_seq_add_stmt (seq, build_opaque_copy (opaque, value));
  gimple_cond_set_condition (cond, NE_EXPR, opaque,
                             build_zero_cst (unsigned_type_node));
  update_stmt (cond);
}

/* Append to SEQ a bit cast of VALUE to TYPE, which has the same size, and
   return the result.  */
static tree
build_bit_cast (tree value, tree type, gimple_seq *seq)
{
  return SCALAR_FLOAT_TYPE_P (type) || SCALAR_FLOAT_TYPE_P (TREE_TYPE (value))
             ? gimple_build (seq, VIEW_CONVERT_EXPR, type, value)
             : gimple_convert (seq, type, value);
}

/* Return a copy of VALUE, appended to SEQ, of which GCC knows only the type.
   A constant or the result of an asm needs no copy.  */
static tree
make_opaque (tree value, gimple_seq *seq)
{
  if (TREE_CODE (value) != SSA_NAME
      || is_a<gasm *> (SSA_NAME_DEF_STMT (value)))
    return value;

  tree opaque = make_ssa_name (TREE_TYPE (value));
  gimple_seq_add_stmt (seq, build_opaque_copy (opaque, value));
  return opaque;
}

/* Each select has its own comparison, because the result of a shared one would
   go through a register rather than the flags.  */
tree
build_select (const gcond *cond, tree type, tree true_value, tree false_value,
              gimple_seq *seq)
{
  tree bits_type = POINTER_TYPE_P (type)
                       ? type
                       : build_nonstandard_integer_type (
                             tree_to_uhwi (TYPE_SIZE (type)), true);

  true_value = make_opaque (build_bit_cast (true_value, bits_type, seq), seq);
  false_value
      = make_opaque (build_bit_cast (false_value, bits_type, seq), seq);

  tree result = make_ssa_name (bits_type);
  gimple *select = gimple_build_assign (result, COND_EXPR,
                                        build_cond_expr_condition (cond, seq),
                                        true_value, false_value);

  gimple_set_location (select, gimple_location (cond));
  gimple_seq_add_stmt (seq, select);
  return build_bit_cast (make_opaque (result, seq), type, seq);
}
