/* Phase profiles: a function's edge counts in each of SP_N_PHASES equal parts
   of its execution.  Merging adds the corresponding phases of each run.  */

#ifndef SP_PROFILE_PHASES_H
#define SP_PROFILE_PHASES_H

#include "support/error.h"

#include <jansson.h>
#include <stdint.h>

enum
{
  SP_N_PHASES = 8
};

struct sp_record;

/* Add PHASES, which may be null, to those of RECORD.  */
bool sp_add_phases (struct sp_record *record, const int64_t *phases,
                    struct sp_error *error);

/* Write RECORD's phases to OBJECT, and read them back.  */
void sp_put_phases (json_t *object, const struct sp_record *record);
bool sp_get_phases (const json_t *object, struct sp_record *record);

#endif
