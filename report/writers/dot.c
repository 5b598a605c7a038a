/* The writer for --dot: one Graphviz graph, with a cluster for the CFG of each
   listed function.  An unexecuted block is drawn only if an executed one leads
   to it.  */

#include "report/writers/dot.h"

#include "report/forwarders.h"
#include "report/line-counts.h"
#include "report/report.h"
#include "report/superblocks.h"
#include "support/memory.h"
#include "support/progress.h"
#include "support/text.h"

#include <stdlib.h>

enum
{
  MAX_EXCERPT_LENGTH = 48,
  MAX_NAME_LENGTH = 200
};

/* The function being drawn.  */
struct drawing
{
  FILE *stream;
  const struct sp_report *report;
  const struct sp_report_function *function;
  int index;
  struct sp_flows flows;
  double max_count;
  int *lines;
  bool *in_superblock, *drawn;
};

/* Write TEXT, escaped for a quoted Graphviz string.  */
static void
write_escaped (FILE *stream, const char *text)
{
  for (; *text; text++)
    if (*text == '&')
      fputs ("&amp;", stream);
    else if (*text == '"' || *text == '\\')
      fprintf (stream, "\\%c", *text);
    else
      fputc (*text == '\t' ? ' ' : *text, stream);
}

static double
get_block_count (const struct drawing *drawing, int block)
{
  return sp_get_block_flow (&drawing->function->record->cfg,
                            drawing->flows.by[SP_ESTIMATOR_ORACLE], block);
}

/* Write BLOCK's line number and an excerpt of that line.  */
static void
write_location (const struct drawing *drawing, int block)
{
  const struct sp_report_function *function = drawing->function;
  struct sp_source_file *file
      = sp_get_block_file (drawing->report, function, block);
  int line = drawing->lines[block];
  char *text = sp_get_source_excerpt (file, line, MAX_EXCERPT_LENGTH);

  if (file == function->file)
    fputs ("line ", drawing->stream);
  else
    {
      write_escaped (drawing->stream, file->label);
      fputc (':', drawing->stream);
    }
  fprintf (drawing->stream, "%d%s", line, text ? "\\n" : "");
  write_escaped (drawing->stream, text ? text : "");
  free (text);
}

/* Write the node of BLOCK, unless it has been written.  */
static void
write_block (struct drawing *drawing, int block)
{
  FILE *stream = drawing->stream;
  double count = get_block_count (drawing, block);

  if (drawing->drawn[block])
    return;
  drawing->drawn[block] = true;
  fprintf (stream, "    f%db%d [label=\"", drawing->index, block);
  if (block <= SP_EXIT)
    fputs (block == SP_ENTRY ? "entry" : "exit", stream);
  else if (drawing->lines[block] > 0)
    write_location (drawing, block);
  else
    fprintf (stream, "block %d", block);
  fprintf (stream,
           drawing->report->has_counts ? "\\nran %.0f" : "\\n%.3g a call",
           count);
  fprintf (stream, "\", fillcolor=\"0.58 %.3f 1\"%s];\n",
           0.45 * sp_divide_or_zero (count, drawing->max_count),
           drawing->in_superblock[block] ? ", color=darkgreen, penwidth=3"
                                         : "");
}

/* Label edge E with its PROBABILITIES, which are indexed by estimator.  */
static void
write_edge_label (const struct drawing *drawing, int e,
                  const double *probabilities)
{
  const struct sp_report_function *function = drawing->function;
  enum sp_edge_kind kind = function->record->cfg.edges[e].kind;

  fprintf (drawing->stream, ", label=\"%s%s %.1f%%\\l",
           kind == SP_EDGE_TRUE      ? "true\\l"
           : kind == SP_EDGE_FALSE   ? "false\\l"
           : kind == SP_EDGE_DEFAULT ? "default\\l"
                                     : "",
           drawing->report->has_counts
               ? "measured"
               : sp_get_source_name (function->record->source),
           100 * probabilities[SP_ESTIMATOR_ORACLE]);
  if (function->other)
    fprintf (drawing->stream, "other %.1f%%\\l",
             100 * probabilities[SP_ESTIMATOR_OTHER]);
  fprintf (drawing->stream, "GCC %.1f%%\\l\"",
           100 * probabilities[SP_ESTIMATOR_GCC]);
}

