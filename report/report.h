/* The data model of `staticprof show' and `staticprof compare': a profile,
   joined with a second profile, its sources and its notes.  Each file in
   writers/ prints it in one format.  */

#ifndef SP_REPORT_REPORT_H
#define SP_REPORT_REPORT_H

#include "profile/metrics.h"
#include "profile/profile.h"
#include "report/notes.h"
#include "report/sources.h"

struct sp_report_options
{
  const char *paths[2]; /* Of the profiles; the second may be null.  */
  const char **source_directories;
  const char **patterns; /* Globs that select functions; none selects all.  */
  int n_source_directories, n_patterns;
  int top; /* The maximum length of lists, or 0 for no limit.  */
};

struct sp_report_function
{
  struct sp_record *record;
  struct sp_record *other; /* Null if the other profile lacks the function.  */
  uint64_t digest;         /* The key of its notes.  */
  char *name;              /* From sp_format_display_name.  */
  struct sp_source_file *file;
  struct sp_scores scores;
};

/* A two-way branch whose direction the other profile mispredicts.  */
struct sp_misprediction
{
  const struct sp_report_function *function;
  int block;
  double avoidable_misses;
};

struct sp_report
{
  const struct sp_report_options *options;
  bool has_counts; /* If false, the only profile has probabilities.  */
  struct sp_notes *notes;
  struct sp_sources *sources;
  struct sp_metric_sums totals;

  /* Sorted by descending flow, so the TOTALS.N_FUNCTIONS executed functions
     come first.  */
  struct sp_report_function *functions;

  /* Those with an executed function, by descending flow.  */
  struct sp_source_file **files;

  /* Sorted by descending avoidable misses.  */
  struct sp_misprediction *mispredictions;
  int n_functions, n_files, n_mispredictions;
};

/* Return a report on PROFILE, compared with OTHER unless that is null.  All
   three arguments must outlive the result.  */
struct sp_report sp_create_report (const struct sp_report_options *options,
                                   struct sp_profile *profile,
                                   struct sp_profile *other);
void sp_report_free (struct sp_report *report);

/* Return true if OPTIONS select the function with the assembler name
   SYMBOL.  */
bool sp_function_selected_p (const struct sp_report_options *options,
                             const char *symbol);

/* Return the source file that FUNCTION's record calls NAME.  */
struct sp_source_file *
sp_get_file_by_name (const struct sp_report *report,
                     const struct sp_report_function *function,
                     const char *name);

/* Return the source file of FUNCTION's BLOCK.  */
struct sp_source_file *
sp_get_block_file (const struct sp_report *report,
                   const struct sp_report_function *function, int block);

/* Return how many of COUNT items a list shows under OPTIONS.  */
static inline int
sp_limit_list_length (const struct sp_report_options *options, int count)
{
  return options->top > 0 && options->top < count ? options->top : count;
}

#endif
