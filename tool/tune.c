/* The command line of `staticprof tune'.  The tuner is in tune/, and
   docs/tuning.md describes its method.  */

#include "optimize/tuning/settings.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "tool/arguments.h"
#include "tool/compiler.h"
#include "tool/subcommands.h"
#include "tune/steps/tuner.h"

#include <argp.h>
#include <error.h>
#include <limits.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  DEFAULT_BUDGET_SECONDS = 300,
  MAX_JOBS = 1024,

  /* The pseudo-option that stands for the RESULTS arguments.  */
  RESULTS_KEY = '@'
};

/* The syntax of a step.  */
struct step_syntax
{
  const char *name;
  const char *required_keys, *optional_keys; /* Short option characters.  */
  enum sp_tuner_step step;
  bool lists_settings; /* If true, the tuner is not run.  */
};

struct command_line
{
  struct sp_tuner_request request;
  const struct step_syntax *syntax;
  const char *compiler, *plugin;
  bool given[CHAR_MAX + 1]; /* Indexed by option key.  */
};

/* The first is the default.  */
static const struct step_syntax steps[] = {
  { "", "obr", "wptsenjCP", SP_STEP_ALL, false },
  { "capture", "wbr", "ptjCP", SP_STEP_CAPTURE, false },
  { "replay", "w", "TStjCP", SP_STEP_REPLAY, false },
  { "search", "w", "@tsenjCP", SP_STEP_SEARCH, false },
  { "merge", "@", "oTCP", SP_STEP_MERGE, false },
  { "apply", "wo", "@tsjCP", SP_STEP_APPLY, false },
  { "settings", "", "CP", .lists_settings = true },
};

static const struct argp_option options[] = {
  { "output", 'o', "FILE", 0,
    "The tuning file to write; for merge, the merged results", 0 },
  { "build", 'b', "COMMAND", 0,
    "The shell command that builds with $STATICPROF_FLAGS", 0 },
  { "run", 'r', "COMMAND", 0, "The shell command that runs a typical workload",
    0 },
  { "budget", 't', "SECONDS", 0, "The total time to use (default: 300)", 0 },
  { "work", 'w', "DIR", 0,
    "The directory for captures and results.  By default FILE.work, which is "
    "removed at the end",
    0 },
  { "profile", 'p', "PATH", 0,
    "Build with this profile, instead of recording one", 0 },
  { "share", 's', "DIR", 0,
    "Exchange results with other searchers through this directory", 0 },
  { "seed", 'e', "N", 0,
    "Seed the search (default: 1, or with --share the searcher's ID)", 0 },
  { "evaluations", 'n', "N", 0, "End the search after N evaluations", 0 },
  { "jobs", 'j', "N", 0,
    "Run N compilations at once (default: the number of cores)", 0 },
  { "tuning", 'T', "FILE", 0,
    "For replay, the tuning to try; for merge, where to write the best "
    "settings, unconfirmed",
    0 },
  { "settings", 'S', "OPTIONS", 0,
    "For replay, the settings to try on every function", 0 },
  { "cc", 'C', "COMPILER", 0, "The build's compiler; by default $CC, or gcc",
    0 },
  { "plugin", 'P', "FILE", 0,
    "The plugin; by default $STATICPROF_PLUGIN, or the compiler's own build",
    0 },
  {}
};

/* Return true if SYNTAX allows the option KEY.  */
static bool
accepts_key_p (const struct step_syntax *syntax, int key)
{
  return strchr (syntax->required_keys, key)
         || strchr (syntax->optional_keys, key);
}

/* Report a usage error through STATE unless LINE fits its step.  */
static void
check_options (const struct argp_state *state, const struct command_line *line)
{
  const struct step_syntax *syntax = line->syntax;

  for (const struct argp_option *option = options; option->name; option++)
    if (!line->given[option->key]
        && strchr (syntax->required_keys, option->key))
      argp_error (state, "--%s %s is missing", option->name, option->arg);
    else if (line->given[option->key] && !accepts_key_p (syntax, option->key))
      argp_error (state, "--%s is not valid %s%s", option->name,
                  *syntax->name ? "with " : "without a step", syntax->name);
  if (line->request.n_result_paths == 0
      && strchr (syntax->required_keys, RESULTS_KEY))
    argp_error (state, "the result files are missing");
  if (line->request.tuning_path && line->request.settings)
    error (argp_err_exit_status, 0, "give --tuning or --settings, not both");
}

