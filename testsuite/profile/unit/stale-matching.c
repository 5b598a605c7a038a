/* Block matching and profile inference, on random graphs.

   $ export MALLOC_PERTURB_=165
   $ run_unit_test block_matching_identity
   $ run_unit_test block_matching_injective
   $ run_unit_test inference_is_sound  */

#include "testsuite/lib/unit.h"

#include "support/memory.h"
#include "profile/stale/block-matching.h"
#include "profile/stale/inference.h"

#include <math.h>
#include <stdlib.h>

/* Return a record with so few distinct hashes that many blocks collide.  */
static struct sp_record
generate_record (bool connected)
{
  struct sp_record record = { .cfg = generate_cfg (MAX_BLOCKS, connected) };

  record.blocks = SP_NEW (struct sp_record_block, record.cfg.n_blocks);
  record.edges = SP_NEW (struct sp_record_edge, record.cfg.n_edges);
  for (int b = 0; b < record.cfg.n_blocks; b++)
    record.blocks[b] = (struct sp_record_block){
      .line = random_below (4),
      .code = 1 + random_below (2),
      .test = sp_n_succs (&record.cfg, b) > 1 ? 2 + random_below (4) : 0
    };
  return record;
}

UNIT_TEST (block_matching_identity, 500)
{
  struct sp_record record = generate_record (true);
  int *matches = sp_match_blocks (&record, &record);

  for (int b = 0; b < record.cfg.n_blocks; b++)
    CHECK (matches[b] == b);
  mark_case_relevant ();
  free (matches);
  sp_record_free (&record);
}

UNIT_TEST (block_matching_injective, 1000)
{
  struct sp_record current = generate_record (false),
                   old = generate_record (false);
  int *matches = sp_match_blocks (&current, &old);
  bool used[MAX_BLOCKS] = { false };

  for (int b = 0; b < current.cfg.n_blocks; b++)
    if (matches[b] != SP_NONE)
      {
        CHECK (matches[b] >= 0 && matches[b] < old.cfg.n_blocks);
        CHECK (!used[matches[b]]);
        used[matches[b]] = true;
        if (b > SP_EXIT)
          mark_case_relevant ();
      }
  free (matches);
  sp_record_free (&current);
  sp_record_free (&old);
}

/* Add to RECORD the edge counts of 20 random walks under PROBABILITY, and fill
   BLOCK_COUNTS.  */
static void
simulate_calls (struct sp_record *record, const double *probability,
                double *block_counts)
{
  const struct sp_cfg *cfg = &record->cfg;

  for (int call = 0; call < 20; call++)
    for (int b = SP_ENTRY; block_counts[b]++, b != SP_EXIT;)
      {
        int e = cfg->first_succ[b];
        double sample = random_below (1000) / 1000.0;

        while (e + 1 < cfg->first_succ[b + 1] && sample >= probability[e])
          sample -= probability[e++];
        record->edges[e].weight++;
        b = cfg->edges[e].dest;
      }
}

/* Every block count that is inferred from a subset of a run's counts is that
   run's count.  */
UNIT_TEST (inference_is_sound, 300)
{
  struct sp_record record = generate_record (true);
  const struct sp_cfg *cfg = &record.cfg;
  double *prior = generate_probabilities (cfg);
  double *counts = SP_NEW (double, cfg->n_edges);
  double expected[MAX_BLOCKS] = {}, block_counts[MAX_BLOCKS];

  simulate_calls (&record, prior, expected);
  record.block_counts = SP_NEW (double, cfg->n_blocks);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      bool matched = b == SP_ENTRY || random_below (3) > 0;

      record.block_counts[b] = matched ? expected[b] : SP_NONE;
      SP_FOR_EACH_SUCC (e, cfg, b)
        if (!matched)
          record.edges[e].weight = SP_NONE;
    }
  sp_infer_counts (&record, prior, counts, block_counts);
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      CHECK (block_counts[b] == expected[b]
             || (block_counts[b] == 0 && record.block_counts[b] < 0));
      if (b > SP_EXIT && block_counts[b] > 0 && record.block_counts[b] < 0)
        mark_case_relevant ();
    }
  for (int e = 0; e < cfg->n_edges; e++)
    CHECK (isfinite (counts[e]) && counts[e] >= 0);
  free (counts);
  free (prior);
  sp_record_free (&record);
}
