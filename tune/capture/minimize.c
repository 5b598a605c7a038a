/* Minimize a capture.  Three reductions are applied to the pages that the call
   touches: unreachable objects, cache lines that are never accessed, and bytes
   that are only overwritten.  Each is validated by a trial replay, and undone
   if the call's effects change.

   A variant may read more than the original code, as vectorized code does, and
   then finds zeros.  If they matter, its effects differ from the original's
   and it is discarded.

   Write-only buffers are found by bisection: ranges of pages whose first
   access is a write are inverted, and the call is replayed.  Only the bytes
   that the call overwrites are dropped, because equal effects are not enough:
   a failing search returns the same result on any data, but not at the same
   speed.  */

#include "tune/capture/minimize.h"

#include "support/memory.h"
#include "tune/capture/reachability.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  /* The number of replays that time a call shorter than
     max_retimed_call_seconds.  */
  N_TIMED_REPLAYS = 2,

  MIN_TRIALS = 4,
  MAX_TRIALS = 24,

  /* The number of accesses to trace in one capture, and the minimum number on
     each page that makes tracing worthwhile.  */
  MAX_TRACED_ACCESSES = 30000,
  MIN_ACCESSES_PER_PAGE = 4
};

/* The total time that the calls in one capture's trials should take, in
   seconds.  */
static const double trial_seconds = 0.25;

/* Interference can multiply the measured time of a shorter call.  */
static const double max_retimed_call_seconds = 0.05;

/* The timeout for each traced access, in seconds.  It is generous, since the
   call is known to return and traps are slow in a virtual machine.  */
static const double traced_access_timeout = 1e-3;

/* Check that replays of CAPTURE, of at most TIMEOUT seconds, have EFFECTS.
   Reduce the time in EFFECTS to that of the fastest.  */
static bool
check_and_time_call (const struct sp_capture *capture, double timeout,
                     struct sp_call_effects *effects, struct sp_error *error)
{
  const struct sp_replay replay
      = { .capture = capture, .expected = effects, .timeout = timeout };

  for (int i = 0; i < N_TIMED_REPLAYS; i++)
    {
      struct sp_call_effects actual;

      if (!sp_run_replay (&replay, &actual, error))
        return sp_set_error (error,
                             "it is not deterministic: in a second replay, %s",
                             error->message);
      sp_page_set_free (&actual.pages);
      effects->seconds = SP_MIN (effects->seconds, actual.seconds);
      if (effects->seconds >= max_retimed_call_seconds)
        break;
    }
  return true;
}

bool
sp_capture_touched_pages (struct sp_capture *capture, int memory_fd,
                          struct sp_address_list required, double timeout,
                          struct sp_call_effects *effects,
                          struct sp_error *error)
{
  struct sp_replay replay = { .capture = capture,
                              .snapshot_fd = memory_fd,
                              .required = required,
                              .timeout = timeout };
  struct sp_page_set *pages = &capture->pages;

  if (!sp_run_replay (&replay, effects, error))
    return false;
  pages->addresses = SP_NEW (uint64_t, effects->pages.n_pages);
  pages->bytes = sp_allocate_array (effects->pages.n_pages, SP_PAGE_SIZE);
  for (int i = 0; i < effects->pages.n_pages; i++)
    {
      uint64_t page = effects->pages.addresses[i];

      if (sp_find_mapping (&capture->map, page)
          && pread (memory_fd,
                    pages->bytes + (size_t)pages->n_pages * SP_PAGE_SIZE,
                    SP_PAGE_SIZE, (off_t)page)
                 == SP_PAGE_SIZE)
        pages->addresses[pages->n_pages++] = page;
    }
  return check_and_time_call (capture, timeout, effects, error);
}

/* Return true if a call that has the effects EXPECTED on the pages ORIGINAL
   behaved the same when it had the effects ACTUAL on the pages MODIFIED.  A
   byte may differ if neither call has changed it.  */
static bool
same_effects_p (const struct sp_page_set *original,
                const struct sp_call_effects *expected,
                const struct sp_page_set *modified,
                const struct sp_call_effects *actual)
{
  if (actual->pages.n_pages != expected->pages.n_pages
      || memcmp (&actual->returned, &expected->returned,
                 sizeof actual->returned)
             != 0)
    return false;
  for (int i = 0; i < expected->pages.n_pages; i++)
    {
      uint64_t page = expected->pages.addresses[i];
      const unsigned char *expected_page
          = sp_find_byte (&expected->pages, page);
      const unsigned char *actual_page = sp_find_byte (&actual->pages, page);
      const unsigned char *original_page = sp_find_byte (original, page);
      const unsigned char *modified_page = sp_find_byte (modified, page);

      if (!actual_page)
        return false;
      if (memcmp (expected_page, actual_page, SP_PAGE_SIZE) != 0)
        for (int b = 0; b < SP_PAGE_SIZE; b++)
          if (expected_page[b] != actual_page[b]
              && !(original_page && expected_page[b] == original_page[b]
                   && actual_page[b] == modified_page[b]))
            return false;
    }
  return true;
}

