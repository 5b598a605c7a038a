/* Find the cycles of a profile's call graph that span several units, by
   Gabow's path-based algorithm for strongly connected components (2000).  The
   graph has all direct calls, executed or not, and the recorded targets of
   indirect calls.  */

#include "profile/order/cycles.h"

#include "profile/order/function-index.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const struct sp_column key_columns[]
    = { { "recursive", 0, sizeof (int), sizeof (int) }, {} };

struct search_node
{
  /* 0 before its visit, then its depth in the search's OPEN stack from 1, and
     INT_MAX once its component is complete.  */
  int depth;

  int parent;    /* In the depth-first tree, or SP_NONE.  */
  int next_call; /* The index of the call to visit next.  */
};

struct component_search
{
  struct sp_function_index index;
  struct search_node *nodes; /* Indexed by position in INDEX.  */

  /* The stack of functions without a component, and that of the depths in it
     at which a component may start.  */
  int *open, n_open;
  int *boundaries, n_boundaries;

  struct sp_cycle_members members;
};

/* Return the callee of the direct or indirect call number CALL of RECORD, as a
   position in INDEX, or SP_NONE.  */
static int
resolve_call (const struct sp_function_index *index,
              const struct sp_record *record, int call)
{
  if (call < record->n_callees)
    return sp_find_callee (index, record->callees[call].name_hash,
                           record->identity.unit);
  call -= record->n_callees;
  return sp_find_callee (index,
                         sp_hash_callee_name (record->targets[call].name),
                         record->targets[call].unit);
}

static void
enter_function (struct component_search *search, int function, int parent)
{
  search->open[search->n_open++] = function;
  search->boundaries[search->n_boundaries++] = search->n_open;
  search->nodes[function] = (struct search_node){ search->n_open, parent, 0 };
}

static const struct sp_identity *
get_open_identity (const struct component_search *search, int i)
{
  return &search->index.functions[search->open[i]].record->identity;
}

/* If FUNCTION is the root of a component, pop that, and add it to the members
   of SEARCH if it spans several units.  */
static void
leave_function (struct component_search *search, int function)
{
  int first = search->nodes[function].depth - 1;
  bool spans_units = false;

  if (search->boundaries[search->n_boundaries - 1] != first + 1)
    return;
  search->n_boundaries--;
  for (int i = first + 1; i < search->n_open; i++)
    spans_units |= strcmp (get_open_identity (search, i)->unit,
                           get_open_identity (search, first)->unit)
                   != 0;
  for (int i = first; i < search->n_open; i++)
    {
      search->nodes[search->open[i]].depth = INT_MAX;
      if (spans_units)
        *SP_APPEND (search->members.keys, search->members.n_keys)
            = sp_get_order_key (get_open_identity (search, i));
    }
  search->n_open = first;
}

static void
search_from_function (struct component_search *search, int function)
{
  enter_function (search, function, SP_NONE);
  while (function != SP_NONE)
    {
      const struct sp_record *record
          = search->index.functions[function].record;
      struct search_node *node = &search->nodes[function];

      if (node->next_call == record->n_callees + record->n_targets)
        {
          leave_function (search, function);
          function = node->parent;
          continue;
        }

      int callee = resolve_call (&search->index, record, node->next_call++);
      if (callee == SP_NONE)
        continue;
      if (search->nodes[callee].depth == 0)
        {
          enter_function (search, callee, function);
          function = callee;
        }
      else
        while (search->boundaries[search->n_boundaries - 1]
               > search->nodes[callee].depth)
          search->n_boundaries--;
    }
}

/* Add the N_KEYS KEYS to MEMBERS, and restore its invariant.  */
static void
add_members (struct sp_cycle_members *members, const int *keys, int n_keys)
{
  int *all = SP_NEW (int, members->n_keys + n_keys), n_unique = 0;

  for (int i = 0; i < members->n_keys + n_keys; i++)
    all[i] = i < n_keys ? keys[i] : members->keys[i - n_keys];
  n_keys += members->n_keys;
  qsort (all, n_keys, sizeof (int), sp_compare_order_keys);
  for (int i = 0; i < n_keys; i++)
    if (i == 0 || all[i] != all[i - 1])
      all[n_unique++] = all[i];
  free (members->keys);
  *members = (struct sp_cycle_members){ all, n_unique };
}

struct sp_cycle_members
sp_find_cycle_members (const struct sp_profile *profile)
{
  struct component_search search = {};
  struct sp_cycle_members members = {};

  if (!sp_has_call_graph_p (profile))
    {
      add_members (&members, profile->cycle_members.keys,
                   profile->cycle_members.n_keys);
      return members;
    }
  for (int i = 0; i < profile->n_records; i++)
    sp_add_to_function_index (&search.index, &profile->records[i]);
  sp_sort_function_index (&search.index);
  search.nodes = SP_NEW (struct search_node, profile->n_records);
  search.open = SP_NEW (int, profile->n_records);
  search.boundaries = SP_NEW (int, profile->n_records);
  for (int i = 0; i < profile->n_records; i++)
    if (search.nodes[i].depth == 0)
      search_from_function (&search, i);
  add_members (&members, search.members.keys, search.members.n_keys);
  free (search.members.keys);
  free (search.boundaries);
  free (search.open);
  free (search.nodes);
  free (search.index.functions);
  return members;
}

bool
sp_cycle_member_p (const struct sp_cycle_members *members,
                   const struct sp_identity *identity)
{
  if (members->n_keys == 0)
    return false;

  int key = sp_get_order_key (identity);
  return bsearch (&key, members->keys, members->n_keys, sizeof key,
                  sp_compare_order_keys);
}

void
sp_put_cycle_members (json_t *header, const struct sp_cycle_members *members)
{
  if (members->n_keys > 0)
    sp_put_table (header, key_columns, members->keys, members->n_keys);
}

bool
sp_merge_cycle_members (struct sp_cycle_members *members, const json_t *header)
{
  int n_keys = SP_NONE;

  if (!json_object_get (header, key_columns[0].key))
    return true;

  int *keys = sp_get_table (header, key_columns, &n_keys);
  if (!keys)
    return false;
  add_members (members, keys, n_keys);
  free (keys);
  return true;
}
