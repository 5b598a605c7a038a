/* Serialization of scores, functions and branches.  docs/comparing.md
   documents the keys, which are stable.  */

#include "report/serialize.h"

#include "report/symbol-names.h"
#include "support/memory.h"
#include "support/text.h"

#include <math.h>
#include <stdlib.h>

enum
{
  MAX_EXCERPT_LENGTH = 160
};

static const char *const metric_keys[SP_N_METRICS]
    = { "miss_rate", "calibration", "overlap", "hot_set" };
static const char *const estimator_keys[SP_N_ESTIMATORS]
    = { "other", "gcc", "best" };

json_t *
sp_round_to_json (double number, int decimals)
{
  double scale = exp10 (decimals);

  return json_real (isfinite (number * scale) ? round (number * scale) / scale
                                              : 0);
}

/* Add SCORES to OBJECT, and return it.  */
static json_t *
add_scores (json_t *object, const struct sp_scores *scores, int decimals)
{
  for (int m = 0; m < SP_N_METRICS; m++)
    {
      json_t *metric = json_object ();

      for (int estimator = 0; estimator < SP_N_ESTIMATORS; estimator++)
        json_object_set_new (
            metric, estimator_keys[estimator],
            sp_round_to_json (scores->metrics[m][estimator], decimals));
      json_object_set_new (object, metric_keys[m], metric);
    }
  json_object_set_new (object, "flow", json_real (scores->flow));
  json_object_set_new (object, "branch_executions",
                       json_real (scores->branches));
  json_object_set_new (object, "avoidable_misses",
                       json_real (scores->avoidable));
  return object;
}

static json_t *
bins_to_json (const struct sp_calibration_bin *bins, int decimals)
{
  json_t *array = json_array ();

  for (const struct sp_calibration_bin *bin = bins; bin < bins + SP_N_BINS;
       bin++)
    if (bin->executions > 0)
      json_array_append_new (
          array,
          json_pack (
              "{s:o, s:o, s:f}", "expected",
              sp_round_to_json (bin->expected / bin->executions, decimals),
              "taken",
              sp_round_to_json (bin->taken / bin->executions, decimals),
              "executions", bin->executions));
  return array;
}

json_t *
sp_summary_to_json (const struct sp_report *report, int decimals)
{
  const struct sp_metric_sums *totals = &report->totals;
  struct sp_scores scores = sp_compute_scores (totals);
  json_t *summary = add_scores (json_object (), &scores, decimals);
  json_t *bins = json_object ();

  for (int estimator = 0; estimator < SP_ESTIMATOR_ORACLE; estimator++)
    json_object_set_new (
        bins, estimator_keys[estimator],
        bins_to_json (totals->estimators[estimator].bins, decimals));
  json_object_update_new (
      summary,
      json_pack ("{s:i, s:i, s:o, s:i, s:o}", "functions", totals->n_functions,
                 "matched_functions", totals->n_matched, "matched_share",
                 sp_round_to_json (
                     sp_divide_or_zero (totals->matched_flow, totals->flow),
                     decimals),
                 "branches", totals->n_sites, "calibration_bins", bins));
  return summary;
}

json_t *
sp_file_to_json (const struct sp_source_file *file, int decimals)
{
  struct sp_scores scores = sp_compute_scores (&file->totals);

  return add_scores (json_pack ("{s:s}", "file", file->label), &scores,
                     decimals);
}

/* Return a new object with FUNCTION's names, and the position of its BLOCK,
   which is in FILE.  */
static json_t *
location_to_json (const struct sp_report_function *function,
                  const struct sp_source_file *file, int block)
{
  const char *symbol = function->record->identity.name;
  char *name = sp_demangle_symbol (symbol);
  json_t *location = json_pack ("{s:s, s:s, s:s, s:i}", "name", name, "symbol",
                                symbol, "file", file->label, "line",
                                function->record->blocks[block].line);

  free (name);
  return location;
}

json_t *
sp_function_to_json (const struct sp_report_function *function, int decimals)
{
  json_t *object = location_to_json (function, function->file, SP_ENTRY);

  json_object_set_new (object, "matched", json_boolean (function->other));
  return add_scores (object, &function->scores, decimals);
}

/* Set KEY of OBJECT to a sanitized copy of TEXT, if that is a string.  */
static void
set_sanitized_string (json_t *object, const char *key, const json_t *text)
{
  char *copy = sp_copy_string (json_string_value (text));

  if (copy)
    json_object_set_new (object, key, json_string (sp_sanitize_text (copy)));
  free (copy);
}

/* Convert PAIRS, the feature contributions in a note, to objects.  */
static json_t *
reasons_to_json (const json_t *pairs)
{
  json_t *reasons = json_array (), *pair;
  size_t i;

  json_array_foreach (pairs, i, pair)
    if (json_is_string (json_array_get (pair, 1)))
      {
        json_t *reason = json_pack (
            "{s:f}", "log_odds",
            json_number_value (json_array_get (pair, 0)) / SP_NOTE_ODDS_UNIT);

        set_sanitized_string (reason, "feature", json_array_get (pair, 1));
        json_array_append_new (reasons, reason);
      }
  return reasons;
}

/* Return the explanation of a branch's probability, from its NOTE.  */
static json_t *
explanation_to_json (const json_t *note, int decimals)
{
  static const char *const models[] = { "trees", "network" };
  json_t *explanation = json_object ();
  const json_t *reasons = json_object_get (note, "reasons");

  set_sanitized_string (explanation, "test", json_object_get (note, "test"));
  set_sanitized_string (explanation, "decided_by",
                        json_object_get (note, "decided"));
  for (int i = 0; i < SP_LENGTH (models); i++)
    {
      const json_t *probability = json_object_get (note, models[i]);
      if (probability)
        json_object_set_new (
            explanation, models[i],
            sp_round_to_json (json_number_value (probability) / SP_PROB_BASE,
                              decimals));
    }
  if (reasons)
    json_object_set_new (explanation, "reasons", reasons_to_json (reasons));
  return explanation;
}

json_t *
sp_branch_to_json (const struct sp_report *report,
                   const struct sp_report_function *function, int block,
                   int decimals)
{
  struct sp_branch_score score
      = sp_score_branch (function->record, function->other, block);
  struct sp_source_file *file = sp_get_block_file (report, function, block);
  char *source = sp_get_source_excerpt (
      file, function->record->blocks[block].line, MAX_EXCERPT_LENGTH);
  json_t *note = sp_find_note (report->notes, function->digest, block);
  json_t *branch = location_to_json (function, file, block);

  json_object_update_new (
      branch,
      json_pack (
          "{s:i, s:s*, s:f, s:f, s:o, s:o, s:o, s:o*}", "block", block,
          "source", source, "executions", score.executions, "avoidable_misses",
          score.avoidable, "measured",
          sp_round_to_json (score.probabilities[SP_ESTIMATOR_ORACLE],
                            decimals),
          "other",
          sp_round_to_json (score.probabilities[SP_ESTIMATOR_OTHER], decimals),
          "gcc",
          sp_round_to_json (score.probabilities[SP_ESTIMATOR_GCC], decimals),
          "evidence", note ? explanation_to_json (note, decimals) : nullptr));
  json_decref (note);
  free (source);
  return branch;
}
