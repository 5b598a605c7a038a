/* The allow-list of options that a tuning may set, and the parsing and
   formatting of settings.  */

#include "optimize/tuning/settings.h"

#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/ifcvt/loop-candidates.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct tuning_param
{
  enum sp_loop_hazard max_hazard;
  int weight;

  /* Each option is PREFIX followed by one of VALUES.  Unused ones are null. */
  const char *prefix;
  const char *values[SP_MAX_OPTIONS_PER_PARAM];
};

/* The allow-list.  Tuning files store these options, so none may ever be
   removed.  None changes the semantics or the hardening of a program.  Those
   that are safe under SP_HAZARD_ANY either act after if-conversion, or only
   remove jumps.  */

/* clang-format off */
static const struct tuning_param allow_list[] = {
  { SP_HAZARD_ANY, 2, "growth=", { "10", "100", "300" } },
  { SP_HAZARD_ANY, 4, "inlining=", { "0", "100", "300", "1000" } },
  { SP_HAZARD_ANY, 5, "erratic=", { "3", "10", "25" } },
  { SP_HAZARD_ANY, 3, "unrolling=", { "600", "2000" } },
  { SP_HAZARD_ANY, 2, "vectorize-all=", { "1" } },
  { SP_HAZARD_ANY, 6, "avx2=", { "128", "256" } },

  { SP_HAZARD_ANY, 3, "param=ifcvt-miss-cost:", { "250" } },
  { SP_HAZARD_ANY, 2, "param=ifcvt-max-cost:", { "100" } },
  { SP_HAZARD_ANY, 2, "param=ifcvt-jump-saving:", { "0", "3" } },
  { SP_HAZARD_ANY, 2, "param=superblock-min-gain-per-insn:", { "0" } },
  { SP_HAZARD_ANY, 2, "param=scalar-promotion-min-saving:", { "0" } },
  { SP_HAZARD_ANY, 2, "param=unroll-max-trips:", { "4", "64" } },
  { SP_HAZARD_ANY, 1, "param=peel-max-small-size:", { "0" } },
  { SP_HAZARD_ANY, 2, "param=switch-min-measured-case-fraction:",
    { "0.1", "0.6" } },
  { SP_HAZARD_ANY, 1, "param=dispatch-max-path-size:", { "100" } },
  { SP_HAZARD_ANY, 1, "param=library-call-cost:", { "30" } },
  { SP_HAZARD_ANY, 2, "param=rotation-max-bytes:", { "0", "256" } },
  { SP_HAZARD_ANY, 2, "param=placement-unconditional-fallthru-weight:",
    { "1", "2" } },
  { SP_HAZARD_ANY, 2, "param=alignment-max-run-lines:", { "8" } },

  { SP_HAZARD_ANY, 6, "-funroll-", { "loops", "all-loops" } },
  { SP_HAZARD_ANY, 3, "--param=max-unroll-times=", { "2", "4" } },
  { SP_HAZARD_ANY, 2, "--param=max-rtl-if-conversion-unpredictable-cost=",
    { "100" } },
  { SP_HAZARD_ANY, 1, "-fgcse-after-reload", { "" } },
  { SP_HAZARD_ANY, 2, "-fschedule-insns", { "" } },
  { SP_HAZARD_ANY, 2, "-fsched-pressure", { "" } },
  { SP_HAZARD_ANY, 2, "-fno-schedule-insns2", { "" } },
  { SP_HAZARD_ANY, 1, "-flive-range-shrinkage", { "" } },
  { SP_HAZARD_ANY, 2, "-frename-registers", { "" } },
  { SP_HAZARD_ANY, 1, "-fweb", { "" } },
  { SP_HAZARD_ANY, 1, "-fira-algorithm=", { "priority" } },
  { SP_HAZARD_ANY, 1, "-fira-region=", { "one", "all" } },
  { SP_HAZARD_ANY, 1, "-fira-loop-pressure", { "" } },
  { SP_HAZARD_ANY, 1, "-fno-caller-saves", { "" } },
  { SP_HAZARD_ANY, 1, "-fno-shrink-wrap", { "" } },
  { SP_HAZARD_ANY, 2, "-freorder-blocks-algorithm=", { "simple" } },
  { SP_HAZARD_ANY, 2, "-falign-loops=", { "1", "32", "64" } },
  { SP_HAZARD_ANY, 2, "-falign-jumps=", { "1", "32", "64" } },

  { SP_HAZARD_SIMPLE_CANDIDATES, 3, "-fvect-cost-model=",
    { "cheap", "dynamic", "unlimited" } },
  { SP_HAZARD_SIMPLE_CANDIDATES, 1, "--param=vect-epilogues-nomask=", { "0" } },
  { SP_HAZARD_SIMPLE_CANDIDATES, 2, "-funswitch-loops", { "" } },
  { SP_HAZARD_SIMPLE_CANDIDATES, 1, "-fversion-loops-for-strides", { "" } },

  { SP_HAZARD_NONE, 2, "-fno-ivopts", { "" } },
  { SP_HAZARD_NONE, 2, "-fpeel-loops", { "" } },
  { SP_HAZARD_NONE, 2, "-funroll-completely-grow-size", { "" } },
  { SP_HAZARD_NONE, 1, "--param=max-completely-peeled-insns=", { "1000" } },
  { SP_HAZARD_NONE, 1, "-fsplit-loops", { "" } },
  { SP_HAZARD_NONE, 1, "-floop-unroll-and-jam", { "" } },
  { SP_HAZARD_NONE, 1, "-fpredictive-commoning", { "" } },
  { SP_HAZARD_NONE, 1, "-fno-tree-loop-distribute-patterns", { "" } },
  { SP_HAZARD_NONE, 2, "-fno-tree-loop-vectorize", { "" } },
  { SP_HAZARD_NONE, 4, "-fno-tree-slp-vectorize", { "" } },
};
/* clang-format on */

