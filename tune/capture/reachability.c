/* Find the unreachable objects in a capture by the mark phase of a
   conservative garbage collector.  C has no types at run time, so any word
   that points into an object keeps it alive.  The objects are the chunks of
   glibc's main heap; the roots are the registers, the live stack and all other
   mappings.  A pointer on a page that the call does not touch is never read,
   so it keeps nothing alive.  */

#include "tune/capture/reachability.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum
{
  /* The second word of a chunk is its size.  In a free chunk, two list
     pointers follow, or four if it is large.  */
  CHUNK_HEADER_SIZE = 2 * SP_WORD_SIZE,
  CHUNK_FLAG_MASK = 7,
  MIN_LARGE_CHUNK_SIZE = 1024,
  /* The heap is read in blocks of this size, up to a limit.  */
  WINDOW_SIZE = 1 << 16,
  MAX_WINDOWS = 2048
};

/* A malloc chunk that overlaps a touched page.  */
struct chunk
{
  uint64_t start, end;
  bool marked;
};

struct marker
{
  const struct sp_page_set *pages;
  struct chunk *chunks;
  int *worklist;
  int n_chunks, worklist_length;
};

/* Collect in MARKER the chunks of CAPTURE's heap, by following their size
   fields until one is invalid.  The part of a large heap beyond MAX_WINDOWS
   would take too long to walk, and is treated as a root.  */
static void
find_chunks (struct marker *marker, const struct sp_capture *capture,
             int memory_fd)
{
  const struct sp_page_set *pages = marker->pages;
  uint64_t *window = SP_NEW (uint64_t, WINDOW_SIZE / SP_WORD_SIZE),
           window_start = 0, window_end = 0;
  uint64_t start
      = (capture->heap_start + CHUNK_HEADER_SIZE - 1) & -CHUNK_HEADER_SIZE;

  for (int page, n_windows = 0;
       (page = sp_find_first_page (pages, start)) < pages->n_pages
       && pages->addresses[page] < capture->heap_end;)
    {
      if (start + CHUNK_HEADER_SIZE > window_end)
        {
          ssize_t length
              = pread (memory_fd, window, WINDOW_SIZE, (off_t)start);

          if (length < CHUNK_HEADER_SIZE || ++n_windows > MAX_WINDOWS)
            break;
          window_end = (window_start = start) + length;
        }

      uint64_t size = window[(start - window_start) / SP_WORD_SIZE + 1]
                      & ~(uint64_t)CHUNK_FLAG_MASK;
      if (size <= CHUNK_HEADER_SIZE || size % CHUNK_HEADER_SIZE
          || size > capture->heap_end - start)
        break;
      if (pages->addresses[page] < start + size + SP_WORD_SIZE)
        *SP_APPEND (marker->chunks, marker->n_chunks)
            = (struct chunk){ start, start + size, false };
      start += size;
    }
  free (window);
}

/* Compare the pointer at KEY with the chunk ELEMENT, for bsearch.  A chunk's
   data extends into the first word of the next chunk, and a pointer may be one
   past its end.  Only the allocator points to headers.  */
static int
compare_to_chunk (const void *key, const void *element)
{
  uint64_t word = *(const uint64_t *)key;
  const struct chunk *chunk = element;

  return word < chunk->start + CHUNK_HEADER_SIZE
             ? -1
             : word >= chunk->end + CHUNK_HEADER_SIZE;
}

/* If WORD points into an unmarked chunk, mark that and add it to the
   worklist.  */
static void
mark_pointee (struct marker *marker, uint64_t word)
{
  if (marker->n_chunks == 0)
    return;

  struct chunk *chunk = bsearch (&word, marker->chunks, marker->n_chunks,
                                 sizeof *chunk, compare_to_chunk);
  if (chunk && !chunk->marked && word != chunk->end)
    {
      chunk->marked = true;
      marker->worklist[marker->worklist_length++]
          = (int)(chunk - marker->chunks);
    }
}

/* Visit the captured bytes from START to END.  If DROPPED is null, scan them
   for pointers; otherwise set their elements in DROPPED.  */
static void
visit_range (struct marker *marker, uint64_t start, uint64_t end,
             bool *dropped)
{
  const struct sp_page_set *pages = marker->pages;

  for (int i = sp_find_first_page (pages, start);
       start < end && i < pages->n_pages && pages->addresses[i] < end; i++)
    {
      uint64_t page = pages->addresses[i], from = SP_MAX (start, page);
      size_t size = SP_MIN (end, page + SP_PAGE_SIZE) - from;
      size_t offset = (size_t)i * SP_PAGE_SIZE + (from - page);

      if (dropped)
        memset (dropped + offset, true, size);
      else
        for (size_t w = 0; w < size / SP_WORD_SIZE; w++)
          mark_pointee (marker,
                        ((const uint64_t *)(pages->bytes + offset))[w]);
    }
}

/* Mark the chunks that are reachable from CAPTURE's roots.  */
static void
mark_reachable (struct marker *marker, const struct sp_capture *capture)
{
  const struct sp_registers *registers = &capture->registers;
  uint64_t stack = registers->general[SP_STACK_POINTER];
  uint64_t first = marker->chunks[0].start,
           last = marker->chunks[marker->n_chunks - 1].end;
  uint64_t vector[SP_FXSAVE_SIZE / SP_WORD_SIZE];

  memcpy (vector, registers->vector, sizeof vector);
  for (int i = 0; i < SP_N_REGISTERS; i++)
    mark_pointee (marker, registers->general[i]);
  for (int i = 0; i < SP_LENGTH (vector); i++)
    mark_pointee (marker, vector[i]);
  visit_range (marker, 0, first, nullptr);
  visit_range (marker, last, SP_MAX (sp_round_down_to_page (stack), last),
               nullptr);
  visit_range (marker, SP_MAX (stack, last), UINT64_MAX, nullptr);
  while (marker->worklist_length > 0)
    {
      const struct chunk *chunk
          = &marker->chunks[marker->worklist[--marker->worklist_length]];

      visit_range (marker, chunk->start + CHUNK_HEADER_SIZE,
                   chunk->end + SP_WORD_SIZE, nullptr);
    }
}

void
sp_mark_unreachable_bytes (const struct sp_capture *capture, int memory_fd,
                           bool *dropped)
{
  struct marker marker = { .pages = &capture->pages };
  uint64_t stack = capture->registers.general[SP_STACK_POINTER];

  visit_range (&marker, sp_round_down_to_page (stack), stack, dropped);
  find_chunks (&marker, capture, memory_fd);
  marker.worklist = SP_NEW (int, marker.n_chunks);
  if (marker.n_chunks > 0)
    mark_reachable (&marker, capture);
  for (int i = 0; i < marker.n_chunks; i++)
    {
      const struct chunk *chunk = &marker.chunks[i];
      int metadata_size
          = (chunk->end - chunk->start < MIN_LARGE_CHUNK_SIZE ? 2 : 3)
            * CHUNK_HEADER_SIZE;

      if (!chunk->marked)
        visit_range (&marker, chunk->start + metadata_size, chunk->end,
                     dropped);
    }
  free (marker.worklist);
  free (marker.chunks);
}
