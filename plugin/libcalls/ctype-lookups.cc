/* glibc's <ctype.h> reads its tables through calls like __ctype_b_loc, which
   return the address of a thread-local pointer.  They are const, but GCC does
   not hoist one that is conditional.  This pass does, as
   optimize/libcalls/call-hoisting.c plans, and marks the loads of the pointer
   as unable to trap, so that GCC may hoist them too.

   Where that pays, a call like isalpha (C), as C++ programs have, becomes the
   body that glibc gives it: (*__ctype_b_loc ())[C] & MASK.  The functions
   tolower and toupper stay.  They read the locale itself, whereas the
   thread-local pointer is stale after another thread's setlocale.  */

#include "plugin/libcalls/ctype-lookups.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/libcalls/library-functions.h"

extern "C"
{
#include "optimize/libcalls/call-hoisting.h"
}

static const char *const ctype_accessors[]
    = { "__ctype_b_loc", "__ctype_tolower_loc", "__ctype_toupper_loc" };

/* In the order of their bits in the table of the first accessor.  */
static const built_in_function ctype_predicates[]
    = { BUILT_IN_ISUPPER, BUILT_IN_ISLOWER,  BUILT_IN_ISALPHA,
        BUILT_IN_ISDIGIT, BUILT_IN_ISXDIGIT, BUILT_IN_ISSPACE,
        BUILT_IN_ISPRINT, BUILT_IN_ISGRAPH,  BUILT_IN_ISBLANK,
        BUILT_IN_ISCNTRL, BUILT_IN_ISPUNCT,  BUILT_IN_ISALNUM };

/* If STMT calls one of glibc's predicates, return its mask; otherwise 0.  */
static unsigned
get_predicate_mask (gimple *stmt)
{
  for (unsigned bit = 0; bit < ARRAY_SIZE (ctype_predicates); bit++)
    if (gimple_call_builtin_p (stmt, ctype_predicates[bit]))
      {
        tree name = DECL_ASSEMBLER_NAME (gimple_call_fndecl (stmt));

        /* The entries of the table are big-endian.  */
        if (gimple_vuse (stmt) && !gimple_vdef (stmt)
            && glibc_declares_p (ctype_accessors[0])
            && !unit_defines_p (IDENTIFIER_POINTER (name)))
          return 1U << (BYTES_BIG_ENDIAN ? bit : bit ^ BITS_PER_UNIT);
      }
  return 0;
}

/* Return the index of the accessor that STMT needs, or SP_NONE.  */
static int
find_ctype_accessor (gimple *stmt)
{
  gcall *call = dyn_cast<gcall *> (stmt);
  tree callee = call ? gimple_call_fndecl (call) : NULL_TREE;

  if (!callee || !DECL_NAME (callee) || !gimple_call_lhs (call)
      || TREE_CODE (gimple_call_lhs (call)) != SSA_NAME
      || stmt_ends_bb_p (call))
    return SP_NONE;
  if (get_predicate_mask (call))
    return 0;
  for (unsigned i = 0; i < ARRAY_SIZE (ctype_accessors); i++)
    if (id_equal (DECL_NAME (callee), ctype_accessors[i])
        && gimple_call_num_args (call) == 0 && !gimple_vuse (call)
        && POINTER_TYPE_P (TREE_TYPE (gimple_call_lhs (call))))
      return (int)i;
  return SP_NONE;
}

static bool
ctype_lookup_p (gimple *stmt)
{
  return find_ctype_accessor (stmt) != SP_NONE;
}

/* Return the declaration of the accessor NAME, which the statement USER
   needs.  */
static tree
get_accessor_declaration (const char *name, gimple *user)
{
  if (!get_predicate_mask (user))
    return gimple_call_fndecl (user);

  symtab_node *node = find_symbol (name);
  if (node && (flags_from_decl_or_type (node->decl) & ECF_CONST))
    return node->decl;

  tree decl = build_fn_decl (
      name, build_function_type_list (ptr_type_node, NULL_TREE));
  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  set_call_expr_flags (decl, ECF_CONST | ECF_NOTHROW | ECF_LEAF);
  cgraph_node::get_create (decl);
  return decl;
}

/* Insert a call of ACCESSOR at the start of BB, and return its result.  */
static tree
insert_accessor_call (tree accessor, basic_block bb)
{
  gimple_stmt_iterator gsi = gsi_after_labels (bb);
  gcall *call = gimple_build_call (accessor, 0);

  gimple_call_set_lhs (call, make_ssa_name (TREE_TYPE (TREE_TYPE (accessor))));
  gsi_insert_before (&gsi, call, GSI_SAME_STMT);
  return gimple_call_lhs (call);
}

/* Append to STMTS a load of a TYPE at ADDRESS, as part of the predicate CALL.
   Return the statement.  */
