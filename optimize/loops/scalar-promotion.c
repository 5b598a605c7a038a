/* Plan scalar promotion in the hot region of a loop.  This is the "global
   variable migration" of Chang, Mahlke and Hwu ("Using Profile Information to
   Assist Classic Code Optimizations", 1991), extended to fields.

   A ref can be promoted to a register if no other store in the region aliases
   it, and its own stores can be sunk to the exits if no other access does.  A
   runtime alias check resolves a possible alias, for the refs of one base.
   The planner tries each base, and none, and keeps the plan with the highest
   gain.  That plan is profitable if the saving in its iterations outweighs the
   loads and stores at each entry and exit.  */

#include "optimize/loops/scalar-promotion.h"

#include "optimize/growth-budget.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* The stack space assumed for a value that is spilled, with its padding.  */
static const int spill_slot_bytes = 16;

/* How an iteration uses one ref.  */
struct ref_usage
{
  double loads, stores; /* The expected number of each.  */

  /* The most frequent access and the most frequent store that are not in
     branch-free code, or SP_NONE.  */
  int likeliest_access, likeliest_store;

  bool has_branch_free_store;
};

struct planner
{
  const struct sp_scalar_promoter *promoter;
  const struct sp_hot_region *region;
  const struct sp_region_memory *memory;
  struct ref_usage usages[SP_MAX_MEMORY_REFS];
};

/* Return how often an iteration executes ACCESS, which may be SP_NONE.  */
static double
get_access_frequency (const struct planner *planner, int access)
{
  if (access == SP_NONE)
    return 0;

  int index = planner->memory->accesses[access].block_index;
  return planner->region->frequencies[index];
}

static void
compute_ref_usages (struct planner *planner)
{
  const struct sp_region_memory *memory = planner->memory;

  for (int r = 0; r < memory->n_refs; r++)
    planner->usages[r] = (struct ref_usage){ 0, 0, SP_NONE, SP_NONE, false };
  for (int a = 0; a < memory->n_accesses; a++)
    {
      const struct sp_memory_access *access = &memory->accesses[a];
      if (access->ref == SP_NONE)
        continue;

      struct ref_usage *usage = &planner->usages[access->ref];
      double frequency = get_access_frequency (planner, a);

      *(access->is_store ? &usage->stores : &usage->loads) += frequency;
      if (access->is_branch_free)
        {
          usage->has_branch_free_store |= access->is_store;
          continue;
        }
      if (frequency > get_access_frequency (planner, usage->likeliest_access))
        usage->likeliest_access = a;
      if (access->is_store
          && frequency
                 > get_access_frequency (planner, usage->likeliest_store))
        usage->likeliest_store = a;
    }
}

/* Return the refs in PROMOTED whose register ACCESS may make stale, and the
   refs in SUNK whose stores must not be moved across ACCESS.  */
static uint32_t
get_conflicting_refs (const struct sp_memory_access *access, uint32_t promoted,
                      uint32_t sunk)
{
  return (access->is_store ? access->may_alias & promoted : 0)
         | ((access->may_alias | access->may_overwrite) & sunk);
}

/* Return the instructions per iteration saved by promoting a ref that has
   USAGE, and by sinking its stores if SUNK.  */
static double
get_ref_gain (const struct ref_usage *usage, bool sunk)
{
  return usage->loads * sp_params.scalar_promotion_load_cost
         + SP_MIN (usage->loads, usage->stores)
               * sp_params.scalar_promotion_reload_cost
         + (sunk ? usage->stores * sp_params.scalar_promotion_store_cost : 0);
}

/* Whether ACCESS, which may be SP_NONE, is frequent enough to be a guard.  */
static bool
usable_guard_p (const struct planner *planner, int access)
{
  return get_access_frequency (planner, access)
         >= sp_params.scalar_promotion_min_guard_probability;
}

/* Set PLAN->promoted and PLAN->sunk to all refs for which that is legal, given
   runtime alias checks against PLAN->checked_base.  The checks are those that
   promotion needs and, if CHECK_FOR_SINKING, those that sinking needs.  */
