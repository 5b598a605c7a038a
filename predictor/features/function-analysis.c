/* The per-function analyses behind the features: dominators, postdominators,
   guessed frequencies, def-use chains, the stores to each name, and statistics
   of each block, dominator subtree and loop.  The statistics and the path
   bounds are accumulated in one backward pass over the CFG's order.  */

#include "predictor/features/function-analysis.h"

#include "ir/analysis/frequency.h"
#include "predictor/features/identifier-classes.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  MAX_FORWARDERS = 4,
  INFINITE_SIZE = 1 << 20
};

int
sp_get_unconditional_successor (const struct sp_cfg *cfg, int block)
{
  int e = cfg->first_succ[block];
  return sp_n_succs (cfg, block) > 0
                 && cfg->edges[e].kind == SP_EDGE_UNCONDITIONAL
             ? e
             : SP_NONE;
}

int
sp_skip_forwarders (const struct sp_graph *graph, int e)
{
  const struct sp_cfg *cfg = &graph->cfg;

  for (int i = 0; i < MAX_FORWARDERS && !sp_retreating_edge_p (cfg, e); i++)
    {
      int block = cfg->edges[e].dest;
      if (graph->blocks[block].n_stmts > 0
          || sp_get_unconditional_successor (cfg, block) == SP_NONE)
        break;
      e = sp_get_unconditional_successor (cfg, block);
    }
  return e;
}

/* Return the index of the value that STMT uses as operand I, or SP_NONE.  A
   conversion does not count as a use.  */
static int
get_used_value (const struct sp_graph *graph, const struct sp_stmt *stmt,
                int i)
{
  return sp_conversion_p (stmt)
             ? SP_NONE
             : sp_get_value_index (graph,
                                   sp_get_stripped_operand (graph, stmt, i));
}

/* Set FIRST_USE, USES and N_VALUES in ANALYSIS, by a counting sort.  */
static void
build_def_use_chains (struct sp_function_analysis *analysis)
{
  const struct sp_graph *graph = analysis->graph;
  int n_values = graph->n_stmts + SP_MAX_PARAMETERS;
  int *first = analysis->first_use = SP_NEW (int, n_values + 1);

  for (int s = 0; s < graph->n_stmts; s++)
    for (int i = 0; i < graph->stmts[s].n_operands; i++)
      {
        int v = get_used_value (graph, &graph->stmts[s], i);
        if (v != SP_NONE)
          first[v]++;
      }
  for (int i = 0; i < graph->n_operands; i++)
    analysis->n_values
        = SP_MAX (analysis->n_values,
                  sp_get_value_index (graph, &graph->operands[i]) + 1);
  for (int v = 0; v < n_values; v++)
    first[v + 1] += first[v];
  analysis->uses = SP_NEW (int, first[n_values]);
  for (int s = graph->n_stmts - 1; s >= 0; s--)
    for (int i = 0; i < graph->stmts[s].n_operands; i++)
      {
        int v = get_used_value (graph, &graph->stmts[s], i);
        if (v != SP_NONE)
          analysis->uses[--first[v]] = s;
      }
}

/* Count the loads and stores of each name, and chain its stores.  */
static void
index_memory_accesses (struct sp_function_analysis *analysis)
{
  const struct sp_graph *graph = analysis->graph;

  analysis->accesses = SP_NEW (struct sp_name_accesses, graph->n_names);
  analysis->next_store = SP_NEW (int, graph->n_stmts);
  for (int i = 0; i < graph->n_names; i++)
    analysis->accesses[i].first_store = SP_NONE;
  for (int s = graph->n_stmts - 1; s >= 0; s--)
    if (graph->stmts[s].name != SP_NONE)
      {
        struct sp_name_accesses *accesses
            = &analysis->accesses[graph->stmts[s].name];

        accesses->n_loads += graph->stmts[s].opcode == SP_OP_LOAD;
        if (graph->stmts[s].opcode != SP_OP_STORE)
          continue;
        accesses->n_stores++;
        analysis->next_store[s] = accesses->first_store;
        accesses->first_store = s;
      }
}

static struct sp_code_statistics
compute_block_statistics (const struct sp_function_analysis *analysis,
                          int block)
{
  const struct sp_graph *graph = analysis->graph;
  struct sp_code_statistics statistics
      = { .blocks = 1,
          .size = graph->blocks[block].size,
          .loops = sp_loop_header_p (&graph->cfg, block),
          .branches = sp_branch_p (&graph->cfg, block),
          .name_classes
          = sp_get_name_classes (analysis, graph->blocks[block].label) };

  SP_FOR_EACH_STMT (stmt, graph, block)
    {
      statistics.loads += stmt->opcode == SP_OP_LOAD;
      statistics.stores += stmt->opcode == SP_OP_STORE;
      if (stmt->opcode == SP_OP_CALL && stmt->detail != SP_CALLEE_INTRINSIC)
        {
          statistics.calls++;
          statistics.indirect_calls += stmt->detail == SP_CALLEE_INDIRECT;
          statistics.recursive_calls += stmt->detail == SP_CALLEE_SELF;
          statistics.noreturn_calls += !!(stmt->flags & SP_STMT_NORETURN);
          statistics.name_classes
              |= sp_get_name_classes (analysis, stmt->name);
        }
      for (int i = 0; i < stmt->n_operands; i++)
        if (sp_get_operand (graph, stmt, i)->kind == SP_OPERAND_STRING)
          {
            statistics.strings++;
            statistics.name_classes |= sp_get_name_classes (
                analysis, sp_get_operand (graph, stmt, i)->name);
          }
    }
  return statistics;
}

