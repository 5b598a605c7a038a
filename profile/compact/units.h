/* The unit lines of a compact profile.  Each states once what the records of a
   translation unit have in common, and the records refer to it by its ID.  */

#ifndef SP_PROFILE_COMPACT_UNITS_H
#define SP_PROFILE_COMPACT_UNITS_H

#include "profile/file/line-index.h"
#include "profile/record.h"

enum
{
  SP_MIN_UNIT_ID_DIGITS = 5,
  SP_MAX_UNIT_ID_DIGITS = 10
};

struct sp_compact_unit
{
  char *id, *name;
  uint64_t key;
  bool from_tests;
};

/* The unit lines of one file.  */
struct sp_unit_table
{
  struct sp_compact_unit *units;
  int n_units;
};

/* Return the hash whose digits are the ID of RECORD's unit.  */
uint64_t sp_hash_compact_unit (const struct sp_record *record);

/* Return the unit line for RECORD, with the given ID.  */
json_t *sp_compact_unit_to_json (const struct sp_record *record,
                                 const char *id);

/* Return false if FILE has no unit line.  This is much faster than splitting
   it into lines.  */
bool sp_may_have_unit_lines_p (const struct sp_file *file);

/* Return true if LINE starts like a unit line.  */
bool sp_unit_line_p (struct sp_span line);

/* Add the unit LINE to TABLE.  Return false if it is malformed.  */
bool sp_add_compact_unit (struct sp_unit_table *table, struct sp_span line);

/* Prepare TABLE for lookups, after the last addition.  An ID that two
   different units have is removed.  */
void sp_sort_unit_table (struct sp_unit_table *table);

/* Return the unit in the sorted TABLE whose ID is the first field of TEXT, or
   null.  */
const struct sp_compact_unit *
sp_find_compact_unit (const struct sp_unit_table *table, struct sp_span text);

void sp_unit_table_free (struct sp_unit_table *table);

#endif