static void
find_candidates (const struct planner *planner,
                 struct sp_scalar_promotion_plan *plan, bool check_for_sinking)
{
  const struct sp_region_memory *memory = planner->memory;
  uint32_t refs_of_base = 0;

  for (int r = 0; r < memory->n_refs; r++)
    {
      const struct ref_usage *usage = &planner->usages[r];

      if (usable_guard_p (planner, usage->likeliest_access))
        plan->promoted |= 1U << r;
      if (usable_guard_p (planner, usage->likeliest_store)
          && planner->promoter->may_sink_stores)
        plan->sunk |= 1U << r;
      if (memory->ref_bases[r] == plan->checked_base)
        refs_of_base |= 1U << r;
    }
  for (int a = 0; a < memory->n_accesses; a++)
    {
      const struct sp_memory_access *access = &memory->accesses[a];
      uint32_t unchecked = access->checkable && !access->is_branch_free
                                   && access->base != plan->checked_base
                               ? ~refs_of_base
                               : ~0U;

      plan->promoted &= ~get_conflicting_refs (access, unchecked, 0);
      plan->sunk &= ~get_conflicting_refs (
          access, 0, check_for_sinking ? unchecked : ~0U);
    }

  /* An arm that sets both a register and memory could not be if-converted.  */
  for (int r = 0; r < memory->n_refs; r++)
    if (planner->usages[r].has_branch_free_store)
      plan->promoted &= plan->sunk | ~(1U << r);
  plan->sunk &= plan->promoted;
}

/* Keep those of PLAN's candidates that have the highest gain, up to the
   register limit.  Set their guards, and add their gain to PLAN's.  */
static void
select_refs (const struct planner *planner,
             struct sp_scalar_promotion_plan *plan)
{
  uint32_t remaining = plan->promoted;

  plan->promoted = 0;
  for (int i = 0; i < sp_params.scalar_promotion_max_registers; i++)
    {
      int best = SP_NONE;
      double best_gain = 0;

      for (int r = 0; r < planner->memory->n_refs; r++)
        {
          double gain
              = get_ref_gain (&planner->usages[r], plan->sunk >> r & 1);
          if ((remaining >> r & 1) && gain > best_gain)
            {
              best = r;
              best_gain = gain;
            }
        }
      if (best == SP_NONE)
        break;
      remaining &= ~(1U << best);
      plan->promoted |= 1U << best;
      plan->gain += best_gain;
      plan->guards[best] = plan->sunk >> best & 1
                               ? planner->usages[best].likeliest_store
                               : planner->usages[best].likeliest_access;
    }
  plan->sunk &= plan->promoted;
}

/* Return the plan for CHECKED_BASE, which may be SP_NONE.  CHECK_FOR_SINKING
   is as for find_candidates.  */
static struct sp_scalar_promotion_plan
make_plan (const struct planner *planner, int checked_base,
           bool check_for_sinking)
{
  const struct sp_region_memory *memory = planner->memory;
  struct sp_scalar_promotion_plan plan = { .checked_base = checked_base };

  find_candidates (planner, &plan, check_for_sinking);
  select_refs (planner, &plan);
  for (int a = 0; a < memory->n_accesses; a++)
    if (get_conflicting_refs (&memory->accesses[a], plan.promoted, plan.sunk))
      {
        int nearby = memory->accesses[a].nearby_access;

        plan.checked[a] = true;
        if (nearby != SP_NONE && plan.checked[nearby])
          continue;
        plan.n_checks++;
        plan.gain -= get_access_frequency (planner, a)
                     * sp_params.scalar_promotion_check_cost;
      }
  return plan;
}

static struct sp_scalar_promotion_plan
find_best_plan (const struct planner *planner)
{
  struct sp_scalar_promotion_plan best = make_plan (planner, SP_NONE, false);

  if (planner->promoter->may_check_aliases)
    for (int base = 0; base < planner->memory->n_bases; base++)
      for (int for_sinking = 0; for_sinking < 2; for_sinking++)
        {
          struct sp_scalar_promotion_plan plan
              = make_plan (planner, base, for_sinking);
          if (plan.gain > best.gain)
            best = plan;
        }
  return best;
}

