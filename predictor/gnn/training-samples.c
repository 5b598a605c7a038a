/* Export of training samples for the GNN.  Each block and switch case gets the
   target of every output that applies to it, derived from measured counts.  */

#include "predictor/gnn/training-samples.h"

#include "ir/function-profile.h"
#include "predictor/features/features.h"
#include "predictor/gnn/encoding.h"
#include "predictor/hints.h"
#include "support/memory.h"

#include <stdlib.h>

/* The value of a target or probability that does not apply to a node.  */
static const float not_applicable = -1;

/* The training sample of a block or a case.  models/train/samples.py mirrors
   this layout.  */
struct sample
{
  float executions; /* Of the block, or of a case's switch.  */
  float hinted;     /* 1 if a hint or a proof overrides the models.  */
  float guess;      /* The graph's own probability.  */
  float teacher_probability; /* The given model's, including its trees.  */
  sp_gnn_outputs targets;
  sp_gnn_outputs outputs; /* Of the given model's network, if any.  */
};

/* Set the fields of SAMPLE that concern edge E.  PREDICTED has the teacher
   model's probabilities, indexed by edge.  */
static void
set_edge_targets (struct sample *sample, const struct sp_graph *graph,
                  const struct sp_record *record, const double *predicted,
                  int e)
{
  double executions
      = sp_sum_outgoing_weights (record, graph->cfg.edges[e].src);
  double taken = (double)record->edges[e].weight;

  sample->executions = (float)executions;
  sample->guess = (float)graph->edge_info[e].guess / SP_PROB_BASE;
  sample->teacher_probability = (float)predicted[e];
  if (executions == 0)
    return;
  sample->targets[SP_OUTPUT_TAKEN] = (float)(taken / executions);
  sample->targets[SP_OUTPUT_MAJORITY] = 2 * taken > executions ? 1 : 0;
}

/* Set the hotness targets of SAMPLE, for a block with EXECUTIONS in a profile
   whose greatest count is MAX_COUNT.  */
static void
set_hotness_targets (struct sample *sample, double executions,
                     int64_t max_count)
{
  sample->targets[SP_OUTPUT_EXECUTED] = executions > 0 ? 1 : 0;
  sample->targets[SP_OUTPUT_HOT]
      = executions >= SP_HOT_COUNT_FRACTION * (double)max_count ? 1 : 0;
  sample->targets[SP_OUTPUT_VERY_HOT]
      = executions >= SP_VERY_HOT_COUNT_FRACTION * (double)max_count ? 1 : 0;
}

/* Set the trip count targets of SAMPLE, for the loop at HEADER, if it was
   entered.  */
static void
set_trip_count_targets (struct sample *sample, const struct sp_cfg *cfg,
                        const struct sp_record *record, int header)
{
  double entries = 0;

  SP_FOR_EACH_PRED (e, cfg, header)
    if (!sp_back_edge_p (cfg, e))
      entries += (double)record->edges[e].weight;
  for (int o = SP_OUTPUT_TRIP_COUNTS; o < SP_N_GNN_OUTPUTS && entries > 0; o++)
    sample->targets[o]
        = sample->executions >= entries * (2 << (o - SP_OUTPUT_TRIP_COUNTS))
              ? 1
              : 0;
}

/* Fill SAMPLES, which has GRAPH's blocks and then its cases, from RECORD.  */
static void
fill_samples (struct sample *samples, const struct sp_graph *graph,
              const struct sp_record *record, int64_t max_count,
              const double *predicted)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sample *next_case = samples + cfg->n_blocks;
  bool *hinted = sp_find_hinted_edges (graph);
  double max_executions = 0;

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    {
      double executions = sp_sum_outgoing_weights (record, b);

      max_executions = SP_MAX (max_executions, executions);
      samples[b].executions = (float)executions;
      if (sp_n_succs (cfg, b) > 0)
        set_hotness_targets (&samples[b], executions, max_count);
      if (sp_loop_header_p (cfg, b))
        set_trip_count_targets (&samples[b], cfg, record, b);
      if (sp_branch_p (cfg, b))
        {
          set_edge_targets (&samples[b], graph, record, predicted,
                            sp_get_canonical_successor (graph, b, 0));
          samples[b].hinted = sp_hinted_branch_p (graph, hinted, b);
        }
      else if (sp_switch_p (cfg, b))
        SP_FOR_EACH_SUCC (e, cfg, b)
          {
            next_case->hinted = hinted[e];
            set_edge_targets (next_case++, graph, record, predicted, e);
          }
    }
  set_hotness_targets (&samples[SP_ENTRY], max_executions, max_count);
  free (hinted);
}

static void
write_lists (FILE *stream, const struct sp_ragged_array *lists)
{
  fwrite (lists->offsets, sizeof *lists->offsets, lists->n_offsets, stream);
  if (lists->items)
    fwrite (lists->items, sizeof *lists->items, lists->n_items, stream);
}

void
sp_write_training_sample (FILE *stream,
                          const struct sp_function_analysis *analysis,
                          const struct sp_record *record, int64_t max_count,
                          const struct sp_model *model)
{
  const struct sp_graph *graph = analysis->graph;
  struct sp_encoding encoding;

  sp_encode_function (&encoding, analysis, nullptr);

  int n_samples = encoding.first_node[SP_NODE_VALUE];
  struct sample *samples = SP_NEW (struct sample, n_samples);
  struct sp_prediction prediction = sp_run_inference (model, analysis);
  for (int i = 0; i < n_samples; i++)
    for (int o = 0; o < SP_N_GNN_OUTPUTS; o++)
      {
        samples[i].teacher_probability = not_applicable;
        samples[i].targets[o] = not_applicable;
        samples[i].outputs[o]
            = prediction.outputs ? prediction.outputs[i][o] : 0;
      }
  fill_samples (samples, graph, record, max_count, prediction.probability);

  fwrite (&graph->identity.code, sizeof graph->identity.code, 1, stream);
  fwrite (encoding.first_node, sizeof encoding.first_node, 1, stream);
  fwrite (samples, sizeof *samples, n_samples, stream);
  write_lists (stream, &encoding.tokens);
  for (int kind = 0; kind < SP_N_NODE_KINDS; kind++)
    write_lists (stream, &encoding.links[kind]);
  sp_prediction_free (&prediction);
  free (samples);
  sp_encoding_free (&encoding);
}
