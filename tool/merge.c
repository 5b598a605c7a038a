/* staticprof merge: write the weighted sum of several profiles.  The counts
   are added exactly, so the result is independent of the order.  */

#include "profile/file/profile-file.h"
#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "support/output-lock.h"
#include "support/progress.h"
#include "tool/arguments.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct command_line
{
  const char *output_path;
  struct input
  {
    const char *path;
    long weight;
  } *inputs;
  int n_inputs;
  bool strict, compact;
};

static void
exit_on_corruption (const char *message)
{
  error (EXIT_FAILURE, 0, "%s; stopping because of --strict", message);
}

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;
  long weight = 1;

  switch (key)
    {
    case 'o':
      line->output_path = argument;
      return 0;
    case 'c':
      line->compact = true;
      return 0;
    case 's':
      line->strict = true;
      return 0;
    case 'w':
      if (!strchr (argument, ','))
        argp_error (state, "'%s' is not WEIGHT,PROFILE", argument);
      weight = sp_parse_integer_argument (state, strsep (&argument, ","), 1,
                                          LONG_MAX);
      [[fallthrough]];
    case ARGP_KEY_ARG:
      *SP_APPEND (line->inputs, line->n_inputs)
          = (struct input){ argument, weight };
      return 0;
    case ARGP_KEY_END:
      if (!line->output_path || line->n_inputs == 0)
        argp_error (state, line->output_path ? "no profile is given"
                                             : "-o FILE is missing");
      return 0;
    default:
      return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp_option options[]
    = { { "output", 'o', "FILE", 0, "The merged profile to write", 0 },
        { "weighted-input", 'w', "WEIGHT,PROFILE", 0,
          "Add PROFILE with its counts multiplied by WEIGHT", 0 },
        { "compact", 'c', nullptr, 0,
          "Write a small and stable profile with rounded counts, for version "
          "control",
          0 },
        { "strict", 's', nullptr, 0,
          "Fail on a corrupt record instead of skipping it", 0 },
        {} };

static const struct argp parser
    = { .options = options,
        .parser = parse_option,
        .args_doc = "-o FILE PROFILE...",
        .doc = "Add the counts of the PROFILEs, which may be directories.  "
               "The sum is exact and independent of their order."
               "\vExamples:\n"
               "Merge a directory of profiles and one more with weight 10:\n\n"
               "  $ staticprof merge -o all.prof runs -w 10,important.prof\n\n"
               "Update the profile that is committed with the sources:\n\n"
               "  $ staticprof merge --compact -o staticprof.prof run.prof" };

int
sp_merge_main (int argc, char **argv)
{
  struct command_line line = {};
  struct sp_profile sum = {};
  struct sp_error failure;

  argp_parse (&parser, argc, argv, 0, nullptr, &line);

  /* Lock before reading, since the output may also be an input.  */
  sp_exit_on_failure (sp_lock_output (line.output_path, nullptr, &failure),
                      &failure);
  for (int i = 0; i < line.n_inputs; i++)
    {
      struct sp_read_options read_options
          = { .weight = line.inputs[i].weight,
              .on_corruption = line.strict ? exit_on_corruption : nullptr,
              .replaced = line.output_path };

      sp_begin_progress ("reading", line.inputs[i].path);
      sp_exit_on_failure (
          sp_add_profile (&sum, line.inputs[i].path, read_options, &failure),
          &failure);
      sp_end_progress ();
    }
  sp_exit_on_failure (sp_profile_canonicalize (&sum, &failure), &failure);
  if (line.compact)
    sp_save_compact_profile (&sum, line.output_path);
  else
    {
      sp_save_profile (&sum, line.output_path);
      sp_report_expanded_profile (&sum, line.output_path);
    }
  sp_profile_free (&sum);
  free (line.inputs);
  return EXIT_SUCCESS;
}
