/* Planning of the alignment of functions, loops and jump targets.

   A taken jump starts a run of fallthrough blocks, which is fetched one line
   at a time.  A run of N bytes spans one line more than necessary exactly if
   it starts in the last (N - 1) % LINE_SIZE bytes of a line, so that is the
   most padding that it can use.  Runs are aligned greedily, in order of
   decreasing jump frequency.  Blocks that are known not to be hot lose GCC's
   alignment.  The time is O(E + V log V).  */

#include "optimize/layout/alignment.h"

#include "ir/function-profile.h"
#include "optimize/params.h"
#include "support/memory.h"

#include <stdlib.h>

/* After the alignment that is requested here, GCC aligns the label to a
   multiple of this.  */
enum
{
  SECONDARY_ALIGNMENT = 8
};

/* Consecutive blocks that are usually executed without a taken jump.  */
struct run
{
  int first_block, last_block;

  /* The frequency of the jumps to FIRST_BLOCK, or 0 if it is no candidate for
     alignment.  */
  double jump_frequency;
};

struct planner
{
  const struct sp_machine_cfg *code;
  int *offsets;         /* Indexed by block.  */
  bool *in_aligned_run; /* Indexed by block.  */
  double budget;        /* The expected padding that may still be added.  */
};

static int
get_max_run_size (void)
{
  return sp_params.alignment_max_run_lines * SP_FETCH_LINE_SIZE;
}

/* Return the last block that most executions of BLOCK reach by falling
   through.  The search stops when the run is too long to be aligned.  */
static int
find_run_end (const struct planner *planner, int block)
{
  const struct sp_machine_cfg *code = planner->code;
  const int *offsets = planner->offsets;
  double probability = 1;
  int last = block;

  for (; offsets[last + 1] - offsets[block] <= get_max_run_size (); last++)
    {
      double fallthru_probability = 0;

      SP_FOR_EACH_SUCC (e, &code->cfg, last)
        if (sp_fallthru_p (&code->cfg.edges[e]) && code->flow[e] > 0)
          fallthru_probability = code->flow[e] / code->blocks[last].frequency;
      probability *= fallthru_probability;
      if (probability < 0.5)
        break;
    }
  return last;
}

/* Return the run that starts at BLOCK.  It is no candidate if its padding
   would be executed too often, by falling into it.  */
static struct run
analyze_run (const struct planner *planner, int block)
{
  const struct sp_machine_cfg *code = planner->code;
  int max_loop_size = sp_params.alignment_max_loop_lines * SP_FETCH_LINE_SIZE;
  struct run run = { block, find_run_end (planner, block), 0 };
  double fallthru_frequency = 0;

  SP_FOR_EACH_PRED (e, &code->cfg, block)
    {
      const struct sp_edge *edge = &code->cfg.edges[e];

      if (sp_fallthru_p (edge))
        fallthru_frequency += code->flow[e];
      else
        run.jump_frequency += code->flow[e];

      /* A small loop counts as one run, even if it jumps over some blocks.  */
      if (edge->src > run.last_block
          && code->flow[e] > code->blocks[block].frequency / 2
          && planner->offsets[edge->src + 1] - planner->offsets[block]
                 <= max_loop_size)
        run.last_block = edge->src;
    }

  /* Each call falls into block 0.  */
  if (run.jump_frequency < sp_params.alignment_min_jumps_per_fallthru
                               * (fallthru_frequency + (block == 0)))
    run.jump_frequency = 0;
  return run;
}

/* Whether BLOCK is reached by falling through within a small loop, and starts
   no loop itself.  If the profile is wrong, its padding would be executed in
   every iteration.  */
static bool
inside_small_loop_p (const struct planner *planner, int block)
{
  const struct sp_cfg *cfg = &planner->code->cfg;
  const int *offsets = planner->offsets;
  int max_size = sp_params.alignment_max_loop_lines * SP_FETCH_LINE_SIZE;
  bool has_fallthru = false;

  SP_FOR_EACH_PRED (e, cfg, block)
    has_fallthru |= sp_fallthru_p (&cfg->edges[e]);
  for (int b = block; has_fallthru && b < cfg->n_blocks
                      && offsets[b + 1] - offsets[block] <= max_size;
       b++)
    SP_FOR_EACH_SUCC (e, cfg, b)
      {
        int dest = cfg->edges[e].dest;

        if (dest <= block && offsets[b + 1] - offsets[dest] <= max_size)
          return dest < block;
      }
  return false;
}

/* Order runs by decreasing jump frequency, then by block index.  */
static int
compare_runs (const void *first, const void *second)
{
  const struct run *a = first, *b = second;
  int order = SP_COMPARE (b->jump_frequency, a->jump_frequency);

  return order ? order : SP_COMPARE (a->first_block, b->first_block);
}

