/* The inputs of the programs of directed.grammar.  */

#include "directed.h"

#include <err.h>
#include <sys/mman.h>
#include <unistd.h>

u8 *page_end;
const char *strings[N_STRINGS]
    = { "",     "a",    "ab",      "abc",     "abcd", "abce",  "abcde", "bbcd",
        "\177", "\200", "\200bcd", "\377bcd", "bcd",  "\1bcd", "cd" };
long case_indexes[MAX_TRIPS];

/* Map an accessible page before an inaccessible one, and return the address of
   the second.  */
static u8 *
map_guard_page (void)
{
  size_t size = sysconf (_SC_PAGESIZE);
  u8 *pages = mmap (NULL, 2 * size, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  if (pages == MAP_FAILED || mprotect (pages + size, size, PROT_NONE) != 0)
    err (1, "cannot map a guard page");
  return pages + size;
}

/* Whether CALL is like those in training.  A third of the others are.  */
static int
training_call_p (const struct call *call)
{
  return call->mask == 3;
}

/* Return VALUE, its negation, or a number that differs from it in one high
   bit.  */
static long
perturb_value (long value)
{
  static const int bits[] = { 6, 7, 8, 16, 31, 32, 63 };

  if (random_event_p (60))
    return value;
  return random_event_p (20)
             ? -value
             : (long)(value ^ (u64)1 << bits[random_below (7)]);
}

static long
choose_case_index (const struct call *call)
{
  if (!training_call_p (call))
    return perturb_value (random_below (random_event_p (50) ? 8 : 44));
  for (int index = 1; index <= 3; index++)
    if (random_event_p (68))
      return index;
  return random_below (44);
}

void
prepare_inputs (const struct call *call)
{
  if (!page_end)
    {
      page_end = map_guard_page ();

      /* The page is filled with zeros, so this string is empty.  */
      strings[N_STRINGS - 1] = (char *)map_guard_page () - 1;
    }

  loose64 *end = (loose64 *)page_end;
  for (loose64 *word = end - PAGE_TAIL_SIZE / 8; word < end; word++)
    *word = hash_value (*word);
  for (u32 i = 0; i < call->n; i++)
    case_indexes[i] = choose_case_index (call);
}

u32
choose_count (const struct call *call, u32 first_common, u32 n_common)
{
  return training_call_p (call) || random_event_p (30)
             ? first_common + random_below (n_common)
             : random_below (20);
}

long
choose_value (const struct call *call, u32 first_common, u32 n_common)
{
  long value = choose_count (call, first_common, n_common);

  return training_call_p (call) ? value : perturb_value (value);
}
