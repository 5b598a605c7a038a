/* List the direct calls of an instrumented function.  */

#include "plugin/instrument/callees.h"

#include "plugin/export/identity.h"

extern "C"
{
#include "support/memory.h"
}

/* Return the function that STMT calls directly, unless a system library
   defines it.  */
static tree
get_program_callee (const gimple *stmt)
{
  tree fndecl = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
  cgraph_node *callee = fndecl ? cgraph_node::get (fndecl) : nullptr;

  if (callee && callee->definition)
    return callee->ultimate_alias_target ()->decl;
  return fndecl && !fndecl_built_in_p (fndecl)
                 && !DECL_IN_SYSTEM_HEADER (fndecl)
             ? fndecl
             : NULL_TREE;
}

void
add_callees (sp_record &record, const exported_function &function)
{
  for (int s = 0; s < function.graph.n_stmts; s++)
    if (function.graph.stmts[s].opcode == SP_OP_CALL)
      if (tree callee = get_program_callee (function.stmts[s]))
        *SP_APPEND (record.callees, record.n_callees)
            = { function.graph.stmts[s].block,
                sp_hash_callee_name (get_profile_name (callee)) };
}