enum
{
  N_PARAMS = SP_N_TRANSFORMATIONS + SP_LENGTH (allow_list),
  MAX_OPTION_LENGTH = 80
};

static_assert ((int)N_PARAMS <= (int)SP_MAX_TUNING_PARAMS,
               "SP_MAX_TUNING_PARAMS is too small");

static struct tuning_param
get_param (int param)
{
  if (param >= SP_N_TRANSFORMATIONS)
    return allow_list[param - SP_N_TRANSFORMATIONS];
  return (struct tuning_param){ SP_HAZARD_ANY,
                                param == SP_TRANSFORM_SUPERBLOCK ? 3
                                : param == SP_TRANSFORM_BLOCK_PLACEMENT
                                        || param == SP_TRANSFORM_IF_CONVERSION
                                    ? 2
                                    : 1,
                                "skip=",
                                { sp_transformations[param].name } };
}

int
sp_count_tuning_params (void)
{
  return N_PARAMS;
}

int
sp_count_tuning_options (int param)
{
  int n = 0;

  while (n < SP_MAX_OPTIONS_PER_PARAM && get_param (param).values[n])
    n++;
  return n;
}

const char *
sp_get_tuning_option (int param, int choice)
{
  static char *options[N_PARAMS][SP_MAX_OPTIONS_PER_PARAM];
  char **option = &options[param][choice - 1];

  if (!*option)
    *option = sp_format ("%s%s", get_param (param).prefix,
                         get_param (param).values[choice - 1]);
  return *option;
}

const char *
sp_get_selected_gcc_option (const struct sp_settings *settings, int param)
{
  return settings->choice[param] && get_param (param).prefix[0] == '-'
             ? sp_get_tuning_option (param, settings->choice[param])
             : nullptr;
}

int
sp_get_tuning_param_weight (int param)
{
  return get_param (param).weight;
}

/* Return true if PARAM can have an effect before inlining has finished.  */
static bool
early_param_p (int param)
{
  const char *prefix = get_param (param).prefix;

  /* The early stage tags the branches that if-conversion will convert.  */
  if (param < SP_N_TRANSFORMATIONS)
    return sp_transformations[param].stage == SP_EARLY_STAGE
           || param == SP_TRANSFORM_IF_CONVERSION;
  return strcmp (prefix, "growth=") == 0 || strcmp (prefix, "inlining=") == 0;
}

enum sp_loop_hazard
sp_get_tuning_param_max_hazard (int param)
{
  return get_param (param).max_hazard;
}

