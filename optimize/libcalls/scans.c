/* Plan inline scans.  A search compares one string with many others, nearly
   all of which differ in the first byte, so testing that byte takes the call
   off the hot path.  Without measured lengths, that is the only fast path.

   With them, the depth D maximizes the cycles saved per call:

     call cost * P(length < D) - byte cost * E[bytes examined]
       - misprediction cost * P(the scan does not take its most common exit).

   The run time then depends on the bytes.  So a comparison that could be the
   check of a secret, which is a single test for equality, is rejected.  */

#include "optimize/libcalls/scans.h"

#include "optimize/params.h"
#include "support/memory.h"

/* If the block of CALL ends in a branch on whether its result is zero,
   return the edge for a nonzero result; otherwise SP_NONE.  */
static int
find_unequal_edge (const struct sp_graph *graph, const struct sp_stmt *call)
{
  const struct sp_stmt *branch = sp_get_last_stmt (graph, call->block);

  if (!sp_branch_p (&graph->cfg, call->block) || branch->detail > SP_NOT_EQUAL
      || sp_get_def_stmt (graph, sp_get_operand (graph, branch, 0)) != call)
    return SP_NONE;

  const struct sp_operand *rhs = sp_get_operand (graph, branch, 1);
  return rhs->kind == SP_OPERAND_INTEGER && rhs->value == 0
             ? graph->cfg.first_succ[call->block]
                   + (branch->detail == SP_EQUAL)
             : SP_NONE;
}

static bool
lengths_measured_p (const struct sp_library_call *call)
{
  return sp_get_measured_fraction (&call->lengths) > 0.5;
}

/* Whether the comparison CALL is part of a search or a sort.  */
static bool
part_of_search_p (const struct sp_library_planner *planner,
                  const struct sp_library_call *call)
{
  const struct sp_graph *graph = planner->graph;
  const struct sp_stmt *stmt = &graph->stmts[call->stmt];

  /* The value of a comparison function is returned to the sort.  */
  if (call->result_use == SP_RESULT_SIGN_TEST
      || (call->result_use == SP_RESULT_VALUE && call->is_in_callback))
    return true;
  for (int i = 0; i < 2; i++)
    {
      const struct sp_operand *string = sp_get_operand (graph, stmt, i);
      int value = sp_get_value_index (graph, string);

      if (string->kind == SP_OPERAND_STRING
          || (value != SP_NONE && planner->n_comparisons[value] > 1))
        return true;
    }
  return graph->cfg.block_info[stmt->block].depth > 0;
}

/* Plan SCAN for a comparison whose strings differ with
   UNEQUAL_PROBABILITY.  */
static struct sp_failure_reason
plan_first_byte (struct sp_scan_plan *scan, double unequal_probability)
{
  if (unequal_probability < sp_params.first_byte_min_unequal_probability)
    return sp_reject_by_limit ("not profitable", "mismatch probability",
                               unequal_probability,
                               sp_params.first_byte_min_unequal_probability);
  scan->depth = 1;
  scan->stop_probability[0]
      = unequal_probability * sp_params.first_byte_mismatch_fraction;
  return sp_accept ();
}

/* Plan SCAN for the measured LENGTHS.  The branch after the call already has
   EXISTING_MISS_RATE, which the scan's exits take over.  */
static struct sp_failure_reason
plan_measured_scan (struct sp_scan_plan *scan,
                    const struct sp_length_histogram *lengths,
                    double existing_miss_rate)
{
  double measured = sp_get_measured_fraction (lengths);
  double remaining = 1, n_bytes = 0, max_exit = 0, max_gain = 0;

  for (int i = 0; i < SP_MAX_SCAN_LENGTH && remaining > 0; i++)
    {
      double fraction = SP_MIN (lengths->fractions[i] / measured, remaining);

      scan->stop_probability[i] = fraction / remaining;
      n_bytes += remaining;
      remaining -= fraction;
      max_exit = SP_MAX (max_exit, fraction);

      double miss_rate = 1 - SP_MAX (max_exit, remaining) - existing_miss_rate;
      double gain
          = sp_params.library_call_cost * (1 - remaining)
            - sp_params.first_byte_cost * n_bytes
            - sp_params.first_byte_misprediction_cost * SP_MAX (miss_rate, 0);
      if (gain > max_gain)
        {
          max_gain = gain;
          scan->depth = i + 1;
        }
    }
  scan->tests_last_terminator = true;
  return sp_reject (scan->depth ? nullptr
                                : "not profitable: the measured lengths are "
                                  "too long or too varied");
}

static struct sp_failure_reason
plan_comparison (const struct sp_library_planner *planner,
                 struct sp_library_call *call)
{
  const struct sp_stmt *stmt = &planner->graph->stmts[call->stmt];
  struct sp_scan_plan *scan = &call->scan;
  bool is_equality = call->result_use == SP_RESULT_ZERO_TEST;

  /* Another edge into an arm would prevent if-conversion.  */
  if (!planner->ifcvt_roles[stmt->block])
    scan->unequal_edge = find_unequal_edge (planner->graph, stmt);

  bool has_branch = scan->unequal_edge != SP_NONE;
  double unequal
      = has_branch ? planner->profile->probability[scan->unequal_edge] : 1;
  scan->mismatch_fraction = lengths_measured_p (call) ? unequal : 1;
  if (is_equality && !has_branch)
    return sp_reject (SP_ADDS_JUMP_MESSAGE);
  if (!part_of_search_p (planner, call))
    return sp_reject ("the comparison is not part of a search");
  if (lengths_measured_p (call))
    return plan_measured_scan (scan, &call->lengths,
                               SP_MIN (unequal, 1 - unequal));
  return plan_first_byte (scan, unequal);
}

/* Plan SCAN for FUNCTION, a lookup in a set.  strchr looks up one byte, and
   strspn mostly skips a separator or nothing.  */
static struct sp_failure_reason
plan_set_lookup (struct sp_scan_plan *scan, enum sp_library_function function)
{
  scan->depth
      = function == SP_LIBRARY_STRCHR ? 1 : sp_params.first_byte_span_depth;
  for (int i = 0; i < scan->depth; i++)
    scan->stop_probability[i] = sp_params.first_byte_span_stop_probability;
  return sp_accept ();
}

struct sp_failure_reason
sp_plan_scan (const struct sp_library_planner *planner,
              struct sp_library_call *call)
{
  struct sp_failure_reason failure;

  call->scan = (struct sp_scan_plan){ .unequal_edge = SP_NONE };
  if (call->result_use == SP_RESULT_UNUSED)
    failure = sp_reject ("the result is unused");
  else if (sp_string_comparison_p (call->function))
    failure = plan_comparison (planner, call);
  else if (sp_set_lookup_p (call->function))
    failure = plan_set_lookup (&call->scan, call->function);
  else if (lengths_measured_p (call))
    failure = plan_measured_scan (&call->scan, &call->lengths, 0);
  else
    failure = sp_reject ("the lengths are not measured");
  call->size = call->scan.depth * sp_params.first_byte_check_size;
  return failure;
}
