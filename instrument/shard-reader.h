/* The state of a counter reader, and the summation of shards into it.  Only
   the files that implement counter-reader.h include this.  */

#ifndef SP_INSTRUMENT_SHARD_READER_H
#define SP_INSTRUMENT_SHARD_READER_H

#include "instrument/call-targets.h"
#include "instrument/counter-reader.h"
#include "instrument/test-suite/weighting.h"
#include "instrument/unit-metadata.h"
#include "support/files.h"

/* A distinct unit, which several modules may contain.  */
struct sp_counted_unit
{
  struct sp_unit_metadata metadata;
  int64_t *totals;     /* By counter; null if the metadata is corrupt.  */
  struct sp_file text; /* Valid only until the metadata is parsed.  */

  /* For a test suite: by function, or null until a process has been added.  */
  struct sp_test_totals *test_totals;
};

/* An occurrence of a unit in a module.  */
struct sp_module_unit
{
  struct sp_counted_unit *unit;
  int64_t first_counter; /* Its index in a shard.  */
};

struct sp_module
{
  char *name; /* The prefix of its files.  */
  bool has_metadata;
  int id;
  struct sp_module_unit *units;
  int n_units;
  int64_t n_counters;
};

struct sp_counter_reader
{
  const char *directory;
  bool from_tests;
  sp_loss_reporter *report_loss;
  int64_t n_processes; /* Those whose call targets have been symbolized.  */

  /* The distinct units, in a tsearch tree and in order of appearance.  */
  void *unit_tree;
  struct sp_counted_unit **units;
  int n_units;

  struct sp_symbolizer symbolizer;

  /* The largest inconsistency, and the name of the function that has it.  */
  int64_t max_inconsistency;
  const char *inconsistent_function;

  void *module_tree; /* The modules by name, for tsearch.  */
  int n_modules;
  struct sp_module *module; /* The one whose files are being read.  */
};

/* Make the module of the shard SHARD_NAME the current one of READER, and read
   its metadata if it is new.  */
void sp_select_module (struct sp_counter_reader *reader,
                       const char *shard_name);

/* Add the counts of the shard NAME and of its thread file to the totals of
   their units.  */
void sp_read_shard_file (struct sp_counter_reader *reader, const char *name);

/* Add the call targets of the shards so far to the records of their
   callers.  */
void sp_flush_symbolizer (struct sp_counter_reader *reader);

#endif
