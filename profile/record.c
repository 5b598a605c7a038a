/* Construction and JSON serialization of records, and queries on their counts.
   sp_record_from_json validates every index and count, so that the code that
   uses a record need not.  */

#include "profile/record.h"

#include "ir/analysis/frequency.h"
#include "ir/json.h"
#include "profile/counts.h"
#include "profile/stale/block-hashes.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *const source_names[]
    = { "counted", "measured", "matched", "predicted", "guessed" };

/* In a file, the source of a record whose `from_tests' is true.  */
static const char tests_source_name[] = "tests";

static const char compact_key[] = "compact", short_hashes_key[] = "hash.short";

static const struct sp_column edge_columns[]
    = { SP_COLUMN ("weights", struct sp_record_edge, weight),
        SP_COLUMN ("gcc", struct sp_record_edge, guess),
        {} };
static const struct sp_column block_columns[]
    = { SP_COLUMN ("sizes", struct sp_record_block, size),
        SP_COLUMN ("lines", struct sp_record_block, line),
        SP_COLUMN ("in", struct sp_record_block, file),
        {} };
static const struct sp_column hash_columns[]
    = { SP_COLUMN ("hash.code", struct sp_record_block, code),
        SP_COLUMN ("hash.test", struct sp_record_block, test),
        {} };
static const struct sp_column value_columns[]
    = { SP_COLUMN ("value.block", struct sp_value_count, block),
        SP_COLUMN ("value.site", struct sp_value_count, site),
        SP_COLUMN ("value.value", struct sp_value_count, value),
        SP_COLUMN ("value.count", struct sp_value_count, count),
        {} };

const char *
sp_get_source_name (enum sp_profile_source source)
{
  return source_names[source];
}

struct sp_record
sp_record_from_graph (const struct sp_graph *graph)
{
  const struct sp_cfg *cfg = &graph->cfg;
  struct sp_record record
      = { .identity = sp_identity_copy (&graph->identity),
          .cfg.n_blocks = cfg->n_blocks,
          .blocks = SP_NEW (struct sp_record_block, cfg->n_blocks),
          .edges = SP_NEW (struct sp_record_edge, cfg->n_edges) };
  int *file_numbers = SP_NEW (int, graph->n_names); /* By name; 1-based.  */

  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_edge *edge = &cfg->edges[e];
      sp_cfg_add_edge (&record.cfg, edge->src, edge->dest, edge->kind);
      record.edges[e].guess = graph->edge_info[e].guess;
    }
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      const struct sp_block *block = &graph->blocks[b];
      int *file = &file_numbers[block->file];
      if (*file == 0)
        {
          *SP_APPEND (record.files, record.n_files)
              = sp_copy_string (graph->names[block->file]);
          *file = record.n_files;
        }
      record.blocks[b] = (struct sp_record_block){ .file = *file - 1,
                                                   .line = block->line,
                                                   .size = block->size };
    }
  sp_hash_blocks (graph, record.blocks);
  free (file_numbers);
  return record;
}

struct sp_record
sp_record_from_function_profile (const struct sp_graph *graph,
                                 const struct sp_function_profile *profile,
                                 enum sp_profile_source source)
{
  struct sp_record record = sp_record_from_graph (graph);

  record.source = source;
  for (int e = 0; e < graph->cfg.n_edges; e++)
    {
      const struct sp_edge *edge = &graph->cfg.edges[e];
      int64_t weight = (int64_t)(profile->probability[e] * SP_PROB_BASE + 0.5);

      record.edges[e].weight = sp_branch_or_switch_p (&graph->cfg, edge->src)
                                   ? SP_CLAMP (weight, 1, SP_PROB_BASE - 1)
                                   : weight;
    }
  return record;
}

