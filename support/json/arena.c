/* A bump allocator over a list of chunks.  It is not an obstack because, in
   the plugin, the obstack functions would resolve to GCC's own, whose
   structure differs from glibc's.  */

#include "support/json/arena.h"

#include "support/error.h"
#include "support/memory.h"

#include <jansson.h>
#include <stdlib.h>

enum
{
  CHUNK_WORDS = 8000 /* Enough for most lines.  */
};

struct chunk
{
  struct chunk *previous;
  json_int_t words[];
};

static thread_local struct
{
  bool active;
  struct chunk *current;
  size_t n_free; /* Unused words at the start of CURRENT.  */
} arena;

static bool allocator_installed;

static void *
allocate_memory (size_t size)
{
  size_t n_words = (size + sizeof (json_int_t) - 1) / sizeof (json_int_t);

  if (!arena.active)
    return malloc (size);
  if (n_words >= arena.n_free)
    {
      arena.n_free = SP_MAX (n_words, CHUNK_WORDS);

      struct chunk *chunk = sp_check_allocation (
          malloc (sizeof *chunk + arena.n_free * sizeof *chunk->words));
      chunk->previous = arena.current;
      arena.current = chunk;
    }
  arena.n_free -= n_words;
  return arena.current->words + arena.n_free;
}

static void
free_memory (void *memory)
{
  if (!arena.active)
    free (memory);
}

void
sp_init_json_arena (void)
{
  json_set_alloc_funcs (allocate_memory, free_memory);
  allocator_installed = true;
}

void
sp_begin_json_arena (void)
{
  SP_ASSERT (allocator_installed);
  arena.active = true;
}

void
sp_end_json_arena (void)
{
  for (struct chunk *chunk; (chunk = arena.current); free (chunk))
    arena.current = chunk->previous;
  arena.n_free = 0;
  arena.active = false;
}

bool
sp_json_arena_active_p (void)
{
  return arena.active;
}