double
sp_get_mean_padding (int max_skip)
{
  return max_skip * max_skip / (2.0 * SP_FETCH_LINE_SIZE);
}

double
sp_get_alignment_budget (const struct sp_machine_cfg *code, int growth)
{
  int size = 0;

  for (int b = 0; b < code->cfg.n_blocks; b++)
    size += code->blocks[b].size;

  /* The first term lets even the smallest function align one label.  */
  return SP_FETCH_LINE_SIZE / 2.0
         + size * sp_params.alignment_budget_fraction * growth / 100;
}

/* Check whether RUN, which has SIZE bytes, should be aligned with
   MAX_SKIP.  */
static struct sp_failure_reason
check_run (const struct planner *planner, const struct run *run, int size,
           int max_skip)
{
  /* If the entry count is unknown, or training never called the function,
     assume a hotness of 1, so that only a loop can justify padding.  */
  double entry_hotness
      = planner->code->hotness > SP_MIN_HOTNESS ? planner->code->hotness : 1;
  double hotness = run->jump_frequency * entry_hotness;
  double min_hotness = sp_params.alignment_min_hotness_per_byte * max_skip;

  if (size > get_max_run_size ())
    return sp_reject_by_limit ("the fallthrough run is too long", "size", size,
                               get_max_run_size ());
  if (hotness < min_hotness)
    return sp_reject_by_limit ("not profitable", "jump hotness", hotness,
                               min_hotness);
  if (sp_get_mean_padding (max_skip) > planner->budget)
    return sp_reject_by_limit ("the growth budget is exhausted",
                               "mean padding", sp_get_mean_padding (max_skip),
                               planner->budget);

  /* Padding inside an aligned run would undo its alignment.  */
  for (int b = run->first_block; b <= run->last_block; b++)
    if (planner->in_aligned_run[b])
      return sp_reject ("it overlaps a more frequent aligned run");
  return sp_accept ();
}

/* Record in PLAN the alignment of RUN, or the reason why it gets none.  */
static void
plan_run (struct planner *planner, const struct run *run,
          struct sp_block_alignment *plan)
{
  int size = planner->offsets[run->last_block + 1]
             - planner->offsets[run->first_block];
  int max_skip = ((SP_MAX (size, 1) - 1) % SP_FETCH_LINE_SIZE)
                 | (SECONDARY_ALIGNMENT - 1);

  plan[run->first_block].failure = check_run (planner, run, size, max_skip);
  if (sp_failed_p (plan[run->first_block].failure))
    return;
  planner->budget -= sp_get_mean_padding (max_skip);
  for (int b = run->first_block; b <= run->last_block; b++)
    {
      planner->in_aligned_run[b] = true;
      plan[b].max_skip = b == run->first_block ? max_skip : SP_NO_ALIGNMENT;
    }
}

struct sp_block_alignment *
sp_plan_alignment (const struct sp_machine_cfg *code, int growth)
{
  int n_blocks = code->cfg.n_blocks;
  struct sp_block_alignment *plan
      = SP_NEW (struct sp_block_alignment, n_blocks);
  struct run *runs = SP_NEW (struct run, n_blocks);
  struct planner planner
      = { .code = code,
          .offsets = sp_compute_block_offsets (code),
          .in_aligned_run = SP_NEW (bool, n_blocks),
          .budget = sp_get_alignment_budget (code, growth) };

  for (int b = 0; b < n_blocks; b++)
    if (sp_may_drop_alignment_p (code, code->blocks[b].frequency)
        || inside_small_loop_p (&planner, b))
      {
        plan[b].max_skip = SP_NO_ALIGNMENT;
        runs[b].first_block = b;
      }
    else
      runs[b] = analyze_run (&planner, b);
  qsort (runs, n_blocks, sizeof *runs, compare_runs);
  for (int i = 0; i < n_blocks && runs[i].jump_frequency > 0; i++)
    plan_run (&planner, &runs[i], plan);
  free (planner.in_aligned_run);
  free (planner.offsets);
  free (runs);
  return plan;
}

/* The padding before a function is never executed, and all the runs near its
   entry share the benefit, so the size of the first run does not matter.  */
int
sp_plan_entry_alignment (const struct sp_machine_cfg *code, bool is_measured)
{
  if (sp_may_drop_alignment_p (code, 1))
    return SP_NO_ALIGNMENT;
  if (code->hotness < sp_params.alignment_min_entry_hotness)
    return SP_DEFAULT_ALIGNMENT;
  return is_measured ? SP_FETCH_LINE_SIZE - 1
                     : sp_params.alignment_predicted_entry_skip;
}
