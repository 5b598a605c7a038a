/* Detection of if-conversion candidates.

   A branch is a candidate if its paths reconverge within a few blocks, all of
   which could be executed speculatively.  A forward search from each branch
   visits blocks in topological order until one is left.  The search is
   bounded, so the analysis is linear.

   The result overapproximates what GCC converts: a false positive costs a
   little speed, but a false negative may leak a secret through a jump.  Before
   the loop passes, inlining, scalar replacement and store motion may still
   remove any load or store, and the vectorizer may mask it.  After them, an
   arm that accesses memory needs its jump, unless another arm does too and the
   accesses can be merged.  After the vectorizer, that already holds for a
   store whose address varies in its loop, which no later pass removes.  */

#include "ir/analysis/ifcvt-candidates.h"

#include "support/memory.h"

#include <stdlib.h>

/* These bound what GCC can convert.  They are not parameters, because lower
   values would break the constant-time guarantee.  */
enum
{
  MAX_ARMS = 16,

  /* GCC converts about ten instructions, but later passes may shrink a larger
     region to that.  */
  MAX_SIZE = 40
};

/* What prevents speculation, in increasing order of severity.  */
enum side_effect
{
  NO_SIDE_EFFECT,
  ACCESSES_MEMORY,
  STORES_TO_VARYING_ADDRESS,
  NEEDS_JUMP
};

/* Whether STMT is a store, not to a local variable, whose address is computed
   in its innermost loop.  */
static bool
varying_store_p (const struct sp_graph *graph, const struct sp_stmt *stmt)
{
  int header = graph->cfg.block_info[stmt->block].loop;

  if (stmt->opcode != SP_OP_STORE || (stmt->flags & SP_STMT_LOCAL)
      || header == SP_NONE)
    return false;
  for (int i = 1; i < stmt->n_operands; i++)
    {
      const struct sp_stmt *def
          = sp_get_def_stmt (graph, sp_get_operand (graph, stmt, i));

      if (def && sp_in_loop_p (&graph->cfg, def->block, header))
        return true;
    }
  return false;
}

static enum side_effect
get_stmt_side_effect (const struct sp_graph *graph, const struct sp_stmt *stmt,
                      enum sp_pipeline_position position)
{
  switch (stmt->opcode)
    {
    case SP_OP_CALL:
      if (stmt->detail == SP_CALLEE_INTRINSIC)
        return NO_SIDE_EFFECT;
      return position == SP_BEFORE_INLINING && (stmt->flags & SP_STMT_READONLY)
                     && stmt->callee_size <= MAX_SIZE
                 ? NO_SIDE_EFFECT
                 : NEEDS_JUMP;
    case SP_OP_LOAD:
    case SP_OP_STORE:
      if (stmt->flags & SP_STMT_VOLATILE)
        return NEEDS_JUMP;
      if (varying_store_p (graph, stmt))
        return STORES_TO_VARYING_ADDRESS;
      return stmt->flags & SP_STMT_MAY_TRAP
                     || (stmt->opcode == SP_OP_STORE
                         && !(stmt->flags & SP_STMT_LOCAL))
                 ? ACCESSES_MEMORY
                 : NO_SIDE_EFFECT;
    case SP_OP_ASM:
      return stmt->flags & SP_STMT_VOLATILE ? NEEDS_JUMP : NO_SIDE_EFFECT;
    case SP_OP_RETURN:
    case SP_OP_JUMP:
      return NEEDS_JUMP;
    default:
      return NO_SIDE_EFFECT;
    }
}

static enum side_effect
get_block_side_effect (const struct sp_graph *graph, int block,
                       enum sp_pipeline_position position)
{
  enum side_effect result = NO_SIDE_EFFECT;

  SP_FOR_EACH_STMT (stmt, graph, block)
    {
      enum side_effect effect = get_stmt_side_effect (graph, stmt, position);
      result = SP_MAX (result, effect);
    }
  return result;
}

/* The state of the search from one branch.  */
struct search
{
  /* The blocks reached so far, in topological order.  The first N_ARMS have
     been visited, and the others form the frontier.  */
  int blocks[MAX_ARMS + 1];
  int n_blocks, n_arms;

  /* The loop header that a path has reached by a back edge, or SP_NONE.  */
  int header;
};

/* Add the successors of BLOCK to the frontier of SEARCH.  Return false if they
   rule out a candidate.  */
static bool
add_successors (struct search *search, const struct sp_cfg *cfg, int block)
{
  const struct sp_block_info *info = cfg->block_info;

  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      int dest = cfg->edges[e].dest, i = search->n_arms;

      if (!sp_normal_edge_p (&cfg->edges[e]))
        return false;
      if (sp_retreating_edge_p (cfg, e))
        {
          if (search->header != SP_NONE && search->header != dest)
            return false;
          search->header = dest;
          continue;
        }
      while (i < search->n_blocks
             && info[search->blocks[i]].rank < info[dest].rank)
        i++;
      if (i < search->n_blocks && search->blocks[i] == dest)
        continue;
      if (search->n_blocks > MAX_ARMS)
        return false;
      for (int j = search->n_blocks++; j > i; j--)
        search->blocks[j] = search->blocks[j - 1];
      search->blocks[i] = dest;
    }
  return sp_n_succs (cfg, block) > 0;
}

/* Whether the block TEST ends in a candidate.  If so, SEARCH has its arms.
   SIDE_EFFECTS is indexed by block.  */
static bool
candidate_p (const struct sp_graph *graph, int test, const char *side_effects,
             enum sp_pipeline_position position, struct search *search)
{
  int size = 0, n_memory_arms = 0;
  bool has_varying_store = false;

  *search = (struct search){ .header = SP_NONE };
  if (!add_successors (search, &graph->cfg, test))
    return false;

  /* The paths have reconverged when they are all at one block of the frontier,
     or all at the loop header.  */
  while (search->n_blocks - search->n_arms > (search->header == SP_NONE))
    {
      int arm = search->blocks[search->n_arms++];

      size += graph->blocks[arm].size;
      n_memory_arms += side_effects[arm] != NO_SIDE_EFFECT;
      has_varying_store |= side_effects[arm] == STORES_TO_VARYING_ADDRESS;
      if (size > MAX_SIZE || side_effects[arm] == NEEDS_JUMP
          || sp_loop_header_p (&graph->cfg, arm)
          || !add_successors (search, &graph->cfg, arm))
        return false;
    }
  return n_memory_arms != 1
         || position
                < (has_varying_store ? SP_AFTER_VECTORIZER : SP_AFTER_LOOPS);
}

char *
sp_find_ifcvt_candidates (const struct sp_graph *graph,
                          enum sp_pipeline_position position)
{
  const struct sp_cfg *cfg = &graph->cfg;
  char *roles = SP_NEW (char, cfg->n_blocks);
  char *side_effects = SP_NEW (char, cfg->n_blocks);
  struct search search;

  for (int b = 0; b < cfg->n_blocks; b++)
    side_effects[b] = (char)get_block_side_effect (graph, b, position);
  for (int i = 0; i < cfg->n_reachable; i++)
    {
      int test = cfg->order[i];
      if (sp_n_succs (cfg, test) < 2
          || !candidate_p (graph, test, side_effects, position, &search))
        continue;
      roles[test] |= SP_IFCVT_TEST;
      for (int j = 0; j < search.n_arms; j++)
        roles[search.blocks[j]]
            |= SP_IFCVT_ARM
               | (sp_n_succs (cfg, search.blocks[j]) > 1 ? SP_IFCVT_TEST : 0);
    }
  free (side_effects);
  return roles;
}
