/* When a GCC other than the configured one loads it, the loader searches that
   GCC's own plugin directory.  This program is a mock of both that GCC and its
   plugin.

   $ nm -D $($CC -print-prog-name=cc1) |
       assert_match - ' default_plugin_dir_name$'
   $ mkdir plugins
   $ compile_baseline -DPLUGIN -fPIC -shared $src -o plugins/staticprof.so
   $ compile_baseline -rdynamic $src -o host -ldl
   $ assert_exit_status 42 ./host $BUILD/plugin/loader/staticprof.so  */

#include <dlfcn.h>
#include <stddef.h>

typedef int initializer (void *info, const char *const *version);

#ifdef PLUGIN
int
plugin_init (void *info, const char *const *version)
{
  return !info && version ? 42 : 1;
}
#else
const char *
default_plugin_dir_name (void)
{
  return "./plugins";
}

int
main (int argc, char **argv)
{
  const char *const version[] = { "99.1.0", "", "", "", "" };
  void *loader = dlopen (argv[argc - 1], RTLD_NOW | RTLD_GLOBAL);

  if (!loader)
    return 2;
  return ((initializer *)dlsym (loader, "plugin_init")) (NULL, version);
}
#endif
