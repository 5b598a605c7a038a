/* Verify the plan of an inline scan, a short copy or an expanded format.  */

#include "optimize/libcalls/verify-fast-paths.h"

#include "optimize/libcalls/fast-paths.h"

#include <string.h>

static bool
verify_scan (const struct sp_graph *graph, const struct sp_stmt *stmt,
             const struct sp_scan_plan *scan, struct sp_error *error)
{
  const struct sp_cfg *cfg = &graph->cfg;
  const struct sp_stmt *branch = sp_get_last_stmt (graph, stmt->block);
  int e = scan->unequal_edge;

  SP_REQUIRE (sp_valid_index_p (scan->depth - 1, SP_MAX_SCAN_LENGTH),
              "the scan has the depth %d", scan->depth);
  if (e == SP_NONE)
    return true;
  SP_REQUIRE (sp_branch_p (cfg, stmt->block)
                  && sp_get_def_stmt (graph, sp_get_operand (graph, branch, 0))
                         == stmt,
              "the result of the call decides no branch");
  SP_REQUIRE (sp_valid_index_p (e, cfg->n_edges)
                  && cfg->edges[e].src == stmt->block
                  && (cfg->edges[e].kind == SP_EDGE_TRUE)
                         == (branch->detail == SP_NOT_EQUAL),
              "edge %d is not taken when the call finds a difference", e);
  return true;
}

static bool
verify_copy (const struct sp_library_call *call, struct sp_error *error)
{
  for (int i = 0; i < call->copy.n_ranges; i++)
    {
      const struct sp_size_range *range = &call->copy.ranges[i];

      SP_REQUIRE (range->min <= call->max_move_width,
                  "range %d needs moves of %d bytes", i, range->min);
      SP_REQUIRE (range->max <= range->min * range->n_moves,
                  "the moves of range %d do not cover %d bytes", i,
                  range->max);
    }
  return true;
}

static bool
verify_format (const struct sp_stmt *stmt, const struct sp_library_call *call,
               struct sp_error *error)
{
  size_t format_length = strlen (call->format);

  for (int i = 0; i < call->output.n_fields; i++)
    {
      const struct sp_format_field *field = &call->output.fields[i];

      SP_REQUIRE (field->kind == SP_FIELD_LITERAL
                      ? (size_t)field->offset + field->length <= format_length
                      : sp_valid_index_p (field->argument, stmt->n_operands),
                  "field %d is outside the format or the arguments", i);
    }
  return true;
}

bool
sp_verify_fast_path (const struct sp_graph *graph,
                     const struct sp_library_call *call,
                     struct sp_error *error)
{
  if (!sp_fast_path_planned_p (call))
    return true;
  SP_REQUIRE (sp_valid_index_p (call->stmt, graph->n_stmts)
                  && graph->stmts[call->stmt].opcode == SP_OP_CALL,
              "statement %d is not a call", call->stmt);

  const struct sp_stmt *stmt = &graph->stmts[call->stmt];
  switch (sp_get_call_family (call))
    {
    case SP_FAMILY_SCAN:
      return verify_scan (graph, stmt, &call->scan, error);
    case SP_FAMILY_COPY:
      return verify_copy (call, error);
    case SP_FAMILY_FORMAT:
      return verify_format (stmt, call, error);
    default:
      return true;
    }
}
