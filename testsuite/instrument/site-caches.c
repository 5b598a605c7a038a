/* The site caches give correct contexts when the callee of a site changes,
   when uninstrumented code calls several functions in turn, in cycles of
   functions with one call site, and below a function that exceeds its quota of
   contexts.

   Variants: c | -O0 | -fPIC | -fprofile-update=atomic -masm=intel

   $ compile_with_plugin +instrument=context -fno-optimize-sibling-calls $src -o instrumented
   $ staticprof record -o run.prof -- ./instrumented
   $ . "$TESTSUITE/instrument/support/contexts.sh"
   $ list_call_chains run.prof leaf >chains
   $ assert_match chains '^main;call_first;leaf 6000$' '^main;call_second;leaf 3000$' \
       '^main;call_twice;leaf 4000$' '^main;call_rarely;leaf 2000$' \
       '^main;ping;pong;ping;pong;ping;pong;leaf 1000$'
   $ assert_match_count 5 chains leaf
   $ list_call_chains run.prof recurse |
       assert_match - '^main;recurse;recurse;recurse;recurse 1000$'
   $ list_call_chains run.prof hot_leaf |
       assert_match - '^main;(fan_out;){10}hot_leaf 100000$'  */

#define NOIPA_STATIC __attribute__ ((noipa)) static

static volatile int sink;

NOIPA_STATIC void
leaf (void)
{
  sink++;
}

NOIPA_STATIC void
call_first (void)
{
  leaf ();
}

NOIPA_STATIC void
call_second (void)
{
  leaf ();
}

/* The next two functions are only called directly.  */

NOIPA_STATIC void
call_twice (void)
{
  leaf ();
  leaf ();
}

NOIPA_STATIC void
call_rarely (int should_call)
{
  if (__builtin_expect (should_call, 0))
    leaf ();
}

__attribute__ ((no_profile_instrument_function)) NOIPA_STATIC void
uninstrumented (void)
{
  call_twice ();
  call_rarely (1);
  call_rarely (0);
  call_rarely (1);
  call_twice ();
}

static void pong (int depth);

NOIPA_STATIC void
ping (int depth)
{
  pong (depth);
}

NOIPA_STATIC void
pong (int depth)
{
  if (depth > 1)
    ping (depth - 1);
  else
    leaf ();
}

NOIPA_STATIC void
recurse (int depth)
{
  if (depth > 1)
    recurse (depth - 1);
}

NOIPA_STATIC void
hot_leaf (void)
{
  sink++;
}

NOIPA_STATIC void
fan_out (int depth, int is_last)
{
  if (depth > 1)
    {
      fan_out (depth - 1, 0);
      fan_out (depth - 1, is_last);
    }
  else
    for (int i = 0; is_last && i < 100000; i++)
      hot_leaf ();
}

int
main (void)
{
  static void (*volatile const callees[]) (void)
      = { call_first, call_first, call_second };

  for (int i = 0; i < 9000; i++)
    callees[i % 3]();
  for (int i = 0; i < 1000; i++)
    {
      uninstrumented ();
      ping (3);
      recurse (4);
    }
  fan_out (10, 1);
  return 0;
}
