/* The pass that hoists the lookups of the tables of <ctype.h>.  */

#ifndef SP_PLUGIN_LIBCALLS_CTYPE_LOOKUPS_H
#define SP_PLUGIN_LIBCALLS_CTYPE_LOOKUPS_H

/* The body of the pass.  Return TODO flags.  */
unsigned hoist_ctype_lookups ();

#endif
