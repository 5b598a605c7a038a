/* staticprof show: print tables of the hot functions, branches, switches,
   loops and indirect calls of a profile, and of its findings.  The cost of a
   function, which the output calls its work, is the sum over its blocks of the
   execution count times the size.  */

#include "profile/file/load-save.h"
#include "report/findings.h"
#include "report/report.h"
#include "report/symbol-names.h"
#include "report/writers/folded.h"
#include "support/memory.h"
#include "support/text.h"
#include "tool/report-request.h"
#include "tool/subcommands.h"

#include <argp.h>
#include <error.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  OPTION_FOLDED = 256
};

static const struct argp_option options[]
    = { { "folded", OPTION_FOLDED, "FILE", 0,
          "Write the cost of each calling context as folded stacks, for a "
          "flame graph",
          0 },
        {} };

static error_t
parse_option (int key, char *argument, struct argp_state *state)
{
  struct sp_report_request *request = state->input;

  if (key == ARGP_KEY_INIT)
    state->child_inputs[0] = request;
  else if (key == ARGP_KEY_ARG && state->arg_num == 0)
    request->options.paths[0] = argument;
  else if (key == OPTION_FOLDED)
    sp_add_report_output (request, state, argument, sp_write_folded);
  else if (key == ARGP_KEY_NO_ARGS)
    argp_error (state, "no profile is given");
  else
    return ARGP_ERR_UNKNOWN;
  return 0;
}

static const struct argp parser = {
  .options = options,
  .parser = parse_option,
  .children = sp_report_parsers,
  .args_doc = "PROFILE",
  .doc = "List the hot functions, branches, loops and indirect calls of "
         "PROFILE, which may be a directory, and its unpredictable branches.  "
         "With instrument=context, also list the hot contexts, and the phases "
         "of branches and loops.  For emitted probabilities, the figures are "
         "per call of each function.  A FILE of - is the standard output.\v"
         "Examples:\n"
         "List the 20 hottest entries of each table:\n\n"
         "  $ staticprof show -n 20 x.prof\n\n"
         "Browse the counts beside the source:\n\n"
         "  $ staticprof show --source src --lcov x.info x.prof\n"
         "  $ genhtml --branch-coverage --demangle-cpp -o counts x.info"
};

/* A row of a table.  The rows are sorted by descending WEIGHT.

     Table      WEIGHT               DETAIL
     functions  cost                 calls
     branches   executions           executions of the true edge
     switches   executions           executions of the hottest edge
     loops      iterations           entries
     calls      calls of the target  executions of the call site
     findings   as in struct sp_finding  */
struct row
{
  const struct sp_record *record;
  int block;
  double weight, detail;
  const void *subject; /* An sp_target_count, an sp_finding or null.  */
};

struct table
{
  struct row *rows;
  int n_rows;
};

struct tables
{
  struct table functions, branches, switches, loops, calls;
  struct table findings[SP_N_FINDING_KINDS];
  void **finding_arrays; /* Owned; the rows of FINDINGS point into them.  */
  int n_finding_arrays;
  double total_cost;
};

static void
add_row (struct table *table, struct row row)
{
  if (row.weight > 0)
    *SP_APPEND (table->rows, table->n_rows) = row;
}

static void
add_finding_rows (struct tables *tables, struct sp_record *record)
{
  int n_findings;
  struct sp_finding *findings = sp_collect_findings (record, &n_findings);

  for (const struct sp_finding *finding = findings;
       finding < findings + n_findings; finding++)
    add_row (&tables->findings[finding->kind],
             (struct row){ record, finding->block, finding->weight,
                           finding->detail, finding });
  *SP_APPEND (tables->finding_arrays, tables->n_finding_arrays) = findings;
}

