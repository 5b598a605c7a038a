/* staticprof launch: run a compiler with the plugin and the source tree's
   profile.  A Meson native file cannot run `staticprof flags', so it names
   this command as the compiler.  */

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "support/process.h"
#include "tool/arguments.h"
#include "tool/compiler.h"
#include "tool/plugin-flags.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <errno.h>
#include <jansson.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

enum
{
  OPTION_CCACHE = 256
};

struct command_line
{
  const char *compiler;
  char **arguments; /* Null-terminated.  */
  bool use_ccache;
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == OPTION_CCACHE)
    line->use_ccache = true;
  else if (key == ARGP_KEY_ARG)
    {
      line->compiler = argument;
      line->arguments = state->argv + state->next;
      state->next = state->argc;
    }
  else if (key == ARGP_KEY_NO_ARGS)
    argp_error (state, "the compiler is missing");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[]
    = { { "ccache", OPTION_CCACHE, nullptr, 0,
          "Run the compiler through ccache, if that is installed", 0 },
        {} };

static const struct argp parser = {
  .options = options,
  .parser = parse_option,
  .args_doc = "COMPILER [ARGUMENT...]",
  .doc
  = "Run COMPILER with the plugin, and with the source "
    "tree's " SP_DEFAULT_PROFILE " if there is one.  "
    "In a Meson build directory, the dependency file of -MF also makes Ninja "
    "rebuild when that profile is created.\v"
    "Examples:\n"
    "Compile one file:\n\n"
    "  $ staticprof launch gcc -O2 -c x.c\n\n"
    "Compile a whole Meson project in that way:\n\n"
    "  $ meson setup --native-file staticprof.ini --buildtype release build"
};

/* Return the new path of the source directory of the Meson build in the
   current directory, or null if there is no such build.  */
static char *
get_meson_source_directory (void)
{
  json_t *info = json_load_file ("meson-info/meson-info.json", 0, nullptr);
  char *directory = sp_copy_string (json_string_value (
      json_object_get (json_object_get (info, "directories"), "source")));

  json_decref (info);
  return directory;
}

/* Run LINE's compiler, which is COMPILER, with the plugin's arguments LIST.
   Return its wait status.  */
static int
run_compiler (const struct command_line *line,
              const struct sp_compiler *compiler,
              const struct sp_flag_list *list)
{
  const char **argv = nullptr;
  int argc = 0;

  *SP_APPEND (argv, argc) = "ccache";
  if (compiler->words.we_wordc == 0)
    *SP_APPEND (argv, argc) = compiler->command;
  for (size_t i = 0; i < compiler->words.we_wordc; i++)
    *SP_APPEND (argv, argc) = compiler->words.we_wordv[i];
  *SP_APPEND (argv, argc) = compiler->load_flag;
  for (int i = 0; i < list->n_flags; i++)
    *SP_APPEND (argv, argc) = list->flags[i];
  for (char **argument = line->arguments; *argument; argument++)
    *SP_APPEND (argv, argc) = *argument;
  *SP_APPEND (argv, argc) = nullptr;

  pid_t pid = line->use_ccache ? sp_spawn_process (argv, nullptr) : -1;
  int status = sp_wait_for_process (
      pid > 0 ? pid : sp_spawn_process (argv + 1, nullptr));

  if (status < 0)
    error (EXIT_FAILURE, errno, "cannot run %s", argv[1]);
  free (argv);
  return status;
}

/* A dependency file, and a prerequisite to add to its first rule.  */
struct dependency_edit
{
  const struct sp_file *file;
  const char *prerequisite;
};

/* The sp_file_writer for the struct dependency_edit CONTEXT.  */
static void
write_dependencies (FILE *stream, const void *context)
{
  const struct dependency_edit *edit = context;
  const char *text = edit->file->data,
             *colon = memmem (text, edit->file->size, ": ", 2);
  size_t target_length = colon ? colon + 2 - text : 0;

  fwrite (text, 1, target_length, stream);
  for (const char *c = edit->prerequisite; colon && *c; c++)
    fprintf (stream, "%s%c",
             *c == '$'           ? "$"
             : strchr (" #", *c) ? "\\"
                                 : "",
             *c);
  fputc (' ', stream);
  fwrite (text + target_length, 1, edit->file->size - target_length, stream);
}

/* The sp_file_reader that adds PREREQUISITE to the dependency file FILE.  */
static bool
add_prerequisite (const struct sp_file *file, void *prerequisite,
                  struct sp_error *failure)
{
  return sp_replace_file (file->path, write_dependencies,
                          &(struct dependency_edit){ file, prerequisite },
                          failure);
}

/* Add PREREQUISITE to the dependency file that ARGUMENTS name, if any.  */
static void
extend_dependency_file (char **arguments, char *prerequisite)
{
  struct sp_error failure;

  for (; arguments[0] && arguments[1]; arguments++)
    if (strcmp (arguments[0], "-MF") == 0 && sp_file_nonempty_p (arguments[1]))
      sp_exit_on_failure (sp_read_file (arguments[1], add_prerequisite,
                                        prerequisite, &failure),
                          &failure);
}

int
sp_launch_main (int argc, char **argv)
{
  struct command_line line = {};
  struct sp_flag_list list = {};
  struct sp_compiler compiler;
  struct sp_error failure;

  argp_parse (&parser, argc, argv, ARGP_IN_ORDER, nullptr, &line);
  signal (SIGCHLD, SIG_DFL);
  sp_exit_on_failure (
      sp_init_compiler (&compiler, line.compiler, &failure)
          && sp_find_plugin (
              &compiler, sp_getenv_or_default ("STATICPROF_PLUGIN", nullptr),
              &failure),
      &failure);

  char *source_directory = get_meson_source_directory ();
  char *profile_path
      = sp_find_default_profile (source_directory ? source_directory : ".");
  bool has_profile = profile_path && sp_file_nonempty_p (profile_path);

  if (has_profile)
    sp_add_plugin_argument (&list, "profile", profile_path);

  /* The plugin lists a profile that it reads as a dependency.  A missing
     prerequisite would always be out of date, so the directory stands for
     it.  */
  int status = run_compiler (&line, &compiler, &list);
  if (status == 0 && source_directory && !has_profile)
    extend_dependency_file (line.arguments,
                            profile_path ? profile_path : source_directory);
  free (profile_path);
  free (source_directory);
  return WIFEXITED (status) ? WEXITSTATUS (status) : EXIT_FAILURE;
}
