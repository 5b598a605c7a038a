/* A set-ID program writes no counters, regardless of its environment.

   Variants: c | -static

   $ [ $UID = 0 ] || skip_test 'only root can give a file to another group'
   $ compile_with_plugin +instrument $src -o program
   $ install -g 1 -m 2755 program setgid || skip_test 'there is no other group'
   $ install -o 1 -m 4755 program setuid
   $ mkdir -m 777 counts setuid.counters
   $ [ "$(./setuid)" = privileged ] || skip_test 'set-id bits are ignored here'
   $ for name in setuid setgid; do
   $   STATICPROF_COUNTERS=counts ./$name | assert_match - ^privileged
   $ done
   $ test -z "$(find counts setuid.counters -mindepth 1)"
   $ STATICPROF_COUNTERS=counts ./program | assert_match - ^unprivileged
   $ ls counts | assert_match - '\.lane$'  */

#include <stdio.h>
#include <unistd.h>

int
main (void)
{
  puts (getuid () == geteuid () && getgid () == getegid () ? "unprivileged"
                                                           : "privileged");
  return 0;
}
