/* The caller of a sibling call stays in its callee's context, and does not
   appear in the context of the next function that uninstrumented code calls.

   Variants: c | -fPIC -fno-semantic-interposition | -flto

   $ compile_baseline -DDRIVER -fno-lto -c $src -o driver.o
   $ compile_with_plugin +instrument=context $src driver.o -o program
   $ staticprof record -o run.prof -- ./program
   $ staticprof show --folded - run.prof | cut -d' ' -f1 | sort >actual
   $ printf '%s\n' main main\;{call_direct{,\;store},call_external,store} \
       main\;call_indirect{,\;call_static{,\;store}} | sort >expected
   $ assert_files_equal expected actual
   $ assert_equal "$(get_entry_counts run.prof store)" 300  */

typedef void callback (void);

void run_callbacks (callback *const *callbacks);
void do_nothing (void);

#ifdef DRIVER
void
run_callbacks (callback *const *callbacks)
{
  for (int i = 0; i < 100; i++)
    for (callback *const *next = callbacks; *next; next++)
      (*next) ();
}

void
do_nothing (void)
{
}
#else
static volatile int sink;

__attribute__ ((noipa)) void
store (void)
{
  sink = 1;
}

__attribute__ ((noipa)) static void
call_static (void)
{
  store ();
  sink = 2;
}

static callback *volatile pointer = call_static;

__attribute__ ((noipa)) void
call_direct (void)
{
  store ();
}

__attribute__ ((noipa)) void
call_indirect (void)
{
  pointer ();
}

__attribute__ ((noipa)) void
call_external (void)
{
  do_nothing ();
}

int
main (void)
{
  static callback *const callbacks[]
      = { call_direct, store, call_indirect, call_external, 0 };

  run_callbacks (callbacks);
  return 0;
}
#endif
