/* The pass that forms superblock loops.  It finds the hot regions
   (optimize/loops/hot-regions.c), exports their accesses
   (memory-references.cc), plans (optimize/loops/scalar-promotion.c) and builds
   the loops (scalar-promotion.cc).

   It follows GCC's first invariant motion and PRE, so it sees only the loads
   and stores that GCC cannot remove.  A region that is a single trace of
   an innermost loop is copied before the vectorizer, which may then process
   the copy.  The others wait until after it, when GCC has vectorized what it
   can and more of their branches are known to be jumps.  */

#include "plugin/gimple/loops/superblock-loops.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/gimple/loops/memory-references.h"
#include "plugin/gimple/loops/scalar-promotion.h"
#include "plugin/ifcvt/constant-time.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/output/notes.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "optimize/ifcvt/regions.h"
#include "optimize/loops/branch-free-accesses.h"
#include "optimize/loops/hot-regions.h"
#include "optimize/loops/scalar-promotion.h"
#include "optimize/loops/verify-loop-plans.h"
#include "support/memory.h"
}

static bool
function_eligible_p ()
{
  basic_block bb;

  if (!transformation_enabled_p (SP_TRANSFORM_SUPERBLOCK_LOOP)
      || optimize_function_for_size_p (cfun) || number_of_loops (cfun) <= 1
      || cfun->can_throw_non_call_exceptions)
    return false;

  /* No live range may be extended across an abnormal edge.  */
  FOR_EACH_BB_FN (bb, cfun)
    if (bb_has_abnormal_pred (bb))
      return false;
  return true;
}

/* Return the location of the first statement that has one in the loop at
   HEADER.  */
static dump_user_location_t
find_loop_location (const exported_function &function, int header)
{
  SP_FOR_EACH_REGION_BLOCK (b, &function.graph.cfg, header)
    {
      const sp_block &block = function.graph.blocks[b];

      for (int s = block.first_stmt; s < block.first_stmt + block.n_stmts; s++)
        if (gimple_has_location (function.stmts[s]))
          return function.stmts[s];
    }
  return get_function_location ();
}

static bool
has_simd_pragma_p (const class loop *loop)
{
  return loop->safelen || loop->simduid || loop->force_vectorize;
}

/* Forbid alias checks in the arms of the unpredictable branches of CANDIDATE,
   which could then no longer be if-converted.  */
static void
protect_unpredictable_arms (superblock_loop &candidate,
                            const exported_function &function)
{
  const sp_hot_region &region = *candidate.region;
  sp_region_memory &memory = candidate.memory.summary;
  sp_ifcvt_region hammock;
  auto_bitmap arms;

  for (int i = 0; i < region.n_blocks; i++)
    if (tagged_unpredictable_p (function.blocks[region.blocks[i]])
        && sp_find_ifcvt_region (&function.graph, region.blocks[i], &hammock))
      for (int j = 0; j < hammock.n_arms; j++)
        bitmap_set_bit (arms, hammock.arms[j]);
  for (int a = 0; a < memory.n_accesses; a++)
    if (bitmap_bit_p (arms, region.blocks[memory.accesses[a].block_index]))
      memory.accesses[a].checkable = false;
}

/* Set the memory and the plan of CANDIDATE, whose region is set.  IFCVT_ROLES
   is as in sp_hot_regions.  */
static sp_failure_reason
plan_loop (superblock_loop &candidate, const exported_function &function,
           const char *ifcvt_roles, const sp_scalar_promoter &promoter)
{
  const sp_hot_region &region = *candidate.region;
  basic_block header = function.blocks[region.header];

  if (sp_failed_p (region.failure))
    return region.failure;
  if (header->loop_father->header != header || header->loop_father->unroll)
    return sp_reject ("the loop has a pragma or will be unrolled");
  for (int i = 0; i < region.n_blocks; i++)
    if (has_simd_pragma_p (function.blocks[region.blocks[i]]->loop_father))
      return sp_reject ("the loop has a pragma");
  if (!candidate.memory.export_region (function, region))
    return sp_reject ("it has more loads and stores than can be analyzed");
  sp_find_branch_free_accesses (&function.graph, ifcvt_roles, &region,
                                &candidate.memory.summary);
  protect_unpredictable_arms (candidate, function);
  candidate.plan = sp_plan_scalar_promotion (&promoter, &region,
                                             &candidate.memory.summary);
  return candidate.plan.failure;
}