static size_t
get_capture_size (const struct sp_capture *capture)
{
  return (size_t)capture->pages.n_pages * SP_PAGE_SIZE;
}

/* Replay CAPTURE with BYTES as the contents of its pages, and return true if
   the call still has EFFECTS.  TIMEOUT_MARGIN is added to the timeout.  Set
   ACTUAL to the new effects, whose pages the caller must free.  */
static bool
preserves_effects_p (const struct sp_capture *capture,
                     const struct sp_call_effects *effects,
                     unsigned char *bytes, double timeout_margin,
                     struct sp_call_effects *actual)
{
  struct sp_capture trial = *capture;
  struct sp_replay replay
      = { .capture = &trial,
          .timeout = timeout_margin + 4 * effects->seconds };
  struct sp_error ignored;

  trial.pages.bytes = bytes;
  return sp_run_replay (&replay, actual, &ignored)
         && same_effects_p (&capture->pages, effects, &trial.pages, actual);
}

/* A range of indexes into the pages of a capture.  */
struct page_range
{
  int first, length;
};

/* Return a new array of the maximal ranges of PAGES whose first access in
   EFFECTS is a write.  Set *N to its length.  */
static struct page_range *
find_written_ranges (const struct sp_page_set *pages,
                     const struct sp_call_effects *effects, int *n)
{
  struct page_range *ranges = SP_NEW (struct page_range, pages->n_pages);

  *n = 0;
  for (int i = 0, end = -1; i < pages->n_pages; i++)
    if (effects->pages.written_first[sp_find_first_page (&effects->pages,
                                                         pages->addresses[i])])
      {
        if (i != end)
          ranges[(*n)++].first = i;
        ranges[*n - 1].length++;
        end = i + 1;
      }
  return ranges;
}

static int
compare_lengths (const void *a, const void *b)
{
  return SP_COMPARE (((const struct page_range *)a)->length,
                     ((const struct page_range *)b)->length);
}

static void
invert_bytes (unsigned char *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    bytes[i] = ~bytes[i];
}

/* Set in DROPPED the bytes in RANGE of PAGES that have the same final value in
   EXPECTED and in ACTUAL, a replay that started with them inverted.  */
static void
mark_restored_bytes (const struct sp_page_set *pages, struct page_range range,
                     const struct sp_call_effects *expected,
                     const struct sp_call_effects *actual, bool *dropped)
{
  for (size_t i = range.first; i < (size_t)range.first + range.length; i++)
    {
      const unsigned char *expected_page
          = sp_find_byte (&expected->pages, pages->addresses[i]);
      const unsigned char *actual_page
          = sp_find_byte (&actual->pages, pages->addresses[i]);

      for (int b = 0; b < SP_PAGE_SIZE; b++)
        dropped[i * SP_PAGE_SIZE + b] |= expected_page[b] == actual_page[b];
    }
}

/* Set in DROPPED the bytes that CAPTURE's call overwrites regardless of their
   old value.  The longest range is tried first, and bisected if inverting it
   changes EFFECTS.  */
static void
mark_overwritten_bytes (const struct sp_capture *capture,
                        const struct sp_call_effects *effects, bool *dropped)
{
  unsigned char *bytes
      = memcpy (sp_allocate_array (get_capture_size (capture), 1),
                capture->pages.bytes, get_capture_size (capture));
  int n;
  struct page_range *ranges
      = find_written_ranges (&capture->pages, effects, &n);

  for (int n_trials_left = (int)SP_CLAMP (trial_seconds / effects->seconds,
                                          MIN_TRIALS, MAX_TRIALS);
       n > 0 && n_trials_left > 0; n_trials_left--)
    {
      qsort (ranges, n, sizeof *ranges, compare_lengths);

      struct page_range range = ranges[--n];
      size_t start = (size_t)range.first * SP_PAGE_SIZE,
             size = (size_t)range.length * SP_PAGE_SIZE;
      int half = range.length / 2;
      struct sp_call_effects actual = {};

      invert_bytes (bytes + start, size);
      if (preserves_effects_p (capture, effects, bytes, trial_seconds / 10,
                               &actual))
        mark_restored_bytes (&capture->pages, range, effects, &actual,
                             dropped);
      else if (half > 0)
        {
          ranges[n++] = (struct page_range){ range.first, half };
          ranges[n++]
              = (struct page_range){ range.first + half, range.length - half };
        }
      invert_bytes (bytes + start, size);
      sp_page_set_free (&actual.pages);
    }
  free (ranges);
  free (bytes);
}

