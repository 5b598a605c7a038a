/* The value profile of indirect calls: the count of each call target.  */

#ifndef SP_PROFILE_TARGETS_H
#define SP_PROFILE_TARGETS_H

#include "support/error.h"

#include <jansson.h>
#include <stdint.h>

struct sp_record;

/* The number of times that an indirect call had one target.  SITE is the
   call's index among the indirect calls of BLOCK.  */
struct sp_target_count
{
  int block, site;
  int64_t count;

  /* The target, as in sp_identity.  Both are empty for an uninstrumented
     target.  */
  char *name, *unit;
};

/* Add a copy of TARGET to RECORD.  */
void sp_add_target (struct sp_record *record, struct sp_target_count target);

/* The qsort comparator for struct sp_target_count.  It ignores the counts.  */
int sp_compare_targets (const void *first, const void *second);

/* Sort RECORD's targets, and sum the counts of equal ones.  */
bool sp_canonicalize_targets (struct sp_record *record,
                              struct sp_error *error);

/* Write RECORD's targets to OBJECT, read them back, and free them.  */
void sp_put_targets (json_t *object, const struct sp_record *record);
bool sp_get_targets (const json_t *object, struct sp_record *record);
void sp_free_targets (struct sp_record *record);

#endif
