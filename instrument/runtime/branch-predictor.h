/* SPDX-License-Identifier: 0BSD

   The simulated branch predictors.  The local one predicts the outcome that
   followed the last occurrence of the branch's same PATTERN_BITS outcomes, so
   it learns any shorter pattern and any slowly changing bias.  The path
   predictor, which runs in the probe, learns the correlation with the
   preceding jumps.  A branch counts the mispredictions of the better one.
   Part of runtime.c.  */

#ifndef SP_INSTRUMENT_RUNTIME_BRANCH_PREDICTOR_H
#define SP_INSTRUMENT_RUNTIME_BRANCH_PREDICTOR_H

#include "entry-points.h"

enum
{
  PATTERN_BITS = 16,
  PATTERN_TABLE_SIZE = 1 << 18,

  /* A full branch history holds PATTERN_BITS outcomes, followed by a batch of
     this many to predict.  */
  BATCH_SIZE = SP_BRANCH_HISTORY_LENGTH - PATTERN_BITS,

  /* After this many batches of a branch's outcomes, only one batch in
     SAMPLING_PERIOD is collected.  */
  N_UNSAMPLED_BATCHES = 2048,
  SAMPLING_PERIOD = 31
};

/* The last outcome after each pattern.  All branches share the table.  */
extern unsigned char pattern_history_table[PATTERN_TABLE_SIZE] __asm__ (
    SP_SYMBOL_PATTERN_HISTORY_TABLE) HIDDEN;

/* Run the local predictor on the batch in OUTCOMES, and return the number of
   mispredictions.  BRANCH_HASH separates the branches in the table.  */
static long
count_mispredictions (unsigned long long outcomes, unsigned long branch_hash)
{
  long n_mispredictions = 0;

  for (int i = BATCH_SIZE - 1; i >= 0; i--)
    {
      unsigned char taken = outcomes >> i & 1;
      unsigned long pattern = (outcomes >> i >> 1) % (1 << PATTERN_BITS);
      unsigned char *prediction
          = &pattern_history_table[(pattern + branch_hash)
                                   % PATTERN_TABLE_SIZE];

      n_mispredictions += *prediction ^ taken;
      *prediction = taken;
    }
  return n_mispredictions;
}

/* Return the population count of BITS.  The processor may lack POPCNT, and the
   link may lack libgcc.  */
static long
count_set_bits (unsigned long long bits)
{
  bits -= bits >> 1 & -1ULL / 3;
  bits = (bits & -1ULL / 5) + (bits >> 2 & -1ULL / 5);
  return (long)(((bits + (bits >> 4)) & -1ULL / 17) * (-1ULL / 255) >> 56);
}

/* Return the mispredictions of the better predictor in HISTORY.  */
static long long
get_min_mispredictions (const struct sp_branch_history *history)
{
  return history->local_mispredictions < history->path_mispredictions
             ? history->local_mispredictions
             : history->path_mispredictions;
}

/* Add the batch in the full HISTORY to COUNTERS, and start the countdown to
   the next one.  BRANCH_HASH is as for count_mispredictions.  */
static void
count_batch (struct sp_branch_history *history,
             struct sp_branch_counters *counters, unsigned long branch_hash)
{
  unsigned long long outcomes = history->outcomes,
                     transitions = outcomes ^ outcomes >> 1;
  long weight = counters->observations / BATCH_SIZE < N_UNSAMPLED_BATCHES
                    ? 1
                    : SAMPLING_PERIOD;
  long n_transitions = count_set_bits (transitions % (1ULL << BATCH_SIZE));
  long long old_mispredictions = get_min_mispredictions (history);

  if (n_transitions)
    history->local_mispredictions
        += weight * count_mispredictions (outcomes, branch_hash);
  history->path_mispredictions
      += weight
         * count_set_bits ((outcomes ^ history->path_predictions)
                           % (1ULL << BATCH_SIZE));
  counters->mispredictions
      += get_min_mispredictions (history) - old_mispredictions;

  /* The top bit of OUTCOMES is the last outcome of the previous batch.  So a
     branch that changes direction only between samples gets one transition,
     rather than none.  */
  counters->transitions
      += weight * n_transitions
         + (!counters->transitions && transitions << 1 >> (BATCH_SIZE + 1));
  counters->observations += weight * BATCH_SIZE;
  history->countdown = weight * BATCH_SIZE - SP_BRANCH_HISTORY_LENGTH;
}

#endif