/* Return the fraction of iterations that start in the superblock loop, which
   is entered once all guards of PLAN have executed and left with probability
   1 - REPEAT_PROBABILITY.  This is the stationary distribution of a two-state
   Markov chain.  */
static double
get_iteration_fraction (const struct planner *planner,
                        const struct sp_scalar_promotion_plan *plan,
                        double repeat_probability)
{
  double entry_rate = repeat_probability;

  for (int r = 0; r < planner->memory->n_refs; r++)
    if (plan->promoted >> r & 1)
      entry_rate = SP_MIN (entry_rate,
                           get_access_frequency (planner, plan->guards[r]));
  return entry_rate / (entry_rate + 1 - repeat_probability);
}

/* Set the profile of the superblock loop in PLAN.  The lower bounds only
   prevent a division by zero.  */
static void
estimate_loop_profile (const struct planner *planner,
                       const struct sp_hot_region *region,
                       struct sp_scalar_promotion_plan *plan)
{
  double exit_probability = 1 - region->repeat_probability;
  double fraction
      = get_iteration_fraction (planner, plan, region->repeat_probability);
  double entries = fraction * exit_probability;

  plan->iteration_fraction = fraction;
  plan->entry_probability = entries / SP_MAX (entries + 1 - fraction, 1e-9);
  plan->iteration_estimate = (int64_t)(1 / SP_MAX (exit_probability, 1e-6));
}

/* Return the instructions executed for one entry and exit of the superblock
   loop of PLAN.  */
static double
get_entry_cost (const struct sp_scalar_promotion_plan *plan)
{
  return sp_params.scalar_promotion_entry_cost
         + __builtin_popcount (plan->promoted)
         + __builtin_popcount (plan->sunk)
         + sp_params.scalar_promotion_check_setup_cost * plan->n_checks;
}

/* Return the size of the code that PLAN adds for REGION.  Each exit and each
   failed check needs the sunk stores.  */
static int
get_plan_size (const struct sp_hot_region *region,
               const struct sp_scalar_promotion_plan *plan)
{
  return region->size + (int)get_entry_cost (plan)
         + (int)sp_params.scalar_promotion_check_cost * plan->n_checks
         + __builtin_popcount (plan->sunk)
               * (region->n_exits + plan->n_checks);
}

/* Return the instructions that PLAN saves per iteration of REGION's loop, net
   of its entries and exits.  */
static double
get_net_saving (const struct planner *planner,
                const struct sp_hot_region *region,
                const struct sp_scalar_promotion_plan *plan)
{
  double confidence = planner->promoter->profile->confidence[region->header];

  /* GCC's loop header copying does not update the probability of the test that
     stays in the loop, which therefore implies one iteration too many.  The
     first factor corrects that.  */
  double repeat_probability
      = (2 - 1 / region->repeat_probability)
        * (1 - sp_params.scalar_promotion_exit_risk * (1 - confidence));

  return get_iteration_fraction (planner, plan, repeat_probability)
         * (plan->gain - (1 - repeat_probability) * get_entry_cost (plan));
}

/* Check that PLAN keeps the frame of its function within LIMIT.  Each promoted
   ref, each alias check and the guard mask may cause a spill.  A superblock
   loop has no call, so some call-clobbered registers are normally free; that
   is relied on only if the function is not known to recurse.  */
static struct sp_failure_reason
check_frame_growth (const struct sp_frame_limit *limit,
                    const struct sp_scalar_promotion_plan *plan)
{
  static const char message[] = "a recursion would use more stack";
  int n_spills = __builtin_popcount (plan->promoted) + plan->n_checks + 1;

  if (limit->recursion == SP_POSSIBLE_RECURSION)
    n_spills -= sp_params.scalar_promotion_free_registers;

  int bytes = spill_slot_bytes * n_spills;
  if (limit->recursion == SP_SMALL_FRAME_RECURSION)
    return sp_reject (message);
  if (limit->recursion != SP_NO_RECURSION && bytes > limit->max_extra_bytes)
    return sp_reject_by_limit (message, "frame growth", bytes,
                               (double)limit->max_extra_bytes);
  return sp_accept ();
}

