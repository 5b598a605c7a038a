/* The conditions under which a function can have an AVX2 target clone.  No
   program may be able to distinguish the clone, or the dispatcher's jump to
   it, from the original: not by the calling convention, the stack frame,
   floating-point results or alignment faults.  */

#include "plugin/ipa/cloning/target-clone-checks.h"

#include "plugin/gcc/functions.h"
#include "plugin/gimple/loops/loops.h"
#include "plugin/ipa/cloning/clone-checks.h"

extern "C"
{
#include "optimize/params.h"
}

#ifdef OPTION_MASK_ISA_AVX2

/* Whether TYPE is a vector that is wider than an SSE register.  */
static bool
wide_vector_p (tree type)
{
  const int sse_bytes = 16;

  return VECTOR_TYPE_P (type) && int_size_in_bytes (type) > sse_bytes;
}

/* Whether AVX may change how a value of TYPE is passed or returned.  */
static bool
avx_changes_abi_p (tree type)
{
  const int avx_bytes = 32;

  return wide_vector_p (type)
         || (AGGREGATE_TYPE_P (type) && !TREE_ADDRESSABLE (type)
             && int_size_in_bytes (type) == avx_bytes);
}

/* Whether STMT is a call that AVX or an intervening dispatcher would
   affect.  */
static bool
call_depends_on_abi_p (gimple *stmt)
{
  const gcall *call = dyn_cast<gcall *> (stmt);

  if (!call)
    return false;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (avx_changes_abi_p (TREE_TYPE (gimple_call_arg (call, i))))
      return true;
  return (gimple_call_fntype (call)
          && avx_changes_abi_p (TREE_TYPE (gimple_call_fntype (call))))
         || gimple_call_must_tail_p (call) || inspects_frame_p (stmt);
}

/* Likewise for the whole body of the current function.  */
static bool
body_depends_on_abi_p ()
{
  unsigned i;
  tree value;

  FOR_EACH_SSA_NAME (i, value, cfun)
  {
    if (wide_vector_p (TREE_TYPE (value)))
      return true;
  }
  FOR_EACH_LOCAL_DECL (cfun, i, value)
  {
    if (wide_vector_p (TREE_TYPE (value)))
      return true;
  }
  return any_stmt_p (call_depends_on_abi_p) || cfun->calls_setjmp
         || cfun->calls_eh_return;
}

/* Whether PARAMETER is a float that is passed as a double, because its
   function has no prototype.  */
static bool
promoted_float_p (tree parameter)
{
  return SCALAR_FLOAT_TYPE_P (TREE_TYPE (parameter))
         && TYPE_MODE (TREE_TYPE (parameter))
                != TYPE_MODE (DECL_ARG_TYPE (parameter));
}

/* Whether PARAMETER is a scalar without a machine mode, like a wide
   _BitInt.  */
static bool
blkmode_scalar_p (tree parameter)
{
  tree type = TREE_TYPE (parameter);

  return is_gimple_reg_type (type) && TYPE_MODE (type) == BLKmode;
}

/* Return the size in bytes of the largest parameter of FNDECL.  */
static HOST_WIDE_INT
get_max_parameter_size (tree fndecl)
{
  HOST_WIDE_INT size = 0;

  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    size = MAX (size, int_size_in_bytes (TREE_TYPE (p)));
  return size;
}

/* Whether the current function can forward its arguments and its result by a
   sibling call.  */
static bool
can_forward_p ()
{
  tree fndecl = current_function_decl, result = DECL_RESULT (fndecl);

  for (tree p = DECL_ARGUMENTS (fndecl); p; p = DECL_CHAIN (p))
    if (avx_changes_abi_p (TREE_TYPE (p))
        || variably_modified_type_p (TREE_TYPE (p), fndecl)
        || promoted_float_p (p) || blkmode_scalar_p (p))
      return false;
  return flag_optimize_sibling_calls && !stdarg_p (TREE_TYPE (fndecl))
         && !DECL_STATIC_CHAIN (fndecl) && !TREE_THIS_VOLATILE (fndecl)
         && !DECL_BY_REFERENCE (result) && !wide_vector_p (TREE_TYPE (result))
         && (VOID_TYPE_P (TREE_TYPE (result))
             || (is_gimple_reg_type (TREE_TYPE (result))
                 && !aggregate_value_p (result, fndecl)));
}

/* Whether floating-point results of the current function may depend on the
   vector width: because operations may be reassociated, or because vector
   operations round where the x87 keeps excess precision.  */
static bool
vector_width_affects_floats_p ()
{
  unsigned i;
  tree value;

  if (!flag_associative_math && !flag_reciprocal_math
      && !flag_unsafe_math_optimizations && !cfun->has_simduid_loops
      && !cfun->has_force_vectorize_loops && !(ix86_fpmath & FPMATH_387))
    return false;
  FOR_EACH_SSA_NAME (i, value, cfun)
  {
    if (FLOAT_TYPE_P (TREE_TYPE (value)))
      return true;
  }
  return false;
}