static void
add_statistics (struct sp_code_statistics *sum,
                const struct sp_code_statistics *part)
{
  sum->blocks += part->blocks;
  sum->size += part->size;
  sum->loads += part->loads;
  sum->stores += part->stores;
  sum->calls += part->calls;
  sum->indirect_calls += part->indirect_calls;
  sum->strings += part->strings;
  sum->loops += part->loops;
  sum->branches += part->branches;
  sum->noreturn_calls += part->noreturn_calls;
  sum->recursive_calls += part->recursive_calls;
  sum->name_classes |= part->name_classes;
}

/* Compute the path sizes of BLOCK from those of its successors.  */
static void
compute_path_bounds (struct sp_function_analysis *analysis, int block)
{
  const struct sp_cfg *cfg = &analysis->graph->cfg;
  const struct sp_block_analysis back_edge
      = { .size_to_return = INFINITE_SIZE };
  struct sp_block_analysis *current = &analysis->blocks[block];
  int to_return = block == SP_EXIT ? 0 : INFINITE_SIZE;
  int min_size = INFINITE_SIZE, max_size = 0, min_calls = INFINITE_SIZE;

  SP_FOR_EACH_SUCC (e, cfg, block)
    if (sp_normal_edge_p (&cfg->edges[e]))
      {
        const struct sp_block_analysis *next
            = sp_retreating_edge_p (cfg, e)
                  ? &back_edge
                  : &analysis->blocks[cfg->edges[e].dest];

        to_return = SP_MIN (to_return, next->size_to_return);
        min_size = SP_MIN (min_size, next->min_path_size);
        max_size = SP_MAX (max_size, next->max_path_size);
        min_calls = SP_MIN (min_calls, next->min_path_calls);
      }
  current->size_to_return
      = SP_MIN (to_return + current->self.size, INFINITE_SIZE);

  /* The remainder makes the minimum 0 for a block without successors.  */
  current->min_path_size = min_size % INFINITE_SIZE + current->self.size;
  current->max_path_size = max_size + current->self.size;
  current->min_path_calls = min_calls % INFINITE_SIZE + current->self.calls;
}

/* Analyze BLOCK.  All later blocks in the CFG's order must be done.  */
static void
analyze_block (struct sp_function_analysis *analysis, int block)
{
  const struct sp_cfg *cfg = &analysis->graph->cfg;
  const struct sp_block_info *info = &cfg->block_info[block];
  struct sp_block_analysis *blocks = analysis->blocks,
                           *current = &blocks[block];

  current->self = compute_block_statistics (analysis, block);
  add_statistics (&current->dominated, &current->self);
  if (info->dominator != SP_NONE)
    add_statistics (&blocks[info->dominator].dominated, &current->dominated);
  if (info->loop != SP_NONE)
    add_statistics (&blocks[info->loop].loop, &current->self);
  if (info->outer_loop != SP_NONE)
    add_statistics (&blocks[info->outer_loop].loop, &current->loop);

  SP_FOR_EACH_SUCC (e, cfg, block)
    if (sp_normal_edge_p (&cfg->edges[e]) && sp_loop_exit_edge_p (cfg, e))
      blocks[info->loop].loop_exits++;
  compute_path_bounds (analysis, block);
}

void
sp_analyze_function (struct sp_function_analysis *analysis,
                     const struct sp_graph *graph,
                     const struct sp_callee_summaries *callees)
{
  const struct sp_cfg *cfg = &graph->cfg;
  double *guesses = sp_get_guessed_probabilities (graph);

  *analysis = (struct sp_function_analysis){
    .graph = graph,
    .callees = callees,
    .n_values = graph->n_stmts,
    .blocks = SP_NEW (struct sp_block_analysis, cfg->n_blocks),
    .frequency = sp_propagate_frequencies (cfg, guesses, nullptr),
    .name_classes = SP_NEW (uint32_t, graph->n_names)
  };
  free (guesses);
  sp_find_dominators (&analysis->dominators, cfg, SP_ENTRY);
  sp_find_dominators (&analysis->postdominators, cfg, SP_EXIT);
  build_def_use_chains (analysis);
  index_memory_accesses (analysis);
  for (int i = 0; i < graph->n_names; i++)
    analysis->name_classes[i] = sp_classify_identifier (graph->names[i]);
  for (int i = cfg->n_reachable - 1; i >= 0; i--)
    analyze_block (analysis, cfg->order[i]);
  for (int i = 1; i < cfg->n_reachable; i++)
    analysis->blocks[cfg->order[i]].dominator_depth
        = analysis->blocks[cfg->block_info[cfg->order[i]].dominator]
              .dominator_depth
          + 1;
}

void
sp_function_analysis_free (struct sp_function_analysis *analysis)
{
  sp_dominators_free (&analysis->dominators);
  sp_dominators_free (&analysis->postdominators);
  free (analysis->blocks);
  free (analysis->frequency);
  free (analysis->name_classes);
  free (analysis->accesses);
  free (analysis->next_store);
  free (analysis->first_use);
  free (analysis->uses);
}
