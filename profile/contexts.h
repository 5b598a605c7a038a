/* The context-sensitive profile of a function: its edge counts by calling
   context.  The difference between the record's counts and the sum of its
   contexts comes from unknown callers.  */

#ifndef SP_PROFILE_CONTEXTS_H
#define SP_PROFILE_CONTEXTS_H

#include "support/error.h"

#include <jansson.h>
#include <stdint.h>

/* The prefix of a call chain whose outer callers have been dropped.  */
#define SP_TRUNCATED_CALLERS "...;"

struct sp_record;

struct sp_context
{
  char *callers;   /* "NAME:LINE;" for each caller, outermost first.  */
  int64_t *counts; /* By edge.  */
};

/* Add a context with a copy of CALLERS to RECORD, and return its zeroed
   counts.  */
int64_t *sp_add_context (struct sp_record *record, const char *callers);

/* Add a copy of each of OTHER's contexts to RECORD, which has the same
   CFG.  */
void sp_copy_contexts (struct sp_record *record,
                       const struct sp_record *other);

/* Sort RECORD's contexts, and sum the counts of equal ones.  */
bool sp_canonicalize_contexts (struct sp_record *record,
                               struct sp_error *error);

/* Return the sum of execution count times size over RECORD's blocks, in
   CONTEXT or, if that is null, in total.  */
double sp_get_context_cost (const struct sp_record *record,
                            const struct sp_context *context);

/* Write RECORD's contexts to OBJECT, read them back, and free them.  */
void sp_put_contexts (json_t *object, const struct sp_record *record);
bool sp_get_contexts (const json_t *object, struct sp_record *record);
void sp_free_contexts (struct sp_record *record);

#endif
