/* The verifiers of graphs, profiles and function profiles accept generated
   ones, and reject each kind of corruption with its own message.  A failed
   assertion aborts with a message.

   $ run_unit_test verify_generated_cfg
   $ run_unit_test verify_corrupt_cfg
   $ run_unit_test verify_corrupt_graph
   $ run_unit_test verify_corrupt_function_profile
   $ run_unit_test verify_corrupt_profile
   $ run_unit_test verify_profile_from_any_counts
   $ ulimit -c 0
   $ assert_exit_status 134 run_unit_test failed_assertion
   $ assert_match stderr \
       "^staticprof: internal error: assertion .* failed in sp_cfg_add_edge"  */

#include "testsuite/lib/functions.h"

#include "predictor/predict.h"
#include "profile/verify.h"
#include "support/memory.h"

#include <math.h>

/* Loop 3 has blocks 3 to 6, and contains loop 4, which has blocks 4 and 5.  */
static struct test_function
build_loop_nest (void)
{
  return parse_function ("2-3 3t4:0.9 3f7:0.1 4t5:0.8 4f6:0.2 5-4 6-3 7-1",
                         "aaaiaa");
}

UNIT_TEST (verify_generated_cfg, 3000)
{
  struct sp_cfg cfg = generate_cfg (MAX_BLOCKS, random_below (2));
  int block = cfg.order[random_below (cfg.n_reachable)];
  struct sp_block_info *info = &cfg.block_info[block];

  CHECK_REJECTED (info->dominator, block, "dominator", sp_verify_cfg, &cfg);
  CHECK_REJECTED (info->rank, info->rank + 1, "rank", sp_verify_cfg, &cfg);
  CHECK_REJECTED (info->depth, info->depth + 1, "depth", sp_verify_cfg, &cfg);
  CHECK_REJECTED (cfg.irreducible, !cfg.irreducible, "irreducible",
                  sp_verify_cfg, &cfg);
  if (info->loop != SP_NONE)
    mark_case_relevant ();
  sp_cfg_free (&cfg);
}

UNIT_TEST (verify_corrupt_cfg, 1)
{
  struct test_function function = build_loop_nest ();
  struct sp_cfg *cfg = &function.graph.cfg;

#define CHECK_CFG(...) CHECK_REJECTED (__VA_ARGS__, sp_verify_cfg, cfg)
  CHECK_CFG (cfg->edges[1].dest, 8, "invalid or unsorted");
  CHECK_CFG (cfg->edges[1].dest, 4, "predecessor edge");
  CHECK_CFG (cfg->first_succ[3], 1, "successor edge");
  CHECK_CFG (cfg->first_pred[4], 99, "out of range");
  CHECK_CFG (cfg->first_succ[8], 7, "do not cover");
  CHECK_CFG (cfg->n_reachable, 7, "n_reachable");
  CHECK_CFG (cfg->block_info[6].dominator, 3, "is 3, expected 4");
  CHECK_CFG (cfg->block_info[4].loop, 3, "loop header");
  CHECK_CFG (cfg->block_info[7].loop, 3, "outside its loop");
  CHECK_CFG (cfg->block_info[4].loop_size, 4, "beyond its parent");
  CHECK_CFG (cfg->block_info[4].loop_size, 1, "back edge");
  free_function (&function);
  mark_case_relevant ();
}

UNIT_TEST (verify_corrupt_graph, 1)
{
  struct test_function function = build_loop_nest ();
  struct sp_graph *graph = &function.graph;
  struct sp_stmt *branch = &graph->stmts[graph->blocks[3].first_stmt + 1];
  struct sp_operand result
      = { .kind = SP_OPERAND_RESULT, .name = SP_NONE, .value = 99 };

#define CHECK_GRAPH(...) CHECK_REJECTED (__VA_ARGS__, sp_verify_graph, graph)
  CHECK_GRAPH (graph->cfg.n_reachable, 7, "n_reachable");
  CHECK_GRAPH (graph->edge_info[0].guess, -1, "guessed probability");
  CHECK_GRAPH (graph->blocks[7].n_stmts, 2, "statements of block 7");
  CHECK_GRAPH (graph->blocks[2].n_stmts, 2, "refers to block 3");
  CHECK_GRAPH (graph->blocks[2].n_stmts, 0, "7 statements, expected 8");
  CHECK_GRAPH (graph->blocks[2].size, INT32_MAX, "block 2 has the size");
  CHECK_GRAPH (graph->blocks[2].file, 2, "name of block 2");
  CHECK_GRAPH (graph->stmts[0].name, 2, "name of statement 0");
  CHECK_GRAPH (graph->stmts[0].first_operand, -1, "operands of statement 0");
  CHECK_GRAPH (graph->stmts[0].opcode, SP_OP_PHI, "2 operands, expected 1");
  CHECK_GRAPH (graph->operands[0], result, "operand 0 of statement 0");
  CHECK_GRAPH (branch->opcode, SP_OP_ADD, "without a branch");
  free_function (&function);
  mark_case_relevant ();
}

