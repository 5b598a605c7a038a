/* Keys, comparison and serialization of a function order.  */

#include "profile/order/function-order.h"

#include "ir/cfg.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct sp_column key_columns[]
    = { { "order", 0, sizeof (int), sizeof (int) }, {} };

/* The fraction of the longer of two similar orders that is in both.  */
static const double min_common_fraction = 0.9;

int
sp_get_order_key (const struct sp_identity *identity)
{
  struct sp_identity origin = *identity;

  origin.name
      = sp_format ("%.*s", (int)strcspn (identity->name, "."), identity->name);

  int key = (int)(sp_hash_name_and_file (&origin) % 1000000000);
  free (origin.name);
  return key;
}

struct sp_function_order
sp_copy_function_order (const struct sp_function_order *order)
{
  struct sp_function_order copy
      = { SP_NEW (int, order->n_keys), order->n_keys };

  for (int i = 0; i < order->n_keys; i++)
    copy.keys[i] = order->keys[i];
  return copy;
}

int
sp_compare_order_keys (const void *first, const void *second)
{
  return SP_COMPARE (*(const int *)first, *(const int *)second);
}

bool
sp_function_orders_similar_p (const struct sp_function_order *a,
                              const struct sp_function_order *b)
{
  struct sp_function_order sorted = sp_copy_function_order (a);
  int n_common = 0;

  qsort (sorted.keys, sorted.n_keys, sizeof (int), sp_compare_order_keys);
  for (int i = 0; i < b->n_keys; i++)
    n_common += bsearch (&b->keys[i], sorted.keys, sorted.n_keys, sizeof (int),
                         sp_compare_order_keys)
                != nullptr;
  free (sorted.keys);
  return n_common >= min_common_fraction * SP_MAX (a->n_keys, b->n_keys);
}

void
sp_put_function_order (json_t *header, const struct sp_function_order *order)
{
  if (order->n_keys > 0)
    sp_put_table (header, key_columns, order->keys, order->n_keys);
}

/* Return true if A is kept when it is merged with B.  Ties are broken by
   content, so that a merge is commutative.  */
static bool
takes_precedence_p (const struct sp_function_order *a,
                    const struct sp_function_order *b)
{
  if (a->n_keys != b->n_keys)
    return a->n_keys > b->n_keys;
  for (int i = 0; i < a->n_keys; i++)
    if (a->keys[i] != b->keys[i])
      return a->keys[i] < b->keys[i];
  return false;
}

bool
sp_merge_function_order (struct sp_function_order *order, const json_t *header)
{
  struct sp_function_order other = { .n_keys = SP_NONE };

  if (!json_object_get (header, key_columns[0].key))
    return true;
  other.keys = sp_get_table (header, key_columns, &other.n_keys);
  if (!other.keys)
    return false;
  if (takes_precedence_p (&other, order))
    {
      free (order->keys);
      *order = other;
    }
  else
    free (other.keys);
  return true;
}
