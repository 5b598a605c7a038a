/* Planning of indirect call promotion (Calder and Grunwald, "Reducing Indirect
   Function Call Overhead in C++ Programs", POPL 1994).

   A processor predicts an indirect call about as well as the comparison that
   replaces it, so the gain is that of inlining, and only targets that can be
   inlined are promoted.  Call sites are charged to the growth budget greedily,
   in order of decreasing hotness.  */

#include "optimize/ipa/indirect-call-promotion.h"

#include "optimize/growth-budget.h"
#include "optimize/loops/loop-properties.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* An indirect call and its targets, in order of decreasing frequency.  */
struct call_site
{
  const struct sp_likely_target *targets;
  int n_targets;
  double hotness;
};

struct planner
{
  const struct sp_graph *graph;
  const struct sp_function_profile *profile;
  sp_target_info_callback *get_target_info;
  const void *callback_data;
  struct sp_promotion_plan plan;
  long budget; /* The instructions that may still be added.  */
};

/* Check whether PROMOTION, which adds SIZE instructions, is possible and
   profitable, and set its at_link.  */
static struct sp_failure_reason
check_promotion (const struct planner *planner, struct sp_promotion *promotion,
                 int size)
{
  if (promotion->probability < sp_params.call_promotion_min_probability)
    return sp_reject_by_limit ("no dominant target", "probability",
                               promotion->probability,
                               sp_params.call_promotion_min_probability);
  if (!promotion->target->name[0])
    return sp_reject ("the target was not instrumented");

  struct sp_target_info info
      = planner->get_target_info (promotion->target, planner->callback_data);
  promotion->at_link = info.at_link;
  if (info.failure_message)
    return sp_reject (info.failure_message);
  if (info.at_link
      && promotion->probability < sp_params.call_promotion_lto_min_probability)
    return sp_reject_by_limit ("no dominant target", "probability",
                               promotion->probability,
                               sp_params.call_promotion_lto_min_probability);
  if (info.size > sp_params.call_promotion_max_target_size)
    return sp_reject_by_limit ("the target is too large to inline", "size",
                               info.size,
                               sp_params.call_promotion_max_target_size);
  if (size > planner->budget)
    return sp_reject_over_budget (size, planner->budget);
  return sp_accept ();
}

/* Whether STMT may be executed a second time without any effect.  */
static bool
repeatable_p (const struct sp_stmt *stmt)
{
  return ((stmt->opcode >= SP_OP_PHI && stmt->opcode <= SP_OP_LOAD)
          || stmt->opcode == SP_OP_BRANCH)
         && !(stmt->flags & SP_STMT_VOLATILE);
}

/* Whether every iteration of the loop at HEADER executes all its blocks, CALL
   is the only call among them, and the statements before it are repeatable.
   Such a loop has no if-conversion candidate, its copy needs no inlining, and
   the copy can restart an iteration.  */
static bool
straight_loop_p (const struct sp_graph *graph, int header,
                 const struct sp_stmt *call)
{
  const struct sp_cfg *cfg = &graph->cfg;
  int n_blocks, n_inner_edges = 0;
  bool precedes_call = true;
  const int *blocks = sp_get_region_blocks (cfg, header, &n_blocks);

  for (int i = 0; i < n_blocks; i++)
    {
      SP_FOR_EACH_SUCC (e, cfg, blocks[i])
        {
          if (cfg->edges[e].kind == SP_EDGE_ABNORMAL)
            return false;
          n_inner_edges += sp_in_loop_p (cfg, cfg->edges[e].dest, header);
        }
      SP_FOR_EACH_STMT (stmt, graph, blocks[i])
        if (stmt == call)
          precedes_call = false;
        else if (stmt->opcode == SP_OP_CALL || stmt->opcode == SP_OP_ASM
                 || (precedes_call && !repeatable_p (stmt)))
          return false;
    }
  return n_inner_edges == n_blocks;
}

/* Return the size of the loop around the call of SITE if that loop should
   get a fallback copy, and otherwise 0.  In a small loop, a comparison that
   always fails is a large part of an iteration.  Without the indirect call,
   the original loop also keeps more values in registers.  */
