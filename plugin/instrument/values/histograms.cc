/* Value profiling of the lengths of calls like memcpy and strcmp, and of
   integers that are invariant in a loop or a function.  A probe clamps the
   value to the length of its histogram, and increments the counter at that
   index.  */

#include "plugin/instrument/values/histograms.h"

#include "plugin/export/statements.h"
#include "plugin/gcc/asm-statements.h"
#include "plugin/gimple/loops/invariants.h"
#include "plugin/instrument/probes.h"
#include "plugin/instrument/unit-data.h"
#include "plugin/libcalls/fast-path-builder.h"
#include "plugin/libcalls/library-functions.h"

extern "C"
{
#include "ir/cfg.h"
#include "optimize/loops/invariants.h"
#include "support/memory.h"
}

/* Append to STMTS the counting of VALUE in histogram HISTOGRAM_INDEX of
   PROBES.  */
static void
append_histogram_update (gimple_seq *stmts, tree value,
                         const sp_probes &probes, int histogram_index)
{
  tree bucket = gimple_build (stmts, MIN_EXPR, sizetype,
                              gimple_convert (stmts, sizetype, value),
                              size_int (SP_COUNTERS_PER_HISTOGRAM - 1));
  tree bucket_offset = gimple_build (stmts, MULT_EXPR, sizetype, bucket,
                                     size_int (sizeof (int64_t)));
  counter_operand counter
      = locate_counter (stmts, build_counter_address (sp_get_histogram_offset (
                                   &probes, histogram_index)));

  counter.base = gimple_build (stmts, POINTER_PLUS_EXPR, ptr_type_node,
                               counter.base, bucket_offset);
  append_counter_add (stmts, counter, NULL_TREE);
}

/* Append to STMTS the load of the byte at INDEX of argument ARGUMENT of CALL,
   and return it.  Unless the boolean IN_BOUNDS is true, load a null character
   instead.  */
static tree
load_scanned_byte (gimple_seq *stmts, gcall *call, int argument, tree index,
                   tree in_bounds)
{
  tree type = const_ptr_type_node;
  tree string = gimple_convert (
      stmts, type, unshare_expr (gimple_call_arg (call, argument)));
  tree address = gimple_build (stmts, POINTER_PLUS_EXPR, type, string, index);
  tree byte = make_ssa_name (unsigned_char_type_node);

  address = gimple_build (stmts, COND_EXPR, type, in_bounds, address,
                          build_string_literal (1, ""));
  gimple_seq_add_stmt (
      stmts, gimple_build_assign (
                 byte, build_unaligned_reference (TREE_TYPE (byte), address)));
  return byte;
}

/* Append to STMTS a test whether the scan CALL, which is to FUNCTION, goes
   past the byte at INDEX, and return it.  */
static tree
build_scan_continues (gimple_seq *stmts, gcall *call,
                      sp_library_function function, tree index)
{
  int bound = sp_library_functions[function].size_argument;
  tree continues = boolean_true_node, type = boolean_type_node;

  if (bound != SP_NONE)
    continues = gimple_build (
        stmts, LT_EXPR, type, index,
        gimple_convert (stmts, sizetype, gimple_call_arg (call, bound)));

  tree byte = load_scanned_byte (stmts, call, 0, index, continues);
  if (sp_string_comparison_p (function))
    {
      tree other = load_scanned_byte (stmts, call, 1, index, continues);

      continues
          = gimple_build (stmts, BIT_AND_EXPR, type, continues,
                          gimple_build (stmts, EQ_EXPR, type, byte, other));
    }

  tree last_byte = gimple_convert (stmts, TREE_TYPE (byte),
                                   function == SP_LIBRARY_MEMCHR
                                       ? gimple_call_arg (call, 1)
                                       : integer_zero_node);
  return gimple_build (stmts, BIT_AND_EXPR, type, continues,
                       gimple_build (stmts, NE_EXPR, type, byte, last_byte));
}

/* Append to STMTS the computation of the length of CALL, which is to FUNCTION,
   and return it.  A scan's index stays at the byte where the call stops, so no
   other byte is read.  */
static tree
build_call_length (gimple_seq *stmts, gcall *call,
                   sp_library_function function)
{
  tree index = size_zero_node;

  if (sp_library_functions[function].family == SP_FAMILY_COPY)
    return gimple_call_arg (call, SIZE_ARGUMENT);
  for (int i = 0; i < SP_MAX_SCAN_LENGTH; i++)
    {
      tree continues = build_scan_continues (stmts, call, function, index);

      index = gimple_build (stmts, PLUS_EXPR, sizetype, index,
                            gimple_convert (stmts, sizetype, continues));
    }
  return index;
}

void
insert_length_probes (const exported_function &function,
                      const sp_probes &probes)
{
  for (int i = 0; i < probes.n_histograms; i++)
    {
      gcall *call = as_a<gcall *> (function.stmts[probes.histograms[i].stmt]);
      sp_library_function callee = get_library_function (call);
      gimple_stmt_iterator gsi = gsi_for_stmt (call);
      gimple_seq stmts = nullptr;

      /* The graph does not show whether the arguments have valid types.  */
      if (callee == SP_LIBRARY_OTHER)
        continue;
      append_histogram_update (
          &stmts, build_call_length (&stmts, call, callee), probes, i);
      gsi_insert_seq_before (&gsi, stmts, GSI_SAME_STMT);
    }
}

/* Append to STMTS a copy of the integer VALUE that has no known range, and
   return it.  A value that the program uses only under a guard may lie outside
   the range of its type, so GCC must not optimize the clamping away.  */
static tree
build_opaque_index (gimple_seq *stmts, tree value)
{
  tree index = make_ssa_name (sizetype);
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;

  add_asm_operand (outputs, "=r", index);
  add_asm_operand (inputs, "0", gimple_convert (stmts, sizetype, value));
  gimple_seq_add_stmt (stmts, build_probe_asm ("", inputs, outputs,
                                               probe_kind::COUNTER_UPDATE));
  return index;
}

void
add_invariant_probes (const exported_function &function, sp_probes &probes)
{
  sp_invariants invariants = sp_find_invariants (&function.graph);

  for (int i = 0; i < invariants.count; i++)
    {
      const sp_invariant &invariant = invariants.list[i];
      edge entry_edge = get_region_entry_edge (function, invariant.region);
      gimple *load = get_header_load (function, invariant);
      tree value = get_invariant_ssa_name (function, invariant);
      gimple_seq stmts = nullptr;

      if (!entry_edge || (load && !hoistable_load_p (load)))
        continue;
      if (load)
        {
          value = make_ssa_name (TREE_TYPE (value));
          gimple_seq_add_stmt (
              &stmts, gimple_build_assign (
                          value, unshare_expr (gimple_assign_rhs1 (load))));
        }
      value = build_opaque_index (&stmts, value);
      append_histogram_update (&stmts, value, probes, probes.n_histograms);
      gsi_insert_seq_on_edge (entry_edge, stmts);
      *SP_APPEND (probes.histograms, probes.n_histograms)
          = { SP_NONE, invariant.region, invariant.site };
    }
  free (invariants.list);
}
