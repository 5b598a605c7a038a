/* Export the loads and stores of a hot region for
   optimize/loops/scalar-promotion.c.  Accesses to the same scalar at the same
   offset from a loop-invariant base share a ref, and GCC's alias oracle is
   queried for each pair of accesses.  Quadratic in their number, which is
   bounded.  */

#include "plugin/gimple/loops/memory-references.h"

/* A bound on the offset of a ref, so that the length of an address_range
   cannot overflow.  */
static const int max_ref_offset = 1 << 24;

tree
scalar_ref::build_mem_ref () const
{
  tree reference = build2 (MEM_REF, type, unshare_expr (base),
                           build_int_cst (ptr_type_node, offset));

  /* Any warning is issued for the original access.  */
  suppress_warning (reference);
  return reference;
}

bool
has_unanalyzable_stmt_p (basic_block bb)
{
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);

      if (stmt_could_throw_p (cfun, stmt)
          || (gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt))
          || (gimple_vuse (stmt) && !gimple_assign_single_p (stmt)))
        return true;
    }
  return false;
}

bool
byte_addressable_p (tree reference)
{
  if (int_size_in_bytes (TREE_TYPE (reference)) <= 0
      || !ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (reference)))
      || reverse_storage_order_for_component_p (reference))
    return false;
  for (; handled_component_p (reference);
       reference = TREE_OPERAND (reference, 0))
    if (TREE_CODE (reference) == COMPONENT_REF
            ? DECL_BIT_FIELD_TYPE (TREE_OPERAND (reference, 1))
                  || DECL_NONADDRESSABLE_P (TREE_OPERAND (reference, 1))
            : TREE_CODE (reference) != ARRAY_REF)
      return false;
  if (!ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (reference))))
    return false;
  if (TREE_CODE (reference) == MEM_REF)
    return !REF_REVERSE_STORAGE_ORDER (reference)
           && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (
               TREE_TYPE (TREE_TYPE (TREE_OPERAND (reference, 0)))));
  return VAR_P (reference) ? !DECL_HARD_REGISTER (reference)
                           : TREE_CODE (reference) == PARM_DECL;
}

/* Return the base address of REFERENCE if it is invariant in LOOP; otherwise
   null.  */
static tree
get_invariant_base (tree reference, class loop *loop)
{
  tree object = get_base_address (reference);

  if (DECL_P (object))
    return build_fold_addr_expr (object);
  if (TREE_CODE (object) != MEM_REF)
    return NULL_TREE;

  tree pointer = TREE_OPERAND (object, 0);
  return TREE_CODE (pointer) == SSA_NAME
                 && expr_invariant_in_loop_p (loop, pointer)
             ? pointer
             : NULL_TREE;
}

/* If REFERENCE is a promotable scalar at a constant offset from its BASE, set
   REF and return true.  */
