/* The compiler wrappers of `staticprof pgo': shell scripts named cc, gcc, c++
   and g++, in a directory at the start of $PATH.  The build system never sees
   the plugin's flags, so it can neither drop them, as libtool and makefiles
   that assign CFLAGS do, nor copy them into installed files.  */

#include "tool/pgo/wrappers.h"

#include "support/fatal.h"
#include "support/file-tree.h"
#include "support/files.h"
#include "support/memory.h"
#include "tool/arguments.h"
#include "tool/pgo/files/work-directory.h"
#include "tool/pgo/scripts.h"
#include "tool/plugin-flags.h"
#include "tool/shell-words.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct
{
  const char *compiler_variable, *flags_variable, *gnu_name, *standard_name;
} languages[SP_N_LANGUAGES] = {
  [SP_LANGUAGE_C] = { "CC", "CFLAGS", "gcc", "cc" },
  [SP_LANGUAGE_CXX] = { "CXX", "CXXFLAGS", "g++", "c++" },
};

static const char log_name[] = "temporary/compiler.log";

struct wrapper
{
  const struct sp_pgo_project *project;
  enum sp_language language;
  const struct sp_flag_list *arguments; /* Null not to load the plugin.  */
};

/* Return, as a new string, the C++ compiler that belongs to the C compiler
   COMMAND: its last `gcc' becomes `g++', or else its last `cc' becomes
   `c++'.  */
static char *
derive_cxx_command (const char *command)
{
  const char *last = nullptr;

  for (const char *next = command; (next = strstr (next, "cc")); next++)
    if (!strchr (next, '/') && strncmp (next, "ccache", strlen ("ccache")) != 0
        && (!last || (next > command && next[-1] == 'g')))
      last = next;
  if (!last)
    return sp_copy_string (languages[SP_LANGUAGE_CXX].gnu_name);
  return sp_format ("%.*s%s%s", (int)(last - command), command,
                    last > command && last[-1] == 'g' ? "++" : "c++",
                    last + 2);
}

/* Return a new copy of $PATH without the wrappers of an earlier run, which
   would call themselves.  */
static char *
get_search_path_without_wrappers (void)
{
  char *list = sp_copy_string (sp_getenv_or_default ("PATH", "/usr/bin:/bin"));
  char *result = SP_NEW (char, strlen (list) + 2), *end = result;

  for (char *rest = list, *directory; (directory = strsep (&rest, ":"));)
    if (!sp_directory_has_p (directory, "../" SP_WORK_DIRECTORY_MARKER))
      end = stpcpy (stpcpy (end, directory), ":");
  if (end > result)
    end[-1] = '\0';
  free (list);
  return result;
}

void
sp_check_compilers (struct sp_pgo_project *project)
{
  struct sp_compiler *c = &project->compilers[SP_LANGUAGE_C],
                     *cxx = &project->compilers[SP_LANGUAGE_CXX];
  const char *cxx_command = sp_getenv_or_default ("CXX", nullptr);
  struct sp_error failure;

  project->original_search_path = get_search_path_without_wrappers ();
  setenv ("PATH", project->original_search_path, true);
  sp_exit_on_failure (
      sp_init_compiler (c, project->options.compiler, &failure)
          && sp_find_plugin (c, project->options.plugin, &failure),
      &failure);
  sp_exit_on_failure (
      sp_init_compiler (
          cxx, cxx_command ? cxx_command : derive_cxx_command (c->command),
          &failure),
      &failure);

  /* A C project needs no C++ compiler.  */
  if (!sp_find_plugin (cxx, c->plugin, &failure) && cxx_command)
    error (0, 0, "C++ will be compiled without the plugin, since %s",
           failure.message);
}

/* Split the user's flags for LANGUAGE into WORDS.  Exit if they are not valid
   shell words.  */
static void
split_user_flags (enum sp_language language, wordexp_t *words)
{
  const char *variable = languages[language].flags_variable;
  const char *flags = sp_getenv_or_default (variable, "");

  if (wordexp (flags, words, WRDE_NOCMD) != 0)
    error (EXIT_FAILURE, 0, "%s is not a list of shell words: %s", variable,
           flags);
}

static bool
low_level_option_p (const char *option)
{
  return fnmatch ("-O?([01g])", option, FNM_EXTMATCH) == 0;
}

bool
sp_user_selects_low_level_p (void)
{
  wordexp_t words;
  bool found = false;

  for (int language = 0; language < SP_N_LANGUAGES; language++)
    {
      split_user_flags (language, &words);
      for (size_t i = 0; i < words.we_wordc; i++)
        found |= low_level_option_p (words.we_wordv[i]);
      wordfree (&words);
    }
  return found;
}

