/* Value-profile specialization of memcpy, mempcpy and memset.  Transform
   "memcpy (dest, src, n)" into

     n == COMMON ? memcpy (dest, src, COMMON) : memcpy (dest, src, n)

   GCC expands the first call into a few moves.  optimize/libcalls/copy-size.c
   decides whether that is profitable.  */

#include "plugin/libcalls/copy-size.h"

#include "plugin/export/statements.h"
#include "plugin/gating.h"
#include "plugin/libcalls/fast-path-builder.h"
#include "plugin/libcalls/length-histograms.h"
#include "plugin/libcalls/library-functions.h"
#include "plugin/libcalls/short-copies.h"

extern "C"
{
#include "optimize/libcalls/copy-size.h"
}

/* Add a fast path to CALL for COMMON_SIZE.  */
static void
specialize_call (gcall *call, const sp_common_value &common_size)
{
  sp_library_function function = get_library_function (call);
  tree size = build_int_cst (size_type_node, common_size.value);
  fast_path_builder builder (call);

  builder.branch_if (NE_EXPR, builder.get_argument (SIZE_ARGUMENT), size,
                     1 - common_size.fraction, builder.call_block);
  guard_object_size (builder, size);
  builder.add_call (
      function == SP_LIBRARY_MEMSET ? BUILT_IN_MEMSET : BUILT_IN_MEMCPY,
      NULL_TREE, { builder.get_argument (0), builder.get_argument (1), size });
  builder.finish (build_copy_result (builder, function, size));
  remove_common_length (call, common_size);
}

void
specialize_copy_sizes (const exported_function &function,
                       const sp_function_profile &profile)
{
  if (!transformation_enabled_p (SP_TRANSFORM_COPY_SIZE))
    return;

  bool changed = false;
  for (int i = 0; i < profile.n_values; i++)
    {
      const sp_common_value &size = profile.values[i];
      gcall *call = as_a<gcall *> (function.stmts[size.stmt]);
      sp_failure_reason failure
          = can_add_fast_path_p (call)
                ? sp_check_copy_size (&function.graph, &profile, &size)
                : sp_reject ("the call cannot be duplicated");

      if (sp_failed_p (failure))
        {
          if (dump_enabled_p ())
            dump_printf_loc (MSG_MISSED_OPTIMIZATION, call,
                             "staticprof: no size specialization: %s\n",
                             sp_format_failure_reason (failure).text);
          continue;
        }
      if (!consume_transformation_limit ())
        continue;
      if (dump_enabled_p ())
        dump_printf_loc (
            MSG_OPTIMIZED_LOCATIONS, call,
            "staticprof: fast path for the most common size of %d\n",
            (int)size.value);
      specialize_call (call, size);
      changed = true;
    }
  if (changed)
    finish_fast_paths ();
}
