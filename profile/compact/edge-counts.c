/* The rounding of edge counts.  The first field has the entry count and the
   odds of each branch, from which frequency propagation recomputes all the
   counts.  So they conserve flow, and a function that is merely called more
   often changes in one number.

   Propagation cannot model a call that does not return, an irreducible loop or
   inconsistent counts.  The second field overrides the frequency of each block
   that would be far from the measured one.  */

#include "profile/compact/edge-counts.h"

#include "ir/analysis/frequency.h"
#include "profile/compact/levels.h"
#include "support/memory.h"

#include <stdlib.h>

/* The numbers of a block with two successors.  From FIRST_ODDS on, they encode
   the level of the first edge's count divided by the second's.  */
enum
{
  FIRST_TAKEN = 1,
  SECOND_TAKEN = 2,
  FIRST_ODDS = FIRST_TAKEN | SECOND_TAKEN
};

/* The numbers of an override.  From FIRST_FREQUENCY on, they encode the level
   of the block's frequency.  */
enum
{
  NO_OVERRIDE = SP_NONE,
  NEVER_LEFT,
  FIRST_FREQUENCY
};

enum
{
  /* One override often corrects all the blocks after it, so this many are
     added one at a time, each at the cost of a propagation.  */
  MAX_SINGLE_OVERRIDES = 8
};

/* The factor by which a frequency may be wrong without an override.  */
static const double max_frequency_error = 4;

/* The rounded counts of one function.  */
struct rounded_counts
{
  const struct sp_cfg *cfg;
  double *probability; /* By edge.  */
  int *overrides;      /* By block.  */
};

static struct rounded_counts
create_rounded_counts (const struct sp_cfg *cfg)
{
  struct rounded_counts counts
      = { cfg, SP_NEW (double, cfg->n_edges), SP_NEW (int, cfg->n_blocks) };

  for (int b = 0; b < cfg->n_blocks; b++)
    counts.overrides[b] = NO_OVERRIDE;
  return counts;
}

static void
free_rounded_counts (struct rounded_counts *counts)
{
  free (counts->probability);
  free (counts->overrides);
}

static void
set_override (struct rounded_counts *counts, int block, int number)
{
  counts->overrides[block] = number;
  if (number == NEVER_LEFT)
    SP_FOR_EACH_SUCC (e, counts->cfg, block)
      counts->probability[e] = 0;
}

/* Return a new array of the block frequencies that COUNTS imply.  */
static double *
compute_frequencies (const struct rounded_counts *counts)
{
  const struct sp_cfg *cfg = counts->cfg;
  double *known = SP_NEW (double, cfg->n_blocks);

  for (int b = 0; b < cfg->n_blocks; b++)
    if (counts->overrides[b] >= FIRST_FREQUENCY)
      known[b] = sp_get_level_value (
          sp_decode_zigzag (counts->overrides[b] - FIRST_FREQUENCY));

  /* Propagation omits unreachable blocks, and limits large frequencies.  */
  double *frequency
      = sp_propagate_frequencies (cfg, counts->probability, known);
  for (int b = 0; b < cfg->n_blocks; b++)
    if (known[b] > 0)
      frequency[b] = known[b];
  free (known);
  return frequency;
}

static void
write_two_way_odds (FILE *stream, const struct sp_record_edge *edges,
                    enum sp_precision precision)
{
  int number = (edges[0].weight ? FIRST_TAKEN : 0)
               | (edges[1].weight ? SECOND_TAKEN : 0);

  if (number == FIRST_ODDS)
    number += sp_encode_zigzag (sp_round_to_level (
        (double)edges[0].weight / (double)edges[1].weight, precision));
  sp_write_number (stream, number);
}

/* Write for each of the N_EDGES EDGES how much rarer it is than the most
   frequent one, or 0 if it was not taken.  */
static void
write_multiway_odds (FILE *stream, const struct sp_record_edge *edges,
                     int n_edges, enum sp_precision precision)
{
  int64_t max_weight = 0;

  for (int i = 0; i < n_edges; i++)
    max_weight = SP_MAX (max_weight, edges[i].weight);
  for (int i = 0; i < n_edges; i++)
    sp_write_number (
        stream, edges[i].weight == 0
                    ? 0
                    : 1
                          + sp_round_to_level ((double)max_weight
                                                   / (double)edges[i].weight,
                                               precision));
}

/* Read the odds of the N_EDGES successors of a block as their
   PROBABILITY.  */
static void
read_odds (struct sp_digit_reader *reader, double *probability, int n_edges)
{
  double sum = 0;

  if (n_edges == 2)
    {
      int number = sp_read_number (reader);

      probability[0]
          = number >= FIRST_ODDS
                ? sp_get_level_value (sp_decode_zigzag (number - FIRST_ODDS))
                : number == FIRST_TAKEN;
      probability[1] = number >= SECOND_TAKEN;
    }
  else
    for (int i = 0; i < n_edges; i++)
      {
        int number = n_edges == 1 ? 1 : sp_read_number (reader);
        probability[i] = number ? sp_get_level_value (1 - number) : 0;
      }
  for (int i = 0; i < n_edges; i++)
    sum += probability[i];
  for (int i = 0; i < n_edges && sum > 0; i++)
    probability[i] /= sum;
}

