/* Feature extraction for branches and switch cases.  This file makes the
   condition canonical and computes the features of site-features.def; it calls
   the extractors for the operands and the successors.

   Every walk has a constant bound, so the features of all branches of a
   function take time linear in its size.  No feature depends on file names or
   line numbers, which differ between equivalent builds.  */

#include "predictor/features/features.h"

#include "predictor/features/sampled-probability.h"
#include "predictor/features/site.h"
#include "predictor/features/successor-features.h"
#include "predictor/features/value-features.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

/* Return a rank for operand I of BLOCK's condition, which is higher the more
   the operand resembles an induction variable.  */
static int
rank_operand (const struct sp_graph *graph, int block, int i)
{
  const struct sp_cfg *cfg = &graph->cfg;
  const struct sp_operand *value
      = sp_get_stripped_operand (graph, sp_get_last_stmt (graph, block), i);
  const struct sp_stmt *def = sp_get_def_stmt (graph, value);
  int loop = cfg->block_info[block].loop;

  if (!def)
    return value->kind == SP_OPERAND_PARAMETER ? 1 : 0;
  return (loop != SP_NONE && sp_in_loop_p (cfg, def->block, loop) ? 4 : 0)
         + (def->opcode == SP_OP_ADD || def->opcode == SP_OP_POINTER_PLUS ? 3
            : def->opcode == SP_OP_PHI                                    ? 2
                                                                          : 1);
}

/* Return the index of the canonical left operand of BLOCK's condition.  GCC's
   own order depends on SSA version numbers.  */
static int
get_left_operand_index (const struct sp_graph *graph, int block)
{
  return sp_branch_p (&graph->cfg, block)
         && rank_operand (graph, block, 1) > rank_operand (graph, block, 0);
}

/* Return the comparison code of BLOCK's condition, with the operands in
   canonical order.  */
static int
get_oriented_comparison (const struct sp_graph *graph, int block)
{
  int code = sp_get_last_stmt (graph, block)->detail;

  return code >= SP_LESS && code <= SP_NOT_GREATER
                 && get_left_operand_index (graph, block)
             ? code ^ SP_LESS ^ SP_GREATER
             : code;
}

/* If SITE compares a PHI with a constant, each constant argument of the PHI
   decides the branch.  Record in OUT how often they select each successor.  */
static void
add_phi_features (const struct sp_site *site, struct sp_site_features *out)
{
  const struct sp_stmt *phi = sp_get_def_stmt (site->graph, site->values[0]);
  const double *frequency = site->analysis->frequency;
  double fractions[2] = { 0, 0 };
  int i = 0;

  if (!phi || phi->opcode != SP_OP_PHI || phi->n_operands > SP_MAX_SCANNED
      || site->values[1]->kind != SP_OPERAND_INTEGER
      || frequency[phi->block] <= 0)
    return;
  SP_FOR_EACH_PRED (e, site->cfg, phi->block)
    {
      const struct sp_operand *argument
          = sp_get_operand (site->graph, phi, i++);
      if (argument->kind != SP_OPERAND_INTEGER)
        continue;
      int order = SP_COMPARE (argument->value, site->values[1]->value);
      bool is_first = out->comparison == SP_EQUAL  ? order == 0
                      : out->comparison == SP_LESS ? order < 0
                                                   : order <= 0;
      out->phi_constants++;
      fractions[is_first] += frequency[site->cfg->edges[e].src]
                             * site->graph->edge_info[e].guess / SP_PROB_BASE
                             / frequency[phi->block];
    }
  out->phi_true = (int32_t)(SP_MIN (fractions[1], 1) * 1000);
  out->phi_false = (int32_t)(SP_MIN (fractions[0], 1) * 1000);
}

