/* Duplication of the shared arms of unpredictable branches.  */

#ifndef SP_PLUGIN_GIMPLE_SHARED_ARMS_H
#define SP_PLUGIN_GIMPLE_SHARED_ARMS_H

/* The body of the pass.  */
unsigned duplicate_shared_arms ();

#endif
