/* The guard of an inlined call subsumes the guards in its callee.  Either
   function can still be interposed.

   $ library='-fPIC -shared -DLIBRARY -o libcount.so'
   $ compile_with_plugin +instrument $library $src
   $ for symbol in NONE INNER OUTER; do
   $   compile_baseline -DPROGRAM -D$symbol $src ./libcount.so -o $symbol
   $ done
   $ staticprof record -o run.prof -- ./NONE >/dev/null
   $ for flag in -fno-lto -flto; do
   $   compile_with_plugin +profile=run.prof $flag $library $src
   $   objdump -d libcount.so | sed -n '/<count_kinds.*>:/,/^$/p' >count.s
   $   assert_match count.s 0x5a5a
   $   assert_match count.s 'call.*<counted_kind_p@plt'
   $   assert_no_match count.s 'call.*<get_kind'
   $   assert_equal "$(./NONE) $(./INNER) $(./OUTER)" '30000 0 200000'
   $ done  */

#include <stdio.h>

int get_kind (int value);
int counted_kind_p (int value);
int count_kinds (int n);

#ifdef LIBRARY

int
get_kind (int value)
{
  return (value ^ 0x5a5a0000) % 10;
}

int
counted_kind_p (int value)
{
  return get_kind (value) == 1 || get_kind (value) == 4
         || get_kind (value) == 8;
}

int
count_kinds (int n)
{
  int count = 0;

  for (int i = 0; i < n; i++)
    count += counted_kind_p (i);
  return count;
}

#endif

#ifdef INNER
int
get_kind (int value)
{
  return -value;
}
#endif

#ifdef OUTER
int
counted_kind_p (int value)
{
  return value >= 0 ? 2 : 0;
}
#endif

#ifdef PROGRAM
int
main (void)
{
  printf ("%d\n", count_kinds (100000));
  return 0;
}
#endif
