/* The order of a program's frequent functions.  It depends on the whole call
   graph, and a compilation reads only its own records, so the writer of a
   profile computes it and stores it in the header.  */

#ifndef SP_PROFILE_ORDER_FUNCTION_ORDER_H
#define SP_PROFILE_ORDER_FUNCTION_ORDER_H

#include "ir/identity.h"

#include <jansson.h>

struct sp_function_order
{
  int *keys; /* The sp_get_order_key of each function.  */
  int n_keys;
};

/* Return the nonnegative key of the function with IDENTITY.  It does not
   depend on the function's code, and its clones have the same key.  */
int sp_get_order_key (const struct sp_identity *identity);

/* Three-way comparison of two such keys, for qsort.  */
int sp_compare_order_keys (const void *first, const void *second);

struct sp_function_order
sp_copy_function_order (const struct sp_function_order *order);

/* Return true if A and B consist of nearly the same functions.  */
bool sp_function_orders_similar_p (const struct sp_function_order *a,
                                   const struct sp_function_order *b);

/* Store ORDER in HEADER, unless it is empty.  */
void sp_put_function_order (json_t *header,
                            const struct sp_function_order *order);

/* Replace ORDER by the one in HEADER if that is longer.  Return false if it is
   malformed.  */
bool sp_merge_function_order (struct sp_function_order *order,
                              const json_t *header);

#endif
