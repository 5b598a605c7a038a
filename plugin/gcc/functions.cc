/* Queries and edits of whole functions that GCC has no interface for.  */

#include "plugin/gcc/functions.h"

bool
has_ssa_body_p (cgraph_node *node)
{
  function *body = DECL_STRUCT_FUNCTION (node->decl);
  return node->has_gimple_body_p () && gimple_has_body_p (node->decl)
         && gimple_in_ssa_p (body);
}

void
add_attribute (tree fndecl, const char *name, tree arguments)
{
  DECL_ATTRIBUTES (fndecl)
      = tree_cons (get_identifier (name), arguments, DECL_ATTRIBUTES (fndecl));
}

bool
any_stmt_in_block_p (basic_block bb, bool (*predicate) (gimple *))
{
  for (gimple_stmt_iterator gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (predicate (gsi_stmt (gsi)))
      return true;
  return false;
}

bool
any_stmt_p (bool (*predicate) (gimple *))
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (any_stmt_in_block_p (bb, predicate))
      return true;
  return false;
}

bool
any_block_p (bool (*predicate) (basic_block))
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, cfun)
    if (predicate (bb))
      return true;
  return false;
}

bool
accesses_memory_p (basic_block bb)
{
  return any_stmt_in_block_p (bb, [] (gimple *stmt)
                                { return gimple_vuse (stmt) != NULL_TREE; });
}

static bool
vector_stmt_p (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);

  return result && VECTOR_TYPE_P (TREE_TYPE (result));
}

bool
computes_vector_p (basic_block bb)
{
  return any_stmt_in_block_p (bb, vector_stmt_p);
}

auto_vec<basic_block>
get_reverse_postorder ()
{
  auto_vec<int> indexes (n_basic_blocks_for_fn (cfun));
  int count = pre_and_rev_post_order_compute_fn (cfun, nullptr,
                                                 indexes.address (), false);
  auto_vec<basic_block> blocks (count);

  for (int i = 0; i < count; i++)
    blocks.quick_push (BASIC_BLOCK_FOR_FN (cfun, indexes.address ()[i]));
  return blocks;
}

bool
extern_inline_p (tree fndecl)
{
  return DECL_EXTERNAL (fndecl) && !DECL_COMDAT (fndecl);
}

bool
has_quoted_name_p (tree fndecl)
{
  return DECL_ASSEMBLER_NAME_SET_P (fndecl)
         && strchr (IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (fndecl)), '"');
}

built_in_function
get_builtin_code (const gimple *stmt)
{
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;

  return callee && fndecl_built_in_p (callee, BUILT_IN_NORMAL)
             ? DECL_FUNCTION_CODE (callee)
             : BUILT_IN_NONE;
}

bool
inspects_frame_p (gimple *stmt)
{
  built_in_function code = get_builtin_code (stmt);

  return code == BUILT_IN_RETURN_ADDRESS || code == BUILT_IN_FRAME_ADDRESS
         || code == BUILT_IN_APPLY_ARGS || code == BUILT_IN_APPLY;
}