struct sp_record
sp_record_copy_shape (const struct sp_record *record)
{
  const struct sp_cfg *cfg = &record->cfg;
  struct sp_record copy
      = { .identity = sp_identity_copy (&record->identity),
          .compact = record->compact,
          .short_hashes = record->short_hashes,
          .cfg.n_blocks = cfg->n_blocks,
          .blocks = SP_NEW (struct sp_record_block, cfg->n_blocks),
          .edges = SP_NEW (struct sp_record_edge, cfg->n_edges) };

  memcpy (copy.blocks, record->blocks, cfg->n_blocks * sizeof *copy.blocks);
  for (int e = 0; e < cfg->n_edges; e++)
    {
      *SP_APPEND (copy.cfg.edges, copy.cfg.n_edges) = cfg->edges[e];
      copy.edges[e].guess = record->edges[e].guess;
    }
  for (int i = 0; i < record->n_files; i++)
    *SP_APPEND (copy.files, copy.n_files) = sp_copy_string (record->files[i]);
  return copy;
}

void
sp_record_free (struct sp_record *record)
{
  sp_identity_free (&record->identity);
  sp_cfg_free (&record->cfg);
  for (int i = 0; i < record->n_files; i++)
    free (record->files[i]);
  free (record->files);
  free (record->blocks);
  free (record->edges);
  free (record->values);
  free (record->callees);
  free (record->phases);
  free (record->block_counts);
  free (record->compact_line);
  sp_free_targets (record);
  sp_free_contexts (record);
}

void
sp_discard_compact_line (struct sp_record *record)
{
  free (record->compact_line);
  record->compact_line = nullptr;
}

json_t *
sp_record_to_json (const struct sp_record *record)
{
  json_t *object = sp_cfg_to_json (&record->identity, &record->cfg);

  json_object_set_new (
      object, "source",
      json_string (record->from_tests ? tests_source_name
                                      : sp_get_source_name (record->source)));
  if (record->compact)
    json_object_set_new (object, compact_key, json_true ());
  if (record->short_hashes)
    json_object_set_new (object, short_hashes_key, json_true ());
  if (record->tests.runs > 0)
    {
      json_object_set_new (object, "runs", json_integer (record->tests.runs));
      json_object_set_new (object, "peak",
                           json_integer (record->tests.max_count));
    }
  sp_put_table (object, edge_columns, record->edges, record->cfg.n_edges);
  if (record->n_values > 0)
    sp_put_table (object, value_columns, record->values, record->n_values);
  sp_put_targets (object, record);
  sp_put_contexts (object, record);
  sp_put_phases (object, record);
  sp_put_callees (object, record);
  sp_put_table (object, block_columns, record->blocks, record->cfg.n_blocks);
  sp_put_strings (object, "files", record->files, record->n_files);
  if (sp_has_block_hashes_p (record))
    sp_put_table (object, hash_columns, record->blocks, record->cfg.n_blocks);
  return object;
}

static bool
parse_source (const char *name, enum sp_profile_source *source)
{
  for (int i = 0; name && i < SP_LENGTH (source_names); i++)
    if (strcmp (name, source_names[i]) == 0)
      {
        *source = (enum sp_profile_source)i;
        return true;
      }
  return false;
}

static bool
source_from_json (struct sp_record *record, const json_t *object)
{
  const char *name = json_string_value (json_object_get (object, "source"));
  json_int_t runs = 0, max_count = 0;

  if (!name || strcmp (name, tests_source_name) != 0)
    return parse_source (name, &record->source);
  if (json_unpack ((json_t *)object, "{s?I, s?I}", "runs", &runs, "peak",
                   &max_count)
      != 0)
    return false;
  record->from_tests = true;
  record->tests
      = (struct sp_test_evidence){ .runs = runs, .max_count = max_count };
  return (runs | max_count) >= 0;
}

