/* Queries and edits of whole functions that GCC has no interface for.  */

#ifndef SP_PLUGIN_GCC_FUNCTIONS_H
#define SP_PLUGIN_GCC_FUNCTIONS_H

#include "plugin/gcc/compat.h"

/* Prepend the attribute NAME with ARGUMENTS to those of FNDECL.  It hides any
   older attribute of that name.  */
void add_attribute (tree fndecl, const char *name, tree arguments = NULL_TREE);

/* Whether PREDICATE holds for any nondebug statement of the current
   function.  */
bool any_stmt_p (bool (*predicate) (gimple *));

/* Likewise for the statements of BB, and for the function's blocks.  */
bool any_stmt_in_block_p (basic_block bb, bool (*predicate) (gimple *));
bool any_block_p (bool (*predicate) (basic_block));

/* Whether a statement of BB reads or writes memory, or yields a vector.  */
bool accesses_memory_p (basic_block bb);
bool computes_vector_p (basic_block bb);

/* Return the current function's blocks in reverse postorder.  */
auto_vec<basic_block> get_reverse_postorder ();

/* Whether NODE has a body in GIMPLE SSA form.  */
bool has_ssa_body_p (cgraph_node *node);

/* Whether FNDECL has a body only for inlining, as a C inline definition has.
   No unit need define its symbol.  */
bool extern_inline_p (tree fndecl);

/* Whether the assembler name of FNDECL is in quotes.  GCC would append the
   suffix of a clone, an alias or a cold part after the closing quote.  */
bool has_quoted_name_p (tree fndecl);

/* Return the built-in function that STMT calls, or BUILT_IN_NONE.  Unlike
   gimple_call_builtin_p, this does not check the argument types, which in
   calls that GCC generates may differ from the declared ones.  */
built_in_function get_builtin_code (const gimple *stmt);

/* Whether STMT exposes the stack frame or the caller of its function.  */
bool inspects_frame_p (gimple *stmt);

#endif