/* Set in OUT the features of SITE's innermost loop.  */
static void
add_loop_features (const struct sp_site *site, struct sp_site_features *out)
{
  const struct sp_block_analysis *header = &site->analysis->blocks[site->loop];
  int outer = site->cfg->block_info[site->loop].outer_loop, n_scanned = 0;

  out->loop_depth = site->cfg->block_info[site->block].depth;
  out->is_loop_header = site->block == site->loop;
  out->loop_size = header->loop.size;
  out->loop_calls = header->loop.calls;
  out->loop_stores = header->loop.stores;
  out->inner_loops = header->loop.loops - 1;
  out->loop_branches = header->loop.branches;
  out->loop_exits = header->loop_exits;
  out->size_from_header = header->max_path_size
                          - site->analysis->blocks[site->block].max_path_size;
  if (outer != SP_NONE)
    out->outer_loop_size = site->analysis->blocks[outer].loop.size;
  SP_FOR_EACH_PRED (e, site->cfg, site->loop)
    {
      if (n_scanned++ == SP_MAX_SCANNED)
        break;
      if (sp_back_edge_p (site->cfg, e))
        out->dominates_latch = sp_dominates_p (
            &site->analysis->dominators, site->block, site->cfg->edges[e].src);
    }
}

/* Set in OUT the features of SITE's function, block, predecessor, dominators
   and loop.  */
static void
add_context_features (const struct sp_site *site, struct sp_site_features *out)
{
  const struct sp_cfg *cfg = site->cfg;
  const struct sp_block_analysis *blocks = site->analysis->blocks;
  const struct sp_code_statistics *function = &blocks[SP_ENTRY].dominated;
  double frequency = site->analysis->frequency[site->block] * 1000;

  out->is_cxx = !!(site->graph->flags & SP_FUNCTION_CXX);
  out->is_public = !!(site->graph->flags & SP_FUNCTION_PUBLIC);
  out->is_inline = !!(site->graph->flags & SP_FUNCTION_INLINE);
  out->is_address_taken = !!(site->graph->flags & SP_FUNCTION_ADDRESS_TAKEN);
  out->callers
      = SP_MIN (site->graph->call_graph_info.n_callers, SP_MAX_FEATURE_VALUE);
  out->call_depth = site->graph->call_graph_info.call_depth;
  out->call_rate
      = SP_MIN (site->graph->call_graph_info.call_rate, SP_MAX_FEATURE_VALUE);
  out->function_size = function->size;
  out->function_loops = function->loops;
  out->is_recursive = function->recursive_calls > 0;
  out->function_calls = function->calls;
  out->block_size = blocks[site->block].self.size;
  out->block_calls = blocks[site->block].self.calls;
  out->block_stores = blocks[site->block].self.stores;
  out->block_preds = sp_n_preds (cfg, site->block);
  out->frequency = (int32_t)SP_MIN (frequency, SP_MAX_FEATURE_VALUE);
  out->dominator_depth = blocks[site->block].dominator_depth;
  if (out->block_preds == 1)
    {
      int e = cfg->preds[cfg->first_pred[site->block]];
      out->pred_edge_kind = cfg->edges[e].kind;
      out->pred_edge_guess = site->graph->edge_info[e].guess;
      if (sp_branch_p (cfg, cfg->edges[e].src))
        out->pred_comparison
            = 1
              + (sp_get_last_stmt (site->graph, cfg->edges[e].src)->detail
                 ^ (cfg->edges[e].kind == SP_EDGE_FALSE));
    }
  for (int i = 0, b = cfg->block_info[site->block].dominator;
       i < 2 * SP_MAX_WALK_LENGTH && b != SP_NONE;
       i++, b = cfg->block_info[b].dominator)
    out->dominating_tests += sp_tests_same_value_p (site, b);
  if (site->loop != SP_NONE)
    add_loop_features (site, out);
  sp_set_class_features (
      out->function_name_classes,
      sp_get_name_classes (site->analysis, site->graph->name));
}

/* Set FEATURES to what does not depend on a successor of BLOCK, and to zero
   otherwise.  Return the site.  */
static struct sp_site
init_site_features (const struct sp_function_analysis *analysis, int block,
                    union sp_features *features)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_stmt *stmt = sp_get_last_stmt (graph, block);
  struct sp_site_features *out = &features->site;
  int left = get_left_operand_index (graph, block);
  struct sp_site site = { analysis,
                          graph,
                          &graph->cfg,
                          block,
                          graph->cfg.block_info[block].loop,
                          { sp_get_stripped_operand (graph, stmt, left),
                            sp_get_stripped_operand (graph, stmt, !left) } };

  memset (features, 0, sizeof *features);
  out->type = sp_get_operand (graph, stmt, 0)->type;
  out->bits = sp_get_operand (graph, stmt, 0)->bits;
  for (int i = 0; i < 2 && site.values[i]; i++)
    sp_compute_value_features (&site, sp_get_operand (graph, stmt, i ^ left),
                               &out->values[i]);
  out->from_macro = stmt->macro != SP_NONE;
  out->is_inlined = stmt->origin != SP_NONE;
  sp_set_class_features (out->origin_name_classes,
                         sp_get_name_classes (analysis, stmt->macro)
                             | sp_get_name_classes (analysis, stmt->origin));
  add_context_features (&site, out);
  return site;
}

