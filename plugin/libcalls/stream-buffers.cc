/* The fast paths of getc, putc, fread, fwrite and their variants.  That of
   "getc (f)" is

     if (&getc == &_IO_getc
         && &__libc_single_threaded && __libc_single_threaded
         && f->_IO_read_ptr < f->_IO_read_end)
       return *(unsigned char *) f->_IO_read_ptr++;

   These members are part of glibc's ABI, because its headers expand
   getc_unlocked and putc_unlocked in the same way.  A process with one thread
   needs no lock.  The first test fails if the program replaces the function,
   as a mock does, whose stream may be no real one.  The references are weak,
   so with an older glibc or another library the call always runs.  */

#include "plugin/libcalls/stream-buffers.h"

#include "plugin/gcc/functions.h"
#include "plugin/libcalls/library-functions.h"

static const char single_threaded_flag[] = "__libc_single_threaded";

/* The offsets in `struct _IO_FILE', in pointers, of the read and the write
   position.  The end of each area is the next member.  */
enum
{
  READ_POINTER_INDEX = 1,
  WRITE_POINTER_INDEX = 5
};

/* The offset in bytes of its member `_mode', if pointers have 64 bits.  */
static constexpr int orientation_offset = 192;

/* _IO_LINE_BUF, in its first member.  */
static constexpr int line_buffered_flag = 0x200;

static bool
block_transfer_p (sp_library_function function)
{
  return function == SP_LIBRARY_FREAD || function == SP_LIBRARY_FWRITE;
}

/* Whether the size of CALL, of fread or fwrite, cannot overflow.  */
static bool
simple_size_p (const gcall *call)
{
  tree size = gimple_call_arg (call, 1), count = gimple_call_arg (call, 2);

  return integer_onep (size) || integer_onep (count)
         || (TREE_CODE (size) == INTEGER_CST
             && TREE_CODE (count) == INTEGER_CST
             && compare_tree_int (size, INT_MAX) <= 0
             && compare_tree_int (count, INT_MAX) <= 0);
}

sp_failure_reason
check_stream_access (const gcall *call, sp_library_function function)
{
  if (!glibc_declares_p ("_IO_FILE") || !TARGET_SUPPORTS_WEAK
      || POINTER_SIZE != 64)
    return sp_reject ("the stream is not known to be one of 64-bit glibc");
  for (const char *name :
       { single_threaded_flag, "stdout", "memcpy", "strlen" })
    if (unit_defines_p (name))
      return sp_reject ("the unit defines a symbol that the fast path uses");
  if (strcmp (get_symbol_name (gimple_call_fndecl (call)),
              sp_library_functions[function].name)
      != 0)
    return sp_reject ("the call is fortified");
  if (block_transfer_p (function) && !simple_size_p (call))
    return sp_reject ("the size is a product that may overflow");
  return sp_accept ();
}

/* Return the run-time address of the function NAME, which has BINDING.  It is
   never that of a PLT entry.  */
static tree
build_function_address (fast_path_builder &builder, const char *name,
                        symbol_binding binding)
{
  tree decl = build_fn_decl (
      name, build_function_type_list (void_type_node, NULL_TREE));

  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  add_attribute (decl, "noplt");
  set_symbol_binding (decl, binding);
  TREE_ADDRESSABLE (decl) = 1;
  cgraph_node::get_create (decl);
  return builder.convert (sizetype,
                          builder.assign (build_fold_addr_expr (decl)));
}

/* Fall back unless the symbol of FUNCTION resolves to glibc's definition.  */
static void
fall_back_if_replaced (fast_path_builder &builder,
                       sp_library_function function)
{
  const char *name = sp_library_functions[function].name;
  tree address
      = build_function_address (builder, name, symbol_binding::global);
  auto build_alias_address = [&] (const char *alias)
    { return build_function_address (builder, alias, symbol_binding::weak); };

  if (function != SP_LIBRARY_FPUTC && function != SP_LIBRARY_PUTCHAR)
    {
      builder.fall_back_if (
          NE_EXPR, address,
          build_alias_address (ACONCAT (
              ("_IO_", function == SP_LIBRARY_FGETC ? "getc" : name, NULL))));
      return;
    }

  /* These have no alias, but only glibc's code lies between two of its
     functions.  */
  tree start = build_alias_address ("_IO_fwrite");
  builder.fall_back_if (EQ_EXPR, start, size_zero_node);
  builder.fall_back_if (LT_EXPR, address, start);
  builder.fall_back_if (GT_EXPR, address, build_alias_address ("_IO_putc"));
}

