/* The table of transformations, generated from transformations.def.  */

#ifndef SP_OPTIMIZE_TRANSFORMATIONS_H
#define SP_OPTIMIZE_TRANSFORMATIONS_H

/* A set of transformations is an unsigned with the bit 1U << ID for each.  */
enum sp_transformation_id
{
#define SP_TRANSFORMATION(id, name, stage, description, clauses) id,
#include "optimize/transformations.def"
#undef SP_TRANSFORMATION
  SP_N_TRANSFORMATIONS
};

enum sp_transformation_stage
{
  SP_EARLY_STAGE, /* Before inlining and LTO streaming.  */
  SP_LATE_STAGE
};

/* The operands of an SP_SETS_OPTION clause.  */
struct sp_gcc_option
{
  const char *name;     /* Without its first dash.  */
  const char *argument; /* Null for a flag, which is enabled.  */
};

struct sp_transformation
{
  const char *name; /* As in skip=.  */
  enum sp_transformation_stage stage;
  const char *description;

  /* The GCC options that enable it, terminated by a null name.  */
  struct sp_gcc_option options[3];
};

extern const struct sp_transformation sp_transformations[SP_N_TRANSFORMATIONS];

#endif
