/* The pass that forms superblocks by tail duplication.  */

#ifndef SP_PLUGIN_GIMPLE_SUPERBLOCKS_H
#define SP_PLUGIN_GIMPLE_SUPERBLOCKS_H

/* The body of the pass.  Return TODO flags.  */
unsigned form_superblocks ();

#endif
