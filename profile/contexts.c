/* Storage, merging and serialization of a record's calling contexts.  In a
   file, the counts of all contexts are concatenated in one array.  */

#include "profile/contexts.h"

#include "profile/counts.h"
#include "profile/record.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const char callers_key[] = "context.callers";
static const char counts_key[] = "context.counts";

int64_t *
sp_add_context (struct sp_record *record, const char *callers)
{
  struct sp_context context
      = { sp_copy_string (callers), SP_NEW (int64_t, record->cfg.n_edges) };

  *SP_APPEND (record->contexts, record->n_contexts) = context;
  return context.counts;
}

void
sp_copy_contexts (struct sp_record *record, const struct sp_record *other)
{
  for (int i = 0; i < other->n_contexts; i++)
    memcpy (sp_add_context (record, other->contexts[i].callers),
            other->contexts[i].counts, record->cfg.n_edges * sizeof (int64_t));
}

static void
free_context (struct sp_context *context)
{
  free (context->callers);
  free (context->counts);
}

void
sp_free_contexts (struct sp_record *record)
{
  for (int i = 0; i < record->n_contexts; i++)
    free_context (&record->contexts[i]);
  free (record->contexts);
}

static int
compare_contexts (const void *first, const void *second)
{
  const struct sp_context *a = first, *b = second;

  return strcmp (a->callers, b->callers);
}

bool
sp_canonicalize_contexts (struct sp_record *record, struct sp_error *error)
{
  struct sp_context *contexts = record->contexts, *last = contexts;
  bool ok = true;

  if (record->n_contexts == 0)
    return true;
  qsort (contexts, record->n_contexts, sizeof *contexts, compare_contexts);
  for (int i = 1; i < record->n_contexts; i++)
    if (compare_contexts (last, &contexts[i]) != 0)
      *++last = contexts[i];
    else
      {
        for (int e = 0; ok && e < record->cfg.n_edges; e++)
          ok = sp_add_count (&last->counts[e], contexts[i].counts[e], 1,
                             error);
        free_context (&contexts[i]);
      }
  record->n_contexts = (int)(last - contexts) + 1;
  return ok;
}

double
sp_get_context_cost (const struct sp_record *record,
                     const struct sp_context *context)
{
  double cost = 0;

  for (int e = 0; e < record->cfg.n_edges; e++)
    {
      int block = record->cfg.edges[e].dest;

      if (block != SP_EXIT)
        cost
            += (double)(context ? context->counts[e] : record->edges[e].weight)
               * SP_MAX (record->blocks[block].size, 1);
    }
  return cost;
}

void
sp_put_contexts (json_t *object, const struct sp_record *record)
{
  if (record->n_contexts == 0)
    return;

  json_t *callers = json_array (), *counts = json_array ();
  for (int i = 0; i < record->n_contexts; i++)
    {
      json_array_append_new (
          callers, sp_make_json_string (record->contexts[i].callers));
      for (int e = 0; e < record->cfg.n_edges; e++)
        json_array_append_new (counts,
                               json_integer (record->contexts[i].counts[e]));
    }
  json_object_set_new (object, callers_key, callers);
  json_object_set_new (object, counts_key, counts);
}

bool
sp_get_contexts (const json_t *object, struct sp_record *record)
{
  const json_t *callers = json_object_get (object, callers_key);
  const json_t *counts = json_object_get (object, counts_key);
  size_t n_edges = record->cfg.n_edges;

  if (json_array_size (counts) != json_array_size (callers) * n_edges)
    return false;
  for (size_t i = 0; i < json_array_size (callers); i++)
    {
      const char *text = json_string_value (json_array_get (callers, i));
      if (!text)
        return false;

      int64_t *edge_counts = sp_add_context (record, text);
      for (size_t e = 0; e < n_edges; e++)
        {
          const json_t *count = json_array_get (counts, i * n_edges + e);

          edge_counts[e] = json_integer_value (count);
          if (!json_is_integer (count) || edge_counts[e] < 0)
            return false;
        }
    }
  return true;
}
