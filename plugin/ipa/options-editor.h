/* Editing the optimization options of a function other than the current one.
 */

#ifndef SP_PLUGIN_IPA_OPTIONS_EDITOR_H
#define SP_PLUGIN_IPA_OPTIONS_EDITOR_H

#include "plugin/gcc/compat.h"

/* A modifiable copy of the optimization options of one function.  */
struct options_editor
{
  explicit options_editor (tree fndecl) : fndecl (fndecl)
  {
    cl_optimization_restore (&values, &set_by_user, opts_for_fn (fndecl));
  }

  /* Give the function the modified options.  */
  void
  commit ()
  {
    DECL_FUNCTION_SPECIFIC_OPTIMIZATION (fndecl)
        = build_optimization_node (&values, &set_by_user);
  }

  tree fndecl;
  gcc_options values = global_options;
  gcc_options set_by_user = global_options_set;
};

#endif