/* Read the first field into COUNTS, and return the entry count.  */
static int64_t
read_probabilities (struct sp_digit_reader *reader,
                    struct rounded_counts *counts)
{
  const struct sp_cfg *cfg = counts->cfg;
  int64_t entry_count = sp_decode_rounded_count (sp_read_number (reader));

  for (int b = 0; b < cfg->n_blocks; b++)
    read_odds (reader, counts->probability + cfg->first_succ[b],
               sp_n_succs (cfg, b));
  sp_end_field (reader);
  return entry_count;
}

/* Return the first field of RECORD as a new string.  */
static char *
format_probabilities (const struct sp_record *record,
                      struct sp_rounding rounding)
{
  const struct sp_cfg *cfg = &record->cfg;
  double entry_count = sp_sum_outgoing_weights (record, SP_ENTRY);
  char *text;
  size_t length;
  FILE *stream = sp_check_allocation (open_memstream (&text, &length));

  sp_write_number (stream, sp_encode_rounded_count (
                               sp_round_to_count (entry_count),
                               sp_select_precision (rounding, entry_count)));
  for (int b = 0; b < cfg->n_blocks; b++)
    {
      const struct sp_record_edge *edges = record->edges + cfg->first_succ[b];
      enum sp_precision precision = sp_select_precision (
          rounding, sp_sum_outgoing_weights (record, b));

      if (sp_n_succs (cfg, b) == 2)
        write_two_way_odds (stream, edges, precision);
      else if (sp_n_succs (cfg, b) > 2)
        write_multiway_odds (stream, edges, sp_n_succs (cfg, b), precision);
    }
  fclose (stream);
  return text;
}

/* Add to COUNTS an override of BLOCK if its FREQUENCY is far from that in
   RECORD.  Return true if one was added.  */
static bool
correct_frequency (struct rounded_counts *counts,
                   const struct sp_record *record, int block, double frequency)
{
  double measured = sp_sum_outgoing_weights (record, block)
                    / SP_MAX (sp_sum_outgoing_weights (record, SP_ENTRY), 1);

  if (counts->overrides[block] != NO_OVERRIDE
      || sp_within_factor_p (frequency, measured, max_frequency_error)
      || (measured == 0 && sp_n_succs (counts->cfg, block) != 1))
    return false;
  set_override (counts, block,
                measured == 0 ? NEVER_LEFT
                              : FIRST_FREQUENCY
                                    + sp_encode_zigzag (sp_round_to_level (
                                        measured, SP_PRECISION_COARSE)));
  return true;
}

/* Add overrides to COUNTS until no frequency is far from RECORD's.  */
static void
correct_frequencies (struct rounded_counts *counts,
                     const struct sp_record *record)
{
  const struct sp_cfg *cfg = counts->cfg;
  bool changed = true;

  for (int round = 0; changed; round++)
    {
      double *frequency = compute_frequencies (counts);

      changed = false;
      for (int i = 0;
           i < cfg->n_reachable && round < MAX_SINGLE_OVERRIDES && !changed;
           i++)
        changed = correct_frequency (counts, record, cfg->order[i],
                                     frequency[cfg->order[i]]);
      if (!changed)
        for (int b = 0; b < cfg->n_blocks; b++)
          changed |= correct_frequency (counts, record, b, frequency[b]);
      free (frequency);
    }
}

void
sp_write_edge_counts (FILE *stream, const struct sp_record *record,
                      struct sp_rounding rounding)
{
  struct rounded_counts counts = create_rounded_counts (&record->cfg);
  char *text = format_probabilities (record, rounding);

  fprintf (stream, "%s ", text);
  read_probabilities (&(struct sp_digit_reader){ .next = text }, &counts);
  correct_frequencies (&counts, record);
  for (int b = 0; b < record->cfg.n_blocks; b++)
    if (counts.overrides[b] != NO_OVERRIDE)
      {
        sp_write_number (stream, b);
        sp_write_number (stream, counts.overrides[b]);
      }
  free (text);
  free_rounded_counts (&counts);
}

void
sp_read_edge_counts (struct sp_digit_reader *reader, struct sp_record *record)
{
  const struct sp_cfg *cfg = &record->cfg;
  struct rounded_counts counts = create_rounded_counts (cfg);
  int64_t entry_count = read_probabilities (reader, &counts);

  while (sp_field_has_digits_p (reader))
    {
      int block = sp_read_number (reader), number = sp_read_number (reader);

      if (block < cfg->n_blocks)
        set_override (&counts, block, number);
      else
        reader->failed = true;
    }
  sp_end_field (reader);

  double *frequency = compute_frequencies (&counts);
  for (int e = 0; e < cfg->n_edges; e++)
    record->edges[e].weight = sp_round_to_count (
        (double)SP_MAX (entry_count, 1) * frequency[cfg->edges[e].src]
        * counts.probability[e]);
  free (frequency);
  free_rounded_counts (&counts);
}
