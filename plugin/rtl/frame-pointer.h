/* Early reservation of a frame pointer that LRA would demand.  */

#ifndef SP_PLUGIN_RTL_FRAME_POINTER_H
#define SP_PLUGIN_RTL_FRAME_POINTER_H

/* The body of the pass.  */
unsigned reserve_frame_pointer ();

#endif
