/* staticprof features: print training data by joining saved graphs with a
   measured profile.  The trainer computes no features itself, so training and
   inference use the same feature extraction.  */

#include "ir/graph-file.h"
#include "predictor/features/callee-summaries.h"
#include "predictor/features/features.h"
#include "predictor/features/function-analysis.h"
#include "predictor/gnn/training-samples.h"
#include "predictor/hints.h"
#include "predictor/model.h"
#include "profile/file/load-save.h"
#include "support/fatal.h"
#include "support/memory.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct command_line
{
  const char *graphs_path, *profile_path;
  const char *model_path;
  bool encoded;
};

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct command_line *line = state->input;

  if (key == 'm')
    line->model_path = argument;
  else if (key == 'e')
    line->encoded = true;
  else if (key == ARGP_KEY_ARG && state->arg_num == 0)
    line->graphs_path = argument;
  else if (key == ARGP_KEY_ARG && state->arg_num == 1)
    line->profile_path = argument;
  else if (key == ARGP_KEY_END && state->arg_num < 2)
    argp_error (state, "expected two arguments, GRAPHS and MEASURED");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp_option options[] = {
  { "model", 'm', "FILE", 0, "Include the predictions of the model in FILE",
    0 },
  { "encoded", 'e', nullptr, 0,
    "Write whole functions instead, in the network's binary input format", 0 },
  {}
};

static const struct argp parser
    = { .options = options,
        .parser = parse_option,
        .args_doc = "GRAPHS MEASURED",
        .doc
        = "Print a row of tab-separated features for each executed branch and "
          "each edge of an executed switch.  GRAPHS is the directory that the "
          "plugin's graphs= wrote.\v"
          "Examples:\n"
          "Generate a training table:\n\n"
          "  $ staticprof features graphs x.prof >rows.tsv" };

struct exporter
{
  struct command_line line;
  struct sp_profile profile;

  /* Indexed by record.  An inline function has a graph in each unit, but is
     printed only once.  */
  bool *printed;

  struct sp_model model;
  struct sp_callee_summaries callees;
};

/* A function whose rows are being printed.  */
struct function_data
{
  const struct sp_function_analysis *analysis;
  const struct sp_record *record;
  const double *probabilities; /* Predicted; indexed by edge.  */
};

/* Print the row for edge E of FUNCTION.  HINTED is true if a hint in the
   source determines its probability.  */
static void
print_row (const struct function_data *function, enum sp_task task, int e,
           bool hinted)
{
  const struct sp_graph *graph = function->analysis->graph;
  int block = graph->cfg.edges[e].src;
  union sp_features features;

  sp_compute_edge_features (function->analysis, e, &features);
  printf ("%s\t%016" PRIx64 "\t%d\t%" PRId64 "\t%.0f\t%d\t%.6f",
          sp_task_names[task], graph->identity.code, block,
          function->record->edges[e].weight,
          sp_sum_outgoing_weights (function->record, block), hinted,
          function->probabilities[e]);
  for (int i = 0; i < SP_N_FEATURES; i++)
    printf ("\t%d", features.row[i]);
  putchar ('\n');
}

/* Print the rows of the function with ANALYSIS and the counts in RECORD,
   including MODEL's predictions.  */
static void
print_rows (const struct sp_model *model,
            const struct sp_function_analysis *analysis,
            const struct sp_record *record)
{
  const struct sp_graph *graph = analysis->graph;
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_prediction prediction = sp_run_inference (model, analysis);
  struct function_data function = { analysis, record, prediction.probability };
  bool *hinted = sp_find_hinted_edges (graph);

  for (int b = 0; b < cfg->n_blocks; b++)
    if (sp_sum_outgoing_weights (record, b) == 0)
      continue;
    else if (sp_branch_p (cfg, b))
      print_row (&function, SP_TASK_BRANCH,
                 sp_get_canonical_successor (graph, b, 0),
                 sp_hinted_branch_p (graph, hinted, b));
    else if (sp_switch_p (cfg, b))
      SP_FOR_EACH_SUCC (e, cfg, b)
        print_row (&function, SP_TASK_CASE, e, hinted[e]);
  sp_prediction_free (&prediction);
  free (hinted);
}

/* Write the training data of GRAPH, if it has measured counts.  CONTEXT is the
   struct exporter.  */
static void
export_function (const struct sp_graph *graph, void *context)
{
  struct exporter *exporter = context;
  struct sp_record *record = sp_profile_find (
      &exporter->profile, &graph->identity, &graph->cfg, nullptr);
  struct sp_function_analysis analysis;

  sp_analyze_function (&analysis, graph, &exporter->callees);
  if (record && record->source == SP_SOURCE_COUNTED
      && sp_has_branch_or_switch_p (&graph->cfg)
      && !exporter->printed[record - exporter->profile.records])
    {
      exporter->printed[record - exporter->profile.records] = true;
      sp_cfg_index (&record->cfg);
      if (exporter->line.encoded)
        sp_write_training_sample (stdout, &analysis, record,
                                  exporter->profile.max_count,
                                  &exporter->model);
      else if (sp_record_executed_p (record))
        print_rows (&exporter->model, &analysis, record);
    }
  sp_add_callee_summary (&exporter->callees, &analysis);
  sp_function_analysis_free (&analysis);
}

static void
print_header (void)
{
  fputs ("question\tfunction\tblock\ttaken\texecutions\tknown\tmodel", stdout);
  for (int i = 0; i < SP_N_FEATURES; i++)
    printf ("\t%s", sp_feature_list[i].name);
  putchar ('\n');
}

int
sp_features_main (int argc, char **argv)
{
  struct exporter exporter = {};
  const struct command_line *line = &exporter.line;
  struct sp_error failure;

  argp_parse (&parser, argc, argv, 0, nullptr, &exporter.line);
  if (line->model_path)
    sp_exit_on_failure (
        sp_read_model (&exporter.model, line->model_path, &failure), &failure);
  sp_load_profile (&exporter.profile, line->profile_path);
  exporter.printed = SP_NEW (bool, exporter.profile.n_records);

  if (!line->encoded)
    print_header ();
  sp_exit_on_failure (
      sp_read_graphs (line->graphs_path, export_function, &exporter, &failure),
      &failure);

  sp_model_free (&exporter.model);
  sp_callee_summaries_free (&exporter.callees);
  sp_profile_free (&exporter.profile);
  free (exporter.printed);
  return EXIT_SUCCESS;
}
