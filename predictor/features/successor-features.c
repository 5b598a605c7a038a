/* Extraction of the features of a successor edge: what the code after it
   contains, and what that code does with the compared values.
   successor-features.def defines "first block", "region" and "join".  Each
   function adds its part to OUT.  */

#include "predictor/features/successor-features.h"

#include "predictor/features/callee-summaries.h"
#include "support/memory.h"

/* What a successor assigns to a compared value.  Models depend on these
   numbers.  */
enum update_kind
{
  UPDATE_ZERO = 1,
  UPDATE_CONSTANT,
  UPDATE_OTHER_OPERAND,
  UPDATE_INCREMENT,
  UPDATE_ARITHMETIC,
  UPDATE_UNKNOWN,
  N_UPDATE_KINDS
};

/* Return a category for the assignment of NEW_VALUE to SITE's operand I, which
   combines I with an update_kind.  */
static int
classify_update (const struct sp_site *site, int i,
                 const struct sp_operand *new_value)
{
  const struct sp_graph *graph = site->graph;
  const struct sp_stmt *def = sp_get_def_stmt (graph, new_value);
  const struct sp_operand *step = sp_get_stripped_operand (graph, def, 1);
  enum update_kind kind = UPDATE_UNKNOWN;

  if (sp_get_constant_feature (new_value) != SP_FEATURE_MISSING)
    kind = new_value->value ? UPDATE_CONSTANT : UPDATE_ZERO;
  else if (sp_likely_same_value_p (graph, new_value, site->values[!i]))
    kind = UPDATE_OTHER_OPERAND;
  else if (step && def->opcode != SP_OP_CALL && def->opcode != SP_OP_PHI
           && sp_likely_same_value_p (graph,
                                      sp_get_stripped_operand (graph, def, 0),
                                      site->values[i]))
    kind = sp_get_constant_feature (step) > 0
                   && def->opcode <= SP_OP_POINTER_PLUS
               ? UPDATE_INCREMENT
               : UPDATE_ARITHMETIC;
  return i * N_UPDATE_KINDS + (int)kind;
}

/* Add the features of ARGUMENT, which this successor passes to PHI, relative
   to PHI's other arguments.  */
static void
add_phi_argument_features (const struct sp_site *site,
                           const struct sp_stmt *phi,
                           const struct sp_operand *argument,
                           struct sp_successor_features *out)
{
  const struct sp_graph *graph = site->graph;
  bool is_constant = sp_get_constant_feature (argument) != SP_FEATURE_MISSING;
  bool is_first_constant = is_constant && out->phi_constants++ == 0;
  const struct sp_stmt *def = sp_get_def_stmt (graph, argument);

  if (is_first_constant)
    out->phi_constant = sp_get_constant_feature (argument);
  out->modified_phis += is_constant
                        || (def && def->block != site->block
                            && sp_dominates_p (&site->analysis->dominators,
                                               site->block, def->block));
  for (int i = 0; i < 2; i++)
    if (sp_likely_same_value_p (graph, argument, site->values[i]))
      out->phi_value_mask |= 1 << i;
  for (int j = 0; j < SP_MIN (phi->n_operands, SP_MAX_SCANNED); j++)
    {
      const struct sp_operand *other_argument
          = sp_get_stripped_operand (graph, phi, j);

      out->phi_constant_occurrences
          += is_first_constant && other_argument->kind == argument->kind
             && other_argument->value == argument->value;
      for (int i = 0; i < 2; i++)
        if (sp_likely_same_value_p (graph, other_argument, site->values[i])
            && !sp_likely_same_value_p (graph, argument, site->values[i]))
          out->phi_update = classify_update (site, i, argument);
    }
}

/* Follow the straight-line path from edge E, and add the features of its
   join.  */
static void
add_join_features (const struct sp_site *site, int e,
                   struct sp_successor_features *out)
{
  const struct sp_cfg *cfg = site->cfg;

  out->phi_constant = SP_FEATURE_MISSING;
  for (int i = 0; sp_n_preds (cfg, cfg->edges[e].dest) == 1; i++)
    {
      out->returns |= cfg->edges[e].dest == SP_EXIT;
      e = sp_get_unconditional_successor (cfg, cfg->edges[e].dest);
      if (e == SP_NONE || i == SP_MAX_WALK_LENGTH)
        return;
    }

  int join = cfg->edges[e].dest, pred_index = sp_get_pred_index (cfg, e),
      n_scanned = 0;
  const struct sp_stmt *last = sp_get_last_stmt (site->graph, join);

