/* The line of a compact record: a JSON array of the function's name, a string
   of encoded fields, and the names of its call targets.  */

#ifndef SP_PROFILE_COMPACT_LINES_H
#define SP_PROFILE_COMPACT_LINES_H

#include "profile/compact/units.h"
#include "profile/profile.h"

/* Return true if RECORD has nothing that a compilation uses and that a compact
   record cannot represent.  */
bool sp_compactable_p (const struct sp_record *record);

/* Return the line of the canonical and compactable RECORD as a new string.
   UNIT_ID is the ID of its unit, and HEADER has the totals of its profile.  If
   the canonical profile PREVIOUS has a line for the same code with similar
   counts, return a copy of that line.  */
char *sp_format_compact_line (const struct sp_record *record,
                              const char *unit_id,
                              const struct sp_profile *header,
                              const struct sp_profile *previous);

/* Fill the zeroed RECORD from ARRAY, whose unit is in UNITS.  The caller must
   free RECORD even if ARRAY is malformed.  */
bool sp_record_from_compact_json (struct sp_record *record,
                                  const json_t *array,
                                  const struct sp_unit_table *units);

/* Like sp_scan_line_key, for a compact LINE whose unit is in UNITS.  */
bool sp_scan_compact_line_key (struct sp_span line,
                               const struct sp_unit_table *units,
                               struct sp_line_key *key);

#endif