/* Return the name by which builds call the wrapper of PROJECT's compiler for
   LANGUAGE.  It is that compiler's own if possible, since a build may store it
   in installed files.  */
static const char *
get_wrapper_name (const struct sp_pgo_project *project,
                  enum sp_language language)
{
  const char *command = project->compilers[language].command;

  return strchr (command, '/') || sp_needs_quoting_p (command)
             ? languages[language].gnu_name
             : command;
}

void
sp_export_wrappers (struct sp_pgo_project *project)
{
  const char *directory = strchr (project->work_directory, ':')
                              ? project->work_alias
                              : project->work_directory;

  char *search_path
      = sp_format ("%s/bin:%s", directory, project->original_search_path);
  setenv ("PATH", search_path, true);
  free (search_path);
  for (int language = 0; language < SP_N_LANGUAGES; language++)
    setenv (languages[language].compiler_variable,
            get_wrapper_name (project, language), true);

  /* A cache in front of a wrapper cannot see its flags.  */
  setenv ("CCACHE_DISABLE", "1", true);
}

static void
write_assignment (FILE *stream, const char *name, const char *value)
{
  fprintf (stream, "%s=", name);
  sp_write_shell_word (stream, value);
  fputc ('\n', stream);
}

/* Write the shell function that runs WRAPPER's compiler.  */
static void
write_compiler_function (FILE *stream, const struct wrapper *wrapper)
{
  const struct sp_compiler *compiler
      = &wrapper->project->compilers[wrapper->language];
  size_t n_words = compiler->words.we_wordc;
  const char *program
      = n_words > 0 ? compiler->words.we_wordv[0] : compiler->command;
  char *path = strchr (program, '/') ? sp_make_absolute_path (program)
                                     : sp_copy_string (program);

  fputs ("run_compiler() {\n  exec", stream);
  sp_write_shell_words (stream, &path, 1);
  if (n_words > 0)
    sp_write_shell_words (stream, compiler->words.we_wordv + 1, n_words - 1);
  if (wrapper->arguments)
    {
      sp_write_shell_words (stream, &compiler->load_flag, 1);
      sp_write_shell_words (stream, wrapper->arguments->flags,
                            wrapper->arguments->n_flags);
    }
  fputs (" \"$@\"\n}\n", stream);
  free (path);
}

/* Return the user's flags for LANGUAGE as a new string of quoted words.  */
static char *
quote_user_flags (enum sp_language language)
{
  wordexp_t words;
  char *text;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&text, &size));

  split_user_flags (language, &words);
  sp_write_shell_words (stream, words.we_wordv, words.we_wordc);
  wordfree (&words);
  fclose (stream);
  return sp_check_allocation (text);
}

