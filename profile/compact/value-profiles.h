/* The fields of a compact record that give its common values and its common
   indirect call targets.  */

#ifndef SP_PROFILE_COMPACT_VALUE_PROFILES_H
#define SP_PROFILE_COMPACT_VALUE_PROFILES_H

#include "profile/compact/digits.h"
#include "profile/record.h"

/* Return true if a compact record can represent VALUE.  */
bool sp_compact_value_p (const struct sp_value_count *value);

/* Write the two fields for the canonical and analyzed RECORD to STREAM, and
   append the name and the unit of each target to the array STRINGS, with 0 for
   RECORD's own unit.  Omit the sites that executed fewer than MIN_COUNT times.
 */
void sp_write_value_profiles (FILE *stream, json_t *strings,
                              const struct sp_record *record,
                              double min_count);

/* Read the fields into the analyzed RECORD, which has its edge counts.  The
   targets' names are the elements of STRINGS from index FIRST_STRING on.  */
void sp_read_value_profiles (struct sp_digit_reader *reader,
                             const json_t *strings, size_t first_string,
                             struct sp_record *record);

/* Return true if each value and target has a similar fraction of its site in
   the canonical and analyzed records A and B, which have equal CFGs.  Ignore
   the sites that executed fewer than MIN_COUNT times in both.  */
bool sp_value_profiles_similar_p (const struct sp_record *a,
                                  const struct sp_record *b, double min_count);

#endif
