/* Comparison of the running GCC with the one that the plugin was built for.
   It is GCC's plugin_default_version_check, except that it ignores paths in
   the configure options, and can report the first difference.  */

#include "plugin/loader/version-check.h"

#include <stdio.h>
#include <string.h>

/* These two are copied from GCC's plugin.h, which is C++.  They are the same
   in every release.  */
struct plugin_gcc_version
{
  const char *basever, *datestamp, *devphase, *revision;
  const char *configuration_arguments;
};

struct plugin_name_args
{
  const char *base_name, *full_name;
  int argc;
  struct
  {
    const char *key, *value;
  } *argv;
};

#include "plugin-version.h"

struct version_difference
{
  const char *field; /* Null if there is none.  */
  const char *value; /* In the running GCC.  */
  size_t length;
};

const char *
sp_get_gcc_version_number (const struct plugin_gcc_version *release)
{
  return release->basever;
}

/* Return the end of the configure option that starts at OPTION.  */
static const char *
find_option_end (const char *option)
{
  const char *next = *option ? strstr (option + 1, " --") : nullptr;

  return next ? next : option + strlen (option);
}

/* Return the length of OPTION without any path.  Paths do not affect the
   plugin ABI, and Conda rewrites them in the headers but not in the
   executables.  */
static size_t
get_significant_length (const char *option)
{
  size_t length = find_option_end (option) - option;
  const char *path = memmem (option, length, "=/", 2);

  return path ? (size_t)(path - option) : length;
}

static struct version_difference
compare_configurations (const char *expected, const char *actual)
{
  for (; *expected || *actual; expected = find_option_end (expected),
                               actual = find_option_end (actual))
    {
      size_t length = get_significant_length (actual);

      if (get_significant_length (expected) != length
          || memcmp (expected, actual, length) != 0)
        {
          const char *reported = *actual ? actual : expected;

          reported += *reported == ' ';
          return (struct version_difference){
            "configuration", reported, find_option_end (reported) - reported
          };
        }
    }
  return (struct version_difference){};
}

static struct version_difference
compare_releases (const struct plugin_gcc_version *running)
{
  const struct
  {
    const char *name, *expected, *actual;
  } fields[] = { { "version", gcc_version.basever, running->basever },
                 { "date", gcc_version.datestamp, running->datestamp },
                 { "phase", gcc_version.devphase, running->devphase },
                 { "revision", gcc_version.revision, running->revision } };

  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
    if (strcmp (fields[i].expected, fields[i].actual) != 0)
      return (struct version_difference){ fields[i].name, fields[i].actual,
                                          strlen (fields[i].actual) };
  return compare_configurations (gcc_version.configuration_arguments,
                                 running->configuration_arguments);
}

bool
sp_expected_gcc_p (const struct plugin_gcc_version *running)
{
  return !compare_releases (running).field;
}

void
sp_report_gcc_mismatch (const struct plugin_gcc_version *running)
{
  struct version_difference difference = compare_releases (running);

  fprintf (stderr,
           "staticprof: this plugin was built for GCC %s, and the running GCC "
           "%s has another %s (%.*s); rebuild staticprof with TARGET_GCC set "
           "to this compiler\n",
           gcc_version.basever, running->basever, difference.field,
           (int)difference.length, difference.value);
}

bool
sp_has_optional_argument_p (const struct plugin_name_args *info)
{
  for (int i = 0; info && i < info->argc; i++)
    if (strcmp (info->argv[i].key, "optional") == 0)
      return true;
  return false;
}