UNIT_TEST (verify_corrupt_function_profile, 1)
{
  struct test_function function = build_loop_nest ();
  struct sp_graph *graph = &function.graph;
  struct sp_function_profile *profile = &function.profile;

  *SP_APPEND (profile->targets, profile->n_targets)
      = (struct sp_likely_target){ graph->blocks[5].first_stmt, 0.5, "f", "" };
  SP_APPEND (profile->values, profile->n_values)->fraction = 1;
  SP_APPEND (profile->invariants, profile->n_invariants)->region = 3;

#define CHECK_FUNCTION_PROFILE(...)                                           \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_function_profile, graph, profile)
  CHECK_FUNCTION_PROFILE (profile->probability[2], 0.8, "block 3 sum to 0.9");
  CHECK_FUNCTION_PROFILE (profile->probability[2], NAN,
                          "edge 2 has the probability");
  CHECK_FUNCTION_PROFILE (profile->frequency[4], INFINITY, "frequency");
  CHECK_FUNCTION_PROFILE (profile->confidence[4], 1.5, "confidence");
  CHECK_FUNCTION_PROFILE (profile->miss_rate[4], -0.5, "misprediction rate");
  CHECK_FUNCTION_PROFILE (profile->trips[4], NAN, "trip count");
  CHECK_FUNCTION_PROFILE (profile->hotness, -1, "hotness");
  CHECK_FUNCTION_PROFILE (profile->targets[0].stmt, 0, "call target 0");
  CHECK_FUNCTION_PROFILE (profile->values[0].fraction, 2, "common value 0");
  CHECK_FUNCTION_PROFILE (profile->invariants[0].region, 8, "invariant 0");
  free_function (&function);
  mark_case_relevant ();
}

UNIT_TEST (verify_corrupt_profile, 1)
{
  struct test_function function = build_loop_nest ();
  struct test_function other = parse_function ("2-1", "a");
  struct sp_profile profile = {};
  struct sp_error error;

  other.graph.identity.name[0] = 'z';
  sp_profile_add (&profile, sp_record_from_graph (&function.graph));
  sp_profile_add (&profile, sp_record_from_graph (&other.graph));
  CHECK (sp_profile_canonicalize (&profile, &error));

  struct sp_record *record = &profile.records[0];
  for (int block = 3; block <= 4; block++)
    SP_APPEND (record->values, record->n_values)->block = block;
  sp_add_target (record, (struct sp_target_count){ 5, 0, 1, "f", "" });

#define CHECK_PROFILE(...)                                                    \
  CHECK_REJECTED (__VA_ARGS__, sp_verify_profile, &profile)
  CHECK_PROFILE (profile.n_canonical, 1, "1 of 2 records");
  CHECK_PROFILE (record[1].identity.name[0], 'a', "is out of order");
  CHECK_PROFILE (record->edges[1].weight, -1, "of function, edge 1");
  CHECK_PROFILE (record->blocks[2].file, 1, "file of block 2");
  CHECK_PROFILE (record->values[0].block, 5, "value 1 is out of order");
  CHECK_PROFILE (record->values[0].count, -1, "value 0");
  CHECK_PROFILE (record->targets[0].block, 8, "call target 0");
  CHECK_REJECTED (record->cfg.edges[1].dest, 4, "CFG differs",
                  sp_verify_counts, &function.graph, record);
  sp_profile_free (&profile);
  free_function (&other);
  free_function (&function);
  mark_case_relevant ();
}

static int64_t
generate_count (void)
{
  return random_below (3) ? (SP_MIN_WIDE_COUNT - 1) >> random_below (62) : 0;
}

/* Inconsistent counts, as in a corrupt profile, must still give a valid
   function profile rather than an internal error.  */
UNIT_TEST (verify_profile_from_any_counts, 3000)
{
  struct test_function function = generate_function ();
  const struct sp_graph *graph = &function.graph;
  struct sp_record record = sp_record_from_graph (graph);
  struct sp_model model = { .kind = SP_MODEL_RANDOM };
  struct sp_callee_summaries callees = {};
  bool stale = random_below (2);

  sp_cfg_index (&record.cfg);
  for (int e = 0; e < graph->cfg.n_edges; e++)
    record.edges[e].weight
        = stale && e > 0 && random_below (2) ? SP_NONE : generate_count ();
  if (stale)
    record.block_counts = SP_NEW (double, graph->cfg.n_blocks);
  for (int b = 0; b < graph->cfg.n_blocks; b++)
    {
      if (stale)
        record.block_counts[b]
            = random_below (2) ? SP_NONE : (double)generate_count ();
      for (int site = SP_INVARIANT_SITE; site <= 0; site++)
        for (int value = 0; value < SP_N_BRANCH_STATISTICS; value++)
          *SP_APPEND (record.values, record.n_values)
              = (struct sp_value_count){ b, site, value, generate_count () };
      sp_add_target (&record, (struct sp_target_count){
                                  b, 0, generate_count (), "f", "" });
    }
  CHECK_VALID (sp_verify_counts, graph, &record);

  struct sp_function_profile profile
      = sp_estimate_profile (graph, &model, &callees, &record,
                             sp_get_hot_threshold (generate_count ()));
  CHECK_VALID (sp_verify_function_profile, graph, &profile);
  if (profile.n_targets > 0)
    mark_case_relevant ();
  sp_function_profile_free (&profile);
  sp_callee_summaries_free (&callees);
  sp_record_free (&record);
  free_function (&function);
}

UNIT_TEST (failed_assertion, 1)
{
  struct sp_cfg indexed = generate_cfg (MAX_BLOCKS, true);

  sp_cfg_add_edge (&indexed, indexed.n_blocks - 1, SP_EXIT,
                   SP_EDGE_UNCONDITIONAL);
}
