/* The plugin that configure builds and loads as a test.  It uses a table and a
   function of GCC, and operator new, whose symbols all depend on the compiler
   flags.  */

#include "plugin/gcc/compat.h"

int plugin_is_GPL_compatible;

int
plugin_init (plugin_name_args *info, plugin_gcc_version *)
{
  auto_delete_vec<tree_code_class> classes;

  classes.safe_push (new tree_code_class (TREE_CODE_CLASS (info->argc)));
  return seen_error ();
}
