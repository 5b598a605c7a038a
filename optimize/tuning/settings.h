/* The tuned settings of a function, and the allow-list that they come from.

   An option is a string such as "-funroll-loops" or "growth=100".  A tuning
   parameter is a group of mutually exclusive options.  Files store only the
   options, so parameters may be renumbered.  */

#ifndef SP_OPTIMIZE_TUNING_SETTINGS_H
#define SP_OPTIMIZE_TUNING_SETTINGS_H

#include "ir/graph.h"
#include "optimize/transformations.h"
#include "support/error.h"

enum
{
  SP_MAX_OPTIONS_PER_PARAM = 4,
  SP_MAX_TUNING_PARAM_WEIGHT = 6,
  SP_MAX_TUNING_PARAMS = 112
};

/* The risk that a loop optimization turns branch-free code in a loop into
   conditional jumps, in increasing order.  */
enum sp_loop_hazard
{
  /* The loop has no if-conversion candidate.  */
  SP_HAZARD_NONE,

  /* It has candidates, but no conditional reduction or invariant
     condition.  */
  SP_HAZARD_SIMPLE_CANDIDATES,

  /* It may contain anything.  */
  SP_HAZARD_ANY
};

struct sp_settings
{
  /* Indexed by parameter: the number of its selected option, from 1, or 0.  */
  unsigned char choice[SP_MAX_TUNING_PARAMS];
};

/* Return the number of parameters.  The first are `skip=NAME' for each
   transformation, indexed by sp_transformation_id.  */
int sp_count_tuning_params (void);

/* Return the number of options of PARAM.  */
int sp_count_tuning_options (int param);

/* Return option number CHOICE, from 1, of PARAM.  The string is never freed,
   since GCC keeps pointers to option arguments.  */
const char *sp_get_tuning_option (int param, int choice);

/* Return the option that SETTINGS select for PARAM if it is one of GCC's, or
   else null.  */
const char *sp_get_selected_gcc_option (const struct sp_settings *settings,
                                        int param);

/* Return the expected importance of PARAM, from 1 to
   SP_MAX_TUNING_PARAM_WEIGHT.  */
int sp_get_tuning_param_weight (int param);

/* Return the highest hazard under which PARAM keeps branch-free code so.  */
enum sp_loop_hazard sp_get_tuning_param_max_hazard (int param);

/* Return a new array, indexed by block of GRAPH, of the hazard that each block
   contributes to its loop.  */
enum sp_loop_hazard *sp_find_loop_hazards (const struct sp_graph *graph);

/* Return true if SETTINGS disable the transformation ID.  */
bool sp_settings_skip_p (const struct sp_settings *settings,
                         enum sp_transformation_id id);

/* Return the value that SETTINGS give to the option PREFIX, such as "growth=",
   or DEFAULT_VALUE.  */
int sp_get_integer_setting (const struct sp_settings *settings,
                            const char *prefix, int default_value);

/* Assign the `param=' options of SETTINGS to sp_params, except to parameters
   that the user has set.  */
void sp_apply_param_settings (const struct sp_settings *settings);

/* Return the number of options that SETTINGS select.  */
int sp_count_settings (const struct sp_settings *settings);

bool sp_settings_equal_p (const struct sp_settings *a,
                          const struct sp_settings *b);

/* Give TO the options of FROM for all early parameters: those that can have an
   effect before inlining has finished.  */
void sp_copy_early_settings (struct sp_settings *to,
                             const struct sp_settings *from);

/* Return a new string of SETTINGS' options, sorted and separated by spaces. */
char *sp_format_settings (const struct sp_settings *settings);

/* Parse the space-separated options in TEXT into SETTINGS.  Fail if one is not
   on the allow-list, or two exclude each other.  */
bool sp_parse_settings (struct sp_settings *settings, const char *text,
                        struct sp_error *error);

#endif
