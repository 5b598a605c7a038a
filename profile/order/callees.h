/* The direct calls of a record, which give a profile its call graph.  */

#ifndef SP_PROFILE_ORDER_CALLEES_H
#define SP_PROFILE_ORDER_CALLEES_H

#include <jansson.h>

struct sp_record;

/* A direct call in BLOCK.  NAME_HASH is sp_hash_callee_name of its callee.  */
struct sp_callee
{
  int block, name_hash;
};

/* Return the nonnegative hash of the assembler name NAME.  */
int sp_hash_callee_name (const char *name);

/* Three-way comparison of the callees of A and B.  A record that has them
   precedes one that does not.  */
int sp_compare_callees (const struct sp_record *a, const struct sp_record *b);

/* Write RECORD's callees to OBJECT, and read them back.  */
void sp_put_callees (json_t *object, const struct sp_record *record);
bool sp_get_callees (const json_t *object, struct sp_record *record);

#endif