static bool
analyze_scalar_ref (tree reference, tree base, scalar_ref &ref)
{
  tree type = TYPE_MAIN_VARIANT (TREE_TYPE (reference));
  poly_int64 offset;

  /* A copy through a register may change the bits of other types.  */
  if (!(INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
      || !type_has_mode_precision_p (type))
    return false;

  tree object = get_addr_base_and_unit_offset (reference, &offset);
  if (!object)
    return false;
  if (TREE_CODE (object) == MEM_REF)
    offset += mem_ref_offset (object).force_shwi ();

  unsigned alignment = get_object_alignment (reference);
  ref.base = base;
  ref.type = alignment < TYPE_ALIGN (type)
                 ? build_aligned_type (type, alignment)
                 : type;
  return offset.is_constant (&ref.offset)
         && IN_RANGE (ref.offset, -max_ref_offset, max_ref_offset);
}

/* Return the index of BASE in MEMORY, adding it if necessary, or SP_NONE if
   the table is full.  */
static int
find_or_add_base (exported_memory &memory, tree base)
{
  int &count = memory.summary.n_bases;

  for (int i = 0; i < count; i++)
    if (operand_equal_p (memory.bases[i], base, 0))
      return i;
  if (count == SP_MAX_MEMORY_REFS)
    return SP_NONE;
  memory.bases[count] = base;
  return count++;
}

/* The same for REF, whose base has BASE_INDEX.  An existing entry keeps the
   smaller of the two alignments.  */
static int
find_or_add_ref (exported_memory &memory, const scalar_ref &ref,
                 int base_index)
{
  int &count = memory.summary.n_refs;

  for (int i = 0; i < count; i++)
    if (memory.summary.ref_bases[i] == base_index
        && memory.refs[i].offset == ref.offset
        && types_compatible_p (memory.refs[i].type, ref.type))
      {
        if (TYPE_ALIGN (ref.type) < TYPE_ALIGN (memory.refs[i].type))
          memory.refs[i].type = ref.type;
        return i;
      }
  if (count == SP_MAX_MEMORY_REFS)
    return SP_NONE;
  memory.refs[count] = ref;
  memory.summary.ref_bases[count] = base_index;
  return count++;
}

/* Return a copy of REFERENCE without the dependence clique of an inlined
   `restrict' parameter, which need not hold across iterations.  */
static tree
strip_inlined_restrict (tree reference)
{
  tree copy = unshare_expr (reference), object = copy;

  while (handled_component_p (object))
    object = TREE_OPERAND (object, 0);
  if (TREE_CODE (object) == MEM_REF && MR_DEPENDENCE_CLIQUE (object) > 1)
    MR_DEPENDENCE_CLIQUE (object) = MR_DEPENDENCE_BASE (object) = 0;
  return copy;
}

/* Add to MEMORY the store of STMT if IS_STORE, otherwise its load.  STMT is in
   the block with BLOCK_INDEX in the region of LOOP.  Return false if the table
   is full.  */
static bool
add_access (exported_memory &memory, gimple *stmt, bool is_store,
            class loop *loop, int block_index)
{
  if (memory.summary.n_accesses == SP_MAX_ACCESSES)
    return false;

  int a = memory.summary.n_accesses++;
  sp_memory_access &access = memory.summary.accesses[a];
  tree reference
      = is_store ? gimple_assign_lhs (stmt) : gimple_assign_rhs1 (stmt);
  tree value = is_store ? gimple_assign_rhs1 (stmt) : gimple_assign_lhs (stmt);
  tree base = get_invariant_base (reference, loop);
  scalar_ref ref;

  memory.stmts[a] = stmt;
  memory.operands[a] = strip_inlined_restrict (reference);
  access.block_index = block_index;
  access.is_store = is_store;
  access.is_local = auto_var_p (get_base_address (reference));
  access.checkable
      = !gimple_clobber_p (stmt) && byte_addressable_p (reference);
  access.base = base ? find_or_add_base (memory, base) : SP_NONE;
  access.ref = access.checkable && access.base != SP_NONE
                       && is_gimple_val (value)
                       && analyze_scalar_ref (reference, base, ref)
                   ? find_or_add_ref (memory, ref, access.base)
                   : SP_NONE;
  return true;
}

/* Return VALUE without conversions and additions of constants.  */
static tree
strip_constant_offsets (tree value)
{
  while (TREE_CODE (value) == SSA_NAME)
    {
      gassign *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
      if (!def)
        break;

      tree_code code = gimple_assign_rhs_code (def);
      if (!CONVERT_EXPR_CODE_P (code)
          && !((code == PLUS_EXPR || code == POINTER_PLUS_EXPR)
               && TREE_CODE (gimple_assign_rhs2 (def)) == INTEGER_CST))
        break;
      value = gimple_assign_rhs1 (def);
    }
  return value;
}

/* Guess whether the values FIRST and SECOND differ by a constant once the
   loads in them are promoted.  Follow at most DEPTH pointer additions.  */
static bool
/* NOLINTNEXTLINE(misc-no-recursion) */
nearby_values_p (tree first, tree second, int depth)
{
  first = strip_constant_offsets (first);
  second = strip_constant_offsets (second);
  if (TREE_CODE (first) != SSA_NAME || TREE_CODE (second) != SSA_NAME
      || first == second)
    return first == second;

  gassign *a = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (first));
  gassign *b = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (second));
  if (!a || !b || gimple_assign_rhs_code (a) != gimple_assign_rhs_code (b))
    return false;
  if (gimple_assign_load_p (a))
    return operand_equal_p (gimple_assign_rhs1 (a), gimple_assign_rhs1 (b), 0);
  return depth > 0 && gimple_assign_rhs_code (a) == POINTER_PLUS_EXPR
         && nearby_values_p (gimple_assign_rhs1 (a), gimple_assign_rhs1 (b),
                             depth - 1)
         && nearby_values_p (gimple_assign_rhs2 (a), gimple_assign_rhs2 (b),
                             depth - 1);
}

