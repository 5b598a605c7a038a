/* Searching and editing GCC's pass lists.  */

#ifndef SP_PLUGIN_GCC_PASS_LIST_H
#define SP_PLUGIN_GCC_PASS_LIST_H

#include "plugin/gcc/compat.h"

/* The name of each of the plugin's passes starts with this, after any `*'.  */
inline constexpr char pass_name_prefix[] = "staticprof";

/* Return an instance of the pass named NAME, or null.  */
opt_pass *find_pass (const char *name);

/* Remove the plugin's passes, with their subpasses.  */
void remove_plugin_passes ();

#endif