static gassign *
append_table_load (gimple_seq *stmts, tree type, tree address, gimple *call)
{
  gassign *load = gimple_build_assign (
      make_ssa_name (type),
      build2 (MEM_REF, type, address,
              build_zero_cst (build_pointer_type (type))));

  gimple_set_vuse (load, gimple_vuse (call));
  gimple_seq_add_stmt (stmts, load);
  return load;
}

/* Append to STMTS the body of the predicate CALL, and return its value.  SLOT
   is the address of the pointer to the table.  */
static tree
expand_predicate (gimple_seq *stmts, gimple *call, tree slot)
{
  tree entry_type = short_unsigned_type_node;
  tree table_type = build_pointer_type (entry_type);
  gassign *table = append_table_load (stmts, table_type, slot, call);
  tree offset = gimple_build (
      stmts, MULT_EXPR, sizetype,
      gimple_convert (stmts, sizetype, gimple_call_arg (call, 0)),
      TYPE_SIZE_UNIT (entry_type));
  tree address = gimple_build (stmts, POINTER_PLUS_EXPR, table_type,
                               gimple_assign_lhs (table), offset);
  gassign *entry = append_table_load (stmts, entry_type, address, call);

  TREE_THIS_NOTRAP (gimple_assign_rhs1 (table)) = 1;
  return gimple_build (stmts, BIT_AND_EXPR, entry_type,
                       gimple_assign_lhs (entry),
                       build_int_cst (entry_type, get_predicate_mask (call)));
}

/* Make the loads through RESULT, the result of an accessor, use SLOT, and mark
   them as unable to trap.  One that has an exception edge stays as it is.  */
static void
redirect_slot_loads (tree result, tree slot)
{
  imm_use_iterator iterator;
  gimple *user;

  FOR_EACH_IMM_USE_STMT (user, iterator, result)
  if (gimple_assign_load_p (user) && !lookup_stmt_eh_lp (user))
    {
      tree reference = gimple_assign_rhs1 (user);

      if (TREE_CODE (reference) == MEM_REF
          && POINTER_TYPE_P (TREE_TYPE (reference))
          && integer_zerop (TREE_OPERAND (reference, 1)))
        {
          TREE_OPERAND (reference, 0) = slot;
          TREE_THIS_NOTRAP (reference) = 1;
          update_stmt (user);
        }
    }
}

/* Replace CALL, of an accessor or a predicate, by a use of SLOT.  */
static void
replace_ctype_call (gimple *call, tree slot)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (call);
  tree result = gimple_call_lhs (call), value = slot;
  gimple_seq stmts = nullptr;

  if (get_predicate_mask (call))
    value = expand_predicate (&stmts, call, slot);
  else
    redirect_slot_loads (result, slot);
  value = gimple_convert (&stmts, TREE_TYPE (result), value);
  gimple_seq_set_location (stmts, gimple_location (call));
  gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
  gsi_replace (&gsi, gimple_build_assign (result, value), true);
}

/* Hoist the calls of FUNCTION that need the accessor NAME.  CALLS has their
   statement indexes.  */
static void
hoist_accessor (const exported_function &function,
                const sp_function_profile &profile, const char *name,
                const vec<int> &calls)
{
  const sp_graph &graph = function.graph;
  auto_vec<int> n_uses;
  auto_vec<tree> slots; /* By block: the result of the call at its start.  */

  n_uses.safe_grow_cleared (graph.cfg.n_blocks);
  slots.safe_grow_cleared (graph.cfg.n_blocks);
  for (int s : calls)
    n_uses[graph.stmts[s].block]++;

  int *targets = sp_plan_call_hoisting (&graph, &profile, n_uses.address ());
  for (int s : calls)
    {
      gimple *call = function.stmts[s];
      int target = targets[graph.stmts[s].block];

      if (target == SP_NONE || !consume_transformation_limit ())
        continue;
      if (dump_enabled_p ())
        dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, call,
                         "staticprof: ctype lookup through %s hoisted\n",
                         name);
      if (!slots[target])
        slots[target] = insert_accessor_call (
            get_accessor_declaration (name, call), function.blocks[target]);
      replace_ctype_call (call, slots[target]);
    }
  free (targets);
}

unsigned
hoist_ctype_lookups ()
{
  /* Most functions have no lookup, and need not be exported.  */
  if (!transformation_enabled_p (SP_TRANSFORM_CTYPE)
      || !any_stmt_p (ctype_lookup_p))
    return 0;

  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  auto_vec<int> calls[ARRAY_SIZE (ctype_accessors)];

  for (int s = 0; s < function.graph.n_stmts; s++)
    if (ctype_lookup_p (function.stmts[s]))
      calls[find_ctype_accessor (function.stmts[s])].safe_push (s);
  for (unsigned i = 0; i < ARRAY_SIZE (ctype_accessors); i++)
    if (!calls[i].is_empty () && !unit_defines_p (ctype_accessors[i]))
      hoist_accessor (function, profile, ctype_accessors[i], calls[i]);
  sp_function_profile_free (&profile);
  return 0;
}