static void
fall_back_if_threaded (fast_path_builder &builder)
{
  tree flag = get_library_variable (single_threaded_flag, char_type_node,
                                    symbol_binding::weak);

  TREE_ADDRESSABLE (flag) = 1;

  tree address = builder.assign (build_fold_addr_expr (flag));
  if (DECL_WEAK (flag))
    builder.fall_back_if (EQ_EXPR, address,
                          build_zero_cst (TREE_TYPE (address)));
  builder.fall_back_if (EQ_EXPR,
                        builder.load (char_type_node, address, size_zero_node),
                        build_zero_cst (char_type_node));
}

/* The current position in the read or the write area of a stream.  */
class buffer_position
{
public:
  /* Fall back if the area of STREAM that FUNCTION uses is exhausted.  */
  buffer_position (fast_path_builder &builder, tree stream,
                   sp_library_function function)
      : builder (builder), stream (stream)
  {
    int index = sp_stream_input_p (function) ? READ_POINTER_INDEX
                                             : WRITE_POINTER_INDEX;

    offset = size_int (index * POINTER_SIZE_UNITS);
    address = builder.load (ptr_type_node, stream, offset);
    end = builder.load (ptr_type_node, stream,
                        size_int ((index + 1) * POINTER_SIZE_UNITS));
    builder.fall_back_if (GE_EXPR, address, end);
  }

  /* Fall back unless the area has SIZE bytes.  */
  void
  require_bytes (tree size)
  {
    tree end_value = builder.convert (sizetype, end);
    tree available = builder.build (MINUS_EXPR, sizetype, end_value,
                                    builder.convert (sizetype, address));

    builder.fall_back_if (GT_EXPR, size, available);
  }

  void
  advance (tree size)
  {
    builder.store (stream, offset, builder.add_offset (address, size));
  }

  tree address;

private:
  fast_path_builder &builder;
  tree stream, offset, end;
};

static void
build_byte_input (fast_path_builder &builder, sp_library_function function)
{
  buffer_position position (builder, builder.get_argument (0), function);

  position.advance (size_one_node);
  builder.finish (builder.load (unsigned_char_type_node, position.address,
                                size_zero_node));
}

static void
build_byte_output (fast_path_builder &builder, sp_library_function function)
{
  tree stream = function == SP_LIBRARY_PUTCHAR
                    ? builder.assign (get_stdout_declaration ())
                    : builder.get_argument (1);
  buffer_position position (builder, stream, function);
  tree byte
      = builder.convert (unsigned_char_type_node, builder.get_argument (0));

  position.advance (size_one_node);
  builder.store (position.address, size_zero_node, byte);
  builder.finish (byte);
}

/* Return the number of bytes that the call of FUNCTION transfers.  */
static tree
build_transfer_size (fast_path_builder &builder, sp_library_function function)
{
  if (!block_transfer_p (function))
    return builder.convert (sizetype, gimple_call_lhs (builder.add_call (
                                          BUILT_IN_STRLEN, size_type_node,
                                          { builder.get_argument (0) })));

  tree count = builder.convert (sizetype, builder.get_argument (2));
  return builder.build (MULT_EXPR, sizetype, count,
                        builder.convert (sizetype, builder.get_argument (1)));
}

/* FUNCTION is fread, fwrite or fputs.  Unlike putc, the last two write
   nothing to a wide-oriented stream, and they flush one that setvbuf has made
   line-buffered after its first output.  */
static void
build_block_transfer (fast_path_builder &builder, sp_library_function function)
{
  tree stream = builder.get_argument (block_transfer_p (function) ? 3 : 1);
  tree object = builder.get_argument (0);
  tree size = build_transfer_size (builder, function);

  /* An empty transfer need not access the stream.  */
  builder.fall_back_if (EQ_EXPR, size, size_zero_node);
  builder.fall_back_if (
      GT_EXPR,
      builder.load (integer_type_node, stream, size_int (orientation_offset)),
      integer_zero_node);

  bool is_input = sp_stream_input_p (function);
  if (!is_input)
    builder.fall_back_if (
        NE_EXPR,
        builder.build (
            BIT_AND_EXPR, integer_type_node,
            builder.load (integer_type_node, stream, size_zero_node),
            build_int_cst (integer_type_node, line_buffered_flag)),
        integer_zero_node);

  buffer_position position (builder, stream, function);

  position.require_bytes (size);
  position.advance (size);
  builder.add_call (BUILT_IN_MEMCPY, NULL_TREE,
                    { is_input ? object : position.address,
                      is_input ? position.address : object,
                      builder.convert (size_type_node, size) });
  builder.finish (block_transfer_p (function) ? builder.get_argument (2)
                                              : integer_one_node);
}

void
build_stream_access (fast_path_builder &builder, sp_library_function function)
{
  fall_back_if_replaced (builder, function);
  fall_back_if_threaded (builder);
  if (block_transfer_p (function) || function == SP_LIBRARY_FPUTS)
    build_block_transfer (builder, function);
  else if (sp_stream_input_p (function))
    build_byte_input (builder, function);
  else
    build_byte_output (builder, function);
}
