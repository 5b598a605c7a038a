/* The rounding of value profiles.  A value or a target is stored with its
   fraction of the executions of its site, in sixteenths.  One that is too rare
   for any transformation is omitted.

   Of a branch's history statistics, only the misprediction rate R is stored.
   Its fraction is sqrt (2 R), which resolves small rates better.  */

#include "profile/compact/value-profiles.h"

#include "profile/compact/levels.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum
{
  DENOMINATOR = 16,
  MIN_NUMERATOR = 2,
  MAX_SITE_OR_VALUE = 1 << 29 /* The zigzag encoding fits in an int.  */
};

/* The largest difference between two fractions that are similar, and between
   two that stand for misprediction rates.  */
static const double max_fraction_difference = 0.2, max_branch_difference = 0.1;

/* A misprediction rate needs this many times the executions of another site:
   it is noisier, and matters only in hot blocks.  */
static const double branch_count_factor = 32;

bool
sp_compact_value_p (const struct sp_value_count *value)
{
  return SP_MAX (value->site, value->value) <= MAX_SITE_OR_VALUE
         && SP_MIN (value->site, value->value) >= -MAX_SITE_OR_VALUE;
}

/* Return the executions of SITE in BLOCK of RECORD.  The invariant of a loop
   is counted once for each entry to the loop.  */
static double
get_site_count (const struct sp_record *record, int block, int site)
{
  double count = sp_get_block_count (record, block);

  if (site <= SP_INVARIANT_SITE)
    SP_FOR_EACH_PRED (e, &record->cfg, block)
      if (sp_back_edge_p (&record->cfg, e))
        count -= (double)record->edges[e].weight;
  return SP_MAX (count, 1);
}

/* Return the fraction that stands for the history statistic VALUE of RECORD,
   or 0 if it is not stored.  MIN_COUNT is as for compute_fractions.  */
static double
get_branch_fraction (const struct sp_record *record,
                     const struct sp_value_count *value, double min_count)
{
  if (value->value != SP_BRANCH_OBSERVATIONS
      || sp_get_block_count (record, value->block)
             < branch_count_factor * min_count)
    return 0;

  double rate = sp_get_branch_statistic_rate (record, value->block,
                                              SP_BRANCH_MISPREDICTIONS);
  return SP_MAX (sqrt (2 * rate), (double)MIN_NUMERATOR / DENOMINATOR);
}

/* Return a new array of the fraction of each value of RECORD, followed by that
   of each target.  Store 0 for SP_OTHER_VALUES, and for a site that executed
   fewer than MIN_COUNT times.  */
static double *
compute_fractions (const struct sp_record *record, double min_count)
{
  const struct sp_value_count *values = record->values;
  double *fractions = SP_NEW (double, record->n_values + record->n_targets);

  for (int first = 0, end = 0; first < record->n_values; first = end)
    {
      int block = values[first].block, site = values[first].site;
      double total = 0;

      for (; end < record->n_values && values[end].block == block
             && values[end].site == site;
           end++)
        total += (double)values[end].count;
      if (site >= 0)
        total = sp_get_block_count (record, block);
      for (int i = first; i < end; i++)
        if (site == SP_BRANCH_SITE)
          fractions[i] = get_branch_fraction (record, &values[i], min_count);
        else if (values[i].value != SP_OTHER_VALUES && total >= min_count)
          fractions[i] = (double)values[i].count / SP_MAX (total, 1);
    }
  for (int i = 0; i < record->n_targets; i++)
    {
      const struct sp_target_count *target = &record->targets[i];
      double total = get_site_count (record, target->block, target->site);

      if (total >= min_count)
        fractions[record->n_values + i] = (double)target->count / total;
    }
  return fractions;
}

/* Write BLOCK, SITE and FRACTION to STREAM, unless FRACTION is too small.
   Return true if they were written.  */
static bool
write_site (FILE *stream, int block, int site, double fraction)
{
  int numerator = (int)(SP_MIN (fraction, 1) * DENOMINATOR + 0.5);

  if (numerator < MIN_NUMERATOR)
    return false;
  sp_write_number (stream, block);
  sp_write_number (stream,
                   sp_encode_zigzag (SP_MIN (site, MAX_SITE_OR_VALUE)));
  sp_write_number (stream, numerator);
  return true;
}

void
sp_write_value_profiles (FILE *stream, json_t *strings,
                         const struct sp_record *record, double min_count)
{
  double *fractions = compute_fractions (record, min_count);

  for (int i = 0; i < record->n_values; i++)
    {
      const struct sp_value_count *value = &record->values[i];

      if (write_site (stream, value->block, value->site, fractions[i]))
        sp_write_number (stream,
                         sp_encode_zigzag (value->site == SP_BRANCH_SITE
                                               ? SP_BRANCH_MISPREDICTIONS
                                               : (int)value->value));
    }
  fputc (' ', stream);
  for (int i = 0; i < record->n_targets; i++)
    {
      const struct sp_target_count *target = &record->targets[i];

      if (write_site (stream, target->block, target->site,
                      fractions[record->n_values + i]))
        {
          json_array_append_new (strings, sp_make_json_string (target->name));
          json_array_append_new (
              strings, strcmp (target->unit, record->identity.unit) == 0
                           ? json_integer (0)
                           : sp_make_json_string (target->unit));
        }
    }
  free (fractions);
}

