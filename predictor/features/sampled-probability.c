/* Monte Carlo estimation of the probability of a branch condition.

   The condition's expression tree is evaluated on N_SAMPLES fixed samples from
   each of three input distributions.  Bit masks, character ranges and compound
   conditions thus need no rule of their own.  */

#include "predictor/features/sampled-probability.h"

#include "predictor/features/expression-tree.h"
#include "support/hash.h"
#include "support/memory.h"

enum
{
  N_SAMPLES = 64
};

enum input_distribution
{
  INPUT_TEXT,
  INPUT_SMALL_INTEGERS, /* Roughly log-uniform.  */
  INPUT_RANDOM_BITS,
  N_DISTRIBUTIONS
};

/* The values of one node, for each distribution in turn.  */
typedef int64_t sample_vector[N_DISTRIBUTIONS * N_SAMPLES];

/* Return element I of the sample vector of the leaf VARIABLE.  Each variable
   permutes the samples differently.  */
static int64_t
get_input_sample (int i, int variable)
{
  static const char text[N_SAMPLES]
      = "the test, on a Line (of 10) reads its \"data\" = into\nher codes.\t";
  int index = (i * (1 + 6 * variable) + 11 * variable) % N_SAMPLES;

  if (i / N_SAMPLES == INPUT_TEXT)
    return text[index];
  if (i / N_SAMPLES == INPUT_SMALL_INTEGERS)
    return ((4 + index % 4) << index / 4) / 8;
  return (int64_t)sp_hash_combine (variable + 1, i);
}

/* Return the result of comparing A with B by CODE, an sp_comparison_code.  An
   odd code is the inverse of the one before it.  */
static bool
evaluate_comparison (int code, bool is_signed, int64_t a, int64_t b)
{
  int order
      = is_signed ? SP_COMPARE (a, b) : SP_COMPARE ((uint64_t)a, (uint64_t)b);
  bool result = (code & ~1) == SP_EQUAL  ? order == 0
                : (code & ~1) == SP_LESS ? order < 0
                                         : order > 0;

  return result != (code & 1);
}

/* Return the result of STMT for the operands A and B.  */
static int64_t
evaluate_stmt (const struct sp_stmt *stmt, bool is_signed, uint64_t a,
               uint64_t b)
{
  switch (stmt->opcode)
    {
    case SP_OP_ADD:
      return a + b;
    case SP_OP_SUBTRACT:
      return a - b;
    case SP_OP_MULTIPLY:
      return a * b;
    case SP_OP_REMAINDER:
      return b ? a % b : 0;
    case SP_OP_AND:
      return a & b;
    case SP_OP_OR:
      return a | b;
    case SP_OP_XOR:
      return a ^ b;
    case SP_OP_NOT:
      return ~a;
    case SP_OP_COMPARE:
      return evaluate_comparison (stmt->detail, is_signed, a, b);
    default:
      return a;
    }
}

/* Return VALUE truncated to OPERAND's precision, then sign- or
   zero-extended.  */
static int64_t
convert_to_type (const struct sp_operand *operand, int64_t value)
{
  int shift = operand->bits > 0 && operand->bits < 64 ? 64 - operand->bits : 0;
  uint64_t shifted = (uint64_t)value << shift;

  return operand->type == SP_TYPE_SIGNED ? (int64_t)shifted >> shift
                                         : (int64_t)(shifted >> shift);
}

/* Compute VALUES[INDEX] for that node of TREE, from those of its children.  */
static void
evaluate_node (const struct sp_graph *graph,
               const struct sp_expression_tree *tree, int index,
               sample_vector *values)
{
  const struct sp_operand *operand = tree->nodes[index].operand;
  const int *children = tree->nodes[index].children;
  const int64_t *a = values[children[0]], *b = values[children[1]];
  bool is_signed = tree->nodes[children[0]].operand->type == SP_TYPE_SIGNED;
  int variable = 0;

  /* All occurrences of a value get the samples of the first.  */
  while (variable < index
         && !sp_likely_same_value_p (graph, tree->nodes[variable].operand,
                                     operand))
    variable++;
  for (int i = 0; i < N_DISTRIBUTIONS * N_SAMPLES; i++)
    {
      int64_t value;

      if (children[0])
        value = evaluate_stmt (sp_get_def_stmt (graph, operand), is_signed,
                               a[i], b[i]);
      else if (operand->kind == SP_OPERAND_INTEGER)
        value = operand->value;
      else
        value = get_input_sample (i, variable);
      values[index][i] = convert_to_type (operand, value);
    }
}

void
sp_compute_sampled_probabilities (const struct sp_site *site,
                                  struct sp_site_features *out)
{
  const struct sp_stmt *branch = sp_get_last_stmt (site->graph, site->block);
  int32_t *probabilities[N_DISTRIBUTIONS]
      = { &out->probability_on_text, &out->probability_on_small_integers,
          &out->probability_on_random_bits };
  struct sp_expression_tree tree;
  sample_vector values[SP_MAX_EXPRESSION_NODES];

  if (out->type < SP_TYPE_BOOLEAN || out->type > SP_TYPE_UNSIGNED)
    return;
  sp_build_expression_tree (&tree, site->graph,
                            sp_get_operand (site->graph, branch, 0), 2);
  for (int i = tree.n_nodes - 1; i > 1; i--)
    evaluate_node (site->graph, &tree, i, values);
  evaluate_node (site->graph, &tree, 1, values);
  evaluate_node (site->graph, &tree, 0, values);

  bool first_is_true = sp_get_canonical_successor (site->graph, site->block, 0)
                       == site->cfg->first_succ[site->block];
  for (int d = 0; d < N_DISTRIBUTIONS; d++)
    {
      int n_taken = 0;

      for (int i = d * N_SAMPLES; i < (d + 1) * N_SAMPLES; i++)
        n_taken += evaluate_comparison (branch->detail,
                                        out->type == SP_TYPE_SIGNED,
                                        values[0][i], values[1][i])
                   == first_is_true;

      /* Additive smoothing keeps the estimate from being 0 or 1.  */
      *probabilities[d]
          = (2 * n_taken + 1) * SP_PROB_BASE / (2 * N_SAMPLES + 2);
    }
}