int
sp_get_canonical_successor (const struct sp_graph *graph, int block, int index)
{
  int code = get_oriented_comparison (graph, block);
  bool is_greater = (code & ~1) == SP_GREATER;

  return graph->cfg.first_succ[block] + ((code ^ is_greater ^ index) & 1);
}

/* Return the steps from the initial value of the induction variable VALUES[0]
   to the constant VALUES[1], or SP_FEATURE_MISSING.  */
static int32_t
count_iterations_to_bound (const struct sp_value_features *values)
{
  if (values[0].initial_value == SP_FEATURE_MISSING
      || values[1].constant == SP_FEATURE_MISSING
      || values[0].update_step == SP_FEATURE_MISSING
      || values[0].update_step == 0)
    return SP_FEATURE_MISSING;
  return SP_MIN (abs ((values[1].constant - values[0].initial_value)
                      / values[0].update_step),
                 SP_MAX_FEATURE_VALUE);
}

void
sp_compute_branch_features (const struct sp_function_analysis *analysis,
                            int block, union sp_features *features)
{
  struct sp_site site = init_site_features (analysis, block, features);
  struct sp_site_features *out = &features->site;
  int code = get_oriented_comparison (site.graph, block);
  int first = sp_get_canonical_successor (site.graph, block, 0);
  int second = sp_get_canonical_successor (site.graph, block, 1);
  uint64_t limit = site.values[1]->value;

  out->comparison = code & ~1;
  out->constant_is_mask = site.values[1]->kind == SP_OPERAND_INTEGER
                          && limit > 2 && (limit & (limit + 1)) == 0;
  out->same_source
      = sp_likely_same_value_p (site.graph, site.values[0], site.values[1]);
  add_phi_features (&site, out);
  sp_compute_successor_features (&site, first, second, &out->successors[0]);
  sp_compute_successor_features (&site, second, first, &out->successors[1]);
  sp_compute_sampled_probabilities (&site, out);
  out->iterations_to_bound = count_iterations_to_bound (out->values);
#define SP_FEATURE(member, name, kind)                                        \
  out->contrast.member = sp_get_log_bucket (out->successors[0].member)        \
                         - sp_get_log_bucket (out->successors[1].member);
#include "predictor/features/contrast-features.def"
#undef SP_FEATURE
}

/* Compute the FEATURES of edge E, which leaves a switch.  */
static void
compute_case_features (const struct sp_function_analysis *analysis, int e,
                       union sp_features *features)
{
  const struct sp_edge *edge = &analysis->graph->cfg.edges[e];
  const struct sp_edge_info *info = &analysis->graph->edge_info[e];
  struct sp_site site = init_site_features (analysis, edge->src, features);
  struct sp_site_features *out = &features->site;

  out->cases = sp_n_succs (site.cfg, edge->src);
  out->case_values = SP_MIN (info->n_values, SP_MAX_FEATURE_VALUE);
  out->case_low = SP_CLAMP (info->low_value, -SP_MAX_FEATURE_VALUE,
                            SP_MAX_FEATURE_VALUE);
  out->case_position
      = 100 * (e - site.cfg->first_succ[edge->src]) / out->cases;
  out->is_default = edge->kind == SP_EDGE_DEFAULT;
  sp_compute_successor_features (&site, e, SP_NONE, &out->successors[0]);
}

void
sp_compute_edge_features (const struct sp_function_analysis *analysis, int e,
                          union sp_features *features)
{
  int block = analysis->graph->cfg.edges[e].src;

  if (sp_branch_p (&analysis->graph->cfg, block))
    sp_compute_branch_features (analysis, block, features);
  else
    compute_case_features (analysis, e, features);
}
