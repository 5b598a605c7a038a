/* The reader and writer of graph files.  Each member of the structures in
   ir/graph.h is stored as a column whose key is derived from the member's
   name, so a renamed member must keep its old key.  The reader parses batches
   of lines in parallel and visits the graphs in file order.  */

#include "ir/graph-file.h"

#include "ir/json.h"
#include "ir/verify.h"
#include "support/json/arena.h"
#include "support/json/lines.h"
#include "support/memory.h"
#include "support/threads.h"

#include <stdlib.h>

static const struct sp_format graph_format = { "graphs", 1 };

enum
{
  MAX_FUNCTIONS = 1 << 24, /* In one unit.  */
  BATCH_LINES = 256        /* Parsed in parallel.  */
};

#define FUNCTION(member)                                                      \
  SP_COLUMN ("function." #member, struct sp_graph, member)
#define CALL_GRAPH(member)                                                    \
  SP_COLUMN ("function.standing." #member, struct sp_graph,                   \
             call_graph_info.member)
#define BLOCK(member) SP_COLUMN ("block." #member, struct sp_block, member)
#define EDGE(member) SP_COLUMN ("edge." #member, struct sp_edge_info, member)
#define STMT(member) SP_COLUMN ("stmt." #member, struct sp_stmt, member)
#define OPERAND(member)                                                       \
  SP_COLUMN ("operand." #member, struct sp_operand, member)

static const struct sp_column function_columns[]
    = { FUNCTION (flags),       FUNCTION (name),
        FUNCTION (scope),       CALL_GRAPH (number),
        CALL_GRAPH (n_callers), CALL_GRAPH (call_depth),
        CALL_GRAPH (call_rate), {} };
static const struct sp_column block_columns[]
    = { BLOCK (first_stmt),   BLOCK (n_stmts), BLOCK (size),
        BLOCK (flags),        BLOCK (file),    BLOCK (line),
        BLOCK (proven_trips), BLOCK (label),   {} };
static const struct sp_column edge_columns[]
    = { EDGE (guess), EDGE (n_values), EDGE (low_value), {} };
static const struct sp_column stmt_columns[]
    = { STMT (opcode),      STMT (detail),
        STMT (flags),       STMT (block),
        STMT (size),        STMT (name),
        STMT (callee_size), STMT (first_operand),
        STMT (n_operands),  STMT (callee),
        STMT (scope),       STMT (macro),
        STMT (origin),      {} };
static const struct sp_column operand_columns[]
    = { OPERAND (kind), OPERAND (type),  OPERAND (bits),
        OPERAND (name), OPERAND (value), {} };

void
sp_write_graph_header (FILE *stream)
{
  sp_write_line (stream, sp_new_header (graph_format));
}

void
sp_write_graph (FILE *stream, const struct sp_graph *graph)
{
  json_t *object = sp_cfg_to_json (&graph->identity, &graph->cfg);

  sp_put_table (object, function_columns, graph, 1);
  sp_put_table (object, block_columns, graph->blocks, graph->cfg.n_blocks);
  sp_put_table (object, edge_columns, graph->edge_info, graph->cfg.n_edges);
  sp_put_table (object, stmt_columns, graph->stmts, graph->n_stmts);
  sp_put_table (object, operand_columns, graph->operands, graph->n_operands);
  sp_put_strings (object, "names", graph->names, graph->n_names);
  sp_write_line (stream, object);
}

static bool
graph_from_json (struct sp_graph *graph, const json_t *object)
{
  struct sp_cfg *cfg = &graph->cfg;
  struct sp_graph *scalars
      = sp_get_table (object, function_columns, &(int){ 1 });

  if (!scalars)
    return false;
  *graph = *scalars;
  free (scalars);
  cfg->n_blocks = graph->n_stmts = graph->n_operands = SP_NONE;
  graph->blocks = sp_get_table (object, block_columns, &cfg->n_blocks);
  graph->stmts = sp_get_table (object, stmt_columns, &graph->n_stmts);
  graph->operands = sp_get_table (object, operand_columns, &graph->n_operands);
  if (!graph->blocks || !graph->stmts || !graph->operands
      || !sp_get_strings (object, "names", &graph->names, &graph->n_names)
      || graph->call_graph_info.number > MAX_FUNCTIONS
      || !sp_cfg_from_json (object, &graph->identity, cfg))
    return false;
  graph->edge_info = sp_get_table (object, edge_columns, &cfg->n_edges);

  sp_cfg_analyze (cfg);
  return graph->edge_info
         && sp_verify_statements (graph, &(struct sp_error){});
}

/* A line, and the result of parsing it.  */
struct parse_task
{
  struct sp_line_reader line;
  struct sp_graph graph;
  struct sp_error error;
  bool ok;
  bool is_header; /* Concatenated files have several.  */
};

static void
parse_graph (int i, void *batch)
{
  struct parse_task *task = (struct parse_task *)batch + i;
  const struct sp_line_reader *line = &task->line;

  sp_begin_json_arena ();
  json_t *object = sp_parse_line (line, &task->error);
  task->is_header = sp_header_has_format_p (object, graph_format);
  if (task->is_header)
    task->ok = sp_check_header (object, graph_format, line->file->path,
                                &task->error);
  else
    task->ok = object
               && (graph_from_json (&task->graph, object)
                   || sp_set_error (&task->error, "%s:%ld: corrupt graph",
                                    line->file->path, line->number));
  sp_end_json_arena ();
}

struct visitor
{
  sp_graph_visitor *visit;
  void *context;
};

/* Parse and visit the graphs on the next BATCH_LINES lines of READER.  */
static bool
read_batch (const struct visitor *visitor, struct sp_line_reader *reader,
            struct sp_error *error)
{
  struct parse_task *batch = nullptr;
  int count = 0;
  bool ok = true;

  while (count < BATCH_LINES && sp_read_next_line (reader))
    SP_APPEND (batch, count)->line = *reader;
  sp_parallel_for (count, parse_graph, batch);
  for (int i = 0; i < count; i++)
    {
      ok = ok
           && (batch[i].ok
               || sp_set_error (error, "%s", batch[i].error.message));
      if (ok && !batch[i].is_header)
        visitor->visit (&batch[i].graph, visitor->context);
      sp_graph_free (&batch[i].graph);
    }
  free (batch);
  return ok;
}

static bool
read_graph_file (const struct sp_file *file, void *context,
                 struct sp_error *error)
{
  const struct visitor *visitor = context;
  struct sp_line_reader reader = { .file = file };
  json_t *header
      = sp_read_next_line (&reader) ? sp_parse_line (&reader, error) : nullptr;
  bool ok = sp_check_header (header, graph_format, file->path, error);

  json_decref (header);
  while (ok && reader.offset < file->size)
    ok = read_batch (visitor, &reader, error);
  return ok;
}

bool
sp_read_graphs (const char *path, sp_graph_visitor *visit, void *context,
                struct sp_error *error)
{
  sp_init_json_arena ();
  return sp_read_files (path, read_graph_file,
                        &(struct visitor){ visit, context }, error);
}
