/* Apply the tail duplication that optimize/cfg/superblocks.c plans, through
   transform_duplicate of GCC's tracer.  The pass runs after the loop
   optimizations, so it first decodes the tagged probabilities of the branches
   that are no longer if-conversion candidates.  */

#include "plugin/gimple/superblocks.h"

#include "plugin/annotate/function-profile.h"
#include "plugin/export/export.h"
#include "plugin/gating.h"
#include "plugin/ifcvt/tagged-probability.h"
#include "plugin/output/notes.h"
#include "plugin/output/remarks.h"
#include "plugin/verify.h"

extern "C"
{
#include "ir/analysis/ifcvt-candidates.h"
#include "optimize/cfg/superblocks.h"
#include "optimize/cfg/verify-cfg-plans.h"
}

static void
dump_tail (const exported_function &function, const sp_superblock_tail &tail)
{
  dump_user_location_t location
      = get_edge_location (function.edges[tail.edge]);

  if (sp_failed_p (tail.failure))
    dump_printf_loc (MSG_MISSED_OPTIMIZATION, location,
                     "staticprof: no superblock: %s\n",
                     sp_format_failure_reason (tail.failure).text);
  else
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, location,
                     "staticprof: superblock formed by duplicating %d block%s "
                     "of size %d\n",
                     tail.n_blocks, tail.n_blocks == 1 ? "" : "s", tail.size);
}

/* Duplicate the blocks of TAIL, and redirect its trace to the copies.  */
static void
duplicate_tail (const exported_function &function,
                const sp_superblock_plan &plan, const sp_superblock_tail &tail)
{
  const sp_cfg &cfg = function.graph.cfg;
  basic_block previous = function.blocks[cfg.edges[tail.edge].src];

  for (int i = 0, e = tail.edge; i < tail.n_blocks; i++)
    {
      int block = cfg.edges[e].dest;
      previous = transform_duplicate (previous, function.blocks[block]);
      e = plan.next_edge[block];
    }
}

/* Apply PLAN to FUNCTION, and return whether the CFG has changed.  */
static bool
apply_plan (const exported_function &function, const sp_superblock_plan &plan)
{
  bool changed = false;

  initialize_original_copy_tables ();
  for (int i = 0; i < plan.n_tails; i++)
    {
      const sp_superblock_tail &tail = plan.tails[i];
      bool accepted = !sp_failed_p (tail.failure);

      if (accepted && !consume_transformation_limit ())
        break;
      if (dump_enabled_p ())
        dump_tail (function, tail);
      if (!accepted)
        continue;
      write_superblock_note (function, plan, tail);
      duplicate_tail (function, plan, tail);
      changed = true;
    }
  free_original_copy_tables ();
  return changed;
}

/* Decode the tagged probabilities of the branches of FUNCTION that are not
   if-conversion candidates, and will therefore be jumps.  */
static void
decode_jump_probabilities (const exported_function &function)
{
  char *ifcvt_roles
      = sp_find_ifcvt_candidates (&function.graph, SP_AFTER_LOOPS);
  auto_bitmap candidates;

  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (ifcvt_roles[b] & SP_IFCVT_TEST)
      bitmap_set_bit (candidates, function.blocks[b]->index);
  decode_tagged_branches (candidates);
  free (ifcvt_roles);
}

unsigned
form_superblocks ()
{
  exported_function function;

  decode_jump_probabilities (function);
  if (!transformation_enabled_p (SP_TRANSFORM_SUPERBLOCK)
      || optimize_function_for_size_p (cfun))
    return 0;

  int growth = get_growth_percent ();
  sp_function_profile profile = read_function_profile (function);
  sp_superblock_plan plan
      = sp_plan_superblocks (&function.graph, &profile, growth);

  CHECKING_VERIFY (sp_verify_superblock_plan, &function.graph, &plan, growth);

  bool changed = apply_plan (function, plan);
  sp_superblock_plan_free (&plan);
  sp_function_profile_free (&profile);
  if (!changed)
    return 0;

  free_dominance_info (CDI_DOMINATORS);
  loops_state_set (LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg | TODO_update_ssa;
}
