/* Apply the plan of optimize/libcalls/formats.c.  The fast path first computes
   the length of each field, without a side effect.  It goes to the call if a
   string is null or overlaps the output, or if the output would be truncated
   or would fail the check of _FORTIFY_SOURCE.  Then it writes the fields.

   Output to a stream is written to a temporary buffer and passed to one
   fwrite, which locks and orients the stream as the call would.  The buffer is
   allocated like a variable-length array, so that the frame of a recursive
   function does not grow by it.  */

#include "plugin/libcalls/formats.h"

#include "plugin/gcc/functions.h"
#include "plugin/libcalls/library-functions.h"

extern "C"
{
#include "optimize/libcalls/formats.h"
}

enum
{
  STREAM_BUFFER_SIZE = 256,

  /* With this limit, the length of the output cannot exceed INT_MAX.  */
  MAX_STRING_LENGTH = 1 << 24
};

static bool
hard_register_operand_p (tree operand)
{
  return VAR_P (TREE_VALUE (operand))
         && DECL_HARD_REGISTER (TREE_VALUE (operand));
}

/* Whether STMT is an asm that may name the frame pointer, or need every
   register.  */
static bool
asm_may_use_frame_pointer_p (gimple *stmt)
{
  gasm *asm_stmt = dyn_cast<gasm *> (stmt);

  return asm_stmt
         && (*gimple_asm_string (asm_stmt) || gimple_asm_nclobbers (asm_stmt)
             || gimple_asm_ninputs (asm_stmt) > 1
             || gimple_asm_noutputs (asm_stmt) > 1
             || (gimple_asm_ninputs (asm_stmt)
                 && hard_register_operand_p (
                     gimple_asm_input_op (asm_stmt, 0)))
             || (gimple_asm_noutputs (asm_stmt)
                 && hard_register_operand_p (
                     gimple_asm_output_op (asm_stmt, 0))));
}

bool
frame_pointer_available_p ()
{
  return !fixed_regs[HARD_FRAME_POINTER_REGNUM]
         && !any_stmt_p (asm_may_use_frame_pointer_p);
}

sp_failure_reason
describe_format (gcall *call, sp_library_call &facts,
                 bool frame_pointer_available)
{
  tree builtin
      = builtin_decl_explicit (DECL_FUNCTION_CODE (gimple_call_fndecl (call)));

  facts.format_argument = type_num_arguments (TREE_TYPE (builtin)) - 1;
  facts.format = c_getstr (gimple_call_arg (call, facts.format_argument));
  if (!facts.format)
    return sp_reject ("the format is not constant");
  if (lang_hooks.to_target_charset ('%') != '%')
    return sp_reject ("the execution character set is not based on ASCII");
  for (const char *name : { "strlen", "memcpy", "memset", "fwrite", "stdout" })
    if (unit_defines_p (name))
      return sp_reject ("the unit defines a symbol that the fast path uses");
  if (!sp_stream_output_p (facts.function))
    return sp_accept ();
  if (!glibc_declares_p ("_IO_FILE")
      || !builtin_decl_implicit_p (BUILT_IN_FWRITE))
    return sp_reject ("the stream is not known to be one of glibc");
  if (!frame_pointer_available)
    return sp_reject ("the buffer needs a frame pointer");
  return sp_accept ();
}

namespace
{

/* The run-time values of a field.  Lengths have the type sizetype.  */
struct field_values
{
  tree value;       /* The argument; for an integer, its absolute value.  */
  tree is_negative; /* For a signed integer, 0 or 1.  */
  tree text_length; /* With the sign, but without padding.  */
  tree length;
};

class format_expander
{
public:
  format_expander (fast_path_builder &builder, const sp_library_call &plan)
      : builder (builder), plan (plan)
  {
  }

  void expand ();

private:
  tree add (tree a, tree b);
  tree divide_by_base (tree value, const sp_format_field &field);
  void measure_integer (const sp_format_field &field, field_values &values);
  field_values measure_field (const sp_format_field &field);
  void write_integer (const sp_format_field &field, const field_values &values,
                      tree field_start, tree text_start);
  void write_field (const sp_format_field &field, const field_values &values,
                    tree field_start);
  void write_fields (tree buffer);
  void guard_buffer (tree buffer);
  void write_to_buffer ();
  void write_to_stream ();

