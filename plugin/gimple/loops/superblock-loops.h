/* The pass that forms superblock loops, with scalar promotion.  */

#ifndef SP_PLUGIN_GIMPLE_LOOPS_SUPERBLOCK_LOOPS_H
#define SP_PLUGIN_GIMPLE_LOOPS_SUPERBLOCK_LOOPS_H

/* The passes before and after the vectorizer.  Return TODO flags.  */
unsigned form_early_superblock_loops ();
unsigned form_deferred_superblock_loops ();

#endif