/* Write BLOCK's outgoing edges, and their destinations.  */
static void
write_edges (struct drawing *drawing, int block)
{
  const struct sp_record *record = drawing->function->record;
  const struct sp_record *other = drawing->function->other;
  const struct sp_cfg *cfg = &record->cfg;
  int n_succs = sp_n_succs (cfg, block);
  double *probabilities = SP_NEW (double, n_succs *SP_N_ESTIMATORS);
  bool mispredicted = other && sp_branch_p (cfg, block)
                      && sp_score_branch (record, other, block).avoidable > 0;

  for (int estimator = 0; estimator < SP_N_ESTIMATORS; estimator++)
    sp_get_successor_probabilities (record, other, estimator, block,
                                    &probabilities[estimator * n_succs]);
  for (int i = 0, e = cfg->first_succ[block]; i < n_succs; i++, e++)
    {
      int target = sp_get_visible_dest (record, e);
      double flow = drawing->flows.by[SP_ESTIMATOR_ORACLE][e];

      write_block (drawing, target);
      fprintf (drawing->stream, "    f%db%d -> f%db%d [penwidth=%.1f%s%s",
               drawing->index, block, drawing->index, target,
               1 + 4 * sp_divide_or_zero (flow, drawing->max_count),
               flow > 0 ? "" : ", style=dashed",
               mispredicted ? ", color=red3, fontcolor=red3" : "");
      if (n_succs > 1)
        write_edge_label (drawing, e,
                          (double[]){ probabilities[i],
                                      probabilities[n_succs + i],
                                      probabilities[2 * n_succs + i] });
      fputs ("];\n", drawing->stream);
    }
  free (probabilities);
}

static void
mark_superblocks (struct drawing *drawing)
{
  json_t *superblocks
      = sp_get_noted_superblocks (drawing->report, drawing->function);
  json_t *superblock, *block;
  size_t i, j;

  json_array_foreach (superblocks, i, superblock)
    json_array_foreach (json_object_get (superblock, "blocks"), j, block)
      drawing->in_superblock[json_integer_value (block)] = true;
  json_decref (superblocks);
}

/* Write the cluster of REPORT's function number INDEX.  */
static void
write_function (FILE *stream, const struct sp_report *report, int index)
{
  const struct sp_report_function *function = &report->functions[index];
  int n_blocks = function->record->cfg.n_blocks;
  char *name = sp_copy_string (function->name);
  struct drawing drawing = { .stream = stream,
                             .report = report,
                             .function = function,
                             .index = index,
                             .in_superblock = SP_NEW (bool, n_blocks),
                             .drawn = SP_NEW (bool, n_blocks) };

  sp_compute_flows (&drawing.flows, function->record, function->other);
  drawing.lines = sp_get_block_lines (report, function);
  mark_superblocks (&drawing);
  for (int b = 0; b < n_blocks; b++)
    drawing.max_count
        = SP_MAX (drawing.max_count, get_block_count (&drawing, b));

  sp_truncate_text (name, MAX_NAME_LENGTH);
  fprintf (stream, "  subgraph cluster_%d {\n    label=\"", index);
  write_escaped (stream, name);
  fputs ("\\n", stream);
  write_escaped (stream, function->file->label);
  fputs ("\";\n", stream);
  for (int b = 0; b < n_blocks; b++)
    if (get_block_count (&drawing, b) > 0
        && !sp_hidden_forwarder_p (function->record, b))
      {
        write_block (&drawing, b);
        write_edges (&drawing, b);
      }
  fputs ("  }\n", stream);

  sp_flows_free (&drawing.flows);
  free (drawing.in_superblock);
  free (drawing.drawn);
  free (drawing.lines);
  free (name);
}

void
sp_write_dot (FILE *stream, const void *context)
{
  const struct sp_report *report = context;
  int n_listed
      = sp_limit_list_length (report->options, report->totals.n_functions);

  /* Without nslimit and mclimit, dot takes minutes on an interpreter's
     loop.  */
  fputs ("digraph staticprof {\n"
         "  graph [fontname=sans, nslimit=2, mclimit=0.5];\n"
         "  node [fontname=monospace, fontsize=10, shape=box, style=filled];\n"
         "  edge [fontname=sans, fontsize=9];\n",
         stream);
  for (int i = 0; i < n_listed; i++)
    {
      sp_update_progress (i, n_listed);
      write_function (stream, report, i);
    }
  fputs ("}\n", stream);
}
