/* A coroutine may resume on another thread after the one that started it has
   exited, and its stack and thread-local storage have been unmapped.  It then
   counts in the shard of the new thread.

   Variants: c | -fPIC

   $ for kind in edges context; do
   $   compile_with_plugin +instrument=$kind $src -o instrumented
   $   STATICPROF_COUNTERS=$kind ./instrumented
   $   staticprof sample -o run.prof $kind
   $   assert_equal "$(get_entry_counts run.prof count_call)" 2
   $   rm $kind/?*.threads
   $   staticprof sample -o primary.prof $kind
   $   assert_equal "$(get_edge_weights primary.prof run_coroutine tf | xargs -n1 | sort -n | xargs)" '1 300 400 700'
   $ done  */

#include <pthread.h>
#include <ucontext.h>

enum
{
  /* The C library keeps smaller stacks mapped, for the next thread.  */
  THREAD_STACK_SIZE = 64 << 20
};

static ucontext_t coroutine, scheduler;
static char stack[1 << 16];
static volatile int call_count;

__attribute__ ((noipa)) static void
count_call (void)
{
  call_count++;
}

static void
run_coroutine (void)
{
  count_call ();
  swapcontext (&coroutine, &scheduler);
  for (volatile int i = 0; i < 700; i++)
    if (i < 300)
      call_count += 0;
  count_call ();
}

static void *
resume_coroutine (void *unused)
{
  swapcontext (&scheduler, &coroutine);
  return unused;
}

int
main (void)
{
  pthread_attr_t attributes;
  pthread_t thread;

  getcontext (&coroutine);
  coroutine.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = sizeof stack };
  coroutine.uc_link = &scheduler;
  makecontext (&coroutine, run_coroutine, 0);
  pthread_attr_init (&attributes);
  pthread_attr_setstacksize (&attributes, THREAD_STACK_SIZE);
  if (pthread_create (&thread, &attributes, resume_coroutine, NULL) != 0)
    return 1;
  pthread_join (thread, NULL);
  resume_coroutine (NULL);
  return call_count != 2;
}