static bool
values_from_json (struct sp_record *record, const json_t *object)
{
  if (!json_object_get (object, value_columns[0].key))
    return true;

  int n_values = SP_NONE;
  struct sp_value_count *values
      = sp_get_table (object, value_columns, &n_values);
  bool ok = values != nullptr;

  for (int i = 0; ok && i < n_values; i++)
    {
      ok = values[i].block >= 0 && values[i].block < record->cfg.n_blocks
           && values[i].count >= 0;
      *SP_APPEND (record->values, record->n_values) = values[i];
    }
  free (values);
  return ok;
}

static bool
hashes_from_json (struct sp_record *record, const json_t *object)
{
  if (!json_object_get (object, hash_columns[0].key))
    return true;

  struct sp_record_block *hashes
      = sp_get_table (object, hash_columns, &record->cfg.n_blocks);
  bool ok = hashes && hashes[SP_ENTRY].code != 0;

  for (int b = 0; ok && b < record->cfg.n_blocks; b++)
    {
      record->blocks[b].code = hashes[b].code;
      record->blocks[b].test = hashes[b].test;
    }
  free (hashes);
  return ok;
}

bool
sp_record_from_json (struct sp_record *record, const json_t *object)
{
  struct sp_cfg *cfg = &record->cfg;

  record->compact = json_is_true (json_object_get (object, compact_key));
  record->short_hashes
      = json_is_true (json_object_get (object, short_hashes_key));
  cfg->n_blocks = SP_NONE;
  record->blocks = sp_get_table (object, block_columns, &cfg->n_blocks);
  if (!record->blocks || !sp_cfg_from_json (object, &record->identity, cfg)
      || !sp_get_strings (object, "files", &record->files, &record->n_files)
      || !source_from_json (record, object))
    return false;
  record->edges = sp_get_table (object, edge_columns, &cfg->n_edges);
  if (!record->edges || !values_from_json (record, object)
      || !sp_get_targets (object, record) || !sp_get_contexts (object, record)
      || !sp_get_phases (object, record) || !sp_get_callees (object, record)
      || !hashes_from_json (record, object))
    return false;

  for (int b = 0; b < cfg->n_blocks; b++)
    if (record->blocks[b].file < 0
        || record->blocks[b].file >= record->n_files)
      return false;
  for (int e = 0; e < cfg->n_edges; e++)
    {
      const struct sp_record_edge *edge = &record->edges[e];
      if (edge->weight < 0 || edge->guess < 0 || edge->guess > SP_PROB_BASE
          || (record->source != SP_SOURCE_COUNTED
              && edge->weight > SP_PROB_BASE))
        return false;
    }
  return true;
}

bool
sp_block_has_no_line_p (const struct sp_record *record, int block)
{
  const struct sp_record_block *location = &record->blocks[block];
  const struct sp_record_block *entry = &record->blocks[SP_ENTRY];

  return block != SP_ENTRY && !sp_branch_or_switch_p (&record->cfg, block)
         && location->line == entry->line && location->file == entry->file;
}

int64_t *
sp_get_nth_count (const struct sp_record *record, int i)
{
  int n_edges = record->source == SP_SOURCE_COUNTED ? record->cfg.n_edges : 0;

  if (i < n_edges)
    return &record->edges[i].weight;
  i -= n_edges;
  if (i < record->n_values)
    return &record->values[i].count;
  i -= record->n_values;
  if (i < record->n_targets)
    return &record->targets[i].count;
  i -= record->n_targets;
  if (record->from_tests && i < 2)
    return (int64_t *)(i == 0 ? &record->tests.runs
                              : &record->tests.max_count);
  i -= record->from_tests ? 2 : 0;
  if (record->phases && i < SP_N_PHASES * n_edges)
    return &record->phases[i];
  i -= record->phases ? SP_N_PHASES * n_edges : 0;
  return n_edges > 0 && i / n_edges < record->n_contexts
             ? &record->contexts[i / n_edges].counts[i % n_edges]
             : nullptr;
}

static void
scale_count (int64_t *count, double factor)
{
  *count = (int64_t)SP_MIN ((double)*count * factor + 0.5,
                            SP_MIN_WIDE_COUNT / 2.0);
}

