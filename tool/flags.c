/* staticprof flags: print the compiler flags that load the plugin with given
   arguments.  The arguments are validated by a test compilation.  The last
   flag is a digest of the plugin and its input files, which invalidates
   compiler caches when one of them changes.  */

#include "optimize/tuning/tuning-file.h"
#include "support/fatal.h"
#include "support/file-tree.h"
#include "tool/arguments.h"
#include "tool/compiler.h"
#include "tool/plugin-flags.h"
#include "tool/shell-words.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct command_line
{
  const char *compiler, *plugin;
  struct sp_flag_list list;
  bool fallback, one_per_line, print_profile;

  /* An argument has selected the profile, or excludes one.  */
  bool skip_default_profile;
};

/* Return true if the tuning file PATH has a profile beside it.  */
static bool
has_tuning_profile_p (const char *path)
{
  char *profile_path = sp_get_tuning_profile_path (path);
  bool found = access (profile_path, F_OK) == 0;

  free (profile_path);
  return found;
}

/* Append the plugin argument KEY=VALUE to LINE.  VALUE may be null.  */
static void
add_plugin_argument (struct command_line *line, const char *key,
                     const char *value)
{
  sp_add_plugin_argument (&line->list, key, value);
  line->skip_default_profile
      |= fnmatch ("@(profile|instrument|disable)", key, FNM_EXTMATCH) == 0
         || (value && strcmp (key, "tuning") == 0
             && has_tuning_profile_p (value));
}

enum
{
  OPTION_CC = 256,
  OPTION_PLUGIN,
  OPTION_FALLBACK,
  OPTION_LINES,
  OPTION_NO_PROFILE,
  OPTION_PRINT_PROFILE
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == 'i')
    add_plugin_argument (line, "instrument", nullptr);
  else if (key == 'p' || key == 'm')
    add_plugin_argument (line, key == 'p' ? "profile" : "model", argument);
  else if (key == 't')
    add_plugin_argument (line, "tuning", argument);
  else if (key == ARGP_KEY_ARG)
    {
      const char *name = strsep (&argument, "=");
      add_plugin_argument (line, name, argument);
    }
  else if (key == OPTION_CC)
    line->compiler = argument;
  else if (key == OPTION_PLUGIN)
    line->plugin = argument;
  else if (key == OPTION_FALLBACK)
    line->fallback = true;
  else if (key == OPTION_LINES)
    line->one_per_line = true;
  else if (key == OPTION_NO_PROFILE)
    line->skip_default_profile = true;
  else if (key == OPTION_PRINT_PROFILE)
    line->print_profile = true;
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[] = {
  { "instrument", 'i', nullptr, 0, "Build for `staticprof record'", 0 },
  { "profile", 'p', "PATH", 0, "Optimize with this profile file or directory",
    0 },
  { "no-profile", OPTION_NO_PROFILE, nullptr, 0,
    "Do not search for " SP_DEFAULT_PROFILE, 0 },
  { "print-profile", OPTION_PRINT_PROFILE, nullptr, 0,
    "Only print the path of the " SP_DEFAULT_PROFILE
    " that the search finds, if any",
    0 },
  { "model", 'm', "MODEL", 0, "Predict with trees, gnn, gcc or a model file",
    0 },
  { "tuning", 't', "FILE", 0, "Apply the result of `staticprof tune'", 0 },
  { "cc", OPTION_CC, "COMPILER", 0, "The compiler; by default $CC, or gcc",
    0 },
  { "plugin", OPTION_PLUGIN, "FILE", 0,
    "The plugin; by default $STATICPROF_PLUGIN, or the compiler's own build",
    0 },
  { "fallback", OPTION_FALLBACK, nullptr, 0,
    "If the compiler cannot load the plugin, print no flags and succeed", 0 },
  { "lines", OPTION_LINES, nullptr, 0,
    "Print one flag per line, without shell quoting", 0 },
  {}
};

static const struct argp parser = {
  .options = options,
  .parser = parse_option,
  .args_doc = "[ARGUMENT...]",
  .doc
  = "Print the flags that load the plugin, for compiling and for "
    "linking.  By default they select " SP_DEFAULT_PROFILE
    " in the current directory or a parent "
    "within the source tree, and static prediction if there is none.  Each "
    "ARGUMENT, such "
    "as growth=10, is passed to the plugin.  The flags include a digest of "
    "the plugin and its input files, so that a compiler cache detects changes "
    "to them.\v"
    "Examples:\n"
    "Build with predictions:\n\n"
    "  $ make CC=\"gcc $(staticprof flags)\"\n\n"
    "Print the flags for a profile, or none if GCC has been updated:\n\n"
    "  $ staticprof flags --profile x.prof --fallback skip=layout"
};

/* Print LOAD_FLAG, followed by LINE's flags.  */
static void
print_flags (const struct command_line *line, const char *load_flag)
{
  for (int i = -1; i < line->list.n_flags; i++)
    {
      const char *flag = i < 0 ? load_flag : line->list.flags[i];

      if (line->one_per_line)
        fputs (flag, stdout);
      else
        sp_write_shell_word (stdout, flag);
      putchar (line->one_per_line || i == line->list.n_flags - 1 ? '\n' : ' ');
    }
}

int
sp_flags_main (int argc, char **argv)
{
  struct command_line line
      = { .compiler = sp_getenv_or_default ("CC", "gcc"),
          .plugin = sp_getenv_or_default ("STATICPROF_PLUGIN", nullptr) };
  struct sp_compiler compiler;
  struct sp_error failure;

  argp_parse (&parser, argc, argv, ARGP_IN_ORDER, nullptr, &line);

  /* The user has not named this path, so `gcc $(staticprof flags)' must work
     whatever characters it has.  */
  line.list.unquoted = !line.one_per_line;

  char *profile_path
      = line.skip_default_profile ? nullptr : sp_find_default_profile (".");
  if (line.print_profile)
    {
      if (profile_path)
        puts (profile_path);
      free (profile_path);
      return EXIT_SUCCESS;
    }
  if (profile_path && sp_file_nonempty_p (profile_path))
    add_plugin_argument (&line, "profile", profile_path);
  free (profile_path);

  sp_exit_on_failure (sp_init_compiler (&compiler, line.compiler, &failure),
                      &failure);
  if (!sp_find_plugin (&compiler, line.plugin, &failure))
    {
      sp_exit_on_failure (line.fallback, &failure);
      error (0, 0, "building without the plugin, since %s", failure.message);
      return EXIT_SUCCESS;
    }
  if (line.list.n_flags > 0)
    sp_exit_on_failure (sp_check_plugin_flags (&compiler, line.list.flags,
                                               line.list.n_flags, &failure),
                        &failure);

  sp_add_digest_argument (&line.list, compiler.plugin);
  print_flags (&line, compiler.load_flag);
  return EXIT_SUCCESS;
}
