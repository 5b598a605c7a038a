/* Queries on operands and their uses that the feature extractors share.  */

#include "predictor/features/site.h"

#include "support/memory.h"

int32_t
sp_get_constant_feature (const struct sp_operand *operand)
{
  return operand->kind == SP_OPERAND_INTEGER
                 || operand->kind == SP_OPERAND_FLOAT
             ? (int32_t)SP_CLAMP (operand->value, -SP_MAX_FEATURE_VALUE,
                                  SP_MAX_FEATURE_VALUE)
             : SP_FEATURE_MISSING;
}

void
sp_set_class_features (int32_t *features, uint32_t classes)
{
  for (int i = 0; i < SP_N_IDENTIFIER_CLASSES; i++)
    features[i] = (int32_t)(classes >> i & 1);
}

bool
sp_likely_same_value_p (const struct sp_graph *graph,
                        const struct sp_operand *a, const struct sp_operand *b)
{
  if (!a || !b || sp_get_value_index (graph, a) == SP_NONE)
    return false;
  if (sp_get_value_index (graph, a) == sp_get_value_index (graph, b))
    return true;

  const struct sp_stmt *def_a = sp_get_def_stmt (graph, a),
                       *def_b = sp_get_def_stmt (graph, b);
  return def_a && def_b && def_a->opcode == SP_OP_LOAD
         && def_b->opcode == SP_OP_LOAD && def_a->name != SP_NONE
         && def_a->name == def_b->name;
}

bool
sp_tests_same_value_p (const struct sp_site *site, int block)
{
  if (sp_branch_or_switch_p (site->cfg, block))
    for (int i = 0; i < 2; i++)
      if (sp_likely_same_value_p (
              site->graph, site->values[0],
              sp_get_stripped_operand (
                  site->graph, sp_get_last_stmt (site->graph, block), i)))
        return true;
  return false;
}

const int *
sp_get_operand_uses (const struct sp_site *site,
                     const struct sp_operand *operand, int *n_uses)
{
  int value = operand ? sp_get_value_index (site->graph, operand) : SP_NONE;
  const int *first_use = site->analysis->first_use;

  *n_uses = value == SP_NONE ? 0
                             : SP_MIN (first_use[value + 1] - first_use[value],
                                       SP_MAX_SCANNED);
  return value == SP_NONE ? nullptr : site->analysis->uses + first_use[value];
}