void
sp_scale_counts (struct sp_record *record, double factor)
{
  for (int e = 0; e < record->cfg.n_edges; e++)
    scale_count (&record->edges[e].weight, factor);
  for (int i = 0; i < record->n_values; i++)
    scale_count (&record->values[i].count, factor);
  for (int i = 0; i < record->n_targets; i++)
    scale_count (&record->targets[i].count, factor);
}

int64_t
sp_get_max_edge_weight (const struct sp_record *record)
{
  int64_t max_weight = 0;

  for (int e = 0; e < record->cfg.n_edges; e++)
    max_weight = SP_MAX (max_weight, record->edges[e].weight);
  return max_weight;
}

double
sp_get_block_count (const struct sp_record *record, int block)
{
  if (record->block_counts)
    return SP_MAX (record->block_counts[block], 0);

  double sum = block == SP_ENTRY ? (double)record->edges[0].weight : 0;
  SP_FOR_EACH_PRED (e, &record->cfg, block)
    sum += (double)record->edges[e].weight;
  return sum;
}

int
sp_compare_values (const void *first, const void *second)
{
  const struct sp_value_count *a = first, *b = second;
  int order = SP_COMPARE (a->block, b->block);

  if (order == 0)
    order = SP_COMPARE (a->site, b->site);
  return order ? order : SP_COMPARE (a->value, b->value);
}

static double
get_branch_statistic (const struct sp_record *record, int block,
                      enum sp_branch_statistic statistic)
{
  const struct sp_value_count key = { block, SP_BRANCH_SITE, statistic, 0 };
  const struct sp_value_count *found
      = record->n_values ? bsearch (&key, record->values, record->n_values,
                                    sizeof key, sp_compare_values)
                         : nullptr;

  return found ? (double)found->count : 0;
}

double
sp_get_branch_statistic_rate (const struct sp_record *record, int block,
                              enum sp_branch_statistic statistic)
{
  double n_observed
      = get_branch_statistic (record, block, SP_BRANCH_OBSERVATIONS);
  double count = get_branch_statistic (record, block, statistic);

  if (n_observed == 0)
    return 0;

  /* A branch predictor can always do as well as predicting the likelier
     successor.  */
  if (statistic == SP_BRANCH_MISPREDICTIONS)
    SP_FOR_EACH_SUCC (e, &record->cfg, block)
      if (record->edges[e].weight >= 0)
        count = SP_MIN (count,
                        n_observed * (double)record->edges[e].weight
                            / SP_MAX (sp_get_block_count (record, block), 1));
  return SP_MIN (count / n_observed, 1);
}

double
sp_sum_outgoing_weights (const struct sp_record *record, int block)
{
  double sum = 0;

  SP_FOR_EACH_SUCC (e, &record->cfg, block)
    sum += (double)record->edges[e].weight;
  return sum;
}

bool
sp_record_executed_p (const struct sp_record *record)
{
  for (int e = 0; e < record->cfg.n_edges; e++)
    if (record->edges[e].weight > 0)
      return true;
  return false;
}

double *
sp_compute_edge_flow (struct sp_record *record, bool guessed)
{
  struct sp_cfg *cfg = &record->cfg;
  double *flow = SP_NEW (double, cfg->n_edges);

  sp_cfg_analyze (cfg);
  for (int e = 0; e < cfg->n_edges; e++)
    flow[e]
        = (double)(guessed ? record->edges[e].guess : record->edges[e].weight);
  if (record->source == SP_SOURCE_COUNTED && !guessed)
    return flow;

  for (int e = 0; e < cfg->n_edges; e++)
    flow[e] /= SP_PROB_BASE;
  double *frequency = sp_propagate_frequencies (cfg, flow, nullptr);
  for (int e = 0; e < cfg->n_edges; e++)
    flow[e] *= frequency[cfg->edges[e].src];
  free (frequency);
  return flow;
}