/* The sp_file_writer for the struct wrapper CONTEXT.  */
static void
write_wrapper (FILE *stream, const void *context)
{
  const struct wrapper *wrapper = context;
  const struct sp_pgo_project *project = wrapper->project;
  char *log_path = sp_get_pgo_path (project, log_name);
  char *user_flags = quote_user_flags (wrapper->language);

  fchmod (fileno (stream), S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
  fputs ("#!/bin/sh\n# A compiler wrapper, generated by `staticprof pgo'.\n",
         stream);
  write_assignment (stream, "PATH", project->original_search_path);
  write_assignment (stream, "is_gcc",
                    project->compilers[wrapper->language].plugin ? "yes"
                                                                 : "no");
  write_assignment (stream, "loads_plugin", wrapper->arguments ? "yes" : "no");
  write_assignment (stream, "raise_low_level",
                    project->raise_low_level ? "yes" : "no");
  write_assignment (stream, "user_flags", user_flags);
  write_assignment (stream, "log", log_path);
  write_compiler_function (stream, wrapper);
  fputs (sp_wrapper_script, stream);
  free (user_flags);
  free (log_path);
}

/* Return the plugin's arguments for a build of PROJECT in MODE.  */
static struct sp_flag_list
make_arguments (const struct sp_pgo_project *project, enum sp_build_mode mode,
                const char *emit_directory)
{
  struct sp_flag_list list = { .unquoted = true };

  if (mode == SP_BUILD_INSTRUMENTED)
    sp_add_plugin_argument (&list, "instrument", nullptr);
  if (mode == SP_BUILD_OPTIMIZED && project->profile_path)
    sp_add_plugin_argument (&list, "profile", project->profile_path);
  if (emit_directory)
    sp_add_plugin_argument (&list, "emit", emit_directory);
  sp_add_digest_argument (&list, project->compilers[SP_LANGUAGE_C].plugin);
  return list;
}

/* Set $STATICPROF_FLAGS to load the plugin with ARGUMENTS.  The value is split
   at spaces without quote removal, so a plugin whose path needs quoting is
   named through a symbolic link.  */
static void
export_flags (const struct sp_pgo_project *project,
              const struct sp_flag_list *arguments)
{
  const struct sp_compiler *compiler = &project->compilers[SP_LANGUAGE_C];
  char *link_path
      = sp_format ("%s/temporary/staticprof.so", project->work_alias),
      *flags;
  size_t size;
  FILE *stream = sp_check_allocation (open_memstream (&flags, &size));

  if (sp_needs_quoting_p (compiler->load_flag)
      && (symlink (compiler->plugin, link_path) == 0 || errno == EEXIST))
    fprintf (stream, "-fplugin=%s", link_path);
  else
    fputs (compiler->load_flag, stream);
  sp_write_shell_words (stream, arguments->flags, arguments->n_flags);
  fclose (stream);
  setenv ("STATICPROF_FLAGS", flags, true);
  free (flags);
  free (link_path);
}

void
sp_write_wrappers (const struct sp_pgo_project *project,
                   enum sp_build_mode mode, const char *emit_directory)
{
  struct sp_flag_list arguments
      = make_arguments (project, mode, emit_directory);
  struct sp_error failure;

  for (int language = 0; language < SP_N_LANGUAGES; language++)
    {
      bool loads_plugin
          = mode != SP_BUILD_PLAIN && project->compilers[language].plugin;
      const struct wrapper wrapper
          = { project, language, loads_plugin ? &arguments : nullptr };
      const char *names[]
          = { languages[language].gnu_name, languages[language].standard_name,
              get_wrapper_name (project, language) };

      for (int i = 0; i < SP_LENGTH (names); i++)
        {
          char *path
              = sp_format ("%s/bin/%s", project->work_directory, names[i]);

          if (!sp_replace_file (path, write_wrapper, &wrapper, &failure))
            error (EXIT_FAILURE, 0, "%s", failure.message);
          free (path);
        }
    }
  if (mode == SP_BUILD_PLAIN)
    setenv ("STATICPROF_FLAGS", "", true);
  else
    export_flags (project, &arguments);
  for (int i = 0; i < arguments.n_flags; i++)
    free (arguments.flags[i]);
  free (arguments.flags);
}

struct timespec
sp_reset_compiler_log (const struct sp_pgo_project *project)
{
  char *path = sp_get_pgo_path (project, log_name);
  struct stat status;

  unlink (path);
  if (close (creat (path, DEFFILEMODE)) != 0 || stat (path, &status) != 0)
    error (EXIT_FAILURE, errno, "cannot write %s", path);
  free (path);
  return status.st_mtim;
}

struct log_summary
{
  struct sp_path_list *outputs;
  struct sp_compiler_log log;
};

/* The sp_file_reader for the compiler log.  Each invocation has three
   null-terminated fields: the -O option if it compiles a source file, its
   directory, and the argument of -o.  */
static bool
parse_log (const struct sp_file *file, void *context, struct sp_error *)
{
  struct log_summary *summary = context;
  const char *fields[3], *end = file->data + file->size;
  int n_fields = 0;

  for (const char *field = file->data, *terminator;
       (terminator = memchr (field, '\0', end - field));
       field = terminator + 1)
    {
      fields[n_fields++] = field;
      if (n_fields < SP_LENGTH (fields))
        continue;
      n_fields = 0;
      summary->log.n_units += *fields[0] != '\0';
      summary->log.n_low_level_units += low_level_option_p (fields[0]);

      char *path
          = sp_format ("%s/%s", *fields[2] == '/' ? "" : fields[1], fields[2]);
      char *canonical_path
          = summary->outputs ? realpath (path, nullptr) : nullptr;

      if (canonical_path)
        *SP_APPEND (summary->outputs->paths, summary->outputs->n_paths)
            = canonical_path;
      free (path);
    }
  return true;
}

struct sp_compiler_log
sp_read_compiler_log (const struct sp_pgo_project *project,
                      struct sp_path_list *outputs)
{
  char *path = sp_get_pgo_path (project, log_name);
  struct log_summary summary = { .outputs = outputs };
  struct sp_error ignored;

  sp_read_file (path, parse_log, &summary, &ignored);
  free (path);
  return summary.log;
}