/* Return the pointer from which REFERENCE has a constant offset, or null.  */
static tree
get_base_pointer (tree reference)
{
  poly_int64 offset;
  tree object = get_addr_base_and_unit_offset (reference, &offset);

  return object && TREE_CODE (object) == MEM_REF ? TREE_OPERAND (object, 0)
                                                 : NULL_TREE;
}

/* Return the nearby_access of access A.  */
static int
find_nearby_access (const exported_memory &memory, int a)
{
  const sp_memory_access *accesses = memory.summary.accesses;
  tree pointer = get_base_pointer (memory.operands[a]);

  for (int i = a - 1;
       pointer && i >= 0 && accesses[i].block_index == accesses[a].block_index;
       i--)
    if (tree other = get_base_pointer (memory.operands[i]))
      if (nearby_values_p (pointer, other, 1))
        return i;
  return SP_NONE;
}

/* Return the location of access A.  */
static int
find_location (const exported_memory &memory, int a)
{
  const sp_memory_access *accesses = memory.summary.accesses;

  for (int i = 0; i < a; i++)
    if (accesses[a].ref != SP_NONE
            ? accesses[i].ref == accesses[a].ref
            : operand_equal_p (memory.operands[i], memory.operands[a],
                               OEP_ADDRESS_OF))
      return i;
  return a;
}

/* Set the may_alias and may_overwrite sets of access A.  */
static void
compute_alias_sets (exported_memory &memory, int a)
{
  sp_memory_access &access = memory.summary.accesses[a];

  for (int i = 0; i < memory.summary.n_accesses; i++)
    {
      int ref = memory.summary.accesses[i].ref;
      tree operand = memory.operands[a], other = memory.operands[i];

      if (ref == SP_NONE || ref == access.ref)
        continue;
      if (refs_may_alias_p (operand, other, true))
        access.may_alias |= 1U << ref;
      else if (access.is_store && refs_may_alias_p (operand, other, false))
        access.may_overwrite |= 1U << ref;
    }
}

bool
exported_memory::export_region (const exported_function &function,
                                const sp_hot_region &region)
{
  class loop *loop = function.blocks[region.header]->loop_father;

  summary = {};
  for (int i = 0; i < region.n_blocks; i++)
    {
      int b = region.blocks[i];

      for (gimple_stmt_iterator gsi
           = gsi_start_nondebug_bb (function.blocks[b]);
           !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
        {
          gimple *stmt = gsi_stmt (gsi);

          if (!gimple_vuse (stmt))
            continue;
          if (gimple_assign_load_p (stmt)
              && !add_access (*this, stmt, false, loop, i))
            return false;
          if (gimple_vdef (stmt) && !add_access (*this, stmt, true, loop, i))
            return false;
        }
    }
  for (int a = 0; a < summary.n_accesses; a++)
    {
      compute_alias_sets (*this, a);
      summary.accesses[a].location = find_location (*this, a);
      summary.accesses[a].nearby_access = find_nearby_access (*this, a);
    }
  return true;
}
