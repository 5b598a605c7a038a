/* Formatting of features for `staticprof compare'.  A phrase is derived from
   the feature's name, as in "false side: loads = 3".  The tables only replace
   names by better descriptions, so a new feature needs no entry.  They are
   keyed by the names in model files, which the *-features.def files
   explain.  */

#include "predictor/explain/feature-format.h"

#include "predictor/explain/condition-format.h"
#include "support/memory.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static const char *const opcode_phrases[]
    = { [SP_OP_OTHER] = "none of the known kinds",
        [SP_OP_PHI] = "a PHI",
        [SP_OP_COPY] = "a copy",
        [SP_OP_CONVERT] = "a conversion",
        [SP_OP_ADD] = "an addition",
        [SP_OP_SUBTRACT] = "a subtraction",
        [SP_OP_POINTER_PLUS] = "pointer arithmetic",
        [SP_OP_MULTIPLY] = "a multiplication",
        [SP_OP_DIVIDE] = "a division",
        [SP_OP_REMAINDER] = "a remainder",
        [SP_OP_SHIFT] = "a shift",
        [SP_OP_AND] = "an and",
        [SP_OP_OR] = "an or",
        [SP_OP_XOR] = "an xor",
        [SP_OP_NOT] = "a complement",
        [SP_OP_NEGATE] = "a negation",
        [SP_OP_MIN_MAX_ABS] = "a min, max or abs",
        [SP_OP_COND_EXPR] = "a conditional expression",
        [SP_OP_COMPARE] = "a comparison",
        [SP_OP_LOAD] = "a load",
        [SP_OP_STORE] = "a store",
        [SP_OP_CALL] = "a call",
        [SP_OP_ASM] = "an asm",
        [SP_OP_BRANCH] = "a branch",
        [SP_OP_SWITCH] = "a switch",
        [SP_OP_RETURN] = "a return",
        [SP_OP_JUMP] = "a jump" };

static const char *const type_phrases[]
    = { [SP_TYPE_OTHER] = "values of another type",
        [SP_TYPE_BOOLEAN] = "booleans",
        [SP_TYPE_ENUM] = "enums",
        [SP_TYPE_SIGNED] = "signed integers",
        [SP_TYPE_UNSIGNED] = "unsigned integers",
        [SP_TYPE_FLOAT] = "floating-point numbers",
        [SP_TYPE_DATA_POINTER] = "pointers",
        [SP_TYPE_CHAR_POINTER] = "char pointers",
        [SP_TYPE_RECORD_POINTER] = "pointers to structures",
        [SP_TYPE_CODE_POINTER] = "function pointers" };

static const char *const operand_kind_phrases[]
    = { [SP_OPERAND_OTHER] = "none of the known kinds",
        [SP_OPERAND_RESULT] = "a computed value",
        [SP_OPERAND_PARAMETER] = "a parameter",
        [SP_OPERAND_INTEGER] = "an integer constant",
        [SP_OPERAND_FLOAT] = "a floating-point constant",
        [SP_OPERAND_STRING] = "a string",
        [SP_OPERAND_ADDRESS] = "an address" };

static const char *const access_phrases[]
    = { [SP_ACCESS_VARIABLE] = "a variable",
        [SP_ACCESS_POINTER] = "memory through a pointer",
        [SP_ACCESS_FIELD] = "a field",
        [SP_ACCESS_ELEMENT] = "an array element" };

/* Indexed by one more than the sp_call_kind.  */
static const char *const callee_phrases[] = {
  "nothing",          "a function of another unit", "a function of this unit",
  "its own function", "a function pointer",         "a library function",
  "an intrinsic"
};

/* Indexed by bit number in enum sp_stmt_flag.  */
static const char *const flag_phrases[] = {
  "may trap",        "volatile", "global",   "local",    "read-only or pure",
  "noreturn",        "cold",     "expected", "may exit", "of variable size",
  "zero-initialized"
};