static void
dump_loop (const superblock_loop &candidate)
{
  if (sp_failed_p (candidate.plan.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, candidate.location,
                     "staticprof: no superblock loop: %s\n",
                     sp_format_failure_reason (candidate.plan.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, candidate.location,
                     "staticprof: superblock loop of size %d: %d references "
                     "promoted, %d with sunk stores\n",
                     candidate.region->size,
                     popcount_hwi (candidate.plan.promoted),
                     popcount_hwi (candidate.plan.sunk));
}

/* Whether BB computes a vector in an innermost loop that has an outer loop.
   In a region, that loop would get a second entry and updates of the guard
   mask, which cost more than scalar promotion saves.  */
static bool
inner_vector_block_p (basic_block bb)
{
  return !bb->loop_father->inner && bb_loop_depth (bb) >= 2
         && computes_vector_p (bb);
}

static sp_hot_regions
find_hot_regions (const exported_function &function,
                  const sp_function_profile &profile,
                  sp_pipeline_position position)
{
  auto_vec<bool> excluded;

  for (basic_block bb : function.blocks)
    excluded.safe_push (
        bb_loop_depth (bb) == 0 || has_unanalyzable_stmt_p (bb)
        || (position == SP_AFTER_VECTORIZER && inner_vector_block_p (bb)));

  sp_hot_regions regions = sp_find_hot_regions (&function.graph, &profile,
                                                excluded.address (), position);
  CHECKING_VERIFY (sp_verify_hot_regions, &function.graph, &regions);
  return regions;
}

/* Whether the pass at POSITION decides on REGION, whose loop has LOOP_NUMBER.
   Before the vectorizer, record the answer for the later pass.  */
static bool
claim_region (const sp_hot_region &region, int loop_number,
              sp_pipeline_position position)
{
  function_info &info = get_function_info ();

  if (position == SP_AFTER_VECTORIZER)
    return !info.early_superblock_loops.contains (loop_number);
  if (sp_failed_p (region.failure) || !region.precedes_vectorizer)
    {
      info.superblock_loops_deferred = true;
      return false;
    }
  info.early_superblock_loops.safe_push (loop_number);
  return true;
}

/* Return the size in bytes of the largest stack variable of the current
   function.  Variables may share a stack slot, so their sum would not be a
   lower bound on the frame size.  */
static long
get_largest_variable_size ()
{
  HOST_WIDE_INT size = 0;
  unsigned i;
  tree variable;

  FOR_EACH_LOCAL_DECL (cfun, i, variable)
  if (auto_var_in_fn_p (variable, current_function_decl)
      && !is_gimple_reg (variable) && !DECL_HAS_VALUE_EXPR_P (variable))
    size = MAX (size, int_size_in_bytes (TREE_TYPE (variable)));
  return MIN (size, INT_MAX);
}

/* Order candidates by decreasing saving, then by header.  */
static int
compare_savings (const void *first, const void *second)
{
  const superblock_loop *a = *(superblock_loop *const *)first;
  const superblock_loop *b = *(superblock_loop *const *)second;
  int order = SP_COMPARE (b->plan.total_saving, a->plan.total_saving);

  return order ? order : SP_COMPARE (a->region->header, b->region->header);
}

/* Plan for those REGIONS of FUNCTION that the pass at POSITION decides on, and
   append the accepted ones to LOOPS.  */
static void
select_loops (const exported_function &function,
              const sp_function_profile &profile,
              const sp_hot_regions &regions, sp_pipeline_position position,
              auto_delete_vec<superblock_loop> &loops)
{
  sp_scalar_promoter promoter = sp_create_scalar_promoter (
      &function.graph, &profile, get_growth_percent ());
  auto_vec<superblock_loop *> candidates;

  promoter.may_sink_stores = flag_move_loop_stores;
  promoter.may_check_aliases
      = transformation_enabled_p (SP_TRANSFORM_ALIAS_CHECKS);
  if (const function_info &info = get_function_info ();
      info.recursive_p () || info.reentrant_p ())
    sp_limit_promoter_frame (&promoter, get_largest_variable_size (),
                             info.recursive_p ());
  for (int i = 0; i < regions.n_regions; i++)
    {
      const sp_hot_region &region = regions.regions[i];
      if (!claim_region (region,
                         function.blocks[region.header]->loop_father->num,
                         position))
        continue;

      superblock_loop *candidate = new superblock_loop ();
      candidate->region = &region;
      candidate->location = find_loop_location (function, region.header);
      candidate->plan.failure
          = plan_loop (*candidate, function, regions.ifcvt_roles, promoter);
      candidates.safe_push (candidate);
    }
  candidates.qsort (compare_savings);
  for (superblock_loop *candidate : candidates)
    {
      sp_scalar_promotion_plan &plan = candidate->plan;

      if (!sp_failed_p (plan.failure))
        sp_commit_scalar_promotion (&promoter, candidate->region->header,
                                    &plan);
      CHECKING_VERIFY (sp_verify_scalar_promotion_plan, &promoter,
                       &candidate->memory.summary, &plan);

      bool accepted
          = !sp_failed_p (plan.failure) && consume_transformation_limit ();
      if (dump_enabled_p () && (accepted || sp_failed_p (plan.failure)))
        dump_loop (*candidate);
      if (accepted)
        loops.safe_push (candidate);
      else
        delete candidate;
    }
  sp_scalar_promoter_free (&promoter);
}

/* Plan and build the superblock loops of the current function for the pass at
   POSITION, and append them to LOOPS.  If there are any, release the scalar
   evolutions and the recorded exits.  */
static void
build_loops (sp_pipeline_position position,
             auto_delete_vec<superblock_loop> &loops)
{
  exported_function function;
  sp_function_profile profile = read_function_profile (function);
  sp_hot_regions regions = find_hot_regions (function, profile, position);

  select_loops (function, profile, regions, position, loops);
  for (superblock_loop *loop : loops)
    write_superblock_loop_note (function, *loop->region);
  if (!loops.is_empty ())
    {
      get_function_info ().has_duplicated_loops = true;
      scev_finalize ();
      release_recorded_exits (cfun);
    }
  for (superblock_loop *loop : loops)
    if_convert_required_selects (function, loop->region);
  for (superblock_loop *loop : loops)
    {
      free_dominance_info (CDI_DOMINATORS);
      loop->build (function);
    }
  sp_hot_regions_free (&regions);
  sp_function_profile_free (&profile);
}

static unsigned
form_superblock_loops (sp_pipeline_position position)
{
  auto_delete_vec<superblock_loop> loops;

  if (!function_eligible_p ())
    return 0;

  build_loops (position, loops);
  if (loops.is_empty ())
    return 0;

  loop_optimizer_finalize ();
  loops_state_set (LOOPS_NEED_FIXUP);
  mark_virtual_operands_for_renaming (cfun);
  update_ssa (TODO_update_ssa);
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  for (superblock_loop *loop : loops)
    {
      loop->finalize ();
      get_function_info ().early_superblock_loops.safe_push (loop->loop->num);
    }
  scev_reset ();
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  return TODO_cleanup_cfg;
}

unsigned
form_early_superblock_loops ()
{
  unsigned todo = form_superblock_loops (SP_BEFORE_LOOPS);

  if (!get_function_info ().superblock_loops_deferred)
    get_function_info ().early_superblock_loops.release ();
  return todo;
}

unsigned
form_deferred_superblock_loops ()
{
  if (!get_function_info ().superblock_loops_deferred)
    return 0;

  unsigned todo = form_superblock_loops (SP_AFTER_VECTORIZER);
  get_function_info ().early_superblock_loops.release ();
  return todo;
}
