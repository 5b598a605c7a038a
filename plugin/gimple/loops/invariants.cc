/* Map the invariants that optimize/loops/invariants.c finds in the graph back
   to SSA names, statements and edges.  */

#include "plugin/gimple/loops/invariants.h"

tree
get_invariant_ssa_name (const exported_function &function,
                        const sp_invariant &invariant)
{
  /* Value indexes number the statements first, then the parameters.  */
  int parameter_index = invariant.value - function.graph.n_stmts;

  if (parameter_index < 0)
    return gimple_get_lhs (function.stmts[invariant.value]);
  return ssa_default_def (
      cfun,
      chain_index (parameter_index, DECL_ARGUMENTS (current_function_decl)));
}

edge
get_region_entry_edge (const exported_function &function, int region)
{
  basic_block header = function.blocks[region];

  if (region == SP_ENTRY)
    return EDGE_PRED (function.blocks[function.graph.cfg.edges[0].dest], 0);
  return header->loop_father->header == header
             ? loop_preheader_edge (header->loop_father)
             : nullptr;
}

gimple *
get_header_load (const exported_function &function,
                 const sp_invariant &invariant)
{
  return invariant.value < function.graph.n_stmts
                 && function.graph.stmts[invariant.value].block
                        == invariant.region
             ? function.stmts[invariant.value]
             : nullptr;
}

bool
hoistable_load_p (gimple *load)
{
  ssa_op_iter iter;
  tree use;

  FOR_EACH_SSA_TREE_OPERAND (use, load, iter, SSA_OP_USE)
  if (gimple_bb (SSA_NAME_DEF_STMT (use)) == gimple_bb (load))
    return false;
  return !stmt_could_throw_p (cfun, load);
}
