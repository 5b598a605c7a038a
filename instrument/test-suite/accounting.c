/* The reading of a test suite's shards.  The totals of the units cover one
   process at a time, and are then moved to the weighted sums of
   test-suite/weighting.h.  */

#include "instrument/test-suite/accounting.h"

#include "instrument/shard-reader.h"
#include "support/memory.h"

#include <inttypes.h>
#include <string.h>

/* Return the maximum of sp_count_paths in the totals of MODULE.  */
static double
get_max_paths (const struct sp_module *module)
{
  double max_paths = 0;

  for (int u = 0; u < module->n_units; u++)
    {
      const struct sp_counted_unit *unit = module->units[u].unit;

      for (int i = 0; unit->totals && i < unit->metadata.n_functions; i++)
        {
          const struct sp_function_metadata *function
              = &unit->metadata.functions[i];
          double n_paths = sp_count_paths (
              function, unit->totals + function->first_counter);

          max_paths = SP_MAX (max_paths, n_paths);
        }
    }
  return max_paths;
}

/* Move the totals of UNIT, which are those of one process, to its weighted
   sums.  MAX_PATHS is as for sp_add_test_process.  */
static void
move_to_test_totals (struct sp_counted_unit *unit, double max_paths)
{
  if (!unit->totals || unit->metadata.n_functions == 0)
    return;
  if (!unit->test_totals)
    unit->test_totals
        = SP_NEW (struct sp_test_totals, unit->metadata.n_functions);
  for (int i = 0; i < unit->metadata.n_functions; i++)
    {
      struct sp_function_metadata *function = &unit->metadata.functions[i];

      sp_add_test_process (&unit->test_totals[i], function,
                           unit->totals + function->first_counter, max_paths);
    }
  memset (unit->totals, 0, unit->metadata.n_counters * sizeof *unit->totals);
}

void
sp_read_test_process (struct sp_counter_reader *reader,
                      char *const *shard_names, int n_shards)
{
  double max_paths = 0;

  for (int i = 0; i < n_shards; i++)
    {
      sp_read_shard_file (reader, shard_names[i]);

      double module_max_paths = get_max_paths (reader->module);
      max_paths = SP_MAX (max_paths, module_max_paths);
    }
  sp_flush_symbolizer (reader);
  for (int i = 0; i < n_shards; i++)
    {
      sp_select_module (reader, shard_names[i]);
      for (int u = 0; u < reader->module->n_units; u++)
        move_to_test_totals (reader->module->units[u].unit, max_paths);
    }
}

void
sp_read_shared_test_shard (struct sp_counter_reader *reader, char *name)
{
  int64_t n_previous = reader->n_processes;
  struct sp_error loss;

  sp_read_test_process (reader, &name, 1);
  if (reader->n_processes - n_previous <= 1)
    return;
  sp_set_error (
      &loss,
      "%" PRId64 " processes are weighted as one: they ran in another "
      "network or PID namespace, or an older plugin instrumented them",
      reader->n_processes - n_previous);
  reader->report_loss (&loss);
}
