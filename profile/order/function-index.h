/* The lookup of a callee among the records of a profile.  */

#ifndef SP_PROFILE_ORDER_FUNCTION_INDEX_H
#define SP_PROFILE_ORDER_FUNCTION_INDEX_H

#include "profile/profile.h"

struct sp_indexed_function
{
  const struct sp_record *record;
  int name_hash;
};

/* A zero-initialized index is empty.  The caller frees FUNCTIONS.  */
struct sp_function_index
{
  struct sp_indexed_function *functions;
  int n_functions;
};

/* Whether the records of PROFILE list their direct calls.  */
bool sp_has_call_graph_p (const struct sp_profile *profile);

void sp_add_to_function_index (struct sp_function_index *index,
                               const struct sp_record *record);

/* Call this between the last addition and the first lookup.  */
void sp_sort_function_index (struct sp_function_index *index);

/* Return the position in INDEX of the function with NAME_HASH, preferably that
   of UNIT; or SP_NONE.  */
int sp_find_callee (const struct sp_function_index *index, int name_hash,
                    const char *unit);

#endif
