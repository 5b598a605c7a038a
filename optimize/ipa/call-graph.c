/* Lookup of calls and calling contexts in the call graph of a translation
   unit, by binary search in its sorted arrays.  */

#include "optimize/ipa/call-graph.h"

#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static int
compare_calls (const void *first, const void *second)
{
  const struct sp_call_graph_edge *a = first, *b = second;
  int order = SP_COMPARE (a->caller, b->caller);

  if (order == 0)
    order = SP_COMPARE (a->line, b->line);
  return order ? order : SP_COMPARE (a->callee, b->callee);
}

void
sp_sort_calls (struct sp_call_graph *call_graph)
{
  struct sp_call_graph_edge *calls = call_graph->calls;
  int n_unique = 1;

  if (call_graph->n_calls == 0)
    return;
  qsort (calls, call_graph->n_calls, sizeof *calls, compare_calls);
  for (int i = 1; i < call_graph->n_calls; i++)
    if (compare_calls (&calls[n_unique - 1], &calls[i]) != 0)
      calls[n_unique++] = calls[i];
  call_graph->n_calls = n_unique;
}

int
sp_find_call (const struct sp_call_graph *call_graph,
              struct sp_call_graph_edge key)
{
  const struct sp_call_graph_edge *call = bsearch (
      &key, call_graph->calls, call_graph->n_calls, sizeof key, compare_calls);

  return call ? (int)(call - call_graph->calls) : SP_NONE;
}

static int
compare_name_with_function (const void *name, const void *element)
{
  const struct sp_call_graph_node *function = element;

  return strcmp (name, function->record->identity.name);
}

/* Return the index of the function NAME in CALL_GRAPH, or SP_NONE.  */
static int
find_function (const struct sp_call_graph *call_graph, const char *name)
{
  const struct sp_call_graph_node *function
      = bsearch (name, call_graph->functions, call_graph->n_functions,
                 sizeof *function, compare_name_with_function);

  return function ? (int)(function - call_graph->functions) : SP_NONE;
}

struct sp_call_chain
sp_parse_call_chain (const struct sp_call_graph *call_graph, int function,
                     const char *callers)
{
  struct sp_call_chain chain = { .length = 0 };
  char *text = sp_copy_string (callers), *colon;

  /* Remove one "NAME:LINE;" at a time from the end of TEXT.  */
  while (chain.length < SP_MAX_CALL_CHAIN_LENGTH
         && (colon = strrchr (text, ':')))
    {
      *colon = '\0';

      const char *separator = strrchr (text, ';');
      struct sp_call_graph_edge key
          = { find_function (call_graph, separator ? separator + 1 : text),
              atoi (colon + 1), function };
      int call = sp_find_call (call_graph, key);

      if (call == SP_NONE)
        break;
      chain.calls[chain.length++] = call;
      function = key.caller;
    }
  free (text);
  return chain;
}

int
sp_compare_call_chains (const struct sp_call_chain *a,
                        const struct sp_call_chain *b)
{
  for (int i = 0; i < a->length && i < b->length; i++)
    if (a->calls[i] != b->calls[i])
      return SP_COMPARE (a->calls[i], b->calls[i]);
  return SP_COMPARE (a->length, b->length);
}
