/* Lookup of the source files that a profile names, and access to their
   lines.  */

#ifndef SP_REPORT_SOURCES_H
#define SP_REPORT_SOURCES_H

#include "profile/metrics.h"

#include <jansson.h>

struct sp_source_file
{
  int index;   /* In sp_sources.  */
  char *label; /* Its name, or its path if another file has that name.  */
  char *path;  /* Absolute; null if the file was not found.  */
  const json_t *digest; /* Of the compiled version; null if unknown.  */
  struct sp_metric_sums totals; /* Of the functions that it defines.  */

  /* Set when the file is first read.  */
  char *text;
  char **lines;
  int n_lines;
  bool matches_digest;
};

struct sp_sources
{
  const char **directories; /* From --source.  */
  int n_directories;
  struct sp_source_file **files;
  int n_files;

  /* Maps each query, path and name to an index in FILES.  */
  json_t *indexes;
};

/* Return the file that a profile calls NAME.  NOTE is the result of
   sp_find_source_note for it, and may be null.  */
struct sp_source_file *sp_find_source (struct sp_sources *sources,
                                       const char *name, const json_t *note);

/* Return true if FILE is known to be unchanged since it was compiled.  */
bool sp_source_unchanged_p (struct sp_source_file *file);

/* Return the number of lines in FILE, or 0 if it cannot be read.  */
int sp_count_source_lines (struct sp_source_file *file);

/* Return a new, sanitized copy of LINE of FILE, or null if there is no such
   line.  */
char *sp_get_source_line (struct sp_source_file *file, int line);

/* The same without its indentation, truncated to MAX_LENGTH bytes.  */
char *sp_get_source_excerpt (struct sp_source_file *file, int line,
                             size_t max_length);

void sp_sources_free (struct sp_sources *sources);

#endif
