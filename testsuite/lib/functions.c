/* Build test functions.  Each block gets one statement, and a branch or a
   switch on a parameter if its edges need one.  */

#include "testsuite/lib/functions.h"

#include "ir/analysis/frequency.h"
#include "support/memory.h"

#include <stdlib.h>

enum
{
  FIRST_BLOCK = SP_EXIT + 1,

  /* Indexes of names.  */
  FILE_NAME = 0,
  STRCMP_NAME = 1
};

static const struct sp_operand parameter
    = { SP_OPERAND_PARAMETER, SP_TYPE_SIGNED, 32, SP_NONE, 0 };
static const struct sp_operand zero
    = { SP_OPERAND_INTEGER, SP_TYPE_SIGNED, 32, SP_NONE, 0 };

/* Append a statement of size 1, with the operands FIRST and zero.  */
static struct sp_stmt *
add_stmt (struct sp_graph *graph, int block, enum sp_opcode opcode,
          struct sp_operand first)
{
  struct sp_stmt *stmt = SP_APPEND (graph->stmts, graph->n_stmts);

  *stmt = (struct sp_stmt){ .opcode = opcode,
                            .block = block,
                            .size = 1,
                            .first_operand = graph->n_operands,
                            .n_operands = 2 };
  stmt->name = stmt->callee = stmt->scope = stmt->macro = stmt->origin
      = SP_NONE;
  *SP_APPEND (graph->operands, graph->n_operands) = first;
  *SP_APPEND (graph->operands, graph->n_operands) = zero;
  graph->blocks[block].n_stmts++;
  graph->blocks[block].size++;
  return stmt;
}

static void
fill_block (struct sp_graph *graph, int block, char body)
{
  struct sp_operand condition = parameter;
  struct sp_stmt *stmt = add_stmt (graph, block, SP_OP_CALL, parameter);

  switch (body)
    {
    case 'a':
      stmt->opcode = SP_OP_ADD;
      break;
    case 'v':
      stmt->opcode = SP_OP_STORE;
      stmt->flags = SP_STMT_VOLATILE;
      break;
    case 'u':
      stmt->opcode = SP_OP_ASM;
      graph->blocks[block].flags = SP_BLOCK_NO_DUPLICATE;
      break;
    case 'i':
      stmt->detail = SP_CALLEE_INDIRECT;
      break;
    case 's':
      stmt->detail = SP_CALLEE_LIBRARY;
      stmt->name = STRCMP_NAME;
      condition.kind = SP_OPERAND_RESULT;
      condition.value = graph->n_stmts - 1;
      break;
    default:
      CHECK (body == 'c');
    }
  if (sp_branch_or_switch_p (&graph->cfg, block))
    add_stmt (graph, block,
              sp_branch_p (&graph->cfg, block) ? SP_OP_BRANCH : SP_OP_SWITCH,
              condition);
}

/* Return a function with CFG, and take ownership of CFG.  */
static struct test_function
build_function (struct sp_cfg cfg, const double *probability,
                const char *bodies)
{
  struct sp_graph graph
      = { .identity = { .name = sp_copy_string ("function"),
                        .unit = sp_copy_string ("unit.c") },
          .name = SP_NONE,
          .scope = SP_NONE,
          .call_graph_info.number = SP_NONE,
          .cfg = cfg,
          .blocks = SP_NEW (struct sp_block, cfg.n_blocks),
          .edge_info = SP_NEW (struct sp_edge_info, cfg.n_edges) };

  *SP_APPEND (graph.names, graph.n_names) = sp_copy_string ("unit.c");
  *SP_APPEND (graph.names, graph.n_names) = sp_copy_string ("strcmp");
  sp_cfg_index (&graph.cfg);
  for (int b = 0; b < cfg.n_blocks; b++)
    {
      graph.blocks[b] = (struct sp_block){ .first_stmt = graph.n_stmts,
                                           .file = FILE_NAME,
                                           .line = b + 1,
                                           .label = SP_NONE };
      if (b >= FIRST_BLOCK)
        fill_block (&graph, b, bodies[b - FIRST_BLOCK]);
    }
  for (int e = 0; e < cfg.n_edges; e++)
    graph.edge_info[e].guess = (int)(probability[e] * SP_PROB_BASE + 0.5);
  sp_graph_finish (&graph);

  struct sp_function_profile profile = sp_make_guessed_profile (&graph);
  profile.frequency
      = sp_propagate_frequencies (&graph.cfg, profile.probability, nullptr);
  profile.hotness = 1000;
  for (int b = 0; b < cfg.n_blocks; b++)
    profile.confidence[b] = 1;
  CHECK_VALID (sp_verify_graph, &graph);
  CHECK_VALID (sp_verify_function_profile, &graph, &profile);
  return (struct test_function){ graph, profile };
}

