/* The table-driven parser of the plugin's options.  */

#include "plugin/options.h"

#include "optimize/params.h"
#include "optimize/transformations.h"
#include "predictor/predict.h"
#include "support/memory.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum
{
  DEFAULT_GROWTH = 30,
  MAX_GROWTH = 10000
};

/* Each entry starts with the separator.  */
#define HELP_SEPARATOR ", "
static const char help_entries[] =
#define SP_OPTION(name, syntax, action, description) HELP_SEPARATOR name syntax
#define SP_INTERNAL_OPTION(name, syntax, action, description)
#include "plugin/options.def"
#undef SP_OPTION
#undef SP_INTERNAL_OPTION
    ;

const char *const sp_options_help = &help_entries[sizeof HELP_SEPARATOR - 1];

struct sp_options
sp_get_default_options (void)
{
  return (struct sp_options){ .mode = SP_MODE_OPTIMIZE,
                              .model = sp_builtin_model,
                              .growth = DEFAULT_GROWTH,
                              .max_transformations = LONG_MAX };
}

static bool
strings_equal_p (const char *a, const char *b)
{
  return strcmp (a, b) == 0;
}

/* Parse TEXT, a decimal integer from 0 to MAX, into *RESULT.  */
static bool
parse_integer (const char *text, long max, long *result,
               struct sp_error *error)
{
  char *end;

  errno = 0;
  *result = strtol (text, &end, 10);
  return (end > text && !*end && !errno && *result >= 0 && *result <= max)
         || sp_set_error (error, "'%s' is not an integer from 0 to %ld", text,
                          max);
}

static void
select_mode (struct sp_options *options, enum sp_mode mode)
{
  if (options->mode < SP_MODE_REFERENCE || mode > options->mode)
    options->mode = mode;
}

/* The parsers that options.def names.  */

typedef bool value_parser (struct sp_options *options, const char *value,
                           struct sp_error *error);

static bool
parse_instrumentation (struct sp_options *options, const char *value,
                       struct sp_error *error)
{
  if (strings_equal_p (value, "edges"))
    select_mode (options, SP_MODE_INSTRUMENT_EDGES);
  else if (strings_equal_p (value, "context"))
    select_mode (options, SP_MODE_INSTRUMENT_CONTEXTS);
  else if (strings_equal_p (value, "inlined"))
    select_mode (options, SP_MODE_INSTRUMENT_INLINED);
  else
    return sp_set_error (
        error,
        "unknown instrumentation '%s'; write instrument=edges, "
        "instrument=context or instrument=inlined",
        value);
  return true;
}

static bool
parse_model (struct sp_options *options, const char *value,
             struct sp_error *error)
{
  static const char random_prefix[] = "random:";
  long seed = 0;

  options->model_file = nullptr;
  options->model = (struct sp_model){};
  if (strings_equal_p (value, "trees"))
    memcpy (options->model.forests, sp_builtin_model.forests,
            sizeof options->model.forests);
  else if (strings_equal_p (value, "gnn"))
    options->model.network = sp_builtin_model.network;
  else if (strings_equal_p (value, "gcc"))
    options->model.kind = SP_MODEL_GCC;
  else if (strncmp (value, random_prefix, strlen (random_prefix)) == 0)
    {
      if (!parse_integer (value + strlen (random_prefix), LONG_MAX, &seed,
                          error))
        return false;
      options->model.kind = SP_MODEL_RANDOM;
      options->model.seed = seed;
    }
  else
    options->model_file = value;
  return true;
}

static bool
parse_growth (struct sp_options *options, const char *value,
              struct sp_error *error)
{
  long growth = 0;

  if (!parse_integer (value, MAX_GROWTH, &growth, error))
    return false;
  options->growth = (int)growth;
  options->growth_given = true;
  return true;
}

static bool
parse_param (struct sp_options *, const char *value, struct sp_error *error)
{
  if (strings_equal_p (value, "help"))
    sp_print_params (stderr);
  else if (!sp_set_param (value, error))
    return sp_set_error (error, "%s; param=help lists the parameters",
                         error->message);
  return true;
}

static bool
add_skipped_transformation (struct sp_options *options, const char *name,
                            struct sp_error *error)
{
  unsigned mask = strings_equal_p (name, "all") ? ~0U : 0;

  for (int i = 0; i < SP_N_TRANSFORMATIONS; i++)
    if (strings_equal_p (name, sp_transformations[i].name))
      mask = 1U << i;
  options->skipped |= mask;
  if (mask)
    return true;

  sp_set_error (error, "no transformation is named '%s'; use all", name);
  for (int i = 0; i < SP_N_TRANSFORMATIONS; i++)
    sp_set_error (error, "%s, %s", error->message, sp_transformations[i].name);
  return false;
}

static bool
add_excluded_pattern (struct sp_options *options, const char *pattern,
                      struct sp_error *)
{
  *SP_APPEND (options->excluded, options->n_excluded)
      = sp_copy_string (pattern);
  return true;
}

