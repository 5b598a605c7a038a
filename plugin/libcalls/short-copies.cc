/* Apply the plan of optimize/libcalls/short-copies.c.  For the sizes from 8 to
   16, the fast path of "memmove (dest, src, n)" is

     head = load8 (src), tail = load8 (src + n - 8);
     store8 (dest, head), store8 (dest + n - 8, tail);

   Every load precedes every store, so the objects may overlap.  No access is
   outside the N bytes, and only N decides a jump or an address.  */

#include "plugin/libcalls/short-copies.h"

#include "plugin/export/statements.h"
#include "plugin/libcalls/library-functions.h"

enum
{
  MAX_MOVES = 4,
  VECTOR_WIDTH = 16
};

/* Return the type of a move of WIDTH bytes: an integer, or a vector of two. */
static tree
get_move_type (int width)
{
  int bits = MIN (width, VECTOR_WIDTH / 2) * BITS_PER_UNIT;
  tree type = build_nonstandard_integer_type (bits, true);

  return width == VECTOR_WIDTH ? build_vector_type (type, 2) : type;
}

static bool
fast_unaligned_move_p (int width)
{
  machine_mode mode = TYPE_MODE (get_move_type (width));

  return (width == VECTOR_WIDTH ? VECTOR_MODE_P (mode)
                                : width <= UNITS_PER_WORD)
         && !targetm.slow_unaligned_access (mode, BITS_PER_UNIT);
}

void
describe_copy (gcall *call, sp_library_call &facts)
{
  tree size = gimple_call_arg (call, SIZE_ARGUMENT);

  facts.size_mask = get_nonzero_bits (size).to_uhwi ();
  facts.max_move_width = 1;
  while (facts.max_move_width < VECTOR_WIDTH
         && fast_unaligned_move_p (2 * facts.max_move_width))
    facts.max_move_width *= 2;
}

void
guard_object_size (fast_path_builder &builder, tree size)
{
  if (fortified_call_p (builder.call))
    builder.fall_back_if (GT_EXPR, size,
                          builder.get_argument (SIZE_ARGUMENT + 1));
}

tree
build_copy_result (fast_path_builder &builder, sp_library_function function,
                   tree size)
{
  tree dest = builder.get_argument (0);

  return function == SP_LIBRARY_MEMPCPY ? builder.add_offset (dest, size)
                                        : dest;
}

/* Return WIDTH copies of the byte that the memset stores.  */
static tree
build_fill_value (fast_path_builder &builder, int width)
{
  tree type = get_move_type (MIN (width, VECTOR_WIDTH / 2));
  tree byte
      = builder.convert (unsigned_char_type_node, builder.get_argument (1));
  tree word
      = builder.build (MULT_EXPR, type, builder.convert (type, byte),
                       build_int_cstu (type, HOST_WIDE_INT_M1U / UCHAR_MAX));

  return width == VECTOR_WIDTH ? builder.assign (build_vector_from_val (
                                     get_move_type (width), word))
                               : word;
}

/* Store in OFFSETS those of the moves of RANGE for SIZE.  The inner moves
   coincide with the outer ones if those cover SIZE.  */
static void
build_move_offsets (fast_path_builder &builder, const sp_size_range &range,
                    tree size, tree (&offsets)[MAX_MOVES])
{
  tree width = size_int (range.min);

  offsets[0] = size_zero_node;
  if (range.n_moves > 1)
    offsets[1] = builder.build (MINUS_EXPR, sizetype, size, width);

  /* Half of SIZE, rounded down to a multiple of WIDTH.  */
  if (range.n_moves > 2)
    offsets[2] = builder.build (
        BIT_AND_EXPR, sizetype,
        builder.build (RSHIFT_EXPR, sizetype, size, integer_one_node),
        size_int (-range.min));
  if (range.n_moves > 3)
    offsets[3] = builder.build (MINUS_EXPR, sizetype, offsets[1], offsets[2]);
}

static void
build_moves (fast_path_builder &builder, sp_library_function function,
             const sp_size_range &range, tree size)
{
  tree offsets[MAX_MOVES] = {}, values[MAX_MOVES] = {};

  build_move_offsets (builder, range, size, offsets);
  for (int i = 0; i < range.n_moves; i++)
    if (function != SP_LIBRARY_MEMSET)
      values[i] = builder.load (get_move_type (range.min),
                                builder.get_argument (1), offsets[i]);
    else
      values[i] = i ? values[0] : build_fill_value (builder, range.min);
  for (int i = 0; i < range.n_moves; i++)
    builder.store (builder.get_argument (0), offsets[i], values[i]);
}

void
build_short_copy (fast_path_builder &builder, const sp_library_call &plan)
{
  tree size = builder.convert (sizetype, builder.get_argument (SIZE_ARGUMENT));

  guard_object_size (builder, builder.get_argument (SIZE_ARGUMENT));
  for (int i = 0; i < plan.copy.n_ranges; i++)
    {
      const sp_size_range &range = plan.copy.ranges[i];
      basic_block next = builder.create_block ();

      if (range.min == range.max)
        builder.branch_if (NE_EXPR, size, size_int (range.min),
                           1 - range.probability, next);
      else
        builder.branch_if (
            GT_EXPR,
            builder.build (MINUS_EXPR, sizetype, size, size_int (range.min)),
            size_int (range.max - range.min), 1 - range.probability, next);
      build_moves (builder, plan.function, range, size);
      builder.finish (build_copy_result (builder, plan.function, size));
      builder.resume (next);
    }
  builder.fall_back ();
}
