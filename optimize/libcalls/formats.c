/* Parse a constant printf format into fields, and decide whether to expand
   them inline.  Only conversions that do not depend on the locale and cannot
   fail are supported: %c, %s, %d, %i, %u, %o, %x and %X, with a constant
   width, the flags `0' and `-', and the length modifiers from int upward.  */

#include "optimize/libcalls/formats.h"

#include "optimize/params.h"
#include "support/memory.h"

#include <string.h>

enum
{
  MAX_FIELD_WIDTH = 64,
  INT_BITS = 32,
  LONG_LONG_BITS = 64,

  /* The size of the fast path, in instructions.  */
  GUARD_SIZE = 10,
  LITERAL_SIZE = 3,
  CONVERSION_SIZE = 20
};

static const struct conversion
{
  char specifier;
  enum sp_field_kind kind;
  const char *digits;
} conversions[] = { { 'c', SP_FIELD_CHARACTER, nullptr },
                    { 's', SP_FIELD_STRING, nullptr },
                    { 'd', SP_FIELD_SIGNED, "0123456789" },
                    { 'i', SP_FIELD_SIGNED, "0123456789" },
                    { 'u', SP_FIELD_UNSIGNED, "0123456789" },
                    { 'o', SP_FIELD_UNSIGNED, "01234567" },
                    { 'x', SP_FIELD_UNSIGNED, "0123456789abcdef" },
                    { 'X', SP_FIELD_UNSIGNED, "0123456789ABCDEF" } };

struct parser
{
  const char *format, *cursor;
  const struct sp_operand *operands; /* Of the call.  */
  int n_operands, next_operand;
  int pointer_bits;
};

/* Parse the flags and the width into FIELD.  Return false if the width is too
   large.  */
static bool
parse_padding (struct parser *parser, struct sp_format_field *field)
{
  for (; *parser->cursor == '0' || *parser->cursor == '-'; parser->cursor++)
    if (*parser->cursor == '0')
      field->zero_padded = true;
    else
      field->left_justified = true;
  for (; *parser->cursor >= '0' && *parser->cursor <= '9'; parser->cursor++)
    {
      field->width = 10 * field->width + (*parser->cursor - '0');
      if (field->width > MAX_FIELD_WIDTH)
        return false;
    }
  field->zero_padded &= !field->left_justified;
  return true;
}

/* Parse a length modifier.  Return the bits of its type, or 0 if there is
   none.  */
static int
parse_length_modifier (struct parser *parser)
{
  const char *modifier = parser->cursor;

  if (!*modifier || !strchr ("ljzt", *modifier))
    return 0;

  bool is_long_long = modifier[0] == 'l' && modifier[1] == 'l';
  parser->cursor += 1 + is_long_long;
  return is_long_long || *modifier == 'j' ? LONG_LONG_BITS
                                          : parser->pointer_bits;
}

static const struct conversion *
find_conversion (char specifier)
{
  for (int i = 0; i < SP_LENGTH (conversions); i++)
    if (conversions[i].specifier == specifier)
      return &conversions[i];
  return nullptr;
}

/* Whether OPERAND has the type for a field of KIND.  An integer must have
   BITS.  */
static bool
operand_matches_p (const struct sp_operand *operand, enum sp_field_kind kind,
                   int bits)
{
  if (kind == SP_FIELD_STRING)
    return operand->type == SP_TYPE_CHAR_POINTER
           || operand->type == SP_TYPE_DATA_POINTER
           || operand->type == SP_TYPE_RECORD_POINTER;
  return (operand->type == SP_TYPE_SIGNED || operand->type == SP_TYPE_UNSIGNED
          || operand->type == SP_TYPE_ENUM)
         && operand->bits == bits;
}

