/* Compact profiles of random records: the round trip, idempotence and
   hysteresis.

   $ export MALLOC_PERTURB_=165
   $ run_unit_test compact_round_trip
   $ run_unit_test compact_update
   $ run_unit_test compact_update_values  */

#include "testsuite/lib/functions.h"

#include "profile/compact/blocks.h"
#include "profile/compact/levels.h"
#include "profile/file/profile-file.h"
#include "support/file-tree.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum
{
  N_FUNCTIONS = 8
};

static uint64_t
generate_hash (void)
{
  return (uint64_t)(1 + random_below (1 << 30)) << 30 | random_below (1 << 30);
}

/* Add to RECORD the counts of random walks, each with the given WEIGHT.  Some
   walks stop early, like a call that does not return.  */
static void
simulate_calls (struct sp_record *record, int64_t weight)
{
  const struct sp_cfg *cfg = &record->cfg;
  double *probability = generate_probabilities (cfg);

  for (int n_calls = random_below (10); n_calls > 0; n_calls--)
    for (int b = SP_ENTRY; sp_n_succs (cfg, b) > 0 && random_below (200) > 0;)
      {
        int e = cfg->first_succ[b];
        double sample = random_below (1000) / 1000.0;

        while (e + 1 < cfg->first_succ[b + 1] && sample >= probability[e])
          sample -= probability[e++];
        record->edges[e].weight += weight;
        b = cfg->edges[e].dest;
      }
  free (probability);
}

/* Give the last block of RECORD a call whose targets have 3/4, 1/4 and almost
   none of its executions, and a copy with one size.  */
static void
add_value_profiles (struct sp_record *record)
{
  int block = record->cfg.n_blocks - 1;
  int64_t count = (int64_t)sp_get_block_count (record, block);

  if (block <= SP_EXIT || count < 1000 || record->from_tests)
    return;
  sp_add_target (record,
                 (struct sp_target_count){ block, 0, count / 4 * 3, "a",
                                           record->identity.unit });
  sp_add_target (record,
                 (struct sp_target_count){ block, 0, count / 4, "b", "b.c" });
  sp_add_target (record, (struct sp_target_count){ block, 0, 1, "rare", "" });
  *SP_APPEND (record->values, record->n_values)
      = (struct sp_value_count){ block, 0, 100, count };
}

static struct sp_record
generate_record (int index, int64_t weight)
{
  struct sp_record record
      = { .identity = { sp_format ("f%d \",\" ]", index),
                        sp_format ("a b/%d.c", random_below (3)),
                        generate_hash (), generate_hash (), random_below (2) },
          .from_tests = random_below (3) == 0,
          .cfg = generate_cfg (MAX_BLOCKS, random_below (2)) };

  record.blocks = SP_NEW (struct sp_record_block, record.cfg.n_blocks);
  record.edges = SP_NEW (struct sp_record_edge, record.cfg.n_edges);
  *SP_APPEND (record.files, record.n_files) = sp_copy_string ("x.h");
  record.blocks[SP_ENTRY].code = 1;
  for (int b = SP_EXIT + 1; b < record.cfg.n_blocks; b++)
    record.blocks[b] = (struct sp_record_block){
      .line = b,
      .code = random_below (3) ? random_below (1 << 22) : 0,
      .test = sp_n_succs (&record.cfg, b) > 1 ? 2 + random_below (1 << 22) : 0
    };
  simulate_calls (&record, weight);

  /* An inconsistent count, as after a data race.  */
  if (random_below (8) == 0)
    record.edges[random_below (record.cfg.n_edges)].weight
        = weight * random_below (50);
  add_value_profiles (&record);
  if (record.from_tests && sp_record_executed_p (&record))
    record.tests = (struct sp_test_evidence){ .runs = 1 + random_below (100),
                                              .max_count = 1 + weight / 3 };
  return record;
}

/* Return a canonical profile whose counts are multiples of at least
   MIN_WEIGHT.  */
static struct sp_profile
generate_profile (int64_t min_weight)
{
  struct sp_profile profile = {
    .runs = 5, .test_runs = 2, .max_count = 10000000, .test_max_count = 1000000
  };
  struct sp_error error;

  for (int i = 0; i < N_FUNCTIONS; i++)
    sp_profile_add (&profile,
                    generate_record (i, min_weight << random_below (2) * 16));
  CHECK (sp_profile_canonicalize (&profile, &error));
  return profile;
}

static void
fail_on_corruption (const char *message)
{
  fail_check (__FILE__, __LINE__, message);
}

static struct sp_profile
read_profile (const char *path)
{
  const struct sp_read_options options
      = { .weight = 1, .on_corruption = fail_on_corruption };
  struct sp_profile profile = {};
  struct sp_error error;

  CHECK (sp_add_profile (&profile, path, options, &error));
  CHECK (sp_profile_canonicalize (&profile, &error));
  CHECK_VALID (sp_verify_profile, &profile);
  return profile;
}

static void
write_new_compact_profile (const struct sp_profile *profile, const char *path)
{
  struct sp_error error;

  unlink (path);
  CHECK (sp_write_compact_profile (profile, path, &error));
}