/* Check that PLAN is profitable for REGION and within the frame limit.  */
static struct sp_failure_reason
check_plan (const struct planner *planner, const struct sp_hot_region *region,
            const struct sp_scalar_promotion_plan *plan)
{
  double saving = get_net_saving (planner, region, plan);
  double min_saving
      = sp_params.scalar_promotion_min_saving * region->iteration_cost;
  double min_total_gain
      = sp_params.scalar_promotion_min_gain_per_insn * plan->size;

  if (plan->gain <= min_saving)
    return sp_reject_by_limit ("too few accesses can be promoted",
                               "saving per iteration", plan->gain, min_saving);
  if (saving <= min_saving)
    return sp_reject_by_limit ("too few iterations per entry",
                               "net saving per iteration", saving, min_saving);
  if (plan->total_saving < min_total_gain)
    return sp_reject_by_limit ("not profitable for its size",
                               "hotness-weighted saving", plan->total_saving,
                               min_total_gain);
  return check_frame_growth (&planner->promoter->frame_limit, plan);
}

/* Mark the loop at HEADER, its inner loops and its outer loops as having a
   plan.  */
static void
mark_loop_nest (struct sp_scalar_promoter *promoter, int header)
{
  const struct sp_cfg *cfg = &promoter->graph->cfg;

  SP_FOR_EACH_REGION_BLOCK (b, cfg, header)
    promoter->nest_has_plan[b] = true;
  for (int b = header; b != SP_NONE; b = cfg->block_info[b].outer_loop)
    promoter->nest_has_plan[b] = true;
}

struct sp_scalar_promoter
sp_create_scalar_promoter (const struct sp_graph *graph,
                           const struct sp_function_profile *profile,
                           int growth)
{
  long size = sp_get_function_size (graph);

  return (struct sp_scalar_promoter){
    .graph = graph,
    .profile = profile,
    .budget
    = SP_MAX (size, sp_params.scalar_promotion_min_budget_size) * growth / 100,
    .nest_has_plan = SP_NEW (bool, graph->cfg.n_blocks),
  };
}

void
sp_scalar_promoter_free (struct sp_scalar_promoter *promoter)
{
  free (promoter->nest_has_plan);
}

void
sp_limit_promoter_frame (struct sp_scalar_promoter *promoter,
                         long variable_bytes, bool in_cycle)
{
  struct sp_stack_frame frame
      = { .bytes = variable_bytes,
          .code_size = (int)sp_get_function_size (promoter->graph) };

  promoter->frame_limit = sp_get_frame_limit (&frame, in_cycle, true);
}

struct sp_scalar_promotion_plan
sp_plan_scalar_promotion (const struct sp_scalar_promoter *promoter,
                          const struct sp_hot_region *region,
                          const struct sp_region_memory *memory)
{
  struct planner planner
      = { .promoter = promoter, .region = region, .memory = memory };

  compute_ref_usages (&planner);

  struct sp_scalar_promotion_plan plan = find_best_plan (&planner);
  estimate_loop_profile (&planner, region, &plan);
  plan.size = get_plan_size (region, &plan);
  plan.total_saving
      = get_net_saving (&planner, region, &plan) * region->hotness;
  plan.failure = check_plan (&planner, region, &plan);
  return plan;
}

void
sp_commit_scalar_promotion (struct sp_scalar_promoter *promoter, int header,
                            struct sp_scalar_promotion_plan *plan)
{
  int cost = plan->size;

  if (plan->total_saving
      >= sp_params.scalar_promotion_high_gain_per_insn * plan->size)
    cost = (int)(cost * sp_params.scalar_promotion_high_gain_size_factor);
  if (promoter->nest_has_plan[header])
    plan->failure = sp_reject ("another loop in the same nest gains more");
  else if (cost > promoter->budget)
    plan->failure = sp_reject_over_budget (cost, promoter->budget);
  else
    {
      promoter->budget -= cost;
      mark_loop_nest (promoter, header);
    }
}
