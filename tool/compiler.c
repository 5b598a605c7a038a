/* Running a compiler, and finding a build of the plugin that it can load.  A
   candidate is tested by compiling an empty unit with it.  */

#include "tool/compiler.h"

#include "profile/build-note.h"
#include "support/memory.h"
#include "support/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool
sp_init_compiler (struct sp_compiler *compiler, const char *command,
                  struct sp_error *error)
{
  *compiler = (struct sp_compiler){ .command = command };

  /* Do not split the path of an executable, which may contain spaces.  */
  return (strchr (command, '/') && access (command, X_OK) == 0)
         || (wordexp (command, &compiler->words, WRDE_NOCMD) == 0
             && compiler->words.we_wordc > 0)
         || sp_set_error (error, "'%s' is not a valid compiler command",
                          command);
}

/* Run COMPILER with the N_ARGUMENTS ARGUMENTS.  The result and *OUTPUT are
   those of sp_capture_process_output.  */
static bool
run_compiler (const struct sp_compiler *compiler, const char *const *arguments,
              int n_arguments, char **output)
{
  size_t n_words = SP_MAX (compiler->words.we_wordc, 1);
  const char **argv = SP_NEW (const char *, n_words + n_arguments + 1);

  argv[0] = compiler->command;
  for (size_t i = 0; i < compiler->words.we_wordc; i++)
    argv[i] = compiler->words.we_wordv[i];
  memcpy (argv + n_words, arguments, n_arguments * sizeof *arguments);

  bool ok = sp_capture_process_output (argv, output);
  free (argv);
  return ok;
}

char *
sp_get_library_path (const char *command)
{
  const char *option = "-print-search-dirs";
  struct sp_compiler compiler;
  struct sp_error ignored;
  char *output, *path = nullptr;

  if (!sp_init_compiler (&compiler, command, &ignored))
    return nullptr;

  /* The last line is `libraries: =PATH', with a translated label.  */
  if (run_compiler (&compiler, &option, 1, &output))
    {
      const char *line = strrchr (output, '\n');
      const char *separator = line ? strchr (line, '=') : nullptr;

      path = separator ? sp_copy_string (separator + 1) : nullptr;
    }
  wordfree (&compiler.words);
  free (output);
  return path;
}

/* Return true if ASSEMBLY contains a build note.  The exit status is not
   enough: Clang opens the plugin without an error, but never initializes
   it.  */
static bool
has_build_note_p (const char *assembly)
{
  struct sp_build_note note = {};
  bool found = false;

  for (const char *quote = assembly; !found && (quote = strchr (quote, '"'));)
    found = sp_parse_build_note (++quote, &note);
  free (note.names);
  return found;
}

/* If COMPILER can load PLUGIN_PATH, make that its plugin and return true.  If
   LOAD_BY_NAME, the file is in COMPILER's plugin directory, where GCC finds it
   by its short name.  */
static bool
try_plugin (struct sp_compiler *compiler, const char *plugin_path,
            bool load_by_name, struct sp_error *error)
{
  char *path = realpath (plugin_path, nullptr), *output;

  if (!path)
    return sp_set_error (error, "cannot read %s: %m", plugin_path);

  char *flag = sp_format ("-fplugin=%s", load_by_name ? "staticprof" : path);
  const char *arguments[]
      = { flag, "-fident", "-S", "-o", "-", "-x", "c", "/dev/null" };
  bool compiled
      = run_compiler (compiler, arguments, SP_LENGTH (arguments), &output);
  bool ok = compiled && has_build_note_p (output);

  if (ok)
    {
      compiler->plugin = path;
      compiler->load_flag = flag;
    }
  else
    {
      sp_set_error (error, "%s cannot load %s:\n%s", compiler->command, path,
                    compiled ? "it is not GCC" : output);
      free (flag);
      free (path);
    }
  free (output);
  return ok;
}

/* Return, as a new string, the path of the plugin if this executable is in its
   build tree.  */
static char *
get_build_tree_plugin_path (void)
{
  char *executable = realpath ("/proc/self/exe", nullptr);
  int length = executable ? (int)(basename (executable) - executable) : 0;
  char *path = sp_format ("%.*s../plugin/staticprof.so", length, executable);

  free (executable);
  return path;
}

bool
sp_find_plugin (struct sp_compiler *compiler, const char *plugin_path,
                struct sp_error *error)
{
  const char *option = "-print-file-name=plugin";
  char *output;

  if (plugin_path)
    return try_plugin (compiler, plugin_path, false, error);
  if (!run_compiler (compiler, &option, 1, &output))
    {
      sp_set_error (error, "%s %s failed:\n%s", compiler->command, option,
                    output);
      free (output);
      return false;
    }

  char *build_tree_path = get_build_tree_plugin_path ();
  char *compiler_plugin_path = sp_format ("%s/staticprof.so", output);
  const char *candidates[] = { build_tree_path, compiler_plugin_path,
                               SP_PLUGIN_DIRECTORY "/staticprof.so" };
  bool found = false;

  sp_set_error (error,
                "%s cannot load the plugin: there is no %s; build and install "
                "staticprof with TARGET_GCC set to this compiler",
                compiler->command, compiler_plugin_path);
  for (int i = 0; i < SP_LENGTH (candidates) && !found; i++)
    found = access (candidates[i], F_OK) == 0
            && try_plugin (compiler, candidates[i],
                           candidates[i] == compiler_plugin_path, error);
  free (compiler_plugin_path);
  free (build_tree_path);
  free (output);
  return found;
}

bool
sp_check_plugin_flags (const struct sp_compiler *compiler, char *const *flags,
                       int n_flags, struct sp_error *error)
{
  const char *base_arguments[]
      = { "-fsyntax-only", "-x", "c", "/dev/null", compiler->load_flag };
  int n_arguments = SP_LENGTH (base_arguments) + n_flags;
  const char **arguments = SP_NEW (const char *, n_arguments);
  char *output;

  memcpy (arguments, base_arguments, sizeof base_arguments);
  memcpy (arguments + SP_LENGTH (base_arguments), flags,
          n_flags * sizeof *flags);

  bool ok = run_compiler (compiler, arguments, n_arguments, &output)
            || sp_set_error (error, "the plugin rejects these arguments:\n%s",
                             output);
  free (output);
  free (arguments);
  return ok;
}
