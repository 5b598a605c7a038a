/* Extraction of the features of a compared value: its definition, the
   expression and the loop-carried variable behind it, and its uses.  Each
   function adds its part to OUT.  */

#include "predictor/features/value-features.h"

#include "predictor/features/callee-summaries.h"
#include "predictor/features/expression-tree.h"
#include "support/memory.h"

/* Add the initial value and the update of PHI, which is in a loop header.  */
static void
add_loop_carried_features (const struct sp_site *site,
                           const struct sp_stmt *phi,
                           struct sp_value_features *out)
{
  int i = 0;

  out->is_loop_carried = phi->block == site->loop ? 2 : 1;
  if (phi->n_operands > SP_MAX_SCANNED)
    return;
  SP_FOR_EACH_PRED (e, site->cfg, phi->block)
    {
      const struct sp_operand *operand
          = sp_get_stripped_operand (site->graph, phi, i++);
      const struct sp_stmt *def = sp_get_def_stmt (site->graph, operand);

      if (!sp_back_edge_p (site->cfg, e))
        {
          out->initial_kind = operand->kind;
          out->initial_value = sp_get_constant_feature (operand);
        }
      else if (def)
        {
          out->update_opcode = def->opcode;
          if (def->n_operands == 2)
            out->update_step = sp_get_constant_feature (
                sp_get_operand (site->graph, def, 1));
        }
    }
}

static bool
loop_header_phi_p (const struct sp_site *site, const struct sp_stmt *stmt)
{
  return stmt && stmt->opcode == SP_OP_PHI
         && sp_loop_header_p (site->cfg, stmt->block);
}

/* Return true if SITE is in a loop that does not contain DEF.  A null DEF, as
   for a constant or a parameter, is outside.  */
static bool
outside_loop_p (const struct sp_site *site, const struct sp_stmt *def)
{
  return site->loop != SP_NONE
         && (!def || !sp_in_loop_p (site->cfg, def->block, site->loop));
}

/* Return the identifier classes of OPERAND's name and of the name in its
   definition.  OPERAND may be null.  */
static uint32_t
get_operand_classes (const struct sp_site *site,
                     const struct sp_operand *operand)
{
  const struct sp_stmt *def = sp_get_def_stmt (site->graph, operand);

  if (!operand)
    return 0;
  return sp_get_name_classes (site->analysis, operand->name)
         | (def ? sp_get_name_classes (site->analysis, def->name) : 0);
}

/* Add the function's accesses to the variable or field that LOAD reads.  */
static void
add_memory_features (const struct sp_site *site, const struct sp_stmt *load,
                     struct sp_value_features *out)
{
  const struct sp_name_accesses *accesses
      = &site->analysis->accesses[load->name];

  out->loads = accesses->n_loads;
  out->stores = accesses->n_stores;
  for (int i = 0, s = accesses->first_store;
       s != SP_NONE && i < SP_MAX_SCANNED;
       i++, s = site->analysis->next_store[s])
    {
      const struct sp_stmt *store = &site->graph->stmts[s];
      int32_t value = sp_get_constant_feature (
          sp_get_stripped_operand (site->graph, store, 0));

      out->zero_stores += value == 0;
      out->nonzero_constant_stores
          += value != 0 && value != SP_FEATURE_MISSING;
      out->loop_stores
          += site->loop != SP_NONE && !outside_loop_p (site, store);
    }
}

/* Add the features of the expression tree of ROOT, and return the identifier
   classes of the names in it.  */
static uint32_t
add_expression_features (const struct sp_site *site,
                         const struct sp_operand *root,
                         struct sp_value_features *out)
{
  struct sp_expression_tree tree;
  uint32_t classes = 0;

  sp_build_expression_tree (&tree, site->graph, root, 1);
  out->subexpressions = tree.n_nodes - 1;
  for (int i = tree.n_nodes - 1; i >= 0; i--)
    {
      const struct sp_operand *operand = tree.nodes[i].operand;
      const struct sp_stmt *def = sp_get_def_stmt (site->graph, operand);

      classes |= get_operand_classes (site, operand);
      out->comparisons += def && def->opcode == SP_OP_COMPARE;
      if (tree.nodes[i].children[0]
          || sp_get_constant_feature (operand) != SP_FEATURE_MISSING)
        continue;
      out->leaf_bits = operand->bits;
      out->leaf_opcode = def ? def->opcode : 0;
      out->leaf_detail = def ? def->detail : 0;
      out->varying_leaves
          += site->loop != SP_NONE && !outside_loop_p (site, def);
    }
  return classes;
}

