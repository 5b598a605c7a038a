/* Tokenization of a function's blocks, switch cases and values.  A categorical
   attribute becomes a hash of its kind and value.  A number becomes an ordinal
   token: a 24-bit hash of the attribute, and the number's logarithmic bucket
   in the low byte.  */

#include "predictor/gnn/tokens.h"

#include "predictor/features/callee-summaries.h"
#include "predictor/features/identifier-classes.h"
#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

/* The kinds of token.  Models store hashes of these values, so a new kind may
   be added only at the end, and none may change its meaning.  */
enum token_kind
{
  /* The roles of names.  Their value is a word's hash or an identifier
     class.  */
  TOKEN_NAME,
  TOKEN_OPERAND_NAME,
  TOKEN_ORIGIN_NAME,
  TOKEN_CLASS_NAME,
  TOKEN_STRING,

  TOKEN_OPCODE,
  TOKEN_STMT_FLAG,
  TOKEN_OPERAND_COUNT,
  TOKEN_OPERAND_KIND,
  TOKEN_OPERAND_BUCKET,
  TOKEN_OPERAND_VALUE,
  TOKEN_RESULT_TYPE,
  TOKEN_USE_COUNT,
  TOKEN_PARAMETER,
  TOKEN_CALLEE,
  TOKEN_BLOCK,
  TOKEN_LOOP,
  TOKEN_FUNCTION,
  TOKEN_FUNCTION_FLAG,
  TOKEN_FEATURE
};

enum
{
  MAX_OPERANDS = 4,        /* Of one statement.  */
  MAX_EXACT_CONSTANT = 256 /* Larger constants get only a bucket.  */
};

struct tokenizer
{
  const struct sp_function_analysis *analysis;
  const struct sp_graph *graph;
  const struct sp_feature_observer *observer;
  struct sp_ragged_array *tokens;
  struct sp_word_hashes *words; /* Indexed by name.  */
};

/* Add the categorical token for VALUE of KIND to the current node.  */
static void
add_token (const struct tokenizer *tokenizer, enum token_kind kind,
           uint64_t value)
{
  sp_append_to_list (tokenizer->tokens,
                     sp_hash_combine ((uint64_t)kind << 56, value) >> 32);
}

/* Add the ordinal token for BUCKET of the attribute with HASH.  The trainer
   smooths the embeddings of adjacent buckets.  */
static void
add_ordinal_token (const struct tokenizer *tokenizer, uint64_t hash,
                   int bucket)
{
  sp_append_to_list (tokenizer->tokens,
                     (uint32_t)(hash >> 40) << 8 | (uint8_t)(bucket + 128));
}

/* Add an ordinal token for each of the COUNT NUMBERS, which are separate
   attributes of KIND.  */
static void
add_numeric_tokens (const struct tokenizer *tokenizer, enum token_kind kind,
                    const int *numbers, int count)
{
  for (int i = 0; i < count; i++)
    add_ordinal_token (tokenizer,
                       sp_hash_combine (kind, sp_hash_combine (i, 0)),
                       sp_get_log_bucket (numbers[i]));
}

#define ADD_NUMERIC_TOKENS(tokenizer, kind, ...)                              \
  add_numeric_tokens (tokenizer, kind, (const int[]){ __VA_ARGS__ },          \
                      SP_LENGTH (((const int[]){ __VA_ARGS__ })))

/* Add a token of KIND for each set bit in BITS.  */
static void
add_flag_tokens (const struct tokenizer *tokenizer, enum token_kind kind,
                 uint32_t bits)
{
  for (; bits; bits &= bits - 1)
    add_token (tokenizer, kind, __builtin_ctz (bits));
}

/* Add tokens of the kind ROLE for the words and the identifier classes of
   NAME, unless that is SP_NONE.  */
static void
add_name_tokens (const struct tokenizer *tokenizer, enum token_kind role,
                 int name)
{
  if (name == SP_NONE)
    return;
  for (int i = 0; i < tokenizer->words[name].count; i++)
    add_token (tokenizer, role, tokenizer->words[name].hashes[i]);
  add_flag_tokens (tokenizer, role, tokenizer->analysis->name_classes[name]);
}

/* Return the bucket of PROBABILITY.  The buckets are as fine near 1 as near
   0.  */
static int
get_probability_bucket (int32_t probability)
{
  const int resolution = 4096,
            half_bucket = sp_get_log_bucket (SP_PROB_BASE / 2 / resolution);

  return probability > SP_PROB_BASE / 2
             ? 2 * half_bucket + 1
                   - sp_get_log_bucket ((SP_PROB_BASE - probability)
                                        / resolution)
             : sp_get_log_bucket (probability / resolution);
}