/* Check that the counts of COPY are those of RECORD, rounded.  */
static void
check_edge_counts (const struct sp_record *record,
                   const struct sp_record *copy)
{
  const struct sp_cfg *cfg = &record->cfg;

  for (int b = 0; b < cfg->n_blocks; b++)
    {
      double count = sp_sum_outgoing_weights (record, b);
      double rounded_count = sp_sum_outgoing_weights (copy, b);

      CHECK (sp_within_factor_p (count, rounded_count, b == SP_ENTRY ? 2 : 8));
      SP_FOR_EACH_SUCC (e, cfg, b)
        {
          CHECK ((record->edges[e].weight > 0) == (copy->edges[e].weight > 0));
          if (count >= 1 << 16 && !record->from_tests)
            CHECK (sp_within_factor_p (
                (double)record->edges[e].weight / count,
                (double)copy->edges[e].weight / rounded_count, 1.42));
        }
    }
}

static void
check_value_profiles (const struct sp_record *record,
                      const struct sp_record *copy)
{
  if (record->n_targets == 0)
    return;

  double count = sp_get_block_count (copy, record->targets[0].block);
  CHECK (copy->n_targets == 2 && copy->n_values == 1);
  CHECK (copy->values[0].value == 100 && copy->values[0].count == count);
  for (int i = 0; i < copy->n_targets; i++)
    {
      CHECK (sp_compare_targets (&record->targets[i], &copy->targets[i]) == 0);
      CHECK (fabs ((double)copy->targets[i].count / count - (i ? 0.25 : 0.75))
             < 0.01);
    }
  mark_case_relevant ();
}

/* Check that PROFILE, which is compact, has the function of RECORD.  */
static void
check_record (struct sp_record *record, const struct sp_profile *profile)
{
  struct sp_record *copy
      = sp_profile_find (profile, &record->identity, &record->cfg, nullptr);

  CHECK (copy && sp_cfg_equal_p (&copy->cfg, &record->cfg));
  CHECK (strcmp (copy->identity.unit, record->identity.unit) == 0);
  CHECK (copy->identity.unit_key == record->identity.unit_key);
  CHECK (copy->from_tests == record->from_tests);
  CHECK (sp_within_factor_p ((double)copy->tests.runs,
                             (double)record->tests.runs, 1.3));
  CHECK (sp_within_factor_p ((double)copy->tests.max_count,
                             (double)record->tests.max_count, 2));
  sp_cfg_index (&copy->cfg);
  check_edge_counts (record, copy);
  check_value_profiles (record, copy);
  sp_truncate_block_hashes (record->blocks, record->cfg.n_blocks, copy);
  for (int b = 0; sp_record_executed_p (record) && b < record->cfg.n_blocks;
       b++)
    CHECK (copy->blocks[b].code == record->blocks[b].code
           && copy->blocks[b].test == record->blocks[b].test);
}

UNIT_TEST (compact_round_trip, 150)
{
  struct sp_profile profile = generate_profile (1);
  struct sp_error error;

  write_new_compact_profile (&profile, "first");

  /* Compacting is idempotent, and the full form loses nothing of it.  */
  struct sp_profile compact = read_profile ("first");
  write_new_compact_profile (&compact, "second");
  CHECK (sp_file_contents_equal_p ("first", "second"));
  CHECK (sp_write_profile (&compact, "full", &error));

  struct sp_profile expanded = read_profile ("full");
  CHECK (compact.n_records == N_FUNCTIONS
         && expanded.n_records == N_FUNCTIONS);
  for (int i = 0; i < N_FUNCTIONS; i++)
    check_record (&profile.records[i], i % 2 ? &compact : &expanded);
  sp_profile_free (&profile);
  sp_profile_free (&compact);
  sp_profile_free (&expanded);
}

static void
scale_record (struct sp_record *record, double factor)
{
  sp_scale_counts (record, factor);
  record->tests.max_count
      = (int64_t)((double)record->tests.max_count * factor);
}

/* Noise leaves an existing file unchanged, and a real change does not.  */
UNIT_TEST (compact_update, 100)
{
  struct sp_profile profile = generate_profile (1000);
  struct sp_record *changed = &profile.records[random_below (N_FUNCTIONS)];
  struct sp_error error;

  write_new_compact_profile (&profile, "original");
  write_new_compact_profile (&profile, "updated");
  for (int i = 0; i < N_FUNCTIONS; i++)
    scale_record (&profile.records[i], 0.95 + random_below (10) / 100.0);
  profile.max_count += profile.max_count / 20;
  CHECK (sp_write_compact_profile (&profile, "updated", &error));
  CHECK (sp_file_contents_equal_p ("original", "updated"));

  scale_record (changed, 20);
  CHECK (sp_write_compact_profile (&profile, "updated", &error));
  CHECK (sp_file_contents_equal_p ("original", "updated")
         != sp_record_executed_p (changed));
  mark_case_relevant ();
  sp_profile_free (&profile);
}

/* An update drops a value or a target that is no longer common, even if no
   other one has become common.  */
UNIT_TEST (compact_update_values, 30)
{
  struct sp_profile profile = generate_profile (1000000);
  struct sp_error error;

  write_new_compact_profile (&profile, "updated");
  for (int i = 0; i < N_FUNCTIONS; i++)
    {
      struct sp_record *record = &profile.records[i];

      if (record->n_targets == 0)
        continue;
      if (random_below (2))
        record->n_values = 0;
      else
        for (int t = 0; t < record->n_targets; t++)
          record->targets[t].count = 0;
      mark_case_relevant ();
    }
  CHECK (sp_write_compact_profile (&profile, "updated", &error));
  write_new_compact_profile (&profile, "expected");
  CHECK (sp_file_contents_equal_p ("expected", "updated"));
  sp_profile_free (&profile);
}
