/* Apply the plan of optimize/libcalls/scans.c.  For each of the first bytes,
   the fast path of "strncmp (a, b, n)" is

     if (n == I) return 0;
     if (a[I] != b[I]) return a[I] - b[I];
     if (a[I] == 0) return 0;

   and those of the other functions are alike.  A byte is read only if the call
   would have to read it, so the loads add no trap and no data race.  */

#include "plugin/libcalls/scans.h"

#include "plugin/libcalls/library-functions.h"

const char *
get_literal_set (const gimple *call, sp_library_function function)
{
  const char *set
      = c_getstr (gimple_call_arg (call, function == SP_LIBRARY_STRSPN));

  return set && strlen (set) <= UCHAR_MAX ? set : nullptr;
}

sp_failure_reason
check_scan (const sp_library_call &facts)
{
  if (sp_string_comparison_p (facts.function)
      && facts.result_use == SP_RESULT_VALUE
      && !strcmp_returns_difference_p ())
    return sp_reject ("the value of the result depends on the C library");
  return sp_accept ();
}

/* Return byte INDEX of the string that is argument ARGUMENT of the call.  */
static tree
read_string_byte (fast_path_builder &builder, int argument, int index)
{
  tree string = builder.get_argument (argument);
  const char *literal = c_getstr (string);

  if (literal && (size_t)index <= strlen (literal))
    return build_int_cst (unsigned_char_type_node,
                          (unsigned char)literal[index]);
  return builder.load (unsigned_char_type_node, string, size_int (index));
}

/* If LHS CODE RHS, which has PROBABILITY, call BUILD_EXIT to end the path.  */
template <typename BuildExit>
static void
exit_scan_if (fast_path_builder &builder, tree_code code, tree lhs, tree rhs,
              double probability, BuildExit build_exit)
{
  basic_block next = builder.create_block ();

  builder.branch_if (invert_tree_comparison (code, false), lhs, rhs,
                     1 - probability, next);
  build_exit ();
  builder.resume (next);
}

/* Compare the bytes at INDEX.  */
static void
build_comparison_step (fast_path_builder &builder, const sp_scan_plan &scan,
                       int index, edge unequal_edge)
{
  tree a = read_string_byte (builder, 0, index);
  tree b = read_string_byte (builder, 1, index);
  double stop = scan.stop_probability[index];
  double mismatch = stop * scan.mismatch_fraction;

  exit_scan_if (builder, NE_EXPR, a, b, mismatch,
                [&]
                  {
                    tree minuend = builder.convert (integer_type_node, a);
                    tree subtrahend = builder.convert (integer_type_node, b);
                    tree difference = builder.build (
                        MINUS_EXPR, integer_type_node, minuend, subtrahend);

                    if (unequal_edge)
                      builder.finish_on_edge (difference, unequal_edge);
                    else
                      builder.finish (difference);
                  });
  if (index + 1 < scan.depth || scan.tests_last_terminator)
    exit_scan_if (builder, EQ_EXPR, a, build_zero_cst (TREE_TYPE (a)),
                  mismatch < 1 ? (stop - mismatch) / (1 - mismatch) : 0,
                  [&] { builder.finish (integer_zero_node); });
}

/* Test whether the byte at INDEX is the one that strlen or memchr seeks.  */
static void
build_search_step (fast_path_builder &builder, const sp_library_call &plan,
                   int index)
{
  bool is_memchr = plan.function == SP_LIBRARY_MEMCHR;
  tree byte = read_string_byte (builder, 0, index);
  tree sought = builder.convert (unsigned_char_type_node,
                                 is_memchr ? builder.get_argument (1)
                                           : integer_zero_node);

  exit_scan_if (
      builder, EQ_EXPR, byte, sought, plan.scan.stop_probability[index],
      [&]
        {
          builder.finish (is_memchr
                              ? builder.add_offset (builder.get_argument (0),
                                                    size_int (index))
                              : size_int (index));
        });
}

/* Return 1 plus the index of the first BYTE in SET, or 0 if SET lacks it.  The
   null character is not in SET.  */
static tree
look_up_byte (fast_path_builder &builder, const char *set, tree byte)
{
  unsigned char positions[UCHAR_MAX + 1] = {};

  for (size_t position = strlen (set); position > 0; position--)
    positions[(unsigned char)set[position - 1]] = position;
  return builder.load (
      unsigned_char_type_node,
      build_string_literal (sizeof positions, (const char *)positions),
      builder.convert (sizetype, byte));
}

/* Test whether the byte at INDEX ends the span of strspn.  */
static void
build_span_step (fast_path_builder &builder, const sp_library_call &plan,
                 int index)
{
  tree position
      = look_up_byte (builder, get_literal_set (builder.call, plan.function),
                      read_string_byte (builder, 0, index));

  exit_scan_if (builder, EQ_EXPR, position,
                build_zero_cst (TREE_TYPE (position)),
                plan.scan.stop_probability[index],
                [&] { builder.finish (size_int (index)); });
}

/* Compute the result of strchr without a jump on whether it finds the byte. */
static void
build_literal_search (fast_path_builder &builder)
{
  tree byte
      = builder.convert (unsigned_char_type_node, builder.get_argument (1));

  builder.fall_back_if (EQ_EXPR, byte, build_zero_cst (TREE_TYPE (byte)));

  tree position = builder.convert (
      sizetype,
      look_up_byte (builder, get_literal_set (builder.call, SP_LIBRARY_STRCHR),
                    byte));
  tree is_found
      = builder.build (NE_EXPR, boolean_type_node, position, size_zero_node);
  tree match = builder.add_offset (
      builder.get_argument (0),
      builder.build (MINUS_EXPR, sizetype, position, size_one_node));

  builder.finish (builder.build (COND_EXPR, TREE_TYPE (match), is_found, match,
                                 build_zero_cst (TREE_TYPE (match))));
}

void
build_scan (fast_path_builder &builder, const sp_library_call &plan,
            edge unequal_edge)
{
  int bound_index = sp_library_functions[plan.function].size_argument;
  tree bound = bound_index == SP_NONE ? NULL_TREE
                                      : builder.get_argument (bound_index);

  if (plan.function == SP_LIBRARY_STRCHR)
    return build_literal_search (builder);
  for (int i = 0; i < plan.scan.depth; i++)
    {
      /* The result is 0 or a null pointer.  */
      if (bound
          && (TREE_CODE (bound) != INTEGER_CST
              || compare_tree_int (bound, i) == 0))
        exit_scan_if (builder, EQ_EXPR, bound,
                      build_int_cst (TREE_TYPE (bound), i), 0,
                      [&] { builder.finish (size_zero_node); });
      if (sp_string_comparison_p (plan.function))
        build_comparison_step (builder, plan.scan, i, unequal_edge);
      else if (plan.function == SP_LIBRARY_STRSPN)
        build_span_step (builder, plan, i);
      else
        build_search_step (builder, plan, i);
    }
  builder.fall_back ();
}