static int
get_fallback_loop_size (const struct planner *planner,
                        const struct call_site *site)
{
  const struct sp_graph *graph = planner->graph;
  const struct sp_stmt *call = &graph->stmts[site->targets->stmt];
  int header = graph->cfg.block_info[call->block].loop;

  if (header == SP_NONE || graph->cfg.irreducible)
    return 0;

  int size = sp_get_loop_size (graph, header);
  double trips
      = sp_get_expected_trip_count (planner->profile, &graph->cfg, header);
  double n_misses = 0;

  for (int i = 1; i < site->n_targets; i++)
    n_misses += site->targets[i].fraction * trips;
  return size <= sp_params.call_promotion_max_loop_size
                 && n_misses <= sp_params.call_promotion_max_loop_misses
                 && sp_can_duplicate_loop_p (graph, header)
                 && straight_loop_p (graph, header, call)
             ? size
             : 0;
}

static void
plan_call_site (struct planner *planner, const struct call_site *site)
{
  double max_probability = sp_params.call_promotion_max_probability;
  int size = planner->graph->stmts[site->targets->stmt].size
             + sp_params.call_promotion_check_size;
  int n_targets
      = SP_MIN (site->n_targets, sp_params.call_promotion_max_targets);

  /* The fraction of the executions that reach the next comparison.  */
  double remaining = 1;

  for (int i = 0; i < n_targets; i++)
    {
      double fraction = site->targets[i].fraction;
      if (i > 0
          && (fraction < sp_params.call_promotion_min_fraction
              || site->hotness * fraction < 1))
        break;

      struct sp_promotion *promotion
          = SP_APPEND (planner->plan.promotions, planner->plan.n_promotions);
      promotion->target = &site->targets[i];
      promotion->probability
          = fraction < remaining
                ? SP_MIN (fraction / remaining, max_probability)
                : max_probability;
      promotion->failure = check_promotion (planner, promotion, size);
      if (promotion->probability < sp_params.call_promotion_min_probability)
        break;
      if (sp_failed_p (promotion->failure))
        continue;
      planner->budget -= size;
      remaining -= fraction;

      /* The link inserts its comparison after all the others.  */
      if (promotion->at_link)
        break;

      int loop_size = i == 0 ? get_fallback_loop_size (planner, site) : 0;
      if (loop_size > 0 && loop_size <= planner->budget)
        {
          promotion->has_fallback_loop = true;
          planner->budget -= loop_size;
          break;
        }
    }
}

/* Order call sites by decreasing hotness, then by statement index.  */
static int
compare_call_sites (const void *first, const void *second)
{
  const struct call_site *a = first, *b = second;
  int order = SP_COMPARE (b->hotness, a->hotness);

  return order ? order : SP_COMPARE (a->targets->stmt, b->targets->stmt);
}

struct sp_promotion_plan
sp_plan_promotions (const struct sp_graph *graph,
                    const struct sp_function_profile *profile, int growth,
                    sp_target_info_callback *get_target_info, const void *data)
{
  struct planner planner = {
    .graph = graph,
    .profile = profile,
    .get_target_info = get_target_info,
    .callback_data = data,
    .budget = sp_get_growth_budget (
        graph, sp_params.call_promotion_size_allowance, growth),
  };
  struct call_site *sites = SP_NEW (struct call_site, profile->n_targets);
  int n_sites = 0;

  for (int i = 0; i < profile->n_targets; i++)
    {
      const struct sp_likely_target *target = &profile->targets[i];
      int block = graph->stmts[target->stmt].block;

      if (i == 0 || target->stmt != target[-1].stmt)
        sites[n_sites++] = (struct call_site){
          .targets = target, .hotness = sp_get_block_hotness (profile, block)
        };
      sites[n_sites - 1].n_targets++;
    }
  qsort (sites, n_sites, sizeof *sites, compare_call_sites);
  for (int i = 0; i < n_sites && sites[i].hotness >= 1; i++)
    plan_call_site (&planner, &sites[i]);
  free (sites);
  return planner.plan;
}