/* Add the features of DEF, which defines the value.  */
static void
add_definition_features (const struct sp_site *site, const struct sp_stmt *def,
                         struct sp_value_features *out)
{
  const struct sp_callee_summary *callee
      = sp_get_callee_summary (site->analysis, def);

  out->opcode = def->opcode;
  out->detail = def->detail;
  out->flags = def->flags;
  out->callee_size = def->callee_size;
  out->in_block = def->block == site->block;
  if (def->opcode == SP_OP_LOAD && def->name != SP_NONE)
    add_memory_features (site, def, out);
  if (def->opcode == SP_OP_CALL)
    {
      out->arguments = def->n_operands;
      for (int i = 0; i < SP_MIN (def->n_operands, SP_MAX_SCANNED); i++)
        out->string_arguments
            += sp_get_operand (site->graph, def, i)->kind == SP_OPERAND_STRING;
    }
  if (callee)
    {
      out->callee_loops = callee->body.loops;
      out->returns_zero = callee->return_percentages[SP_RETURN_ZERO];
      out->returns_positive = callee->return_percentages[SP_RETURN_POSITIVE];
      out->returns_negative = callee->return_percentages[SP_RETURN_NEGATIVE];
    }
}

/* Add the counts of the uses of VALUE.  */
static void
add_use_features (const struct sp_site *site, const struct sp_operand *value,
                  struct sp_value_features *out)
{
  int n_uses;
  const int *uses = sp_get_operand_uses (site, value, &n_uses);

  out->uses = n_uses;
  for (int i = 0; i < n_uses; i++)
    {
      enum sp_opcode use = site->analysis->graph->stmts[uses[i]].opcode;

      out->tests += use == SP_OP_BRANCH || use == SP_OP_COMPARE;
      out->index_uses += use == SP_OP_MULTIPLY || use == SP_OP_POINTER_PLUS;
      out->address_uses += use == SP_OP_LOAD;
    }
}

void
sp_compute_value_features (const struct sp_site *site,
                           const struct sp_operand *operand,
                           struct sp_value_features *out)
{
  const struct sp_graph *graph = site->graph;
  const struct sp_operand *value = sp_strip_conversions (graph, operand);
  const struct sp_stmt *def = sp_get_def_stmt (graph, value);
  const struct sp_operand *op0 = sp_get_stripped_operand (graph, def, 0);
  const struct sp_operand *op1 = sp_get_stripped_operand (graph, def, 1);
  const struct sp_stmt *op0_def = sp_get_def_stmt (graph, op0);
  const struct sp_stmt *op1_def = sp_get_def_stmt (graph, op1);
  bool is_arithmetic
      = def && def->opcode != SP_OP_LOAD && def->opcode != SP_OP_CALL;

  add_use_features (site, value, out);
  out->kind = value->kind;
  out->constant = sp_get_constant_feature (value);
  out->min_bits = SP_MIN (value->bits, operand->bits);
  out->op1_constant = op1 ? sp_get_constant_feature (op1) : SP_FEATURE_MISSING;
  out->initial_value = out->update_step = SP_FEATURE_MISSING;
  if (value->kind == SP_OPERAND_INTEGER)
    out->constant_bucket = sp_get_log_bucket (value->value);
  if (value->kind == SP_OPERAND_PARAMETER)
    out->parameter_position
        = (int32_t)SP_CLAMP (value->value, 0, SP_MAX_PARAMETERS) + 1;
  if (op1 && op1->kind == SP_OPERAND_INTEGER && op1->value)
    {
      out->op1_popcount = __builtin_popcountll (op1->value);
      out->op1_trailing_zeros = __builtin_ctzll (op1->value);
    }
  if (def)
    add_definition_features (site, def, out);
  out->op0_kind = op0 ? (int)op0->kind : SP_NONE;
  if (op0_def)
    {
      out->op0_opcode = op0_def->opcode;
      out->op0_detail = op0_def->detail;
      out->op0_flags = op0_def->flags;
    }
  out->op1_opcode = op1_def ? op1_def->opcode : 0;
  out->is_invariant
      = outside_loop_p (site, def)
            ? 2
            : outside_loop_p (site, op0_def) && outside_loop_p (site, op1_def);
  if (loop_header_phi_p (site, def) || loop_header_phi_p (site, op0_def))
    add_loop_carried_features (
        site, loop_header_phi_p (site, def) ? def : op0_def, out);

  sp_set_class_features (
      out->name_classes,
      add_expression_features (site, operand, out)
          | (is_arithmetic ? get_operand_classes (site, op0) : 0));
}