struct test_function
parse_function (const char *edges, const char *bodies)
{
  struct sp_cfg cfg = { .n_blocks = FIRST_BLOCK + (int)strlen (bodies) };
  double probability[3 * MAX_BLOCKS] = { 1 };

  sp_cfg_add_edge (&cfg, SP_ENTRY, FIRST_BLOCK, SP_EDGE_UNCONDITIONAL);
  for (char *next = (char *)edges; *next;)
    {
      int src = (int)strtol (next, &next, 10);
      enum sp_edge_kind kind = (enum sp_edge_kind) * next++;
      int e = sp_cfg_add_edge (&cfg, src, (int)strtol (next, &next, 10), kind);

      CHECK (e < SP_LENGTH (probability));
      probability[e] = *next == ':' ? strtod (next + 1, &next) : 1;
    }
  return build_function (cfg, probability, bodies);
}

/* Make one successor edge of most blocks of CFG dominant.  */
static void
bias_probabilities (const struct sp_cfg *cfg, double *probability)
{
  static const double remainders[] = { 1, 0.3, 0.05, 0.001 };

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_n_succs (cfg, b) > 1)
      {
        double remainder = remainders[random_below (SP_LENGTH (remainders))];

        SP_FOR_EACH_SUCC (e, cfg, b)
          probability[e] *= remainder;
        probability[cfg->first_succ[b] + random_below (sp_n_succs (cfg, b))]
            += 1 - remainder;
      }
}

struct test_function
generate_function (void)
{
  static const char letters[] = "aaaaavvvcisu";
  static const double hotness[] = { 0, SP_MIN_HOTNESS, 0.01, 1, 1e3, 1e6 };
  struct sp_cfg cfg = generate_cfg (random_below (2) ? 8 : MAX_BLOCKS, true);
  double *probability = generate_probabilities (&cfg);
  char bodies[MAX_BLOCKS];

  for (int i = 0; i < MAX_BLOCKS; i++)
    bodies[i] = letters[random_below (sizeof letters - 1)];
  bias_probabilities (&cfg, probability);

  struct test_function function = build_function (cfg, probability, bodies);
  function.profile.hotness = hotness[random_below (SP_LENGTH (hotness))];
  for (int b = 0; b < cfg.n_blocks; b++)
    function.profile.confidence[b] = random_below (2) ? 1 : 0.5;
  free (probability);
  return function;
}

void
free_function (struct test_function *function)
{
  sp_graph_free (&function->graph);
  sp_function_profile_free (&function->profile);
}

struct sp_machine_cfg
lower_function (const struct test_function *function, int block_size)
{
  const struct sp_cfg *cfg = &function->graph.cfg;
  const struct sp_function_profile *profile = &function->profile;
  struct sp_machine_cfg code
      = { .cfg.n_blocks = cfg->n_blocks - FIRST_BLOCK,
          .blocks = SP_NEW (struct sp_machine_block, cfg->n_blocks),
          .flow = SP_NEW (double, cfg->n_edges),
          .hotness = profile->hotness };

  for (int b = FIRST_BLOCK; b < cfg->n_blocks; b++)
    {
      code.blocks[b - FIRST_BLOCK] = (struct sp_machine_block){
        .size = block_size ? block_size : 1 + random_below (100),
        .frequency = profile->frequency[b],
        .pinned = function->graph.blocks[b].flags & SP_BLOCK_NO_DUPLICATE
      };
      SP_FOR_EACH_SUCC (e, cfg, b)
        if (cfg->edges[e].dest != SP_EXIT)
          code.flow[sp_cfg_add_edge (&code.cfg, b - FIRST_BLOCK,
                                     cfg->edges[e].dest - FIRST_BLOCK,
                                     cfg->edges[e].kind)]
              = profile->frequency[b] * profile->probability[e];
    }
  sp_cfg_index (&code.cfg);
  CHECK_VALID (sp_verify_machine_cfg, &code);
  return code;
}

int
find_edge (const struct sp_cfg *cfg, int src, int dest)
{
  SP_FOR_EACH_SUCC (e, cfg, src)
    if (cfg->edges[e].dest == dest)
      return e;
  fail_check (__FILE__, __LINE__, "the edge exists");
}