/* The phrases of boolean features, by name without the prefix.  */
static const struct
{
  const char *name, *if_false, *if_true;
} boolean_phrases[] = {
  { "comes_first", "comes second in the code", "comes first in the code" },
  { "adjusts", "does not update the tested flags",
    "updates the tested flags" },
  { "enters_loop", "enters no loop", "enters a loop" },
  { "every_iteration", "some iterations skip the test",
    "the test runs in every iteration" },
  { "from_macro", "the test is not from a macro", "the test is from a macro" },
  { "goes_round", "is not a back edge", "is a back edge" },
  { "in_block", "was computed earlier", "is computed just before the test" },
  { "is_carried", "is not loop-carried", "is loop-carried" },
  { "is_cxx", "the code is not C++", "the code is C++" },
  { "is_header", "the test is not in a loop header",
    "the test is in a loop header" },
  { "is_inline", "the function is not inline", "the function is inline" },
  { "is_inlined", "the test was not inlined", "the test was inlined" },
  { "is_invariant", "is not loop-invariant", "is loop-invariant" },
  { "is_own", "has other predecessors", "has no other predecessor" },
  { "is_public", "the function is static", "the function is public" },
  { "is_recursive", "the function does not call itself",
    "the function calls itself" },
  { "is_referenced", "the function's address is not taken",
    "the function's address is taken" },
  { "overwrites", "does not store to the tested variable",
    "stores to the tested variable" },
  { "passes_value", "passes no tested value to a PHI",
    "passes a tested value to a PHI" },
  { "postdominates", "does not postdominate the test",
    "postdominates the test" },
  { "returns", "does not return immediately", "returns immediately" },
  { "same_origin", "the operands have different origins",
    "both operands have one origin" },
  { "shared_with_previous", "the test before does not jump there",
    "the test before jumps there too" },
  { "value_tested", "does not test the value again", "tests the value again" },
};

/* The phrases of numeric features, by name without the prefix.  */
static const struct
{
  const char *name, *text;
} numeric_phrases[] = {
  { "bits", "bits compared" },
  { "block_calls", "calls just before the test" },
  { "block_preds", "predecessors of the test's block" },
  { "block_size", "instructions just before the test" },
  { "block_stores", "stores just before the test" },
  { "call_depth", "loops around the function's calls" },
  { "call_rate", "GCC's estimate of the function's calls" },
  { "callee_loops", "loops in its callee" },
  { "callee_size", "instructions in its callee" },
  { "callers", "callers of the function" },
  { "carried_step", "step in each iteration" },
  { "chain", "further parts of an && or ||" },
  { "changes", "variables that it changes" },
  { "clears", "stores of zero to it" },
  { "constant", "constant value" },
  { "constant_length", "logarithmic size of its constant value" },
  { "constant_shared", "PHI arguments with the same constant" },
  { "dead_ends", "noreturn calls" },
  { "distance", "steps from the counter's start to its bound" },
  { "dominator_depth", "dominators of the test" },
  { "earlier_tests", "earlier tests of the value" },
  { "entry_guess", "GCC's guess for the incoming edge" },
  { "first_calls", "calls in its first block" },
  { "first_size", "instructions in its first block" },
  { "first_stores", "stores in its first block" },
  { "first_strings", "strings in its first block" },
  { "frequency", "GCC's estimate of tests in 1000 calls" },
  { "function_calls", "calls in the function" },
  { "function_loops", "loops in the function" },
  { "function_size", "instructions in the function" },
  { "guess", "GCC's guess" },
  { "initial", "value at the start of the loop" },
  { "join_preds", "predecessors of the next join" },
  { "leaf_bits", "width of what it is computed from" },
  { "least_calls", "calls on every path" },
  { "longest", "instructions on the longest path" },
  { "loop_branches", "branches in the loop" },
  { "loop_calls", "calls in the loop" },
  { "loop_exits", "exits from the loop" },
  { "loop_inner", "inner loops" },
  { "loop_size", "instructions in the loop" },
  { "loop_stores", "stores in the loop" },
  { "narrowest", "width in bits" },
  { "outer_size", "instructions in the outer loop" },
  { "passes_constant", "constant that it passes to a PHI" },
  { "phi_false", "executions in 1000 whose constant fails the test" },
  { "phi_true", "executions in 1000 whose constant passes the test" },
  { "position", "position among the parameters" },
  { "preds", "predecessors" },
  { "random_chance", "probability that the test holds on random bits" },
  { "returns_negative", "percentage of negative results from its callee" },
  { "returns_positive", "percentage of positive results from its callee" },
  { "returns_zero", "percentage of zero results from its callee" },
  { "sets", "stores of other constants to it" },
  { "shortest", "instructions on the shortest path" },
  { "size", "instructions" },
  { "size_in_loop", "instructions from the loop header" },
  { "size_to_return", "instructions to the nearest return" },
  { "small_chance", "probability that the test holds on small numbers" },
  { "step", "constant in its computation" },
  { "step_ones", "set bits in the constant in its computation" },
  { "step_zeros", "low zero bits in the constant in its computation" },
  { "terms", "terms in its computation" },
  { "tests", "tests of it" },
  { "text_chance", "probability that the test holds on text" },
  { "uses", "uses of it" },
  { "value_computed", "computations with the tested value" },
  { "value_passed", "calls given the tested value" },
  { "value_read", "loads through the tested value" },
  { "value_stored", "stores of the tested value" },
  { "varying_leaves", "inputs that vary in the loop" },
};

