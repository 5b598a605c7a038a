/* Setting GCC's optimization options for one function.  An option that the
   user has set explicitly is never changed.  */

#ifndef SP_PLUGIN_FUNCTION_OPTIONS_H
#define SP_PLUGIN_FUNCTION_OPTIONS_H

#include "plugin/gcc/compat.h"

/* Keep measured probabilities from preventing loop splitting, in the whole
   unit.  Call this before GCC saves its default options.  */
void preserve_loop_splitting ();

/* For each transformation in the set SELECTED, set the options of its
   SP_SETS_OPTION clauses for the current function.  Return the set of those
   that were allowed.  */
unsigned enable_gcc_transformations (unsigned selected);

/* Set ARGUMENTS, which are written as on GCC's command line, for the current
   function.  The strings must outlive the compilation of the function.  */
void set_function_options (const vec<const char *> &arguments);

/* If raising the inlining limits of FNDECL was deferred to the LTO link, raise
   them in TARGET.  */
void set_deferred_inline_limits (tree fndecl, gcc_options &target);

#endif
