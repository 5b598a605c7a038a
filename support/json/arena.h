/* A per-thread arena allocator for Jansson, which otherwise calls malloc for
   every number.  */

#ifndef SP_SUPPORT_JSON_ARENA_H
#define SP_SUPPORT_JSON_ARENA_H

/* Install the allocator.  Jansson's allocation functions are global to the
   process, so call this before starting threads that use Jansson.  Repeated
   calls are harmless.  Outside an arena, the allocator forwards to malloc and
   free.  */
void sp_init_json_arena (void);

/* Between these calls, Jansson allocates the calling thread's values and
   strings from the arena; sp_end_json_arena releases them all.  They must not
   be retained, passed to `free' or stored in older values.  Arenas do not
   nest.  */
void sp_begin_json_arena (void);
void sp_end_json_arena (void);

/* Return true if the calling thread is between those calls.  */
bool sp_json_arena_active_p (void);

#endif
