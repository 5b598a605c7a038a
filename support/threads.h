/* A parallel loop over independent iterations.  */

#ifndef SP_SUPPORT_THREADS_H
#define SP_SUPPORT_THREADS_H

typedef void sp_loop_body (int i, void *context);

/* Call BODY for each I from 0 to COUNT - 1, in any order and possibly
   concurrently.  All threads are joined before the call returns.  */
void sp_parallel_for (int count, sp_loop_body *body, void *context);

/* Allow sp_parallel_for to start threads.  Only the `staticprof' command calls
   this; a parallel build already occupies the CPUs with compilers.  */
void sp_enable_threads (void);

#endif
