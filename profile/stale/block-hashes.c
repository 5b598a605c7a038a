/* Block hashes, computed by hash-based value numbering in O(statements).  A
   hash omits what unrelated edits, optimization levels and compiler versions
   tend to change: line numbers, the order of statements and operands, copies,
   conversions, and the names of local variables.  Profiles store the hashes,
   so a change here prevents the matching of existing profiles.  */

#include "profile/stale/block-hashes.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  HASH_LIMIT = 1 << 22
};

struct hasher
{
  const struct sp_graph *graph;

  /* Indexed by statement: a hash of its value.  The hashes of a comparison and
     its inverse differ only in the lowest bit.  */
  uint64_t *values;
  bool *is_comparison;
};

static uint64_t
hash_name (const struct sp_graph *graph, uint64_t hash, int name)
{
  return sp_hash_string (hash, name == SP_NONE ? "" : graph->names[name]);
}

static uint64_t
hash_integer (uint64_t value)
{
  return sp_hash_combine (SP_OPERAND_INTEGER, value);
}

static uint64_t
hash_operand (const struct hasher *hasher, const struct sp_operand *operand)
{
  if (operand->kind == SP_OPERAND_RESULT)
    return hasher->values[operand->value];
  if (operand->kind == SP_OPERAND_INTEGER)
    return hash_integer (operand->value);
  return hash_name (hasher->graph, operand->kind, operand->name);
}

static bool
comparison_p (const struct hasher *hasher, const struct sp_operand *operand)
{
  return operand->kind == SP_OPERAND_RESULT
         && hasher->is_comparison[operand->value];
}

/* Hash the comparison STMT, canonicalized to A == B, A < B or the inverse of
   one of them.  */
static uint64_t
hash_comparison (const struct hasher *hasher, const struct sp_stmt *stmt)
{
  const struct sp_operand *left = sp_get_operand (hasher->graph, stmt, 0);
  const struct sp_operand *right = left + 1;
  uint64_t a = hash_operand (hasher, left), b = hash_operand (hasher, right);
  bool inverted = stmt->detail % 2,
       constant = right->kind == SP_OPERAND_INTEGER;
  int code = stmt->detail - inverted;
  uint64_t hash;

  if (code == SP_EQUAL && constant && right->value == 0
      && comparison_p (hasher, left))
    return a ^ !inverted;
  if (code == SP_GREATER && constant)
    {
      hash = sp_hash_combine (sp_hash_combine (SP_LESS, a),
                              hash_integer ((uint64_t)right->value + 1));
      inverted = !inverted;
    }
  else if (code == SP_GREATER)
    hash = sp_hash_combine (sp_hash_combine (SP_LESS, b), a);
  else if (code == SP_LESS)
    hash = sp_hash_combine (sp_hash_combine (SP_LESS, a), b);
  else
    hash = sp_hash_combine (code, a + b);
  return hash << 1 | inverted;
}

/* Return true if STMT's value is its first operand.  */
static bool
transparent_p (const struct sp_stmt *stmt)
{
  return stmt->n_operands > 0
         && (stmt->opcode == SP_OP_COPY || stmt->opcode == SP_OP_CONVERT
             || (stmt->flags & SP_STMT_EXPECT));
}

/* Return true if operand I contributes to STMT's hash.  Addresses and
   nonconstant call arguments do not, since inlining changes them.  */
static bool
significant_operand_p (const struct sp_graph *graph,
                       const struct sp_stmt *stmt, int i)
{
  enum sp_operand_kind kind = sp_get_operand (graph, stmt, i)->kind;

  if (stmt->opcode == SP_OP_CALL)
    return kind == SP_OPERAND_STRING || kind == SP_OPERAND_INTEGER;
  if (stmt->opcode == SP_OP_STORE)
    return i == 0;
  return stmt->opcode != SP_OP_LOAD && stmt->opcode != SP_OP_PHI
         && stmt->opcode != SP_OP_RETURN;
}

static uint64_t
hash_operation (const struct hasher *hasher, const struct sp_stmt *stmt)
{
  uint64_t operands = 0;

  for (int i = 0; i < stmt->n_operands; i++)
    if (significant_operand_p (hasher->graph, stmt, i))
      operands
          += hash_operand (hasher, sp_get_operand (hasher->graph, stmt, i));
  return sp_hash_combine (hash_name (hasher->graph, stmt->opcode, stmt->name),
                          operands);
}

static void
hash_stmt (struct hasher *hasher, const struct sp_stmt *stmt)
{
  const struct sp_graph *graph = hasher->graph;
  ptrdiff_t s = stmt - graph->stmts;

  if (transparent_p (stmt))
    {
      const struct sp_operand *operand = sp_get_operand (graph, stmt, 0);
      hasher->values[s] = hash_operand (hasher, operand);
      hasher->is_comparison[s] = comparison_p (hasher, operand);
    }
  else if (stmt->opcode == SP_OP_BRANCH || stmt->opcode == SP_OP_COMPARE)
    {
      hasher->values[s] = hash_comparison (hasher, stmt);
      hasher->is_comparison[s] = true;
    }
  else
    hasher->values[s] = hash_operation (hasher, stmt);
}

/* Reduce HASH to a positive number that is short enough for a text file.  */
static int
reduce_hash (uint64_t hash)
{
  return (int)(hash % (HASH_LIMIT - 1)) + 1;
}

static void
hash_block (struct hasher *hasher, int b, struct sp_record_block *block)
{
  uint64_t code = 0;

  SP_FOR_EACH_STMT (stmt, hasher->graph, b)
    {
      hash_stmt (hasher, stmt);

      uint64_t value = hasher->values[stmt - hasher->graph->stmts];
      if (stmt->opcode == SP_OP_BRANCH)
        block->test = 2 * reduce_hash (value >> 1) + (int)(value & 1);
      else if (stmt->opcode == SP_OP_SWITCH || stmt->opcode == SP_OP_JUMP)
        block->test = 2 * reduce_hash (value);
      else if (!transparent_p (stmt) && stmt->opcode != SP_OP_PHI
               && stmt->opcode != SP_OP_COMPARE)
        code += value;
    }
  block->code = code ? reduce_hash (code) : 0;
}

void
sp_hash_blocks (const struct sp_graph *graph, struct sp_record_block *blocks)
{
  struct hasher hasher = { graph, SP_NEW (uint64_t, graph->n_stmts),
                           SP_NEW (bool, graph->n_stmts) };

  /* In this order, each definition precedes all its uses other than PHIs.  */
  for (int i = 0; i < graph->cfg.n_reachable; i++)
    hash_block (&hasher, graph->cfg.order[i], &blocks[graph->cfg.order[i]]);
  blocks[SP_ENTRY].code = 1;
  free (hasher.values);
  free (hasher.is_comparison);
}