/* Add to TABLES the rows for the function RECORD and for its blocks.  */
static void
add_function_rows (struct tables *tables, struct sp_record *record)
{
  const struct sp_cfg *cfg = &record->cfg;
  double *flow = sp_compute_edge_flow (record, false), cost = 0;
  int target = 0;

  for (int b = SP_EXIT + 1; b < cfg->n_blocks; b++)
    {
      double entry_flow = 0, back_flow = 0, out_flow = 0, max_out_flow = 0;

      SP_FOR_EACH_PRED (e, cfg, b)
        *(sp_back_edge_p (cfg, e) ? &back_flow : &entry_flow) += flow[e];
      SP_FOR_EACH_SUCC (e, cfg, b)
        {
          out_flow += flow[e];
          max_out_flow = SP_MAX (max_out_flow, flow[e]);
        }
      cost += (entry_flow + back_flow) * SP_MAX (record->blocks[b].size, 1);
      if (sp_branch_p (cfg, b))
        add_row (&tables->branches,
                 (struct row){ record, b, out_flow, flow[cfg->first_succ[b]],
                               nullptr });
      if (sp_switch_p (cfg, b))
        add_row (&tables->switches,
                 (struct row){ record, b, out_flow, max_out_flow, nullptr });
      if (sp_loop_header_p (cfg, b) && entry_flow > 0)
        add_row (&tables->loops,
                 (struct row){ record, b, entry_flow + back_flow, entry_flow,
                               nullptr });
      for (; target < record->n_targets && record->targets[target].block == b;
           target++)
        add_row (
            &tables->calls,
            (struct row){ record, b, (double)record->targets[target].count,
                          entry_flow + back_flow, &record->targets[target] });
    }
  add_row (&tables->functions,
           (struct row){ record, SP_ENTRY, cost, flow[0], nullptr });
  add_finding_rows (tables, record);
  tables->total_cost += cost;
  free (flow);
}

/* Order rows by descending weight.  */
static int
compare_rows (const void *first, const void *second)
{
  const struct row *a = first, *b = second;
  int order = SP_COMPARE (b->weight, a->weight);

  if (order == 0)
    order = SP_COMPARE (a->record, b->record);
  if (order == 0)
    order = SP_COMPARE (a->block, b->block);
  return order ? order : SP_COMPARE (a->subject, b->subject);
}

/* Prints the columns of ROW that precede its location.  */
typedef void column_printer (const struct row *row,
                             const struct tables *tables);

static void
print_cost_columns (const struct row *row, const struct tables *tables)
{
  printf ("%14.0f %11.1f%%  ", row->detail,
          100 * row->weight / tables->total_cost);
}

static void
print_context_columns (const struct row *row, const struct tables *tables)
{
  const struct sp_finding *finding = row->subject;
  char *callers = sp_format_callers (finding->context->callers, true, " > ");

  print_cost_columns (row, tables);
  fputs (callers, stdout);
  free (callers);
}

static void
print_branch_columns (const struct row *row, const struct tables *)
{
  printf ("%14.0f %11.1f%%  ", row->weight, 100 * row->detail / row->weight);
}

static void
print_miss_columns (const struct row *row, const struct tables *)
{
  printf ("%14.0f %11.1f%%  ", row->weight, 100 * row->weight / row->detail);
}

static void
print_ratio_columns (const struct row *row, const struct tables *)
{
  printf ("%14.0f %12.1f  ", row->weight, row->weight / row->detail);
}

static void
print_phase_columns (const struct row *row, const struct tables *)
{
  const struct sp_finding *finding = row->subject;

  printf ("%14.0f", row->weight);
  for (int i = 0; i < SP_N_PHASES; i++)
    if (finding->phases[i] < 0)
      printf (" %5s", "-");
    else
      printf (" %5.*f", finding->phases[i] < 10, finding->phases[i]);
  fputs ("  ", stdout);
}

static void
print_call_columns (const struct row *row, const struct tables *)
{
  const struct sp_target_count *target = row->subject;
  char *name = sp_format_display_name (target->name);

  printf ("%14.0f %11.1f%%  to %s from ", row->weight,
          100 * row->weight / SP_MAX (row->detail, row->weight),
          name[0] ? name : "uninstrumented code");
  free (name);
}

/* Print the location of ROW as "FILE:LINE in FUNCTION", and a newline.  A
   compact record has no lines.  */
static void
print_location (const struct row *row)
{
  const struct sp_record *record = row->record;
  char *file = sp_sanitize_text (
      sp_copy_string (sp_get_block_file_name (record, row->block)));
  char *name = sp_format_display_name (record->identity.name);

  if (record->compact)
    printf ("%s in %s\n", file, name);
  else
    printf ("%s:%d in %s\n", file, record->blocks[row->block].line, name);
  free (file);
  free (name);
}

/* Print TITLE, the two column HEADINGS and the first TOP rows of TABLE, or all
   rows if TOP is 0.  Then free the rows.  */
static void
print_table (struct table *table, const struct tables *tables, int top,
             const char *title, const char *const headings[2],
             column_printer *print_columns)
{
  if (table->n_rows == 0)
    return;
  qsort (table->rows, table->n_rows, sizeof *table->rows, compare_rows);
  printf ("\n%s\n%14s %*s  where\n", title, headings[0],
          print_columns == print_phase_columns ? 6 * SP_N_PHASES - 1 : 12,
          headings[1]);
  for (int i = 0; i < table->n_rows && (top == 0 || i < top); i++)
    {
      print_columns (&table->rows[i], tables);
      print_location (&table->rows[i]);
    }
  free (table->rows);
}

