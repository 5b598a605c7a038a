/* If-convert the branches that the early stage has tagged as unpredictable:
   the transformation `branch-free'.  optimize/ifcvt/unpredictable-branches.c
   has the cost model, and if-conversion.cc rewrites each region.  */

#include "plugin/ifcvt/unpredictable-branches.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/gating.h"
#include "plugin/gimple/loops/search-versioning.h"
#include "plugin/ifcvt/if-conversion.h"
#include "plugin/ifcvt/loop-merging.h"
#include "plugin/ifcvt/tagged-probability.h"

extern "C"
{
#include "optimize/failure-reason.h"
#include "optimize/ifcvt/regions.h"
#include "optimize/ifcvt/searches.h"
#include "optimize/ifcvt/unpredictable-branches.h"
#include "optimize/transformations.h"
}

static bool
should_run_p ()
{
  basic_block bb;

  if (!transformation_enabled_p (SP_TRANSFORM_IF_CONVERSION))
    return false;
  FOR_EACH_BB_FN (bb, cfun)
    if (tagged_unpredictable_p (bb))
      return true;
  return false;
}

static void
dump_result (basic_block test, sp_failure_reason failure)
{
  gimple *branch = gsi_stmt (gsi_last_nondebug_bb (test));

  if (sp_failed_p (failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, branch,
                     "staticprof: unpredictable branch not if-converted: %s\n",
                     sp_format_failure_reason (failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, branch,
                     "staticprof: unpredictable branch if-converted\n");
}

/* If REGION of FUNCTION is the step of a search, version its loop unless the
   header is in VERSIONED_LOOPS.  INPUT_FLAGS is from
   sp_classify_address_inputs.  */
static sp_failure_reason
version_search (const exported_function &function,
                const sp_ifcvt_region &region, const char *input_flags,
                bitmap versioned_loops)
{
  int header = function.graph.cfg.block_info[region.test].loop;
  sp_search_range range;

  if (!sp_search_step_p (&function.graph, &region, input_flags)
      || bitmap_bit_p (versioned_loops, header)
      || !sp_find_search_range (&function.graph, header, &range))
    return sp_accept ();

  sp_failure_reason failure = limit_search_range (function, range);
  if (!sp_failed_p (failure))
    bitmap_set_bit (versioned_loops, header);
  return failure;
}

/* Return the regions of FUNCTION to if-convert, and version the searches among
   them.  JOINS is as for convert_regions.  */
static auto_vec<sp_ifcvt_region>
prepare_regions (const exported_function &function,
                 const sp_function_profile &profile, const_bitmap joins)
{
  char *input_flags = sp_classify_address_inputs (&function.graph);
  auto_vec<sp_ifcvt_region> regions;
  auto_bitmap converted_arms, versioned_loops;

  /* In this order, a region comes before those nested in it.  */
  for (int i = 0; i < function.graph.cfg.n_reachable; i++)
    {
      int b = function.graph.cfg.order[i];
      basic_block test = function.blocks[b];
      sp_ifcvt_region region;

      if (bitmap_bit_p (converted_arms, b) || !tagged_unpredictable_p (test))
        continue;

      bool has_region = sp_find_ifcvt_region (&function.graph, b, &region);
      if (joins
          && !(has_region
               && bitmap_bit_p (joins, function.blocks[region.join]->index)))
        continue;

      sp_failure_reason failure = sp_check_unpredictable_branch (
          &function.graph, &profile, b, input_flags);
      if (!sp_failed_p (failure) && !can_if_convert_p (function, region))
        failure = sp_reject ("conditional moves cannot implement it");
      if (!sp_failed_p (failure) && !consume_transformation_limit ())
        break;
      if (!sp_failed_p (failure))
        failure
            = version_search (function, region, input_flags, versioned_loops);
      if (dump_enabled_p ())
        dump_result (test, failure);
      if (sp_failed_p (failure))
        continue;
      regions.safe_push (region);
      for (int j = 0; j < region.n_arms; j++)
        bitmap_set_bit (converted_arms, region.arms[j]);
    }
  free (input_flags);
  return regions;
}

/* If-convert the profitable unpredictable branches, and return the TODO flags.
   If JOINS is not null, consider only the regions that reconverge at the basic
   blocks with those indexes.  */
static unsigned
convert_regions (const_bitmap joins)
{
  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  tree scratch_slot = NULL_TREE;

  read_miss_rates (function, profile);

  auto_vec<sp_ifcvt_region> regions
      = prepare_regions (function, profile, joins);
  for (const sp_ifcvt_region &region : regions)
    if_convert_region (function, region, scratch_slot);
  sp_function_profile_free (&profile);
  return regions.is_empty () ? 0 : if_conversion_todo_flags;
}

unsigned
if_convert_unpredictable_branches ()
{
  return should_run_p () ? convert_regions (nullptr) : 0;
}

/* Merge the loop nests that keep an unpredictable branch from starting a
   region, and add the indexes of their headers to HEADERS.  */
static void
merge_split_loops (bitmap headers)
{
  exported_function function;
  const sp_cfg &cfg = function.graph.cfg;
  auto_bitmap merged_loops;
  sp_ifcvt_region region;

  for (int b = 0; b < cfg.n_blocks; b++)
    {
      if (!tagged_unpredictable_p (function.blocks[b])
          || !sp_find_split_loop_region (&function.graph, b, &region))
        continue;

      int outer = cfg.block_info[region.join].outer_loop;
      if (bitmap_bit_p (merged_loops, outer)
          || bitmap_bit_p (merged_loops, region.join)
          || !can_merge_loops_p (function.blocks[outer])
          || !consume_transformation_limit ())
        continue;
      merge_loops (function.blocks[outer]);
      bitmap_set_bit (merged_loops, outer);
      bitmap_set_bit (merged_loops, region.join);
      bitmap_set_bit (headers, function.blocks[outer]->index);
    }
}

/* The conversion cannot wait for the late pass, because GCC would split the
   loop again and duplicate its header.  */
unsigned
if_convert_split_loops ()
{
  auto_bitmap headers;

  if (number_of_loops (cfun) > 2 && should_run_p ())
    merge_split_loops (headers);
  if (bitmap_empty_p (headers))
    return 0;
  cleanup_tree_cfg ();
  update_ssa (TODO_update_ssa_only_virtuals);
  return convert_regions (headers);
}
