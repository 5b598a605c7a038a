/* Export of what only the models read: the classes, macros, labels and inlined
   functions that statements come from, the callees that have summaries, and
   the function's position in the call graph.  */

#include "plugin/export/origins.h"

#include "plugin/export/call-graph.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/graph.h"
}

/* Return the name of the innermost macro whose expansion produced STMT, or
   null.  */
static tree
get_macro_name (const gimple *stmt)
{
  location_t location = LOCATION_LOCUS (gimple_location (stmt));

  return linemap_location_from_macro_expansion_p (line_table, location)
             ? get_identifier (
                   linemap_map_get_macro_name (linemap_check_macro (
                       linemap_lookup (line_table, location))))
             : NULL_TREE;
}

/* Return the name of the function that STMT was inlined from, or null.  GCC
   keeps these scopes with or without -g.  */
static tree
get_inlined_function_name (const gimple *stmt)
{
  for (tree scope = gimple_block (stmt); scope && TREE_CODE (scope) == BLOCK;
       scope = BLOCK_SUPERCONTEXT (scope))
    if (inlined_function_outer_scope_p (scope))
      return DECL_NAME (BLOCK_ORIGIN (scope));
  return NULL_TREE;
}

static bool
zero_initialized_p (tree variable)
{
  return VAR_P (variable) && TREE_STATIC (variable)
         && !DECL_EXTERNAL (variable)
         && (!DECL_INITIAL (variable)
             || initializer_zerop (DECL_INITIAL (variable)));
}

/* Set the class and the SP_STMT_ZERO_INITIALIZED flag of STMT, a load or store
   of REFERENCE.  */
static void
export_access (sp_stmt &stmt, tree reference, name_table &names)
{
  if (zero_initialized_p (get_base_address (reference)))
    stmt.flags |= SP_STMT_ZERO_INITIALIZED;
  while (handled_component_p (reference)
         && TREE_CODE (reference) != COMPONENT_REF)
    reference = TREE_OPERAND (reference, 0);
  if (TREE_CODE (reference) == COMPONENT_REF)
    stmt.scope
        = names.intern_class_name (DECL_CONTEXT (TREE_OPERAND (reference, 1)));
}

/* Set the class of STMT, the export of CALL, and its callee if that was
   exported before GRAPH.  */
static void
export_call (sp_stmt &stmt, const gimple *call, const sp_graph &graph,
             name_table &names)
{
  tree fndecl = gimple_call_fndecl (call);

  if (!fndecl)
    return;
  stmt.scope = names.intern_class_name (DECL_CONTEXT (fndecl));

  const sp_call_graph_info *callee
      = find_call_graph_info (cgraph_node::get (fndecl));
  if (callee && callee->number < graph.call_graph_info.number)
    stmt.callee = callee->number;
}

/* Return the name of BB's first user label, or null.  */
static tree
get_label_name (basic_block bb)
{
  for (gimple_stmt_iterator gsi = gsi_start_bb (bb);
       !gsi_end_p (gsi) && gimple_code (gsi_stmt (gsi)) == GIMPLE_LABEL;
       gsi_next (&gsi))
    {
      tree label = gimple_label_label (as_a<glabel *> (gsi_stmt (gsi)));
      if (!DECL_ARTIFICIAL (label))
        return DECL_NAME (label);
    }
  return NULL_TREE;
}

void
export_origins (exported_function &function, name_table &names)
{
  sp_graph &graph = function.graph;
  tree fndecl = current_function_decl;
  cgraph_node *node = cgraph_node::get (fndecl);

  if (const sp_call_graph_info *info = find_call_graph_info (node))
    graph.call_graph_info = *info;
  graph.scope = names.intern_class_name (DECL_CONTEXT (fndecl));
  graph.flags |= (node->address_taken ? SP_FUNCTION_ADDRESS_TAKEN : 0)
                 | (DECL_VIRTUAL_P (fndecl) ? SP_FUNCTION_VIRTUAL : 0)
                 | (cfun->after_inlining ? SP_FUNCTION_AFTER_INLINING : 0);
  for (int b = SP_EXIT + 1; b < graph.cfg.n_blocks; b++)
    graph.blocks[b].label
        = names.intern_identifier (get_label_name (function.blocks[b]));

  for (int s = 0; s < graph.n_stmts; s++)
    {
      sp_stmt &stmt = graph.stmts[s];
      const gimple *original = function.stmts[s];

      if (stmt.opcode == SP_OP_PHI)
        continue;
      stmt.macro = names.intern_identifier (get_macro_name (original));
      stmt.origin
          = names.intern_identifier (get_inlined_function_name (original));
      if (stmt.opcode == SP_OP_CALL)
        export_call (stmt, original, graph, names);
      else if (stmt.opcode == SP_OP_LOAD)
        export_access (stmt, gimple_assign_rhs1 (original), names);
      else if (stmt.opcode == SP_OP_STORE)
        export_access (stmt, gimple_assign_lhs (original), names);
    }
}
