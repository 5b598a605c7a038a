/* Predication of loads and stores through their addresses.  A speculated
   access becomes

     *(cond ? address : &scratch_slot)

   where the scratch slot is one word of the stack frame.  If its arm is not
   taken, the access therefore cannot trap or cause a data race.  */

#include "plugin/ifcvt/address-predication.h"

#include "plugin/gimple/loops/memory-references.h"
#include "plugin/ifcvt/conditional-moves.h"

/* Return a pointer to the memory operand of the load or store ACCESS.  */
static tree *
get_memory_reference (gimple *access)
{
  return gimple_vdef (access) ? gimple_assign_lhs_ptr (access)
                              : gimple_assign_rhs1_ptr (access);
}

/* A variable that can always be read is loaded unconditionally, as GCC would
   do.  A selected address could leak the condition.  */
bool
needs_predication_p (gimple *stmt)
{
  return gimple_vuse (stmt)
         && (gimple_vdef (stmt) || !gimple_assign_load_p (stmt)
             || gimple_could_trap_p (stmt)
             || !DECL_P (get_base_address (gimple_assign_rhs1 (stmt))));
}

/* Whether GCC would assume that every call may use the scratch slot, which
   would prevent sibling calls.  */
static bool
scratch_slot_escapes_p ()
{
  return !flag_tree_pta || cfun->gimple_df->escaped.anything;
}

bool
can_predicate_p (gimple *access)
{
  if (!gimple_assign_single_p (access) || gimple_clobber_p (access)
      || stmt_could_throw_p (cfun, access) || scratch_slot_escapes_p ())
    return false;

  tree reference = *get_memory_reference (access);
  tree type = TREE_TYPE (reference), base = get_base_address (reference);

  if (TREE_CODE (reference) == TARGET_MEM_REF
          ? !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (type))
                || !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (
                    TREE_TYPE (TREE_TYPE (TMR_BASE (reference)))))
          : !byte_addressable_p (reference))
    return false;
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
          || selectable_float_type_p (type))
         && int_size_in_bytes (type) <= int_size_in_bytes (ptr_type_node)
         && (!DECL_P (base)
             || (may_be_aliased (base)
                 && !(VAR_P (base) && DECL_NONALIASED (base))));
}

tree
get_access_address (gimple *access)
{
  tree reference = *get_memory_reference (access);

  return TREE_CODE (reference) == TARGET_MEM_REF
             ? tree_mem_ref_addr (ptr_type_node, reference)
             : build_fold_addr_expr_with_type (reference, ptr_type_node);
}

tree
get_scratch_slot_address (tree &scratch_slot)
{
  if (!scratch_slot)
    mark_addressable (scratch_slot
                      = create_tmp_var (ptr_type_node, "scratch"));
  return build_fold_addr_expr_with_type (scratch_slot, ptr_type_node);
}

void
predicate_access (gimple *access, tree address, tree scratch_slot)
{
  tree *reference = get_memory_reference (access);
  tree type = build_aligned_type (
      TREE_TYPE (*reference),
      MIN (get_object_alignment (*reference), DECL_ALIGN (scratch_slot)));

  *reference
      = build2 (MEM_REF, type, address,
                build_int_cst (reference_alias_ptr_type (*reference), 0));
  update_stmt (access);
}