/* Add a token for each nonzero feature of edge E, which is canonical successor
   0 of a branch or a switch case.  */
static void
add_feature_tokens (const struct tokenizer *tokenizer, int e)
{
  static uint64_t name_hashes[SP_N_FEATURES];
  bool after_inlining = tokenizer->graph->flags & SP_FUNCTION_AFTER_INLINING;
  union sp_features features;

  sp_compute_edge_features (tokenizer->analysis, e, &features);
  if (tokenizer->observer)
    tokenizer->observer->callback (e, &features, tokenizer->observer->context);
  for (int i = 0; i < SP_N_FEATURES; i++)
    {
      enum sp_feature_kind kind = sp_feature_list[i].kind;

      /* After inlining, the graph's probabilities are not GCC's guesses but an
         earlier prediction, so omit the features that depend on them.  */
      if (features.row[i] == 0 || features.row[i] == SP_FEATURE_MISSING
          || (after_inlining
              && (kind == SP_FEATURE_GUESSED_PROBABILITY
                  || kind == SP_FEATURE_GUESSED_FREQUENCY)))
        continue;
      if (!name_hashes[i])
        name_hashes[i] = sp_hash_string (0, sp_feature_list[i].name);
      if (kind == SP_FEATURE_CATEGORICAL)
        add_token (tokenizer, TOKEN_FEATURE, name_hashes[i] + features.row[i]);
      else
        add_ordinal_token (tokenizer, name_hashes[i],
                           kind == SP_FEATURE_GUESSED_PROBABILITY
                                   || kind == SP_FEATURE_SAMPLED_PROBABILITY
                               ? get_probability_bucket (features.row[i])
                               : sp_get_log_bucket (features.row[i]));
    }
}

/* Add the attributes of the whole function, which go on its entry block.  */
static void
add_function_tokens (const struct tokenizer *tokenizer)
{
  const struct sp_graph *graph = tokenizer->graph;

  add_name_tokens (tokenizer, TOKEN_NAME, graph->name);
  add_name_tokens (tokenizer, TOKEN_CLASS_NAME, graph->scope);
  add_flag_tokens (tokenizer, TOKEN_FUNCTION_FLAG, graph->flags);
  ADD_NUMERIC_TOKENS (
      tokenizer, TOKEN_FUNCTION, graph->call_graph_info.n_callers,
      graph->call_graph_info.call_depth, graph->call_graph_info.call_rate);
}

static void
tokenize_block (const struct tokenizer *tokenizer, int b)
{
  const struct sp_graph *graph = tokenizer->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  const struct sp_block_analysis *info = &tokenizer->analysis->blocks[b];
  double frequency
      = graph->flags & SP_FUNCTION_AFTER_INLINING
            ? -1
            : SP_MIN (tokenizer->analysis->frequency[b] * 256, 1e6);

  ADD_NUMERIC_TOKENS (
      tokenizer, TOKEN_BLOCK, SP_MIN (b, 2), graph->blocks[b].flags,
      info->self.size, info->dominated.size, info->dominated.calls,
      info->dominated.loops, sp_n_preds (cfg, b), sp_n_succs (cfg, b),
      cfg->block_info[b].depth, graph->blocks[b].proven_trips, (int)frequency);
  add_name_tokens (tokenizer, TOKEN_OPERAND_NAME, graph->blocks[b].label);
  if (b == SP_ENTRY)
    add_function_tokens (tokenizer);
  if (sp_loop_header_p (cfg, b))
    ADD_NUMERIC_TOKENS (tokenizer, TOKEN_LOOP, info->loop.size,
                        info->loop.calls, info->loop.loops, info->loop.stores,
                        info->loop.branches, info->loop_exits);
  if (sp_branch_p (cfg, b) && cfg->block_info[b].rank != SP_NONE)
    add_feature_tokens (tokenizer, sp_get_canonical_successor (graph, b, 0));
}

/* Add the tokens of operand I of STMT.  */
static void
add_operand_tokens (const struct tokenizer *tokenizer,
                    const struct sp_stmt *stmt, int i)
{
  const struct sp_operand *operand
      = sp_get_operand (tokenizer->graph, stmt, i);
  uint64_t position_hash
      = sp_hash_combine (stmt->opcode, stmt->opcode == SP_OP_PHI ? 0 : i);

  add_token (tokenizer, TOKEN_OPERAND_KIND,
             position_hash + ((uint64_t)operand->kind << 8) + operand->type);
  if (operand->kind == SP_OPERAND_INTEGER || operand->kind == SP_OPERAND_FLOAT)
    {
      add_ordinal_token (tokenizer,
                         sp_hash_combine (TOKEN_OPERAND_BUCKET, position_hash),
                         sp_get_log_bucket (operand->value));
      if (operand->value >= -2 && operand->value <= MAX_EXACT_CONSTANT)
        add_token (tokenizer, TOKEN_OPERAND_VALUE, operand->value);
    }
  else
    add_name_tokens (tokenizer,
                     operand->kind == SP_OPERAND_STRING ? TOKEN_STRING
                                                        : TOKEN_OPERAND_NAME,
                     operand->name);
}