  fast_path_builder &builder;
  const sp_library_call &plan;
  field_values measured[SP_MAX_FORMAT_FIELDS] = {};
  tree total_length = size_zero_node;
};

tree
format_expander::add (tree a, tree b)
{
  return builder.build (PLUS_EXPR, sizetype, a, b);
}

tree
format_expander::divide_by_base (tree value, const sp_format_field &field)
{
  tree type = TREE_TYPE (value);

  return builder.build (TRUNC_DIV_EXPR, type, value,
                        build_int_cstu (type, strlen (field.digits)));
}

/* Set all of VALUES but LENGTH, for the integer FIELD.  */
void
format_expander::measure_integer (const sp_format_field &field,
                                  field_values &values)
{
  tree argument = builder.get_argument (field.argument);
  int bits = TYPE_PRECISION (TREE_TYPE (argument));
  tree type = build_nonstandard_integer_type (bits, true);

  values.value = builder.convert (type, argument);
  values.is_negative = size_zero_node;
  if (field.kind == SP_FIELD_SIGNED)
    {
      tree sign = builder.build (RSHIFT_EXPR, type, values.value,
                                 build_int_cst (integer_type_node, bits - 1));

      values.is_negative = builder.convert (sizetype, sign);
      values.value = builder.build (
          ABSU_EXPR, type,
          builder.convert (build_nonstandard_integer_type (bits, false),
                           argument));
    }

  builder.begin_loop ();
  tree rest = builder.add_variable (values.value);
  tree length = builder.add_variable (values.is_negative);
  tree quotient = divide_by_base (rest, field);
  values.text_length = add (length, size_one_node);
  builder.end_loop ({ quotient, values.text_length }, quotient,
                    build_zero_cst (type));
}

field_values
format_expander::measure_field (const sp_format_field &field)
{
  field_values values = {};

  switch (field.kind)
    {
    case SP_FIELD_LITERAL:
      values.value
          = builder.add_offset (builder.get_argument (plan.format_argument),
                                size_int (field.offset));
      values.text_length = size_int (field.length);
      break;
    case SP_FIELD_CHARACTER:
      values.value = builder.convert (unsigned_char_type_node,
                                      builder.get_argument (field.argument));
      values.text_length = size_one_node;
      break;
    case SP_FIELD_STRING:
      values.value = builder.get_argument (field.argument);
      builder.fall_back_if (EQ_EXPR, values.value,
                            build_zero_cst (TREE_TYPE (values.value)));
      values.text_length = builder.convert (
          sizetype, gimple_call_lhs (builder.add_call (
                        BUILT_IN_STRLEN, size_type_node, { values.value })));
      builder.fall_back_if (GT_EXPR, values.text_length,
                            size_int (MAX_STRING_LENGTH));
      break;
    default:
      measure_integer (field, values);
    }
  values.length = builder.build (MAX_EXPR, sizetype, values.text_length,
                                 size_int (field.width));
  return values;
}

/* Write the integer FIELD, whose padding has been written.  */
void
format_expander::write_integer (const sp_format_field &field,
                                const field_values &values, tree field_start,
                                tree text_start)
{
  tree type = TREE_TYPE (values.value), byte_type = unsigned_char_type_node;
  size_t base = strlen (field.digits);

  /* If the value is not negative, this stores a padding character or one that
     the first digit replaces.  */
  if (field.kind == SP_FIELD_SIGNED)
    {
      tree difference = builder.build (MULT_EXPR, sizetype, values.is_negative,
                                       size_int ('-' - '0'));

      builder.store (
          field.zero_padded ? field_start : text_start, size_zero_node,
          builder.convert (byte_type, add (difference, size_int ('0'))));
    }

  tree text_end = builder.add_offset (text_start, values.text_length);
  builder.begin_loop ();
  tree rest = builder.add_variable (values.value);
  tree end = builder.add_variable (text_end);
  tree quotient = divide_by_base (rest, field);
  tree digit = builder.build (
      MINUS_EXPR, type, rest,
      builder.build (MULT_EXPR, type, quotient, build_int_cstu (type, base)));
  tree character
      = base <= 10
            ? builder.build (PLUS_EXPR, byte_type,
                             builder.convert (byte_type, digit),
                             build_int_cst (byte_type, '0'))
            : builder.load (byte_type,
                            build_string_literal (base + 1, field.digits),
                            digit);
  tree position = builder.add_offset (end, size_int (-1));
  builder.store (position, size_zero_node, character);
  builder.end_loop ({ quotient, position }, quotient, build_zero_cst (type));
}

void
format_expander::write_field (const sp_format_field &field,
                              const field_values &values, tree field_start)
{
  tree text_start = field_start;

  if (field.width > 0)
    builder.add_call (
        BUILT_IN_MEMSET, NULL_TREE,
        { field_start,
          build_int_cst (integer_type_node, field.zero_padded ? '0' : ' '),
          build_int_cst (size_type_node, field.width) });
  if (field.width > 0 && !field.left_justified)
    text_start = builder.add_offset (
        field_start, builder.build (MINUS_EXPR, sizetype, values.length,
                                    values.text_length));
  if (field.digits)
    write_integer (field, values, field_start, text_start);
  else if (field.kind == SP_FIELD_CHARACTER)
    builder.store (text_start, size_zero_node, values.value);
  else
    builder.add_call (
        BUILT_IN_MEMCPY, NULL_TREE,
        { text_start, values.value,
          builder.convert (size_type_node, values.text_length) });
}

void
format_expander::write_fields (tree buffer)
{
  for (int i = 0; i < plan.output.n_fields; i++)
    {
      write_field (plan.output.fields[i], measured[i], buffer);
      buffer = builder.add_offset (buffer, measured[i].length);
    }
}

/* Go to the call unless the output and its null character fit BUFFER, and
   overlap no string.  */
void
format_expander::guard_buffer (tree buffer)
{
  tree capacity = NULL_TREE;

  if (plan.function == SP_LIBRARY_SNPRINTF)
    capacity = builder.convert (sizetype, builder.get_argument (1));
  if (fortified_call_p (builder.call))
    {
      tree object_size = builder.convert (
          sizetype, builder.get_argument (plan.format_argument - 1));

      if (capacity)
        builder.fall_back_if (GT_EXPR, capacity, object_size);
      else
        capacity = object_size;
    }

  /* Without a capacity, the CFG cleanup removes this guard.  */
  builder.fall_back_if (GE_EXPR, capacity ? total_length : size_zero_node,
                        capacity ? capacity : size_one_node);

  for (int i = 0; i < plan.output.n_fields; i++)
    if (plan.output.fields[i].kind == SP_FIELD_STRING)
      {
        tree length = measured[i].text_length;
        tree string_end
            = add (builder.convert (sizetype, measured[i].value), length);
        tree distance = builder.build (MINUS_EXPR, sizetype, string_end,
                                       builder.convert (sizetype, buffer));

        builder.fall_back_if (LE_EXPR, distance, add (total_length, length));
      }
}

void
format_expander::write_to_buffer ()
{
  tree buffer = builder.get_argument (0);

  guard_buffer (buffer);
  write_fields (buffer);
  builder.store (buffer, total_length,
                 build_zero_cst (unsigned_char_type_node));
}

void
format_expander::write_to_stream ()
{
  /* An fwrite of no bytes would not orient the stream.  */
  builder.fall_back_if (
      GE_EXPR,
      builder.build (MINUS_EXPR, sizetype, total_length, size_one_node),
      size_int (STREAM_BUFFER_SIZE));

  gcall *save = builder.add_call (BUILT_IN_STACK_SAVE, ptr_type_node, {});
  gcall *allocation
      = builder.add_call (BUILT_IN_ALLOCA_WITH_ALIGN, ptr_type_node,
                          { build_int_cst (size_type_node, STREAM_BUFFER_SIZE),
                            build_int_cst (size_type_node, BITS_PER_UNIT) });
  tree buffer = gimple_call_lhs (allocation);
  gimple_call_set_alloca_for_var (allocation, true);
  cfun->calls_alloca = true;
  write_fields (buffer);

  tree stream = plan.function == SP_LIBRARY_FPRINTF
                    ? builder.get_argument (0)
                    : builder.assign (get_stdout_declaration ());
  gcall *output = builder.add_call (
      BUILT_IN_FWRITE, NULL_TREE,
      { buffer, build_one_cst (size_type_node),
        builder.convert (size_type_node, total_length), stream });
  gimple_call_set_nothrow (output, !stmt_could_throw_p (cfun, builder.call));
  maybe_duplicate_eh_stmt (output, builder.call);
  builder.add_call (BUILT_IN_STACK_RESTORE, NULL_TREE,
                    { gimple_call_lhs (save) });
}

void
format_expander::expand ()
{
  for (int i = 0; i < plan.output.n_fields; i++)
    {
      measured[i] = measure_field (plan.output.fields[i]);
      total_length = add (total_length, measured[i].length);
    }
  if (sp_stream_output_p (plan.function))
    write_to_stream ();
  else
    write_to_buffer ();
  builder.finish (total_length);
}

}

void
build_formatted_output (fast_path_builder &builder,
                        const sp_library_call &plan)
{
  format_expander (builder, plan).expand ();
}