static bool
ignore_value (struct sp_options *, const char *, struct sp_error *)
{
  return true;
}

/* sp_parse_option decodes the outermost level itself.  */
static bool
reject_nested_encoding (struct sp_options *, const char *,
                        struct sp_error *error)
{
  return sp_set_error (error, "encoded= cannot be nested");
}

/* The option table.  */

enum option_action
{
  SET_FLAG,
  SELECT_MODE,
  STORE_STRING,
  STORE_INTEGER,
  PARSE_VALUE,
  PARSE_LIST
};

struct option_info
{
  const char *name;
  enum option_action action;

  /* The operands of ACTION.  */
  enum sp_mode mode;
  size_t offset; /* In struct sp_options.  */
  value_parser *parser;
  const char *default_value;
};

#define OFFSET(member) .offset = offsetof (struct sp_options, member)
#define FLAG(member) .action = SET_FLAG, OFFSET (member)
#define MODE(value) .action = SELECT_MODE, .mode = value
#define STRING(member) .action = STORE_STRING, OFFSET (member)
#define INTEGER(member) .action = STORE_INTEGER, OFFSET (member)
#define CALL(function) .action = PARSE_VALUE, .parser = function
#define CALL_OR(function, value) CALL (function), .default_value = value
#define LIST(function) .action = PARSE_LIST, .parser = function

static const struct option_info option_table[] = {
#define SP_OPTION(key, syntax, action, description) { .name = key, action },
#define SP_INTERNAL_OPTION SP_OPTION
#include "plugin/options.def"
};

static const struct option_info *
find_option (const char *name)
{
  for (int i = 0; i < SP_LENGTH (option_table); i++)
    if (strings_equal_p (name, option_table[i].name))
      return &option_table[i];
  return nullptr;
}

/* Call PARSER on each item of the comma-separated LIST.  */
static bool
parse_list (struct sp_options *options, const char *list, value_parser *parser,
            struct sp_error *error)
{
  char *copy = sp_copy_string (list), *rest = copy;
  bool ok = true;

  while (ok && rest)
    ok = parser (options, strsep (&rest, ","), error);
  free (copy);
  return ok;
}

static bool
run_action (struct sp_options *options, const struct option_info *option,
            const char *value, struct sp_error *error)
{
  void *member = (char *)options + option->offset;

  switch (option->action)
    {
    case SET_FLAG:
      *(bool *)member = true;
      break;
    case SELECT_MODE:
      select_mode (options, option->mode);
      break;
    case STORE_STRING:
      *(const char **)member = value;
      break;
    case STORE_INTEGER:
      return parse_integer (value, LONG_MAX, member, error);
    case PARSE_VALUE:
      return option->parser (options, value, error);
    case PARSE_LIST:
      return parse_list (options, value, option->parser, error);
    }
  return true;
}

static bool
apply_option (struct sp_options *options, const char *name, const char *value,
              struct sp_error *error)
{
  const struct option_info *option = find_option (name);

  if (!option)
    return sp_set_error (error, "unknown option; the options are %s",
                         sp_options_help);
  if (option->action == SET_FLAG || option->action == SELECT_MODE)
    return value
               ? sp_set_error (error, "it takes no value; remove '=%s'", value)
               : run_action (options, option, "", error);
  if (!value)
    value = option->default_value;
  if (!value || !*value)
    return sp_set_error (error, "a value is missing; write %s=VALUE", name);
  return run_action (options, option, value, error);
}

/* Apply the option TEXT, in which %XX stands for the byte XX.  */
static bool
apply_encoded_option (struct sp_options *options, const char *text,
                      struct sp_error *error)
{
  /* OPTIONS keeps pointers into this string.  */
  char *decoded = sp_copy_string (text), *end = decoded;

  for (const char *c = text; *c; c++)
    if (*c != '%')
      *end++ = *c;
    else if (isxdigit ((unsigned char)c[1]) && isxdigit ((unsigned char)c[2]))
      {
        *end++ = (char)strtol ((char[]){ c[1], c[2], '\0' }, nullptr, 16);
        c += 2;
      }
    else
      {
        free (decoded);
        return sp_set_error (
            error, "'%s' has a %% without two hexadecimal digits", text);
      }
  *end = '\0';

  const char *name = strsep (&decoded, "=");
  return apply_option (options, name, decoded, error);
}

bool
sp_parse_option (struct sp_options *options, const char *name,
                 const char *value, struct sp_error *error)
{
  return strings_equal_p (name, "encoded") && value && *value
             ? apply_encoded_option (options, value, error)
             : apply_option (options, name, value, error);
}

bool
sp_excluded_p (const struct sp_options *options, const char *name)
{
  char *original = strndup (name, strcspn (name, "."));
  bool excluded = false;

  for (int i = 0; i < options->n_excluded; i++)
    excluded |= fnmatch (options->excluded[i], name, 0) == 0
                || fnmatch (options->excluded[i], original, 0) == 0;
  free (original);
  return excluded;
}
