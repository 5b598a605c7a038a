/* Usage: sizes MODULE [any]
   Compare the sizes of a run's calling contexts as bit strings and under
   precise calling context encoding (PCCE; Sumner, Zheng, Weeratunge and Zhang,
   2010).  MODULE is the path of the raw counters of one process, up to `-0'.

   A bit string has a leading 1, each call site's code, and the callee's index
   for each indirect call.  PCCE numbers the acyclic call graph paths to each
   function, so its identifier is as wide as the maximum; each recursive call
   pushes the identifier and the call site on a stack.  PCCE must know the
   targets of indirect calls in advance.  It is given only those of the run or,
   with `any', every function that the run called through some pointer.

   The output is the number of functions, the width of PCCE's identifier, the
   fraction of calls with a complete context, and four means over those calls:
   the bits of a string and of PCCE, and the words of each.  */

#include "instrument/context-decoding.h"
#include "support/memory.h"

#include <err.h>
#include <gmp.h>
#include <stdlib.h>
#include <string.h>

enum
{
  WORD_BITS = 64
};

/* An edge of the call graph.  */
struct edge
{
  int site, callee;
  bool is_back_edge;
};

/* A node of the call graph, with its outgoing edges.  */
struct node
{
  struct edge *edges;
  int n_edges, n_callers;
  enum
  {
    UNVISITED,
    ON_STACK,
    FINISHED
  } state;
  bool is_root, is_indirect_target;
  mpz_t n_paths;
};

static struct sp_context_decoder decoder;
static struct sp_function_totals *functions;
static struct node *nodes;
static int *postorder, n_ordered, n_sites;

/* The width of PCCE's identifier.  */
static int id_bits;

/* Sums over all dynamic calls.  */
static struct
{
  double calls, complete_calls, bits, words, pcce_bits, pcce_words;
} totals;

static int
count_index_bits (int count)
{
  return count > 1 ? sp_code_length (count - 1) + 1 : 0;
}

static int
count_words (int bits)
{
  return (bits + WORD_BITS - 1) / WORD_BITS;
}

/* Return the index of the function with FUNCTION_ID, or SP_NONE.  */
static int
find_function_index (int64_t function_id)
{
  const struct sp_function_totals *found
      = sp_find_function_by_id (&decoder, function_id);

  return found ? (int)(found - functions) : SP_NONE;
}

/* Return the edge from SITE of CALLER to CALLEE, adding it if it is new.  */
static const struct edge *
get_edge (int caller, int site, int callee)
{
  struct node *node = &nodes[caller];

  for (int i = 0; i < node->n_edges; i++)
    if (node->edges[i].site == site && node->edges[i].callee == callee)
      return &node->edges[i];
  nodes[callee].n_callers++;
  nodes[callee].is_indirect_target
      |= !functions[caller].function->probes.sites[site].callee;
  *SP_APPEND (node->edges, node->n_edges)
      = (struct edge){ site, callee, false };
  return &node->edges[node->n_edges - 1];
}

/* Return the edge that leaves caller I of CONTEXT.  */
static const struct edge *
get_context_edge (const struct sp_decoded_context *context, int i)
{
  const struct sp_context_frame *frame = &context->callers[i];

  return get_edge (
      find_function_index (frame->function->probes.function_id), frame->site,
      find_function_index (
          (i ? frame[-1].function : context->function)->probes.function_id));
}

static void
add_observed_edges (const struct sp_decoded_context *context)
{
  for (int i = 0; i < context->n_callers; i++)
    get_context_edge (context, i);
}

static void
add_direct_edges (void)
{
  for (int f = 0; f < decoder.n_functions; f++)
    {
      const struct sp_probes *probes = &functions[f].function->probes;

      n_sites += probes->n_sites;
      for (int site = 0; site < probes->n_sites; site++)
        if (find_function_index (probes->sites[site].callee) != SP_NONE)
          get_edge (f, site, find_function_index (probes->sites[site].callee));
    }
}

/* Add an edge from each indirect call site to each indirect call target.  */
static void
add_conservative_edges (void)
{
  for (int f = 0; f < decoder.n_functions; f++)
    {
      const struct sp_probes *probes = &functions[f].function->probes;

      for (int site = 0; site < probes->n_sites; site++)
        for (int target = 0;
             !probes->sites[site].callee && target < decoder.n_functions;
             target++)
          if (nodes[target].is_indirect_target)
            get_edge (f, site, target);
    }
}

/* Search depth first from FUNCTION, and append to POSTORDER.  */
static void
/* NOLINTNEXTLINE(misc-no-recursion) */
mark_back_edges (int function)
{
  struct node *node = &nodes[function];

  node->state = ON_STACK;
  for (struct edge *edge = node->edges; edge < node->edges + node->n_edges;
       edge++)
    if (nodes[edge->callee].state == ON_STACK)
      edge->is_back_edge = nodes[edge->callee].is_root = true;
    else if (nodes[edge->callee].state == UNVISITED)
      mark_back_edges (edge->callee);
  node->state = FINISHED;
  *SP_APPEND (postorder, n_ordered) = function;
}

