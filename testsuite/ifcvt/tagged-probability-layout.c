/* An if-conversion candidate has GCC's guess as its visible probability.  If it
   is not if-converted, block reordering uses the decoded probability, so the
   more frequent path falls through.

   Variants: -DCOMMON_VALUE=0 | -DCOMMON_VALUE=1

   $ record_profile run.prof $src
   $ compile_with_plugin +profile=run.prof +skip=all -S $src -o optimized.s
   $ get_function_assembly update optimized.s | sed -n '0,/\sret/p' >fallthru.s
   $ case ${variant[0]} in
   $   *0) assert_no_match fallthru.s '\$1234' ;;
   $   *1) assert_match fallthru.s '\$1234' ;;
   $ esac
   $ dump_early_stage +profile=run.prof $src | get_function_dump update - |
       assert_match - '\[50.00%'  */

#ifndef COMMON_VALUE
#define COMMON_VALUE 0
#endif

__attribute__ ((noipa)) void
update (int condition, int *values)
{
  if (condition)
    *values = 1234;
  values[1]++;
}

int
main (void)
{
  int values[2] = { 0, 0 };

  for (int i = 0; i < 100000; i++)
    update (i % 1000 ? COMMON_VALUE : !COMMON_VALUE, values);
  return 0;
}