  out->returns = join == SP_EXIT || (last && last->opcode == SP_OP_RETURN);
  out->join_preds = sp_n_preds (cfg, join);
  out->enters_loop |= sp_loop_header_p (cfg, join) && !sp_back_edge_p (cfg, e);
  if (sp_back_edge_p (cfg, e))
    out->is_back_edge = SP_MAX (out->is_back_edge, 1);
  SP_FOR_EACH_STMT (phi, site->graph, join)
    {
      if (phi->opcode != SP_OP_PHI || n_scanned++ == SP_MAX_SCANNED)
        break;
      add_phi_argument_features (
          site, phi, sp_get_stripped_operand (site->graph, phi, pred_index),
          out);
    }
}

/* Add the uses of SITE's left operand in the blocks that HEAD dominates.  */
static void
add_use_features (const struct sp_site *site, int head,
                  struct sp_successor_features *out)
{
  int n_uses;
  const int *uses = sp_get_operand_uses (site, site->values[0], &n_uses);

  for (int i = 0; i < n_uses; i++)
    {
      const struct sp_stmt *use = &site->graph->stmts[uses[i]];
      if (!sp_dominates_p (&site->analysis->dominators, head, use->block))
        continue;
      if (use->opcode == SP_OP_LOAD)
        out->load_uses++;
      else if (use->opcode == SP_OP_CALL)
        out->call_uses++;
      else if (use->opcode == SP_OP_STORE)
        out->store_uses++;
      else if (use->opcode != SP_OP_BRANCH)
        out->other_uses++;
    }
}

static void
add_call_features (const struct sp_site *site, const struct sp_stmt *call,
                   struct sp_successor_features *out)
{
  const struct sp_callee_summary *callee
      = sp_get_callee_summary (site->analysis, call);

  out->callee_kind = call->detail + 1;
  out->callee_size = call->callee_size;
  if (callee)
    {
      out->callee_loops = callee->body.loops;
      out->callee_strings = callee->body.strings;
      out->callee_noreturn_calls = callee->body.noreturn_calls;
    }
}

/* Add the label and the first call of BLOCK.  */
static void
add_first_block_features (const struct sp_site *site, int block,
                          struct sp_successor_features *out)
{
  int n_scanned = 0;

  out->has_label = site->graph->blocks[block].label != SP_NONE;
  SP_FOR_EACH_STMT (stmt, site->graph, block)
    {
      if (n_scanned++ == SP_MAX_SCANNED)
        break;
      if (stmt->opcode == SP_OP_CALL && !out->callee_kind)
        add_call_features (site, stmt, out);
    }
}

/* If SITE's operand I comes from a load, add the first store to the same name
   in the blocks that HEAD dominates.  */
static void
add_store_features (const struct sp_site *site, int head, int i,
                    struct sp_successor_features *out)
{
  const struct sp_function_analysis *analysis = site->analysis;
  const struct sp_stmt *load = sp_get_def_stmt (site->graph, site->values[i]);

  /* A flag or a counter is often tested through a mask or an addition.  */
  bool is_indirect
      = load && load->opcode != SP_OP_LOAD && load->opcode != SP_OP_PHI;
  if (is_indirect)
    load = sp_get_def_stmt (site->graph,
                            sp_get_stripped_operand (site->graph, load, 0));
  if (!load || load->opcode != SP_OP_LOAD || load->name == SP_NONE)
    return;
  for (int n_scanned = 0, s = analysis->accesses[load->name].first_store;
       s != SP_NONE && n_scanned < SP_MAX_SCANNED;
       n_scanned++, s = analysis->next_store[s])
    {
      const struct sp_stmt *store = &site->graph->stmts[s];
      const struct sp_operand *value
          = sp_get_stripped_operand (site->graph, store, 0);
      const struct sp_stmt *def = sp_get_def_stmt (site->graph, value);

      if (!sp_dominates_p (&analysis->dominators, head, store->block))
        continue;
      out->overwritten_mask |= 1 << i;
      if (is_indirect)
        out->indirect_update_opcode = def ? def->opcode : SP_OP_COPY;
      else
        out->store_update = classify_update (site, i, value);
      return;
    }
}

/* Return true if BLOCK ends in a two-way branch with an edge to TARGET, as the
   operands of && and || do.  */
static bool
branches_to_p (const struct sp_site *site, int block, int target)
{
  if (sp_branch_p (site->cfg, block))
    SP_FOR_EACH_SUCC (e, site->cfg, block)
      if (sp_get_forwarded_dest (site->graph, e) == target)
        return true;
  return false;
}

/* Return how many consecutive branches, from BLOCK on, have an edge to
   TARGET.  */