static void
tokenize_stmt (const struct tokenizer *tokenizer, const struct sp_stmt *stmt)
{
  const struct sp_callee_summary *callee
      = sp_get_callee_summary (tokenizer->analysis, stmt);
  int detail = stmt->opcode == SP_OP_PHI
                   ? sp_loop_header_p (&tokenizer->graph->cfg, stmt->block)
                   : stmt->detail;

  /* The canonical order of the successors already distinguishes a comparison
     from its inverse.  */
  if (stmt->opcode == SP_OP_BRANCH)
    detail &= ~1;
  add_token (tokenizer, TOKEN_OPCODE, (uint64_t)stmt->opcode << 8 | detail);
  add_flag_tokens (tokenizer, TOKEN_STMT_FLAG, stmt->flags);
  add_token (tokenizer, TOKEN_OPERAND_COUNT,
             sp_get_log_bucket (stmt->n_operands));
  for (int i = 0; i < SP_MIN (stmt->n_operands, MAX_OPERANDS); i++)
    add_operand_tokens (tokenizer, stmt, i);
  add_name_tokens (tokenizer, TOKEN_NAME, stmt->name);
  add_name_tokens (tokenizer, TOKEN_CLASS_NAME, stmt->scope);
  add_name_tokens (tokenizer, TOKEN_ORIGIN_NAME, stmt->macro);
  add_name_tokens (tokenizer, TOKEN_ORIGIN_NAME, stmt->origin);
  if (callee)
    ADD_NUMERIC_TOKENS (tokenizer, TOKEN_CALLEE, callee->body.size,
                        callee->body.loops, callee->body.calls,
                        callee->body.stores, callee->body.strings,
                        callee->body.noreturn_calls,
                        callee->return_percentages[SP_RETURN_ZERO] / 10,
                        callee->return_percentages[SP_RETURN_POSITIVE] / 10,
                        callee->return_percentages[SP_RETURN_NEGATIVE] / 10);
}

static void
tokenize_values (const struct tokenizer *tokenizer)
{
  const struct sp_graph *graph = tokenizer->graph;
  const struct sp_function_analysis *analysis = tokenizer->analysis;

  /* The graph has a value's type and name only in the operands that use
     it.  */
  const struct sp_operand **uses
      = SP_NEW (const struct sp_operand *, analysis->n_values);
  for (int s = 0; s < graph->n_stmts; s++)
    for (int i = 0; i < graph->stmts[s].n_operands; i++)
      {
        const struct sp_operand *use
            = sp_get_operand (graph, &graph->stmts[s], i);
        if (sp_get_value_index (graph, use) != SP_NONE)
          uses[sp_get_value_index (graph, use)] = use;
      }

  for (int v = 0; v < analysis->n_values; v++)
    {
      sp_start_list (tokenizer->tokens);
      if (v < graph->n_stmts)
        tokenize_stmt (tokenizer, &graph->stmts[v]);
      else
        add_token (tokenizer, TOKEN_PARAMETER, v - graph->n_stmts);
      if (!uses[v])
        continue;
      add_token (tokenizer, TOKEN_RESULT_TYPE,
                 (uint64_t)uses[v]->bits << 8 | uses[v]->type);
      add_token (tokenizer, TOKEN_USE_COUNT,
                 sp_get_log_bucket (analysis->first_use[v + 1]
                                    - analysis->first_use[v]));
      add_name_tokens (tokenizer, TOKEN_NAME, uses[v]->name);
    }
  free (uses);
}

void
sp_tokenize_function (struct sp_ragged_array *tokens,
                      const struct sp_function_analysis *analysis,
                      const struct sp_feature_observer *observer)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  struct tokenizer tokenizer
      = { analysis, graph, observer, tokens,
          SP_NEW (struct sp_word_hashes, graph->n_names) };

  for (int i = 0; i < graph->n_names; i++)
    sp_hash_words (&tokenizer.words[i], graph->names[i]);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      sp_start_list (tokenizer.tokens);
      tokenize_block (&tokenizer, b);
    }
  for (int e = 0; e < cfg->n_edges; e++)
    if (sp_switch_p (cfg, cfg->edges[e].src))
      {
        sp_start_list (tokenizer.tokens);
        add_feature_tokens (&tokenizer, e);
      }
  tokenize_values (&tokenizer);
  sp_start_list (tokenizer.tokens);
  free (tokenizer.words);
}