/* Read what write_site wrote, and return it with the value 0.  */
static struct sp_value_count
read_site (struct sp_digit_reader *reader, const struct sp_record *record)
{
  int block = sp_read_number (reader);
  int site = sp_decode_zigzag (sp_read_number (reader));
  int numerator = sp_read_number (reader);

  reader->failed |= block >= record->cfg.n_blocks || numerator > DENOMINATOR;
  if (reader->failed)
    return (struct sp_value_count){};

  double fraction = (double)numerator / DENOMINATOR;
  if (site == SP_BRANCH_SITE)
    fraction *= fraction / 2;
  return (struct sp_value_count){
    block, site, 0,
    sp_round_to_count (get_site_count (record, block, site) * fraction)
  };
}

/* Add to each invariant of RECORD the executions that its values do not
   account for, as SP_OTHER_VALUES, and to each branch its observations.  */
static void
add_implied_values (struct sp_record *record)
{
  for (int i = 0, n_values = record->n_values; i < n_values;)
    {
      int block = record->values[i].block, site = record->values[i].site;
      double rest = get_site_count (record, block, site);

      if (site == SP_BRANCH_SITE)
        *SP_APPEND (record->values, record->n_values)
            = (struct sp_value_count){ block, site, SP_BRANCH_OBSERVATIONS,
                                       sp_round_to_count (rest) };
      for (; i < n_values && record->values[i].block == block
             && record->values[i].site == site;
           i++)
        rest -= (double)record->values[i].count;
      if (site <= SP_INVARIANT_SITE && rest >= 1)
        *SP_APPEND (record->values, record->n_values)
            = (struct sp_value_count){ block, site, SP_OTHER_VALUES,
                                       sp_round_to_count (rest) };
    }
  if (record->n_values > 0)
    qsort (record->values, record->n_values, sizeof *record->values,
           sp_compare_values);
}

void
sp_read_value_profiles (struct sp_digit_reader *reader, const json_t *strings,
                        size_t first_string, struct sp_record *record)
{
  size_t next = first_string;

  while (sp_field_has_digits_p (reader))
    {
      struct sp_value_count value = read_site (reader, record);

      value.value = sp_decode_zigzag (sp_read_number (reader));
      *SP_APPEND (record->values, record->n_values) = value;
    }
  sp_end_field (reader);
  add_implied_values (record);

  for (; sp_field_has_digits_p (reader); next += 2)
    {
      struct sp_value_count site = read_site (reader, record);
      const json_t *unit = json_array_get (strings, next + 1);
      struct sp_target_count target
          = { site.block, site.site, site.count,
              (char *)json_string_value (json_array_get (strings, next)),
              json_is_integer (unit) ? record->identity.unit
                                     : (char *)json_string_value (unit) };

      reader->failed |= !target.name || !target.unit || target.site < 0
                        || target.block <= SP_EXIT;
      if (!reader->failed)
        sp_add_target (record, target);
    }
  sp_end_field (reader);
  reader->failed |= next != json_array_size (strings);
}

/* Return the index, among the fractions of OTHER, of the value or target that
   has INDEX among those of RECORD.  Return SP_NONE if OTHER lacks it.  */
static int
find_counterpart (const struct sp_record *record, int index,
                  const struct sp_record *other)
{
  if (index < record->n_values)
    {
      const struct sp_value_count *value
          = other->n_values == 0
                ? nullptr
                : bsearch (&record->values[index], other->values,
                           other->n_values, sizeof *value, sp_compare_values);
      return value ? (int)(value - other->values) : SP_NONE;
    }

  const struct sp_target_count *target
      = other->n_targets == 0
            ? nullptr
            : bsearch (&record->targets[index - record->n_values],
                       other->targets, other->n_targets, sizeof *target,
                       sp_compare_targets);
  return target ? other->n_values + (int)(target - other->targets) : SP_NONE;
}

/* Return true if each value and target of A, at a site that executed at least
   MIN_COUNT times, has a similar fraction in B.  */
static bool
fractions_preserved_p (const struct sp_record *a, const struct sp_record *b,
                       double min_count)
{
  double *fractions = compute_fractions (a, min_count);
  double *other_fractions = compute_fractions (b, 0);
  bool similar = true;

  for (int i = 0; similar && i < a->n_values + a->n_targets; i++)
    {
      int other = find_counterpart (a, i, b);
      bool is_branch = i < a->n_values && a->values[i].site == SP_BRANCH_SITE;

      similar = fractions[i] == 0
                || fabs (fractions[i]
                         - (other == SP_NONE ? 0 : other_fractions[other]))
                       <= (is_branch ? max_branch_difference
                                     : max_fraction_difference);
    }
  free (fractions);
  free (other_fractions);
  return similar;
}

bool
sp_value_profiles_similar_p (const struct sp_record *a,
                             const struct sp_record *b, double min_count)
{
  return fractions_preserved_p (a, b, min_count)
         && fractions_preserved_p (b, a, min_count);
}
