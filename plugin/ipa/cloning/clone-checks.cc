/* The conditions under which the body of a function can be duplicated, for
   both context clones and target clones.  They extend GCC's
   tree_versionable_function_p to functions whose identity or labels are
   observable.  */

#include "plugin/ipa/cloning/clone-checks.h"

#include "plugin/gating.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gcc/functions.h"

/* Whether BODY has a label that may be used outside it.  For example, an
   interpreter may return its label addresses from one call and jump to them in
   another.  */
static bool
has_escaping_label_p (function *body)
{
  basic_block bb;

  FOR_EACH_BB_FN (bb, body)
    for (gimple_stmt_iterator gsi = gsi_start_bb (bb); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        glabel *label = dyn_cast<glabel *> (gsi_stmt (gsi));

        if (label ? FORCED_LABEL (gimple_label_label (label))
                  : may_define_label_p (gsi_stmt (gsi)))
          return true;
      }
  return false;
}

const char *
check_cloning (cgraph_node *node)
{
  tree fndecl = node->decl;

  for (const char *name : { "always_inline", "target_clones", "used",
                            "omp declare simd", "symver" })
    if (lookup_attribute (name, DECL_ATTRIBUTES (fndecl)))
      return "an attribute prevents cloning";
  if (!tree_versionable_function_p (fndecl) || fndecl_built_in_p (fndecl)
      || DECL_IS_OPERATOR_NEW_P (fndecl) || DECL_IS_OPERATOR_DELETE_P (fndecl)
      || DECL_FUNCTION_VERSIONED (fndecl) || node->comdat_local_p ()
      || node->check_calls_comdat_local_p ()
      || function_options_fixed_p (fndecl) || has_quoted_name_p (fndecl)
      || has_escaping_label_p (DECL_STRUCT_FUNCTION (fndecl)))
    return "the function cannot be cloned";
  return nullptr;
}