/* Return a new phrase that starts with SUBJECT, for the statement detail at
   ELEMENT of a feature vector.  */
static char *
format_detail (const char *subject, const int32_t *element)
{
#define FOLLOWS(detail, opcode)                                               \
  (offsetof (struct sp_value_features, detail)                                \
   == offsetof (struct sp_value_features, opcode) + sizeof *element)
  static_assert (FOLLOWS (detail, opcode) && FOLLOWS (leaf_detail, leaf_opcode)
                     && FOLLOWS (op0_detail, op0_opcode),
                 "a detail follows its opcode");
#undef FOLLOWS

  int32_t value = *element, opcode = element[-1];
  const char *text = opcode == SP_OP_LOAD ? SP_GET_NAME (access_phrases, value)
                     : opcode == SP_OP_CALL
                         ? SP_GET_NAME (callee_phrases, value + 1)
                         : nullptr;

  return text ? sp_format ("%s%s %s", subject,
                           opcode == SP_OP_LOAD ? "reads" : "calls", text)
              : sp_format ("%sis neither a load nor a call", subject);
}

/* The same for VALUE, a mask of sp_stmt_flags.  */
static char *
format_flags (const char *subject, int32_t value)
{
  char *text = sp_format ("%sis %s", subject, value ? "marked" : "unmarked");

  for (int bit = 0, n = 0; bit < SP_LENGTH (flag_phrases); bit++)
    if (value >> bit & 1)
      {
        char *extended
            = sp_format ("%s%s %s", text, n++ ? "," : "", flag_phrases[bit]);
        free (text);
        text = extended;
      }
  return text;
}

/* Return a new phrase for COMPARISON, which is one more than the code that
   holds on the incoming edge, or 0.  */
static char *
format_pred_comparison (int32_t comparison)
{
  const char *symbol = SP_GET_NAME (sp_comparison_operators, comparison - 1);

  return symbol ? sp_format ("the test before has just found %s", symbol)
                : sp_copy_string ("no single test comes just before");
}

/* Return a new phrase for KIND, the sp_edge_kind of the only incoming edge, or
   0 if there are several.  */
static char *
format_pred_edge (int32_t kind)
{
  return sp_format ("the test is reached %s",
                    kind == 0               ? "by several edges"
                    : kind == SP_EDGE_TRUE  ? "when another is true"
                    : kind == SP_EDGE_FALSE ? "when another is false"
                    : kind == SP_EDGE_CASE || kind == SP_EDGE_DEFAULT
                        ? "from a switch"
                        : "unconditionally");
}

/* Return a new phrase for the categorical feature NAME at ELEMENT of a feature
   vector, or null if there is none for it.  */
static char *
format_categorical (const char *name, const int32_t *element)
{
  /* clang-format off */
#define CATEGORY(name, text, names) { name, text, names, SP_LENGTH (names) }
  static const struct
  {
    const char *name, *text;
    const char *const *values;
    int n_values;
  } categories[] = {
    CATEGORY ("callee_kind", "its first block calls", callee_phrases),
    CATEGORY ("carried_opcode", "is updated in the loop by", opcode_phrases),
    CATEGORY ("ends_in", "its first block ends in", opcode_phrases),
    CATEGORY ("initial_kind", "starts the loop as", operand_kind_phrases),
    CATEGORY ("kind", "is", operand_kind_phrases),
    CATEGORY ("leaf_opcode", "is computed from", opcode_phrases),
    CATEGORY ("opcode", "comes from", opcode_phrases),
    CATEGORY ("relation", "the test or its inverse is", sp_comparison_operators),
    CATEGORY ("second_opcode", "its second input comes from", opcode_phrases),
    CATEGORY ("source_kind", "its first input is", operand_kind_phrases),
    CATEGORY ("source_opcode", "its first input comes from", opcode_phrases),
    CATEGORY ("type", "the test compares", type_phrases),
  };
#undef CATEGORY
  /* clang-format on */

  int32_t value = *element;

  if (strcmp (name, "detail") == 0)
    return format_detail ("", element);
  if (strcmp (name, "source_detail") == 0)
    return format_detail ("its first input ", element);
  if (strcmp (name, "leaf_detail") == 0)
    return format_detail ("what it is computed from ", element);
  if (strcmp (name, "flags") == 0)
    return format_flags ("", value);
  if (strcmp (name, "source_flags") == 0)
    return format_flags ("its first input ", value);
  if (strcmp (name, "previous_relation") == 0)
    return format_pred_comparison (value);
  if (strcmp (name, "stored") == 0 || strcmp (name, "replaces") == 0)
    return sp_format ("%s a tested value",
                      value ? "replaces" : "does not replace");
  if (strcmp (name, "entered_by") == 0)
    return format_pred_edge (value);
  for (int i = 0; i < SP_LENGTH (categories); i++)
    if (strcmp (name, categories[i].name) == 0
        && value < categories[i].n_values)
      return sp_format ("%s %s", categories[i].text,
                        value < 0 ? "absent" : categories[i].values[value]);
  return nullptr;
}

