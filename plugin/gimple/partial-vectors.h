/* Widening of arithmetic on vectors of two floats.  */

#ifndef SP_PLUGIN_GIMPLE_PARTIAL_VECTORS_H
#define SP_PLUGIN_GIMPLE_PARTIAL_VECTORS_H

/* The body of the pass.  */
unsigned widen_partial_vectors ();

#endif
