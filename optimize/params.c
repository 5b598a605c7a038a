/* Storage, parsing and listing of the parameters in params.def.  */

#include "optimize/params.h"

#include "support/memory.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define SP_PARAM(type, name, default_value, min, max, description)            \
  .name = default_value,
struct sp_params sp_params = {
#include "optimize/params.def"
};
static const struct sp_params default_params = {
#include "optimize/params.def" /* NOLINT(readability-duplicate-include) */
};
#undef SP_PARAM

enum param_type
{
  PARAM_TYPE_int,
  PARAM_TYPE_double
};

struct param_info
{
  const char *identifier;
  enum param_type type;
  size_t offset; /* In struct sp_params.  */
  double min, max;
  const char *description;
};

static const struct param_info param_table[] = {
#define SP_PARAM(type, name, default_value, min, max, description)            \
  { #name, PARAM_TYPE_##type, offsetof (struct sp_params, name), min,         \
    max,   description },
#include "optimize/params.def"
#undef SP_PARAM
};

/* Return the character of a parameter's name that corresponds to the character
   C of its identifier.  */
static char
get_name_char (char c)
{
  return c == '_' ? '-' : c;
}

/* Return the parameter whose name is the LENGTH characters at NAME, or
   null.  */
static const struct param_info *
find_param (const char *name, int length)
{
  for (int i = 0; i < SP_LENGTH (param_table); i++)
    {
      const char *identifier = param_table[i].identifier;
      int n = 0;

      while (n < length && get_name_char (identifier[n]) == name[n])
        n++;
      if (n == length && identifier[n] == '\0')
        return &param_table[i];
    }
  return nullptr;
}

/* Indexed like param_table: whether sp_set_param has set the parameter.  */
static bool explicitly_set[SP_LENGTH (param_table)];

static void *
get_param_address (const struct param_info *param)
{
  return (char *)&sp_params + param->offset;
}

/* Like sp_set_param if IS_EXPLICIT, and otherwise like
   sp_set_param_if_unset.  */
static bool
assign_param (const char *assignment, bool is_explicit, struct sp_error *error)
{
  const char *colon = strchr (assignment, ':');
  if (!colon)
    return sp_set_error (error, "'%s' does not have the form NAME:VALUE",
                         assignment);

  int length = (int)(colon - assignment);
  const struct param_info *param = find_param (assignment, length);
  if (!param)
    return sp_set_error (error, "unknown parameter '%.*s'", length,
                         assignment);

  const char *text = colon + 1;
  bool is_integer = param->type == PARAM_TYPE_int;
  char *end;
  double value
      = is_integer ? (double)strtol (text, &end, 10) : strtod (text, &end);

  /* A NaN fails the range check too.  */
  if (end == text || *end != '\0'
      || !(value >= param->min && value <= param->max))
    return sp_set_error (
        error,
        "invalid value '%s' for parameter '%.*s': expected %s "
        "from %.10g to %.10g",
        text, length, assignment, is_integer ? "an integer" : "a number",
        param->min, param->max);
  if (!is_explicit && explicitly_set[param - param_table])
    return true;
  explicitly_set[param - param_table] = is_explicit;
  if (is_integer)
    *(int *)get_param_address (param) = (int)value;
  else
    *(double *)get_param_address (param) = value;
  return true;
}

bool
sp_set_param (const char *assignment, struct sp_error *error)
{
  return assign_param (assignment, true, error);
}

bool
sp_set_param_if_unset (const char *assignment)
{
  return assign_param (assignment, false, &(struct sp_error){});
}

void
sp_reset_params (void)
{
  memset (explicitly_set, 0, sizeof explicitly_set);
  sp_params = default_params;
}

void
sp_print_params (FILE *stream)
{
  for (int i = 0; i < SP_LENGTH (param_table); i++)
    {
      const struct param_info *param = &param_table[i];
      double value = param->type == PARAM_TYPE_int
                         ? *(int *)get_param_address (param)
                         : *(double *)get_param_address (param);

      for (const char *c = param->identifier; *c; c++)
        fputc (get_name_char (*c), stream);
      fprintf (stream, ":%.10g (%.10g to %.10g)\n    %s\n", value, param->min,
               param->max, param->description);
    }
}
