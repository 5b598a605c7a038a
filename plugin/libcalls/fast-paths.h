/* The pass that gives hot library calls a fast path.  */

#ifndef SP_PLUGIN_LIBCALLS_FAST_PATHS_H
#define SP_PLUGIN_LIBCALLS_FAST_PATHS_H

/* The body of the pass.  Return TODO flags.  */
unsigned add_library_fast_paths ();

#endif