/* Set in DROPPED the cache lines that an access trace of CAPTURE's call shows
   to be unused, except for those with the REQUIRED words.  */
static void
mark_unused_lines (const struct sp_capture *capture,
                   const struct sp_call_effects *effects,
                   struct sp_address_list required, bool *dropped)
{
  int n_pages = capture->pages.n_pages;
  size_t size = n_pages * sizeof (struct sp_page_usage);
  struct sp_replay replay
      = { .capture = capture,
          .required = required,
          .max_accesses_per_page = MAX_TRACED_ACCESSES / SP_MAX (n_pages, 1),
          .timeout = MAX_TRACED_ACCESSES * traced_access_timeout
                     + 4 * effects->seconds };
  struct sp_error ignored;

  if (replay.max_accesses_per_page < MIN_ACCESSES_PER_PAGE
      || (replay.page_usage = mmap (nullptr, size, PROT_READ | PROT_WRITE,
                                    MAP_SHARED | MAP_ANONYMOUS, -1, 0))
             == MAP_FAILED)
    return;
  if (sp_run_replay (&replay, nullptr, &ignored))
    for (size_t offset = 0; offset < get_capture_size (capture);
         offset += SP_CACHE_LINE_SIZE)
      if (!(replay.page_usage[offset / SP_PAGE_SIZE].lines
                >> (offset % SP_PAGE_SIZE / SP_CACHE_LINE_SIZE)
            & 1))
        memset (dropped + offset, true, SP_CACHE_LINE_SIZE);
  munmap (replay.page_usage, size);
}

/* Copy CAPTURE's pages to BYTES, with zeros for the DROPPED bytes.  Return the
   number of other bytes.  */
static size_t
zero_dropped_bytes (const struct sp_capture *capture, const bool *dropped,
                    unsigned char *bytes)
{
  size_t n_kept = 0;

  for (size_t i = 0; i < get_capture_size (capture); i++)
    {
      bytes[i] = dropped[i] ? 0 : capture->pages.bytes[i];
      n_kept += !dropped[i];
    }
  return n_kept;
}

/* The state of a minimization.  Each array has an element for each byte of the
   capture: true if dropping it has been validated, or is about to be
   tried.  */
struct reduction
{
  bool *accepted, *proposed;
  size_t n_kept;
};

/* Accept the proposal in REDUCTION if CAPTURE's call keeps its EFFECTS;
   otherwise revert it.  Return the number of bytes that remain.  */
static size_t
try_reduction (const struct sp_capture *capture,
               const struct sp_call_effects *effects,
               struct reduction *reduction)
{
  unsigned char *bytes = sp_allocate_array (get_capture_size (capture), 1);
  size_t n_kept = zero_dropped_bytes (capture, reduction->proposed, bytes);
  struct sp_call_effects actual = {};

  if (n_kept < reduction->n_kept
      && preserves_effects_p (capture, effects, bytes, 1, &actual))
    {
      reduction->n_kept = n_kept;
      memcpy (reduction->accepted, reduction->proposed,
              get_capture_size (capture));
    }
  else
    memcpy (reduction->proposed, reduction->accepted,
            get_capture_size (capture));
  sp_page_set_free (&actual.pages);
  free (bytes);
  return reduction->n_kept;
}

struct sp_capture_sizes
sp_minimize_capture (struct sp_capture *capture, int memory_fd,
                     struct sp_address_list required,
                     const struct sp_call_effects *effects)
{
  struct reduction reduction = { SP_NEW (bool, get_capture_size (capture)),
                                 SP_NEW (bool, get_capture_size (capture)),
                                 get_capture_size (capture) };
  struct sp_capture_sizes sizes;

  sp_mark_unreachable_bytes (capture, memory_fd, reduction.proposed);
  sizes.reachable = try_reduction (capture, effects, &reduction);
  mark_unused_lines (capture, effects, required, reduction.proposed);
  try_reduction (capture, effects, &reduction);
  mark_overwritten_bytes (capture, effects, reduction.proposed);
  sizes.needed = try_reduction (capture, effects, &reduction);
  zero_dropped_bytes (capture, reduction.accepted, capture->pages.bytes);
  free (reduction.proposed);
  free (reduction.accepted);
  return sizes;
}
