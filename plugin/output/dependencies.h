/* The plugin's input files as dependencies for build tools and caches.  */

#ifndef SP_PLUGIN_OUTPUT_DEPENDENCIES_H
#define SP_PLUGIN_OUTPUT_DEPENDENCIES_H

#include "plugin/gcc/compat.h"

/* Whether the functions below are to be called.  */
bool lists_dependencies_p ();

/* Under -E, emit line markers for the input files.  Call this before
   lang_hooks.init.  */
void add_input_line_markers ();

/* Under -MD and its like, list the input files.  Call this before
   lang_hooks.finish.  */
void add_input_dependencies ();

/* Add an option with the digest of the input files, for WPA to stream.  */
void add_digest_option ();

#endif
