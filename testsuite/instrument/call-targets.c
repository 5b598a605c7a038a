/* The targets of each indirect call are counted and symbolized, however the
   program is built and however it terminates.

   Variants: c | c++ | -O0 | -static | -no-pie -fno-pie | -flto
   Variants: -masm=intel -pthread | -mcmodel=large

   $ echo 'int remote (int x) { return x + 9; }' >remote.c
   $ compile_with_plugin +instrument $src remote.c -o program
   $ assert_exit_status 137 staticprof record -o run.prof -- ./program
   $ rm program
   $ staticprof show -n 0 run.prof >listing
   $ assert_match listing '^ +600 +60.0%  to [_Z0-9L]*one.* in [_Z0-9]*few' \
   $   '^ +200 +20.0%  to [_Z0-9]*two.* in [_Z0-9]*few' \
   $   '^ +100 +10.0%  to [_Z0-9]*remote.* in [_Z0-9]*few' \
   $   '^ +100 +10.0%  to uninstrumented code from .* in [_Z0-9]*few' \
   $   '^ +1000 +41.7%  to [_Z0-9L]*one.* in [_Z0-9]*many' \
   $   '^ +1000 +41.7%  to [_Z0-9]*two.* in [_Z0-9]*many'
   $ assert_match run.prof '"target.unit":\["",.*"remote.c"' '"peak":[0-9]{4},'

   Merging is exact, and its order does not matter.

   $ sed 's/"target.name":\["",/"target.name":["z",/' run.prof >other.prof
   $ staticprof merge -o a.prof -w 2,run.prof other.prof
   $ staticprof merge -o b.prof other.prof run.prof run.prof
   $ assert_files_equal a.prof b.prof
   $ staticprof show -n 0 a.prof | assert_match - '^ +1800 +60.0%  to' '^ +100 .* to z '

   $ sed 's/"target.name":\["",/"target.name":[/' run.prof >corrupt.prof
   $ assert_fails_with 'corrupt record' staticprof merge --strict -o c.prof corrupt.prof  */

#include <signal.h>
#include <stdlib.h>

typedef int function (int);

int remote (int);

static int
one (int x)
{
  return x + 1;
}
int
two (int x)
{
  return x + 2;
}
static int
three (int x)
{
  return x + 3;
}
static int
four (int x)
{
  return x + 4;
}
static int
five (int x)
{
  return x + 5;
}

__attribute__ ((noipa)) int
few (function *f)
{
  return f (0);
}

__attribute__ ((noipa)) int
many (function *f)
{
  return f (0);
}

int
main (void)
{
  function *const other_targets[] = { two, two, remote, abs };
  function *const early_targets[] = { three, four, five, remote };

  for (int i = 0; i < 1000; i++)
    few (i % 10 < 6 ? one : other_targets[i % 10 - 6]);

  /* Targets that first occur when all slots are in use still get a slot.  */
  for (int i = 0; i < 400; i++)
    many (early_targets[i % 4]);
  for (int i = 0; i < 2000; i++)
    many (i % 2 ? one : two);
  return raise (SIGKILL);
}
