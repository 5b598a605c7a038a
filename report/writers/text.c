/* The default output of `compare': a summary, tables of files and functions,
   and the costliest mispredicted branches with their explanations.  */

#include "report/writers/text.h"

#include "report/report.h"
#include "report/serialize.h"

enum
{
  DECIMALS = 6
};

static const char *const metric_names[SP_N_METRICS]
    = { "miss rate", "calibration", "overlap", "hot set" };

/* Return the number of estimators shown for METRIC.  The oracle is shown only
   for the miss rate; its other scores are always perfect.  */
static int
count_columns (enum sp_metric metric)
{
  return metric == SP_MISS_RATE ? SP_N_ESTIMATORS : SP_ESTIMATOR_ORACLE;
}

static void
write_summary (FILE *stream, const struct sp_metric_sums *totals)
{
  struct sp_scores scores = sp_compute_scores (totals);

  fprintf (stream,
           "%d of the %d functions that ran are in both profiles, with %.1f%% "
           "of the flow.\n%d two-way branches ran %.0f times.\n\n",
           totals->n_matched, totals->n_functions,
           100 * sp_divide_or_zero (totals->matched_flow, totals->flow),
           totals->n_sites, totals->branches);
  fprintf (stream, "%-11s %8s %8s %8s\n", "", "other", "GCC", "best");
  for (int m = 0; m < SP_N_METRICS; m++)
    fprintf (stream, "%-11s %8.3f %8.3f %8.3f\n", metric_names[m],
             scores.metrics[m][SP_ESTIMATOR_OTHER],
             scores.metrics[m][SP_ESTIMATOR_GCC],
             scores.metrics[m][SP_ESTIMATOR_ORACLE]);
}

/* Write TITLE, for a list that shows N_LISTED of COUNT items.  */
static void
write_title (FILE *stream, const char *title, int n_listed, int count)
{
  fprintf (stream, "\n%s", title);
  if (n_listed < count)
    fprintf (stream, " (%d of %d)", n_listed, count);
  fputc ('\n', stream);
}

static void
write_heading (FILE *stream)
{
  fputs ("            miss rate      calibration    overlap      hot set\n"
         "  flow  other   GCC  best  other   GCC  other   GCC  other   GCC\n",
         stream);
}

/* Write a table row with SCORES, except for the name that ends it.  TOTAL_FLOW
   is that of the whole profile.  */
static void
write_scores (FILE *stream, const struct sp_scores *scores, double total_flow)
{
  fprintf (stream, "%5.1f%%",
           100 * sp_divide_or_zero (scores->flow, total_flow));
  for (int m = 0; m < SP_N_METRICS; m++)
    for (int estimator = 0; estimator < count_columns (m); estimator++)
      if (m <= SP_CALIBRATION && scores->branches == 0)
        fprintf (stream, "%*s", 6 + (estimator == 0), "-");
      else
        fprintf (stream, "%*.3f", 6 + (estimator == 0),
                 scores->metrics[m][estimator]);
}

static void
write_tables (FILE *stream, const struct sp_report *report)
{
  const struct sp_metric_sums *totals = &report->totals;
  int n_listed = sp_limit_list_length (report->options, report->n_files);

  write_title (stream, "Files", n_listed, report->n_files);
  write_heading (stream);
  for (int i = 0; i < n_listed; i++)
    {
      struct sp_scores scores = sp_compute_scores (&report->files[i]->totals);

      write_scores (stream, &scores, totals->flow);
      fprintf (stream, "  %s\n", report->files[i]->label);
    }

  n_listed = sp_limit_list_length (report->options, totals->n_functions);
  write_title (stream, "Functions", n_listed, totals->n_functions);
  write_heading (stream);
  for (int i = 0; i < n_listed; i++)
    {
      const struct sp_report_function *function = &report->functions[i];

      write_scores (stream, &function->scores, totals->flow);
      fprintf (stream, "  %s%s\n", function->name,
               function->other ? "" : " (only measured)");
    }
}

static double
get_number (const json_t *object, const char *key)
{
  return json_number_value (json_object_get (object, key));
}

static const char *
get_string (const json_t *object, const char *key)
{
  return json_string_value (json_object_get (object, key));
}

/* Write a line with LABEL and TEXT under a branch, unless TEXT is null.  */
static void
write_detail (FILE *stream, const char *label, const char *text)
{
  if (text)
    fprintf (stream, "%14s  %s\n", label, text);
}

/* Write the probability that MODEL, a key of EXPLANATION, predicted, if there
   is one.  */
static void
write_model_probability (FILE *stream, const json_t *explanation,
                         const char *model)
{
  if (json_object_get (explanation, model))
    fprintf (stream, "%14s  %.1f%% true\n", model,
             100 * get_number (explanation, model));
}

static void
write_explanation (FILE *stream, const json_t *explanation)
{
  json_t *reasons = json_object_get (explanation, "reasons"), *reason;
  size_t i;

  write_detail (stream, "true if", get_string (explanation, "test"));
  write_detail (stream, "decided by", get_string (explanation, "decided_by"));
  write_model_probability (stream, explanation, "trees");
  json_array_foreach (reasons, i, reason)
    fprintf (stream, "%14s    %+.2f  %s\n", "",
             get_number (reason, "log_odds"), get_string (reason, "feature"));
  write_model_probability (stream, explanation, "network");
}

static void
write_mispredictions (FILE *stream, const struct sp_report *report)
{
  int n_listed
      = sp_limit_list_length (report->options, report->n_mispredictions);
  bool has_reasons = false, missing_source = false;

  write_title (stream, "Costliest wrong branches, and how often each is true",
               n_listed, report->n_mispredictions);
  fprintf (stream, "%14s %9s %7s %7s  where\n", "executions", "measured",
           "other", "GCC");
  for (int i = 0; i < n_listed; i++)
    {
      const struct sp_misprediction *misprediction
          = &report->mispredictions[i];
      json_t *branch = sp_branch_to_json (report, misprediction->function,
                                          misprediction->block, DECIMALS);
      const json_t *explanation = json_object_get (branch, "evidence");

      fprintf (stream, "%14.0f %8.1f%% %6.1f%% %6.1f%%  %s:%.0f in %s\n",
               get_number (branch, "executions"),
               100 * get_number (branch, "measured"),
               100 * get_number (branch, "other"),
               100 * get_number (branch, "gcc"), get_string (branch, "file"),
               get_number (branch, "line"), misprediction->function->name);
      write_detail (stream, "source", get_string (branch, "source"));
      write_explanation (stream, explanation);
      if (explanation && i + 1 < n_listed)
        fputc ('\n', stream);
      has_reasons |= json_object_get (explanation, "reasons") != nullptr;
      missing_source |= !get_string (branch, "source");
      json_decref (branch);
    }
  if (has_reasons)
    fputs (
        "\nUnder the trees are the features that moved their log-odds most: "
        "+ toward true.\n",
        stream);
  if (missing_source)
    fputs ("\nSome source was not found; --source names its directory.\n",
           stream);
}

void
sp_write_text (FILE *stream, const void *context)
{
  const struct sp_report *report = context;

  write_summary (stream, &report->totals);
  write_tables (stream, report);
  if (report->n_mispredictions > 0)
    write_mispredictions (stream, report);
}