/* Count the acyclic paths to each function, and set ID_BITS.  */
static void
number_paths (void)
{
  mpz_t max_id;

  mpz_init (max_id);
  for (int roots_only = 1; roots_only >= 0; roots_only--)
    for (int f = 0; f < decoder.n_functions; f++)
      if (nodes[f].state == UNVISITED
          && !(roots_only && nodes[f].n_callers > 0))
        {
          nodes[f].is_root = true;
          mark_back_edges (f);
        }
  for (int f = 0; f < decoder.n_functions; f++)
    mpz_init_set_ui (nodes[f].n_paths, nodes[f].is_root);
  while (n_ordered > 0)
    {
      struct node *node = &nodes[postorder[--n_ordered]];

      mpz_sub_ui (max_id, node->n_paths, 1);
      id_bits = SP_MAX (id_bits, (int)mpz_sizeinbase (max_id, 2));
      for (int i = 0; i < node->n_edges; i++)
        if (!node->edges[i].is_back_edge)
          {
            struct node *callee = &nodes[node->edges[i].callee];
            mpz_add (callee->n_paths, callee->n_paths, node->n_paths);
          }
    }
  mpz_clear (max_id);
}

static void
accumulate_sizes (const struct sp_decoded_context *context)
{
  int bits = 1, depth = 0;

  totals.calls += (double)context->calls;
  if (!context->is_complete)
    return;
  for (int i = 0; i < context->n_callers; i++)
    {
      const struct sp_probes *caller = &context->callers[i].function->probes;
      const struct edge *edge = get_context_edge (context, i);

      bits += sp_code_length (caller->sites[edge->site].code);
      if (find_function_index (caller->sites[edge->site].callee)
          != edge->callee)
        bits += count_index_bits (decoder.n_functions);
      depth += edge->is_back_edge;
    }

  /* Every call adds to the identifier, so it occupies whole words.  */
  int stack_bits = depth * (id_bits + count_index_bits (n_sites));
  double calls = (double)context->calls;

  totals.complete_calls += calls;
  totals.bits += calls * bits;
  totals.words += calls * count_words (bits);
  totals.pcce_bits += calls * (id_bits + stack_bits);
  totals.pcce_words
      += calls * (count_words (id_bits) + count_words (stack_bits));
}

/* Read FUNCTIONS from FILE, and set *TABLE_OFFSET to the byte offset of the
   context table in a counter shard.  */
static bool
read_units (const struct sp_file *file, void *table_offset,
            struct sp_error *error)
{
  size_t n_counters = 0, table_start = 0;

  for (size_t offset = 0; offset < file->size;)
    {
      struct sp_unit_metadata unit = {};
      struct sp_file text
          = { file->path, file->data + offset, file->size - offset };

      if (!sp_read_unit_header (&unit, &text, error))
        return false;
      text.size = SP_MIN (text.size, (size_t)unit.text_size);
      if (!sp_read_unit_functions (&unit, &text, error))
        return false;
      for (int f = 0; f < unit.n_functions; f++)
        SP_APPEND (functions, decoder.n_functions)->function
            = &unit.functions[f];
      table_start
          = unit.digest == SP_CONTEXT_TABLE_DIGEST ? n_counters : table_start;
      n_counters += unit.n_counters;
      offset += text.size;
    }
  *(size_t *)table_offset = table_start * sizeof (int64_t);
  return true;
}

/* Return a copy of the SIZE bytes at OFFSET of MODULE's file with SUFFIX.  */
static void *
read_file_range (const char *module, const char *suffix, size_t offset,
                 size_t size)
{
  char *path = sp_format ("%s-0%s", module, suffix);
  FILE *stream = fopen (path, "r");
  void *buffer = sp_allocate_array (size, 1);

  if (!stream || fseek (stream, (long)offset, SEEK_SET) != 0
      || fread (buffer, size, 1, stream) != 1)
    errx (EXIT_FAILURE, "%s is missing or truncated", path);
  fclose (stream);
  free (path);
  return buffer;
}

int
main (int argc, char **argv)
{
  struct sp_error error;
  size_t table_offset;

  if (argc != 2 && (argc != 3 || strcmp (argv[2], "any") != 0))
    errx (EXIT_FAILURE, "usage: sizes MODULE [any]");

  char *units = sp_format ("%s-0" SP_UNITS_SUFFIX, argv[1]);
  if (!sp_read_file (units, read_units, &table_offset, &error))
    errx (EXIT_FAILURE, "%s", error.message);
  free (units);
  decoder = sp_make_context_decoder (
      read_file_range (argv[1], SP_CONTEXT_MAP_SUFFIX, 0, sizeof *decoder.map),
      read_file_range (argv[1], SP_SHARD_SUFFIX, table_offset,
                       SP_CONTEXT_TABLE_LENGTH * sizeof *decoder.table),
      functions, decoder.n_functions);
  nodes = SP_NEW (struct node, decoder.n_functions);
  add_direct_edges ();
  sp_visit_contexts (&decoder, add_observed_edges);
  if (argc == 3)
    add_conservative_edges ();
  number_paths ();
  sp_visit_contexts (&decoder, accumulate_sizes);
  if (totals.complete_calls == 0)
    errx (EXIT_FAILURE, "the run has no complete context");
  printf ("%d %d %.3f %.1f %.1f %.2f %.2f\n", decoder.n_functions, id_bits,
          totals.complete_calls / totals.calls,
          totals.bits / totals.complete_calls,
          totals.pcce_bits / totals.complete_calls,
          totals.words / totals.complete_calls,
          totals.pcce_words / totals.complete_calls);
  return EXIT_SUCCESS;
}
