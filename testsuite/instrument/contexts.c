/* Contexts decode to the call chains that the C library's backtrace reports:
   across units, indirect calls, recursion, callbacks, a thread, longjmp and
   exceptions.  Their counts sum to those of an edge profile.

   Variants: c | c++ | -fPIC | -flto | -masm=intel

   $ flags='-rdynamic -fno-optimize-sibling-calls'
   $ flags+=' -fno-reorder-blocks-and-partition'
   $ compile_baseline $flags -DOTHER -c $src -o other.o
   $ compile_baseline $flags -DLIBRARY -c $src -o library.o
   $ compile_baseline $flags -DBACKTRACE $src other.o library.o -o traced
   $ ./traced | sort | uniq -c | awk '{ print $2, $1 }' >expected
   $ assert_match expected '^main;(descend;){70}record_chain ' '^main;visitor;record_chain 3'

   $ compile_with_plugin +instrument=context -DOTHER -c $src -o other.o
   $ compile_with_plugin +instrument=context $src other.o library.o -o instrumented_contexts
   $ staticprof record -o run.prof -- ./instrumented_contexts
   $ . "$TESTSUITE/instrument/support/contexts.sh"
   $ list_call_chains run.prof record_chain >actual
   $ assert_files_equal expected actual

   $ record_profile edges.prof $src other.o library.o
   $ for name in main descend visitor unwind_from; do \
       assert_equal "$(get_edge_weights run.prof $name tf-)" "$(get_edge_weights edges.prof $name tf-)"; \
     done

   Merging sums equal contexts, and the folded stacks account for the whole cost.

   $ staticprof merge -o twice.prof run.prof run.prof
   $ staticprof merge -o doubled.prof -w 2,run.prof
   $ assert_files_equal twice.prof doubled.prof
   $ sum_costs () { staticprof show --folded - "$1" | tee folded |
       awk '{ sum += $NF } END { print sum }'; }
   $ assert_equal "$(sum_costs run.prof)" "$(sum_costs edges.prof)"
   $ assert_equal "$(sum_costs twice.prof)" $((2 * $(sum_costs run.prof)))
   $ staticprof show --folded - run.prof | assert_match - '^main;call_from_other_unit;record_chain [0-9]+$'  */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <dlfcn.h>
#include <execinfo.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
#define VISIBLE extern "C" __attribute__ ((noipa))
#else
#define VISIBLE __attribute__ ((noipa))
#endif

VISIBLE void record_chain (void);
VISIBLE void call_from_other_unit (void);
VISIBLE void __visit_all (void visit (void));

#if defined LIBRARY

void
__visit_all (void visit (void))
{
  for (int i = 0; i < 3; i++)
    visit ();
}

#elif defined OTHER

void
call_from_other_unit (void)
{
  record_chain ();
}

#else

static jmp_buf jump_buffer;
static void (*volatile function_pointer) (void) = call_from_other_unit;

void
record_chain (void)
{
#ifdef BACKTRACE
  void *frames[100];
  Dl_info found;

  for (int i = backtrace (frames, 100); i-- > 0;)
    if (dladdr ((char *)frames[i] - 1, &found) && found.dli_sname
        && found.dli_sname[0] != '_' && strstr (found.dli_fname, "traced"))
      printf ("%s%c", found.dli_sname, i ? ';' : '\n');
#endif
}

VISIBLE void
wrapper (void)
{
  record_chain ();
}

VISIBLE void
outer_wrapper (void)
{
  wrapper ();
}

VISIBLE void
descend (int depth)
{
  if (depth > 1)
    descend (depth - 1);
  if (depth == 1 || depth == 40)
    record_chain ();
}

VISIBLE void
visitor (void)
{
  record_chain ();
}

VISIBLE void *
worker (void *unused)
{
  outer_wrapper ();
  return unused;
}

VISIBLE void
unwind_from (int depth)
{
  if (depth > 0)
    unwind_from (depth - 1);
  record_chain ();
#ifdef __cplusplus
  throw jump_buffer;
#else
  longjmp (jump_buffer, 1);
#endif
}

int
main (void)
{
  pthread_t thread;

  outer_wrapper ();
  call_from_other_unit ();
  function_pointer ();
  descend (70);
  __visit_all (visitor);
#ifdef __cplusplus
  try { unwind_from (3); }
  catch (...) { wrapper (); }
#else
  if (setjmp (jump_buffer) == 0)
    unwind_from (3);
  wrapper ();
#endif
  pthread_create (&thread, NULL, worker, NULL);
  return pthread_join (thread, NULL);
}

#endif
