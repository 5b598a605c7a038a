/* A shared library is counted whether it is linked or loaded by dlopen, and
   whether or not the executable is instrumented.  It exports no symbol of the
   runtime.

   $ compile_with_plugin +instrument -DLIBRARY -fPIC -shared $src -o libwork.so
   $ nm -D libwork.so | assert_no_match - staticprof
   $ compile_baseline $src -o loader -ldl
   $ staticprof record -o loaded.prof -- ./loader
   $ assert_equal "$(get_entry_counts loaded.prof get_zero)" 2
   $ record_profile both.prof $src -Wl,--no-as-needed ./libwork.so -ldl
   $ assert_equal "$(get_entry_counts both.prof get_zero) $(get_entry_counts both.prof main)" '2 1'
   $ assert_match both.prof '"runs":1,'  */

#ifdef LIBRARY
int
get_zero (void)
{
  return 0;
}
#else
#include <dlfcn.h>

int
main (void)
{
  for (int i = 0; i < 2; i++)
    {
      void *library = dlopen ("./libwork.so", RTLD_NOW);
      if (!library || ((int (*) (void))dlsym (library, "get_zero")) () != 0)
        return 1;
      dlclose (library);
    }
  return 0;
}
#endif
