/* A library call that may get a fast path: the facts that the plugin supplies,
   and the plan for each family of functions.  */

#ifndef SP_OPTIMIZE_LIBCALLS_LIBRARY_CALL_H
#define SP_OPTIMIZE_LIBCALLS_LIBRARY_CALL_H

#include "ir/function-profile.h"
#include "ir/library-calls.h"
#include "optimize/failure-reason.h"

/* How much of a call's result the program uses, in increasing order.  */
enum sp_result_use
{
  SP_RESULT_UNUSED,
  SP_RESULT_ZERO_TEST,
  SP_RESULT_SIGN_TEST,
  SP_RESULT_VALUE
};

/* Examine the first DEPTH bytes inline.  */
struct sp_scan_plan
{
  int depth;

  /* By index: the probability that the scan stops at that byte, if it reaches
     it.  */
  double stop_probability[SP_MAX_SCAN_LENGTH];

  /* The fraction of a comparison's stops that are at a mismatch.  */
  double mismatch_fraction;

  /* Whether a comparison also tests the last of those bytes for a null
     character.  It always tests the others.  */
  bool tests_last_terminator;

  /* If the block of a comparison ends in a branch on whether its result is
     zero, the edge that a mismatch takes.  Otherwise SP_NONE.  */
  int unequal_edge;
};

/* The sizes from MIN to MAX, each of which N_MOVES overlapping moves of MIN
   bytes cover.  */
struct sp_size_range
{
  int min, max, n_moves;
  double probability; /* Given that no earlier range has the size.  */
};

enum
{
  SP_MAX_SIZE_RANGES = 3,
  SP_MAX_FORMAT_FIELDS = 16
};

/* Test the ranges in order.  */
struct sp_copy_plan
{
  struct sp_size_range ranges[SP_MAX_SIZE_RANGES];
  int n_ranges;
};

enum sp_field_kind
{
  SP_FIELD_LITERAL,
  SP_FIELD_CHARACTER,
  SP_FIELD_STRING,
  SP_FIELD_SIGNED,
  SP_FIELD_UNSIGNED
};

/* A piece of literal text in a format, or a conversion specification.  */
struct sp_format_field
{
  enum sp_field_kind kind;
  int offset, length; /* Of a literal's text in the format.  */
  int argument;       /* The operand of the call that is converted.  */
  const char *digits; /* Of an integer's base.  */
  int width;
  bool zero_padded, left_justified;
};

struct sp_format_plan
{
  struct sp_format_field fields[SP_MAX_FORMAT_FIELDS];
  int n_fields;
};

struct sp_library_call
{
  /* The facts.  A failure that the plugin sets is final.  */
  int stmt;
  enum sp_library_function function;
  enum sp_result_use result_use;
  struct sp_length_histogram lengths;
  struct sp_failure_reason failure;

  /* Whether the address of the calling function is taken.  */
  bool is_in_callback;

  /* For a copy: the bits that can be set in its size, and the width in bytes
     of the target's widest fast unaligned move.  */
  uint64_t size_mask;
  int max_move_width;

  /* For formatted output: the constant format, and its operand's index.  */
  const char *format;
  int format_argument;

  /* The plan, unless it is rejected or the call is not hot.  */
  bool is_hot;
  int size; /* Of the fast path, in instructions.  */
  union
  {
    struct sp_scan_plan scan;
    struct sp_copy_plan copy;
    struct sp_format_plan output;
  };
};

/* What the planners of one function's calls share.  */
struct sp_library_planner
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  const char *ifcvt_roles;

  /* Indexed by sp_get_value_index: the number of string comparisons that have
     the value as an operand.  */
  const int *n_comparisons;

  /* The instructions that one call of the function executes.  */
  double dynamic_size;

  /* By family: the remaining growth, in instructions.  */
  long budget[SP_N_LIBRARY_FAMILIES];
};

static inline enum sp_library_family
sp_get_call_family (const struct sp_library_call *call)
{
  return sp_library_functions[call->function].family;
}

/* Return the hotness of CALL, or 0 if it is unknown.  */
static inline double
sp_get_call_hotness (const struct sp_library_planner *planner,
                     const struct sp_library_call *call)
{
  return sp_get_block_hotness (planner->profile,
                               planner->graph->stmts[call->stmt].block);
}

#endif