enum sp_loop_hazard *
sp_find_loop_hazards (const struct sp_graph *graph)
{
  char *roles = sp_find_ifcvt_candidates (graph, SP_BEFORE_LOOPS);
  char *flags = sp_get_loop_ifcvt_flags (graph, roles);
  enum sp_loop_hazard *hazards
      = SP_NEW (enum sp_loop_hazard, graph->cfg.n_blocks);

  for (int b = 0; b < graph->cfg.n_blocks; b++)
    if ((flags[b] & SP_LOOP_HAS_VECTOR_HAZARD)
        || ((graph->blocks[b].flags & SP_BLOCK_NO_DUPLICATE)
            && graph->cfg.block_info[b].depth > 0))
      hazards[b] = SP_HAZARD_ANY;
    else if (flags[b])
      hazards[b] = SP_HAZARD_SIMPLE_CANDIDATES;
  free (flags);
  free (roles);
  return hazards;
}

bool
sp_settings_skip_p (const struct sp_settings *settings,
                    enum sp_transformation_id id)
{
  return settings->choice[id];
}

int
sp_get_integer_setting (const struct sp_settings *settings, const char *prefix,
                        int default_value)
{
  for (int param = 0; param < N_PARAMS; param++)
    if (settings->choice[param]
        && strcmp (get_param (param).prefix, prefix) == 0)
      return (int)strtol (
          get_param (param).values[settings->choice[param] - 1], nullptr, 10);
  return default_value;
}

void
sp_apply_param_settings (const struct sp_settings *settings)
{
  static const char prefix[] = "param=";

  for (int param = 0; param < N_PARAMS; param++)
    if (settings->choice[param]
        && strncmp (get_param (param).prefix, prefix, strlen (prefix)) == 0)
      sp_set_param_if_unset (
          sp_get_tuning_option (param, settings->choice[param])
          + strlen (prefix));
}

int
sp_count_settings (const struct sp_settings *settings)
{
  int n = 0;

  for (int param = 0; param < N_PARAMS; param++)
    n += settings->choice[param] != 0;
  return n;
}

bool
sp_settings_equal_p (const struct sp_settings *a, const struct sp_settings *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

void
sp_copy_early_settings (struct sp_settings *to, const struct sp_settings *from)
{
  for (int param = 0; param < N_PARAMS; param++)
    if (to->choice[param] != from->choice[param] && early_param_p (param))
      to->choice[param] = from->choice[param];
}

static int
compare_options (const void *a, const void *b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

char *
sp_format_settings (const struct sp_settings *settings)
{
  const char *options[N_PARAMS];
  char *text = SP_NEW (char, N_PARAMS *MAX_OPTION_LENGTH), *end = text;
  int n_options = 0;

  for (int param = 0; param < N_PARAMS; param++)
    if (settings->choice[param])
      options[n_options++]
          = sp_get_tuning_option (param, settings->choice[param]);
  qsort (options, n_options, sizeof *options, compare_options);
  for (int i = 0; i < n_options; i++)
    end = stpcpy (stpcpy (end, i ? " " : ""), options[i]);
  return text;
}

/* Set ERROR to say that OPTION is not allowed, and return false.  OPTION may
   come from an untrusted file, so its control characters are replaced.  */
static bool
reject_option (char *option, struct sp_error *error)
{
  for (char *c = option; *c; c++)
    if (!isascii (*c) || !isprint (*c))
      *c = '?';
  return sp_set_error (error, "'%.*s' is not on the allow-list of settings",
                       MAX_OPTION_LENGTH, option);
}

/* Select OPTION in SETTINGS.  */
static bool
add_option (struct sp_settings *settings, char *option, struct sp_error *error)
{
  for (int param = 0; param < N_PARAMS; param++)
    for (int choice = sp_count_tuning_options (param); choice > 0; choice--)
      if (strcmp (option, sp_get_tuning_option (param, choice)) == 0)
        {
          if (settings->choice[param] && settings->choice[param] != choice)
            return sp_set_error (
                error, "'%s' contradicts '%s'", option,
                sp_get_tuning_option (param, settings->choice[param]));
          settings->choice[param] = choice;
          return true;
        }
  return reject_option (option, error);
}

bool
sp_parse_settings (struct sp_settings *settings, const char *text,
                   struct sp_error *error)
{
  char *copy = sp_copy_string (text), *rest = copy;
  bool ok = true;

  *settings = (struct sp_settings){};
  while (ok && rest)
    {
      char *option = strsep (&rest, " ");

      ok = !*option || add_option (settings, option, error);
    }
  free (copy);
  return ok;
}
