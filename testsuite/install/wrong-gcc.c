/* When another GCC loads the plugin, the error message says what differs and
   how to fix it.  This program is a mock of that GCC, with none of its
   symbols.

   $ compile_baseline -idirafter $($CC -print-file-name=plugin)/include $src \
       -o host -ldl
   $ version_string=$($CC -dumpfullversion)
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 0 99.1.0
   $ assert_match stderr \
       "built for GCC $version_string, .* GCC 99.1.0 has another version"
   $ assert_match stderr 'rebuild staticprof with TARGET_GCC set'
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 1 19700101
   $ assert_match stderr \
       "GCC $version_string has another date \(19700101\); rebuild"
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 3 abc
   $ assert_match stderr 'has another revision \(abc\); rebuild'
   $ options=$($CC -v 2>&1 | sed -n 's/^Configured with: //p')
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 4 \
       "${options/--target=/--target=odd-}"
   $ assert_match stderr \
       'has another configuration \(--target=odd-[^ ]*\); rebuild'
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 4 "$options --with-more"
   $ assert_match stderr 'has another configuration \(--with-more\)'
   $ assert_exit_status 1 ./host $STATICPROF_PLUGIN 4 "${options% --*}"
   $ assert_match stderr "has another configuration \(--${options##* --}"
   $ assert_exit_status 1 ./host $BUILD/plugin/loader/staticprof.so 0 99.1.0
   $ assert_match stderr 'GCC 99.1.0.* TARGET_GCC set to this compiler'  */

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

struct plugin_gcc_version
{
  const char *basever, *datestamp, *devphase, *revision, *configuration;
};

#include "plugin-version.h"

typedef int initializer (void *info, const char *const *version);

/* Usage: host PLUGIN FIELD VALUE  */
int
main (int argc, char **argv)
{
  void *plugin = argc == 4 ? dlopen (argv[1], RTLD_NOW | RTLD_GLOBAL) : NULL;

  if (!plugin || !dlsym (plugin, "plugin_is_GPL_compatible"))
    {
      fprintf (stderr, "%s\n", dlerror ());
      return 2;
    }

  const char *version[]
      = { gcc_version.basever, gcc_version.datestamp, gcc_version.devphase,
          gcc_version.revision, gcc_version.configuration };
  version[strtol (argv[2], NULL, 10)] = argv[3];
  return ((initializer *)dlsym (plugin, "plugin_init")) (NULL, version);
}