/* Return what follows PREFIX in NAME, or null if NAME does not start with
   it.  */
static const char *
strip_prefix (const char *prefix, const char *name)
{
  size_t length = strlen (prefix);

  return strncmp (name, prefix, length) == 0 ? name + length : nullptr;
}

bool
sp_identifier_class_feature_p (const struct sp_feature *feature)
{
  return strstr (feature->name, "named.") || strstr (feature->name, "calls.");
}

/* Return the description of the numeric feature NAME, or else NAME itself.  */
static const char *
get_numeric_phrase (const char *name)
{
  for (int i = 0; i < SP_LENGTH (numeric_phrases); i++)
    if (strcmp (name, numeric_phrases[i].name) == 0)
      return numeric_phrases[i].text;
  return name;
}

static char *
format_numeric (const char *name, enum sp_feature_kind kind, int32_t value)
{
  name = get_numeric_phrase (name);
  if (value == SP_FEATURE_MISSING)
    return sp_format ("no %s", name);
  if (kind == SP_FEATURE_SAMPLED_PROBABILITY && value % SP_PROB_BASE == 0)
    return sp_copy_string ("the test is not of integers");
  if (kind == SP_FEATURE_GUESSED_PROBABILITY
      || kind == SP_FEATURE_SAMPLED_PROBABILITY)
    return sp_format ("%s = %.0f%%", name, 100.0 * value / SP_PROB_BASE);
  return sp_format ("%s = %s%d", name,
                    abs (value) >= SP_MAX_FEATURE_VALUE ? "beyond " : "",
                    value);
}

/* Return a new phrase for the feature of KIND at ELEMENT of a feature vector.
   NAME is its name without the prefix.  */
static char *
format_predicate (const char *name, enum sp_feature_kind kind,
                  const int32_t *element)
{
  int32_t value = *element;
  const char *rest;

  for (int i = 0; i < SP_LENGTH (boolean_phrases); i++)
    if (strcmp (name, boolean_phrases[i].name) == 0)
      return sp_copy_string (value ? boolean_phrases[i].if_true
                                   : boolean_phrases[i].if_false);
  if ((rest = strip_prefix ("named.", name)))
    return sp_format ("name %s \"%s\"",
                      value ? "suggests" : "does not suggest", rest);
  if ((rest = strip_prefix ("calls.", name)))
    return sp_format ("calls %s whose name suggests \"%s\"",
                      value ? "something" : "nothing", rest);
  if ((rest = strip_prefix ("is_", name)))
    return sp_format ("is %s%s", value ? "" : "not ", rest);
  if ((rest = strip_prefix ("has_", name)))
    return sp_format ("has %s%s", value ? "" : "no ", rest);

  char *categorical = kind == SP_FEATURE_CATEGORICAL
                          ? format_categorical (name, element)
                          : nullptr;
  return categorical ? categorical : format_numeric (name, kind, value);
}

char *
sp_format_feature (const int32_t *row, int index, int true_index)
{
  const struct sp_feature *feature = &sp_feature_list[index];
  const char *const subjects[][2]
      = { { "left.", "the tested value: " },
          { "right.", "what it is compared with: " },
          { true_index == 0 ? "yes." : "no.", "true side: " },
          { true_index == 0 ? "no." : "yes.", "false side: " },
          { "function.", "the function: " },
          { "wrapper.", "the test's macro or inlined function: " },
          { "", "" } };
  const char *rest;
  int32_t value = row[index];
  int i = 0;

  if ((rest = strip_prefix ("contrast.", feature->name)))
    return sp_format ("true side: %s %s",
                      value == 0                         ? "as many"
                      : (value > 0) == (true_index == 0) ? "more"
                                                         : "fewer",
                      get_numeric_phrase (rest));
  if (feature->kind == SP_FEATURE_SAMPLED_PROBABILITY && true_index != 0)
    value = SP_PROB_BASE - value;
  while (!(rest = strip_prefix (subjects[i][0], feature->name)))
    i++;

  char *predicate = format_predicate (
      rest, feature->kind,
      feature->kind == SP_FEATURE_SAMPLED_PROBABILITY ? &value : &row[index]);
  char *phrase = sp_format ("%s%s", subjects[i][1], predicate);
  for (char *c = phrase; (c = strpbrk (c, "_.")); c++)
    *c = ' ';
  free (predicate);
  return phrase;
}
