/* The plugin's options, which options.def lists, and their parser.  This is
   plain C; arguments.h has the options of the running compilation.  */

#ifndef SP_PLUGIN_OPTIONS_H
#define SP_PLUGIN_OPTIONS_H

#include "predictor/model.h"
#include "support/error.h"

/* What the plugin does.  The last two modes take precedence over those before
   them, in any order of the options.  */
enum sp_mode
{
  SP_MODE_OPTIMIZE,
  SP_MODE_INSTRUMENT_EDGES,
  SP_MODE_INSTRUMENT_CONTEXTS, /* Also calling contexts and branch history.  */
  SP_MODE_INSTRUMENT_INLINED,  /* Edges, after inlining.  */
  SP_MODE_REFERENCE,           /* Only handle diagnostics.  */
  SP_MODE_DISABLED
};

/* The strings belong to the caller of sp_parse_option.  */
struct sp_options
{
  enum sp_mode mode;
  bool optional, strict, no_refinement;

  /* Each path is null unless it was given.  */
  const char *profile_path, *tuning_file;
  const char *emit_directory, *graphs_directory;

  /* For the builds of `staticprof tune'.  */
  const char *units_directory, *omit_file;
  long shift_seed, n_variants;

  const char *model_file; /* The file to read into MODEL, or null.  */
  struct sp_model model;

  unsigned skipped; /* A bit for each sp_transformation_id.  */
  int growth;       /* In percent.  */
  bool growth_given;
  long max_transformations;

  char **excluded; /* Glob patterns of function names.  */
  int n_excluded;
};

/* A comma-separated list of the options, with the syntax of their values.  */
extern const char *const sp_options_help;

struct sp_options sp_get_default_options (void);

/* Apply the option NAME=VALUE to OPTIONS, or for `param=' to sp_params.  VALUE
   may be null.  On failure, set ERROR and return false.  */
bool sp_parse_option (struct sp_options *options, const char *name,
                      const char *value, struct sp_error *error);

/* Whether OPTIONS exclude the function NAME, or the function that it is a
   clone of.  */
bool sp_excluded_p (const struct sp_options *options, const char *name);

#endif