/* Add to LINE the positional ARGUMENT: a step's name, or a result file.  */
static void
parse_positional (struct argp_state *state, struct command_line *line,
                  char *argument)
{
  const struct step_syntax *previous = line->syntax;
  struct sp_tuner_request *request = &line->request;

  if (accepts_key_p (previous, RESULTS_KEY))
    {
      *SP_APPEND (request->result_paths, request->n_result_paths) = argument;
      return;
    }
  for (int i = 1; previous == steps && i < SP_LENGTH (steps); i++)
    if (strcmp (argument, steps[i].name) == 0)
      line->syntax = &steps[i];
  if (line->syntax == previous)
    argp_error (state,
                previous == steps ? "unknown step '%s'"
                                  : "unexpected argument '%s'",
                argument);
}

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;
  struct sp_tuner_request *request = &line->request;
  struct sp_project *project = &request->project;

  /* The options with a string value, and where each is stored.  */
  static const char string_keys[] = "obrwpTSCPs";
  const char **strings[]
      = { &request->output_path,  &request->build_command,
          &request->run_command,  &request->work_path,
          &request->profile_path, &request->tuning_path,
          &request->settings,     &line->compiler,
          &line->plugin,          &project->shared_directory };

  if (key == ARGP_KEY_ARG)
    parse_positional (state, line, argument);
  else if (key == ARGP_KEY_END)
    check_options (state, line);
  else if (key < 0 || key > CHAR_MAX)
    return ARGP_ERR_UNKNOWN;
  else if (key == 't')
    project->budget_seconds
        = (double)sp_parse_integer_argument (state, argument, 1, INT_MAX);
  else if (key == 'e')
    project->seed = sp_parse_integer_argument (state, argument, 0, LONG_MAX);
  else if (key == 'n')
    project->max_evaluations
        = sp_parse_integer_argument (state, argument, 1, LONG_MAX);
  else if (key == 'j')
    project->parallelism
        = (int)sp_parse_integer_argument (state, argument, 1, MAX_JOBS);
  else if (!*argument && key != 'S')
    argp_error (state, "-%c needs a value", key);
  else
    *strings[strchr (string_keys, key) - string_keys] = argument;
  if (key > 0 && key <= CHAR_MAX)
    line->given[key] = true;
  return 0;
}

static const struct argp parser = {
  .options = options,
  .parser = parse_option,
  .args_doc = "-o FILE --build COMMAND --run COMMAND\n"
              "capture -w DIR --build COMMAND --run COMMAND\n"
              "replay -w DIR [--tuning FILE | --settings OPTIONS]\n"
              "search -w DIR [RESULTS...]\n"
              "merge [-o FILE] [--tuning FILE] RESULTS...\n"
              "apply -w DIR -o FILE [RESULTS...]\n"
              "settings",
  .doc
  = "Search for the settings that make each hot function fastest.\v"
    "Without a step, this captures calls of the hot functions in a run, "
    "replays them under many settings, confirms the best on whole runs "
    "and writes them to FILE, with the profile in FILE.prof.  After an "
    "interruption, the same command resumes.  Captures hold the program's "
    "memory; result and tuning files do not.\n\n"
    "Examples:\n"
    "Tune for five minutes, and build with the result:\n\n"
    "  $ staticprof tune -o x.tuning -b 'gcc -O2 $STATICPROF_FLAGS x.c' "
    "-r ./a.out\n"
    "  $ gcc -O2 $(staticprof flags --tuning x.tuning) x.c\n\n"
    "Show the best settings that several searchers have found:\n\n"
    "  $ staticprof tune merge -o all.results shared"
};

/* Print the allow-list, with the options of each parameter on one line.  */
static void
print_allow_list (void)
{
  for (int param = 0; param < sp_count_tuning_params (); param++)
    for (int choice = 1; choice <= sp_count_tuning_options (param); choice++)
      printf ("%s%c", sp_get_tuning_option (param, choice),
              choice < sp_count_tuning_options (param) ? ' ' : '\n');
}

/* Return the path of the plugin that LINE's compiler can load, or exit.  */
static char *
find_plugin (const struct command_line *line)
{
  struct sp_compiler compiler;
  struct sp_error failure;

  sp_exit_on_failure (
      sp_init_compiler (&compiler, line->compiler, &failure)
          && sp_find_plugin (&compiler, line->plugin, &failure),
      &failure);
  return compiler.plugin;
}

int
sp_tune_main (int argc, char **argv)
{
  struct command_line line
      = { .request.project = { .budget_seconds = DEFAULT_BUDGET_SECONDS,
                               .seed = -1,
                               .parallelism = 1 },
          .syntax = steps,
          .compiler = sp_getenv_or_default ("CC", "gcc"),
          .plugin = sp_getenv_or_default ("STATICPROF_PLUGIN", nullptr) };
  cpu_set_t cores;

  if (sched_getaffinity (0, sizeof cores, &cores) == 0)
    line.request.project.parallelism = CPU_COUNT (&cores);
  argp_parse (&parser, argc, argv, 0, nullptr, &line);
  if (line.syntax->lists_settings)
    {
      print_allow_list ();
      return EXIT_SUCCESS;
    }

  /* If SIGCHLD was inherited as ignored, children cannot be waited for.  */
  signal (SIGCHLD, SIG_DFL);
  if (line.syntax->step != SP_STEP_MERGE)
    line.request.project.plugin = find_plugin (&line);
  return sp_run_tuner (line.syntax->step, &line.request);
}
