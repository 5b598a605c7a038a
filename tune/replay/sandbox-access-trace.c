/* Find the cache lines that a call accesses, by page protection and
   single-stepping.  All captured pages are made inaccessible; a fault records
   the line and unprotects its page for one instruction.  That costs
   microseconds, so after a limited number of accesses a page stays accessible
   and counts as fully used.  */

#include "tune/replay/sandbox-access-trace.h"

#include "ir/cfg.h"
#include "support/memory.h"
#include "tune/replay/sandbox-memory.h"

static const struct sp_replay *active_replay;

/* The indexes of the pages that are accessible for the current
   instruction.  */
static int unprotected_pages[16], n_unprotected_pages;

/* Return the index of the captured page that contains ADDRESS, or SP_NONE.  */
static int
find_page_index (uint64_t address)
{
  const struct sp_page_set *pages = &active_replay->capture->pages;
  const unsigned char *byte = sp_find_byte (pages, address);

  return byte ? (int)((byte - pages->bytes) / SP_PAGE_SIZE) : SP_NONE;
}

static bool
page_traced_p (int page)
{
  return active_replay->page_usage[page].lines != SP_ALL_LINES;
}

static void
protect_page (int page)
{
  if (page_traced_p (page))
    sp_set_protection (active_replay->capture->pages.addresses[page],
                       SP_PAGE_SIZE, PROT_NONE);
}

/* Record an access to SIZE bytes at ADDRESS, as far as they lie in the page
   with index PAGE.  */
static void
record_access (int page, uint64_t address, int size)
{
  int offset = (int)(address % SP_PAGE_SIZE);

  for (int line = offset / SP_CACHE_LINE_SIZE;
       line * SP_CACHE_LINE_SIZE < SP_MIN (offset + size, SP_PAGE_SIZE);
       line++)
    active_replay->page_usage[page].lines |= UINT64_C (1) << line;
}

void
sp_start_access_trace (const struct sp_replay *replay)
{
  active_replay = replay;

  /* The signal handlers themselves may read the stack protector's canary.  */
  int canary_page = find_page_index (
      active_replay->capture->registers.thread_pointer + SP_CANARY_OFFSET);
  if (canary_page != SP_NONE)
    active_replay->page_usage[canary_page].lines = SP_ALL_LINES;
  for (int i = 0; i < active_replay->required.n_addresses; i++)
    if (find_page_index (active_replay->required.addresses[i]) != SP_NONE)
      record_access (find_page_index (active_replay->required.addresses[i]),
                     active_replay->required.addresses[i], SP_WORD_SIZE);
  for (int page = 0; page < active_replay->capture->pages.n_pages; page++)
    protect_page (page);
}

bool
sp_handle_access_fault (uint64_t address, void *context)
{
  int page = find_page_index (address);

  if (page == SP_NONE || !page_traced_p (page)
      || n_unprotected_pages == SP_LENGTH (unprotected_pages))
    return false;
  record_access (page, address, sp_get_max_access_size (context));
  if (++active_replay->page_usage[page].n_accesses
      > active_replay->max_accesses_per_page)
    active_replay->page_usage[page].lines = SP_ALL_LINES;
  sp_set_protection (sp_round_down_to_page (address), SP_PAGE_SIZE,
                     sp_get_sandbox_protection (sp_find_mapping (
                         &active_replay->capture->map, address)));
  unprotected_pages[n_unprotected_pages++] = page;
  sp_set_single_step (context, true);
  return true;
}

void
sp_handle_access_step (void *context)
{
  while (n_unprotected_pages > 0)
    protect_page (unprotected_pages[--n_unprotected_pages]);
  sp_set_single_step (context, false);
}
