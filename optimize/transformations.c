/* The table of transformations, generated from transformations.def.  */

#include "optimize/transformations.h"

static_assert (SP_N_TRANSFORMATIONS <= 32, "a set must fit in an unsigned");

/* Only the plugin can evaluate the conditions on GCC's variables.  */
#define SP_DISABLED_IF_OFF(variable, option)
#define SP_DISABLED_IF_ON(variable, option)
#define SP_DISABLED_IF_USER_OFF(variable, option)
#define SP_DISABLED_IF_USER_SET(variable, option)
#define SP_SETS_OPTION(name, argument) { name, argument },
#define SP_TRANSFORMATION(id, name, stage, description, clauses)              \
  [id] = { name, SP_##stage##_STAGE, description, { clauses } },

const struct sp_transformation sp_transformations[] = {
#include "optimize/transformations.def"
};