/* Whether STMT calls a rounding function.  Its SSE2 expansion and the SSE4.1
   instruction differ in how they use the rounding mode and raise
   exceptions.  */
static bool
rounding_call_p (gimple *stmt)
{
  switch (get_builtin_code (stmt))
    {
      /* clang-format off */
    CASE_FLT_FN (BUILT_IN_CEIL):
    CASE_FLT_FN (BUILT_IN_FLOOR):
    CASE_FLT_FN (BUILT_IN_RINT):
    CASE_FLT_FN (BUILT_IN_TRUNC): /* clang-format on */
            return true;
    default:
      return false;
    }
}

/* Whether BASE dereferences a pointer to a type that needs more alignment than
   malloc provides.  This is a callback for walk_stmt_load_store_ops.  */
static bool
overaligned_reference_p (gimple *, tree base, tree, void *)
{
  const unsigned malloc_alignment_bits = 128;

  return TREE_CODE (base) == MEM_REF
         && TREE_CODE (TREE_OPERAND (base, 0)) == SSA_NAME
         && TYPE_ALIGN (TREE_TYPE (base)) > malloc_alignment_bits;
}

/* Whether STMT has such a reference.  Programs do put over-aligned types into
   memory from malloc, which works under SSE2 but can fault under AVX.  */
static bool
has_overaligned_access_p (gimple *stmt)
{
  return walk_stmt_load_store_ops (stmt, nullptr, overaligned_reference_p,
                                   overaligned_reference_p);
}

/* Whether STMT shifts each element of a vector by its own count.  Under SSE2,
   that takes scalar shifts, which mask a count that is too large.  */
static bool
elementwise_shift_p (gimple *stmt)
{
  return is_gimple_assign (stmt)
         && (gimple_assign_rhs_code (stmt) == LSHIFT_EXPR
             || gimple_assign_rhs_code (stmt) == RSHIFT_EXPR)
         && TREE_CODE (gimple_assign_rhs2 (stmt)) == SSA_NAME
         && VECTOR_TYPE_P (TREE_TYPE (gimple_assign_rhs2 (stmt)));
}

/* Whether the dispatcher can execute cpuid, and address its cache variable
   relative to the instruction pointer.  */
static bool
cpu_test_supported_p ()
{
  for (int reg : { AX_REG, BX_REG, CX_REG, DX_REG })
    if (fixed_regs[reg])
      return false;
  return TARGET_64BIT && ix86_cmodel != CM_LARGE && ix86_cmodel != CM_LARGE_PIC
         && ix86_cmodel != CM_KERNEL;
}

/* Whether a clone would lack vzeroupper.  Before GCC 14, the pass that inserts
   it ignores -mvzeroupper under -fno-expensive-optimizations.  */
static bool
vzeroupper_disabled_p ()
{
  return (global_options_set.x_target_flags & ~target_flags & MASK_VZEROUPPER)
         || (vzeroupper_needs_expensive_optimizations
             && !flag_expensive_optimizations);
}

/* Whether the user's options or attributes have already decided whether FNDECL
   uses the extensions of the clone.  */
static bool
isa_fixed_p (tree fndecl)
{
  const HOST_WIDE_INT extensions = OPTION_MASK_ISA_AVX2 | OPTION_MASK_ISA_BMI
                                   | OPTION_MASK_ISA_BMI2
                                   | OPTION_MASK_ISA_POPCNT;

  return !TARGET_SSE2 || TARGET_AVX2 || TARGET_FMA || TARGET_FMA4
         || (ix86_isa_flags_explicit & ~ix86_isa_flags & extensions)
         || vzeroupper_disabled_p ()
         || lookup_attribute ("target", DECL_ATTRIBUTES (fndecl));
}

sp_failure_reason
check_target_cloning (cgraph_node *node)
{
  if (!cpu_test_supported_p ())
    return sp_reject ("the code model or a fixed register prevents the test "
                      "of the processor");
  if (isa_fixed_p (node->decl))
    return sp_reject ("the user has selected its instruction set");

  /* Forwarding a parameter may copy it on the stack.  */
  if (HOST_WIDE_INT size = get_max_parameter_size (node->decl);
      size > sp_params.target_clone_max_parameter_bytes)
    return sp_reject_by_limit ("a parameter is too large to forward", "size",
                               (double)size,
                               sp_params.target_clone_max_parameter_bytes);
  if (!can_forward_p () || body_depends_on_abi_p ())
    return sp_reject ("its calling convention or stack frame would differ");
  if (vector_width_affects_floats_p () || any_stmt_p (rounding_call_p)
      || any_stmt_p (quiet_fp_comparison_p))
    return sp_reject ("floating-point results would depend on the processor");
  if (any_stmt_p (elementwise_shift_p))
    return sp_reject ("it shifts a vector by a vector");
  if (any_stmt_p (has_overaligned_access_p))
    return sp_reject ("it would rely on more alignment than malloc provides");
  return sp_reject (check_cloning (node));
}

#endif