static int
get_short_circuit_length (const struct sp_site *site, int block, int target)
{
  int length = 0;

  for (; length < SP_MAX_WALK_LENGTH && branches_to_p (site, block, target);
       length++)
    {
      int e = site->cfg->first_succ[block];
      block = sp_get_forwarded_dest (
          site->graph, e + (sp_get_forwarded_dest (site->graph, e) == target));
    }
  return length;
}

/* Add the bounds of the paths from edge E to SITE's postdominator.  */
static void
add_path_features (const struct sp_site *site, int e,
                   struct sp_successor_features *out)
{
  const struct sp_block_analysis *start
      = &site->analysis->blocks[site->cfg->edges[e].dest];
  int postdominator = site->analysis->postdominators.parent[site->block];

  if (sp_retreating_edge_p (site->cfg, e))
    return;
  out->min_path_size = start->min_path_size;
  out->max_path_size = start->max_path_size;
  out->min_path_calls = start->min_path_calls;
  if (postdominator != SP_NONE
      && site->cfg->block_info[postdominator].loop == site->loop
      && site->cfg->block_info[postdominator].rank
             > site->cfg->block_info[site->block].rank)
    {
      out->min_path_size
          -= site->analysis->blocks[postdominator].min_path_size;
      out->max_path_size
          -= site->analysis->blocks[postdominator].max_path_size;
      out->min_path_calls
          -= site->analysis->blocks[postdominator].min_path_calls;
    }
}

/* Add the features of the blocks that HEAD dominates.  */
static void
add_region_features (const struct sp_site *site, int head,
                     struct sp_successor_features *out)
{
  const struct sp_code_statistics *region
      = &site->analysis->blocks[head].dominated;

  out->blocks = region->blocks;
  out->size = region->size;
  out->loads = region->loads;
  out->stores = region->stores;
  out->calls = region->calls;
  out->indirect_calls = region->indirect_calls;
  out->strings = region->strings;
  out->loops = region->loops;
  out->noreturn_calls = region->noreturn_calls;
  out->recursive_calls = region->recursive_calls;
  add_use_features (site, head, out);
  for (int i = 1; i >= 0; i--)
    add_store_features (site, head, i, out);
}

void
sp_compute_successor_features (const struct sp_site *site, int e,
                               int other_edge,
                               struct sp_successor_features *out)
{
  const struct sp_cfg *cfg = site->cfg;
  const struct sp_function_analysis *analysis = site->analysis;
  int forwarded = sp_skip_forwarders (site->graph, e),
      first = cfg->edges[forwarded].dest;
  int head = cfg->edges[e].dest;
  const struct sp_code_statistics *first_statistics
      = &analysis->blocks[first].self;
  const struct sp_stmt *last = sp_get_last_stmt (site->graph, first);
  int dominator = cfg->block_info[site->block].dominator;

  out->guess = site->graph->edge_info[e].guess;
  out->is_back_edge = 2 * sp_retreating_edge_p (cfg, forwarded);
  out->loops_exited
      = cfg->block_info[site->block].depth - cfg->block_info[head].depth;
  out->postdominates
      = sp_dominates_p (&analysis->postdominators, first, site->block);
  out->has_single_pred = sp_n_preds (cfg, head) == 1;
  out->preds = sp_n_preds (cfg, first);
  out->comes_first
      = other_edge != SP_NONE && head < cfg->edges[other_edge].dest;
  out->first_size = first_statistics->size;
  out->first_calls = first_statistics->calls;
  out->first_stores = first_statistics->stores;
  out->first_strings = first_statistics->strings;
  out->last_opcode = last ? last->opcode : 0;
  out->size_to_return = analysis->blocks[first].size_to_return;
  out->retests_value
      = first != site->block && sp_tests_same_value_p (site, first);
  out->shared_with_dominator
      = dominator != SP_NONE && branches_to_p (site, dominator, first);
  if (other_edge != SP_NONE)
    out->short_circuit_length = get_short_circuit_length (
        site, first, sp_get_forwarded_dest (site->graph, other_edge));
  add_path_features (site, forwarded, out);
  add_join_features (site, e, out);
  add_first_block_features (site, first, out);

  uint32_t classes = out->postdominates ? 0 : first_statistics->name_classes;

  /* The branches of a short-circuit condition share a successor.  */
  if (!out->has_single_pred || sp_n_preds (cfg, first) > 1)
    head = out->postdominates || out->is_back_edge == 2 ? SP_NONE : first;
  if (head != SP_NONE)
    {
      const struct sp_code_statistics *region
          = &analysis->blocks[head].dominated;

      add_region_features (site, head, out);

      /* A region with many calls has names of every class.  */
      if (region->calls <= SP_MAX_WALK_LENGTH)
        classes |= region->name_classes;
    }
  sp_set_class_features (out->name_classes, classes);
}