/* Parse the conversion specification after a `%' into FIELD.  */
static struct sp_failure_reason
parse_conversion (struct parser *parser, struct sp_format_field *field)
{
  if (!parse_padding (parser, field))
    return sp_reject ("a field width is too large");

  int bits = parse_length_modifier (parser);
  const struct conversion *conversion = find_conversion (*parser->cursor++);
  if (!conversion || (!conversion->digits && (bits || field->zero_padded)))
    return sp_reject ("a conversion specification is not supported");
  field->kind = conversion->kind;
  field->digits = conversion->digits;
  field->argument = parser->next_operand++;
  if (field->argument >= parser->n_operands
      || !operand_matches_p (&parser->operands[field->argument], field->kind,
                             bits ? bits : INT_BITS))
    return sp_reject ("the arguments do not match the format");
  return sp_accept ();
}

/* Parse the next field into FIELD, which is zeroed.  */
static struct sp_failure_reason
parse_field (struct parser *parser, struct sp_format_field *field)
{
  if (*parser->cursor == '%')
    {
      parser->cursor++;
      if (*parser->cursor != '%')
        return parse_conversion (parser, field);
    }

  /* The text may start with the second character of `%%'.  */
  field->kind = SP_FIELD_LITERAL;
  field->offset = (int)(parser->cursor - parser->format);
  field->length = 1 + (int)strcspn (parser->cursor + 1, "%");
  parser->cursor += field->length;
  return sp_accept ();
}

/* Parse the format of CALL into its OUTPUT, and set its SIZE.  */
static struct sp_failure_reason
parse_format (const struct sp_graph *graph, struct sp_library_call *call)
{
  const struct sp_stmt *stmt = &graph->stmts[call->stmt];
  const struct sp_operand *operands = sp_get_operand (graph, stmt, 0);
  struct parser parser
      = { .format = call->format,
          .cursor = call->format,
          .operands = operands,
          .n_operands = stmt->n_operands,
          .next_operand = call->format_argument + 1,
          .pointer_bits = operands[call->format_argument].bits };

  call->output = (struct sp_format_plan){};
  call->size = GUARD_SIZE;
  while (*parser.cursor)
    {
      if (call->output.n_fields == SP_MAX_FORMAT_FIELDS)
        return sp_reject ("the format has too many fields");

      struct sp_format_field *field
          = &call->output.fields[call->output.n_fields++];
      struct sp_failure_reason failure = parse_field (&parser, field);
      if (sp_failed_p (failure))
        return failure;
      call->size += field->kind <= SP_FIELD_CHARACTER ? LITERAL_SIZE
                                                      : CONVERSION_SIZE;
    }
  return sp_accept ();
}

/* Check the conditions for CALL to become a call of fwrite.  */
static struct sp_failure_reason
check_stream_output (const struct sp_library_planner *planner,
                     const struct sp_library_call *call)
{
  int block = planner->graph->stmts[call->stmt].block;
  double cost
      = planner->profile->frequency[block] * sp_params.format_call_cost;
  double min_cost = planner->dynamic_size * sp_params.format_min_cost_fraction;

  /* They report some write errors differently.  */
  if (call->result_use != SP_RESULT_UNUSED)
    return sp_reject ("fwrite cannot supply the result");

  /* The buffer takes the frame pointer from the rest of the function.  */
  if (cost < min_cost)
    return sp_reject_by_limit (
        "not profitable", "cost per call of the function", cost, min_cost);
  return sp_accept ();
}

struct sp_failure_reason
sp_plan_format (const struct sp_library_planner *planner,
                struct sp_library_call *call)
{
  struct sp_failure_reason failure = parse_format (planner->graph, call);

  if (sp_failed_p (failure))
    return failure;

  double hotness = sp_get_call_hotness (planner, call);
  double min_hotness = call->size * sp_params.format_min_hotness_per_insn;
  if (hotness < min_hotness)
    return sp_reject_by_limit ("not profitable", "hotness", hotness,
                               min_hotness);
  return sp_stream_output_p (call->function)
             ? check_stream_output (planner, call)
             : sp_accept ();
}