static void
print_behavior_tables (struct tables *tables, int top)
{
  struct table *findings = tables->findings;

  print_table (&findings[SP_FINDING_UNPREDICTABLE_BRANCH], tables, top,
               "Erratic branches", (const char *[]){ "misses", "of its runs" },
               print_miss_columns);
  print_table (&findings[SP_FINDING_CORRELATED_BRANCH], tables, top,
               "Branches with streaks",
               (const char *[]){ "executions", "per streak" },
               print_ratio_columns);
  print_table (
      &findings[SP_FINDING_BIAS_PHASES], tables, top, "Phases of bias",
      (const char *[]){ "executions",
                        "percent true, by eighths of its function's run" },
      print_phase_columns);
  print_table (
      &findings[SP_FINDING_TRIP_COUNT_PHASES], tables, top,
      "Phases of trip counts",
      (const char *[]){ "iterations",
                        "per entry, by eighths of its function's run" },
      print_phase_columns);
  print_table (&findings[SP_FINDING_COST_PHASES], tables, top,
               "Phases of cost",
               (const char *[]){ "work", "per iteration or call, by eighths" },
               print_phase_columns);
}

static void
print_profile (struct sp_profile *profile,
               const struct sp_report_options *report_options)
{
  struct tables tables = {};
  int top = report_options->top, n_selected = 0;

  /* Counts and probabilities have different scales, so omit the predicted
     records of a profile that has counts.  */
  for (int i = 0; i < profile->n_records; i++)
    if (sp_function_selected_p (report_options,
                                profile->records[i].identity.name))
      {
        n_selected++;
        if ((profile->runs == 0
             || profile->records[i].source == SP_SOURCE_COUNTED)
            && sp_record_executed_p (&profile->records[i]))
          add_function_rows (&tables, &profile->records[i]);
      }

  if (profile->runs > 0)
    printf ("%" PRId64 " run%s; %d of %d functions ran\n", profile->runs,
            profile->runs == 1 ? "" : "s", tables.functions.n_rows,
            n_selected);
  else
    printf ("Probabilities for %d functions; the figures are for one call of "
            "each\n",
            n_selected);
  print_table (&tables.functions, &tables, top, "Hot functions",
               (const char *[]){ "calls", "of the work" }, print_cost_columns);
  print_table (&tables.findings[SP_FINDING_HOT_CONTEXT], &tables, top,
               "Hot contexts", (const char *[]){ "calls", "of the work" },
               print_context_columns);
  print_table (&tables.branches, &tables, top, "Hot branches",
               (const char *[]){ "executions", "true" }, print_branch_columns);
  print_behavior_tables (&tables, top);
  print_table (&tables.switches, &tables, top, "Hot switches",
               (const char *[]){ "executions", "top case" },
               print_branch_columns);
  print_table (&tables.loops, &tables, top, "Hot loops",
               (const char *[]){ "iterations", "per entry" },
               print_ratio_columns);
  print_table (&tables.calls, &tables, top, "Hot indirect calls",
               (const char *[]){ "calls", "of the site" }, print_call_columns);
  for (int i = 0; i < tables.n_finding_arrays; i++)
    free (tables.finding_arrays[i]);
  free (tables.finding_arrays);
}

int
sp_show_main (int argc, char **argv)
{
  struct sp_report_request request = {};
  struct sp_report_options *report_options = &request.options;
  struct sp_profile profile = {};

  argp_parse (&parser, argc, argv, 0, nullptr, &request);
  if (report_options->top == SP_NONE)
    report_options->top = SP_DEFAULT_TOP;
  sp_load_profile (&profile, report_options->paths[0]);
  sp_check_test_records (&request, &profile);
  sp_check_function_patterns (&request, &profile);
  sp_check_compact_records (&request, &profile,
                            "work counts each block as one instruction");
  for (int i = 0; i < request.n_outputs; i++)
    if (request.outputs[i].writer == sp_write_folded && profile.runs == 0)
      error (EXIT_FAILURE, 0,
             "%s has no counts; --folded needs a profile from `staticprof "
             "record'",
             report_options->paths[0]);
  if (request.n_outputs > 0)
    {
      struct sp_report report
          = sp_create_report (report_options, &profile, nullptr);

      sp_write_report_outputs (&request, &report);
      sp_report_free (&report);
    }
  if (!request.uses_stdout)
    print_profile (&profile, report_options);
  sp_profile_free (&profile);
  sp_report_request_free (&request);
  return EXIT_SUCCESS;
}
