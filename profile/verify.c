/* Verify a profile and its records.  Flow conservation is not required of
   counts: races and abnormal exits break it in valid profiles.  */

#include "profile/verify.h"

static bool
verify_value_profile (const struct sp_record *record, struct sp_error *error)
{
  for (int i = 0; i < record->n_values; i++)
    {
      const struct sp_value_count *value = &record->values[i];

      SP_REQUIRE (sp_valid_index_p (value->block, record->cfg.n_blocks)
                      && value->count >= 0,
                  "value %d has an invalid block or count", i);
      SP_REQUIRE (i == 0 || sp_compare_values (value - 1, value) <= 0,
                  "value %d is out of order", i);
    }
  for (int i = 0; i < record->n_targets; i++)
    {
      const struct sp_target_count *target = &record->targets[i];

      SP_REQUIRE (sp_valid_index_p (target->block, record->cfg.n_blocks)
                      && target->count >= 0 && target->name && target->unit,
                  "call target %d has an invalid block, count or name", i);
    }
  return true;
}

static bool
verify_record (const struct sp_record *record, struct sp_error *error)
{
  const struct sp_cfg *cfg = &record->cfg;

  /* A count that stale matching could not recover is SP_NONE.  */
  int64_t min_weight = record->block_counts ? SP_NONE : 0;
  int64_t max_weight
      = record->source == SP_SOURCE_COUNTED ? INT64_MAX : SP_PROB_BASE;

  SP_REQUIRE (sp_cfg_valid_p (cfg), "the edges are invalid or unsorted");
  for (int e = 0; e < cfg->n_edges; e++)
    SP_REQUIRE (record->edges[e].weight >= min_weight
                    && record->edges[e].weight <= max_weight,
                "edge %d has the weight %lld", e,
                (long long)record->edges[e].weight);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      SP_REQUIRE (sp_valid_index_p (record->blocks[b].file, record->n_files),
                  "the file of block %d is out of range", b);
      SP_REQUIRE (!record->block_counts || record->block_counts[b] == SP_NONE
                      || sp_finite_nonnegative_p (record->block_counts[b]),
                  "block %d has the count %g", b, record->block_counts[b]);
    }
  return verify_value_profile (record, error);
}

bool
sp_verify_profile (const struct sp_profile *profile, struct sp_error *error)
{
  SP_REQUIRE (profile->n_canonical == profile->n_records,
              "%d of %d records are indexed", profile->n_canonical,
              profile->n_records);
  for (int i = 0; i < profile->n_records; i++)
    {
      const struct sp_record *record = &profile->records[i];

      SP_REQUIRE (
          i == 0
              || sp_identity_compare (&record[-1].identity, &record->identity)
                     <= 0,
          "the record of %s is out of order", record->identity.name);
      SP_REQUIRE (verify_record (record, error), "in the record of %s, %s",
                  record->identity.name, error->message);
    }
  return true;
}

bool
sp_verify_counts (const struct sp_graph *graph, const struct sp_record *record,
                  struct sp_error *error)
{
  if (!record)
    return true;
  SP_REQUIRE (sp_cfg_equal_p (&record->cfg, &graph->cfg),
              "the record's CFG differs from the function's");
  return verify_record (record, error);
}
