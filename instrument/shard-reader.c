/* The summation of shards of raw counters.

   The counters of identical units are summed over all shards and modules, so
   the metadata of a unit is parsed, and its edge counts are reconstructed,
   only once however many processes ran.  Contexts are decoded shard by shard,
   and indirect call targets are symbolized when all shards have been read.  */

#include "instrument/shard-reader.h"

#include "instrument/context-decoding.h"
#include "instrument/runtime/contexts.h"
#include "instrument/runtime/runtime.h"
#include "profile/contexts.h"
#include "support/memory.h"
#include "support/threads.h"

#include <fcntl.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* Set ERROR to say that FILE is truncated, and return false.  */
static bool
set_truncation_error (const struct sp_file *file, struct sp_error *error)
{
  return sp_set_error (error, "%s is truncated", file->path);
}

/* Unit metadata.  */

static int
compare_units (const void *first, const void *second)
{
  const struct sp_unit_metadata *a
      = &((const struct sp_counted_unit *)first)->metadata;
  const struct sp_unit_metadata *b
      = &((const struct sp_counted_unit *)second)->metadata;
  int order = SP_COMPARE (a->digest, b->digest);

  if (order == 0)
    order = SP_COMPARE (a->text_size, b->text_size);
  return order ? order : SP_COMPARE (a->n_counters, b->n_counters);
}

/* Return the unit of READER that equals KEY, adding a copy of KEY if there is
   none.  */
static struct sp_counted_unit *
intern_unit (struct sp_counter_reader *reader,
             const struct sp_counted_unit *key)
{
  struct sp_counted_unit **found
      = tfind (key, &reader->unit_tree, compare_units);

  if (found)
    return *found;

  struct sp_counted_unit *unit = SP_NEW (struct sp_counted_unit, 1);
  *unit = *key;
  tsearch (unit, &reader->unit_tree, compare_units);
  /* NOLINTNEXTLINE(bugprone-sizeof-expression): an array of pointers.  */
  *SP_APPEND (reader->units, reader->n_units) = unit;
  return unit;
}

/* Add the units in FILE to the current module of READER, parsing only their
   headers.  */
static bool
read_unit_headers (struct sp_counter_reader *reader,
                   const struct sp_file *file, struct sp_error *error)
{
  struct sp_module *module = reader->module;
  size_t offset = 0;

  do
    {
      struct sp_counted_unit key = { .text = { file->path, file->data + offset,
                                               file->size - offset } };

      if (!sp_read_unit_header (&key.metadata, &key.text, error))
        return false;
      if ((size_t)key.metadata.text_size > key.text.size)
        return set_truncation_error (file, error);
      key.text.size = key.metadata.text_size;
      *SP_APPEND (module->units, module->n_units)
          = (struct sp_module_unit){ intern_unit (reader, &key),
                                     module->n_counters };
      module->n_counters += key.metadata.n_counters;
      offset += key.text.size;
    }
  while (offset < file->size);
  return true;
}

/* Parse the functions of element INDEX of the array UNITS.  This is a callback
   of sp_parallel_for.  */
static void
parse_unit (int index, void *units)
{
  struct sp_counted_unit *unit = ((struct sp_counted_unit **)units)[index];
  struct sp_error unused;

  if (sp_read_unit_functions (&unit->metadata, &unit->text, &unused))
    unit->totals = SP_NEW (int64_t, unit->metadata.n_counters);
}

/* Read the metadata in FILE into the current module.  This is an
   sp_file_reader whose CONTEXT is the struct sp_counter_reader.  */
static bool
read_units_file (const struct sp_file *file, void *context,
                 struct sp_error *error)
{
  struct sp_counter_reader *reader = context;
  int first_new = reader->n_units;
  bool ok = read_unit_headers (reader, file, error);
  struct sp_error loss;

  if (reader->n_units > first_new)
    sp_parallel_for (reader->n_units - first_new, parse_unit,
                     reader->units + first_new);
  sp_set_error (&loss, "%s is corrupt", file->path);
  for (int i = first_new; i < reader->n_units; i++)
    if (!reader->units[i]->totals)
      reader->report_loss (&loss);
  return ok;
}

/* The counters of a unit.  */

/* Add the COUNTERS of PROBES, other than the slots, to TOTALS.  Return false
   and add nothing if any sum would exceed SP_MAX_COUNTER_VALUE.  */
static bool
accumulate_counters (const struct sp_probes *probes, const int64_t *counters,
                     int64_t *totals)
{
  const uint64_t max_value = SP_MAX_COUNTER_VALUE;
  int64_t n_counters = sp_get_first_slot_offset (probes);

  for (int64_t i = 0; i < n_counters; i++)
    if ((uint64_t)counters[i]
        > max_value - SP_MIN ((uint64_t)totals[i], max_value))
      return false;
  for (int64_t i = 0; i < n_counters; i++)
    totals[i] += counters[i];
  return true;
}

/* Pass the target slots among the COUNTERS of FUNCTION to the symbolizer of
   READER.  They belong to the process of MAPPING.  */
static void
read_target_slots (struct sp_counter_reader *reader,
                   struct sp_function_metadata *function,
                   const int64_t *counters,
                   const struct sp_observed_address *mapping)
{
  for (int64_t offset = sp_get_first_slot_offset (&function->probes);
       offset < sp_get_counter_count (&function->probes);
       offset += SP_COUNTERS_PER_SLOT)
    {
      const struct sp_target_slot *slot = (const void *)(counters + offset);
      struct sp_observed_address address
          = { { mapping->record.process_key, offset, slot->address,
                slot->count },
              reader->module->id,
              function };

      /* Resolve it now if possible: after dlclose, other modules may have been
         mapped at the same address.  */
      sp_make_module_relative (&address, mapping);
      if (slot->address != 0)
        sp_symbolizer_add_address (&reader->symbolizer, address);
    }
}

/* Read the UNIT_COUNTERS of UNIT, which are from the file PATH.  MAPPING is
   that of their last process.  */
static void
read_unit_counters (struct sp_counter_reader *reader,
                    const struct sp_counted_unit *unit,
                    const int64_t *unit_counters, const char *path,
                    const struct sp_observed_address *mapping)
{
  for (int i = 0; unit->totals && i < unit->metadata.n_functions; i++)
    {
      struct sp_function_metadata *function = &unit->metadata.functions[i];
      const int64_t *counters = unit_counters + function->first_counter;
      struct sp_error loss;

      if (accumulate_counters (&function->probes, counters,
                               unit->totals + function->first_counter))
        read_target_slots (reader, function, counters, mapping);
      else
        {
          sp_set_error (&loss,
                        "the counters of %s in %s have been overwritten",
                        function->record.identity.name, path);
          reader->report_loss (&loss);
        }
    }
}

/* The context table.  */

/* The context table of a shard, and the functions of its module.  */
struct context_table
{
  const char *shard_path;
  const int64_t *counters;
  struct sp_function_totals *functions;
  int n_functions;
};

/* Decode a table with the context map in FILE.  This is an sp_file_reader
   whose CONTEXT is the struct context_table.  */
static bool
read_context_map_file (const struct sp_file *file, void *context,
                       struct sp_error *error)
{
  const struct context_table *table = context;

  if (file->size < sizeof (struct sp_context_map))
    return set_truncation_error (file, error);

  struct sp_context_decoder decoder
      = sp_make_context_decoder ((const void *)file->data, table->counters,
                                 table->functions, table->n_functions);
  return sp_decode_contexts (&decoder)
         || sp_set_error (error, "some contexts in %s have been overwritten",
                          table->shard_path);
}

/* Append the functions of the valid units of MODULE to those of TABLE.  */
static void
collect_functions (struct context_table *table, const struct sp_module *module)
{
  for (int u = 0; u < module->n_units; u++)
    {
      const struct sp_counted_unit *unit = module->units[u].unit;

      for (int i = 0; unit->totals && i < unit->metadata.n_functions; i++)
        {
          struct sp_function_metadata *function = &unit->metadata.functions[i];

          *SP_APPEND (table->functions, table->n_functions)
              = (struct sp_function_totals){
                  function, unit->totals + function->first_counter
                };
        }
    }
}

/* Read the context table COUNTERS, which is from the file PATH.  */
static void
read_context_table (struct sp_counter_reader *reader, const int64_t *counters,
                    const char *path)
{
  struct context_table table = { .shard_path = path, .counters = counters };
  struct sp_error loss;

  collect_functions (&table, reader->module);
  if (!table.functions)
    return;

  char *map_path = sp_format ("%.*s-0" SP_CONTEXT_MAP_SUFFIX,
                              (int)(strrchr (path, '-') - path), path);
  if (!sp_read_file (map_path, read_context_map_file, &table, &loss))
    reader->report_loss (&loss);

  /* Shards have mostly the same contexts, so merge duplicates now to bound the
     memory use.  */
  for (int i = 0; i < table.n_functions; i++)
    sp_canonicalize_contexts (&table.functions[i].function->record, &loss);
  free (table.functions);
  free (map_path);
}

/* Address records.  */

/* Compare the counter index at KEY with the range of N_COUNTERS from
   FIRST_COUNTER, as bsearch requires.  */
static int
compare_with_range (const void *key, int64_t first_counter, int64_t n_counters)
{
  int64_t index = *(const long long *)key;

  return index < first_counter ? -1 : index - first_counter >= n_counters;
}

static int
compare_with_module_unit (const void *key, const void *element)
{
  const struct sp_module_unit *module_unit = element;

  return compare_with_range (key, module_unit->first_counter,
                             module_unit->unit->metadata.n_counters);
}

static int
compare_with_function (const void *key, const void *element)
{
  const struct sp_function_metadata *function = element;

  return compare_with_range (key, function->first_counter,
                             sp_get_counter_count (&function->probes));
}

/* Return RECORD together with the function of MODULE that owns its counter, if
   there is one.  */
static struct sp_observed_address
find_record_owner (const struct sp_module *module,
                   struct sp_address_record record)
{
  const struct sp_module_unit *module_unit
      = bsearch (&record.counter_index, module->units, module->n_units,
                 sizeof *module_unit, compare_with_module_unit);
  const struct sp_counted_unit *unit
      = module_unit ? module_unit->unit : nullptr;
  struct sp_function_metadata *function = nullptr;

  if (unit && unit->totals && unit->metadata.functions)
    {
      record.counter_index -= module_unit->first_counter;
      function = bsearch (&record.counter_index, unit->metadata.functions,
                          unit->metadata.n_functions, sizeof *function,
                          compare_with_function);
    }
  if (function)
    record.counter_index -= function->first_counter;
  return (struct sp_observed_address){ record, module->id, function };
}

/* Shards.  */

/* Read COUNTERS, which are those of unit INDEX of the current module in the
   file PATH.  MAPPING is the mapping record of their last process.  */
static void
read_module_unit (struct sp_counter_reader *reader, int index,
                  const int64_t *counters, const char *path,
                  struct sp_address_record mapping)
{
  const struct sp_counted_unit *unit = reader->module->units[index].unit;

  if (unit->metadata.digest == SP_CONTEXT_TABLE_DIGEST)
    read_context_table (reader, counters, path);
  else
    read_unit_counters (
        reader, unit, counters, path,
        &(struct sp_observed_address){ mapping, reader->module->id, nullptr });
}

/* Read SHARD, which belongs to the current module.  This is an sp_file_reader
   whose CONTEXT is the struct sp_counter_reader.  */
static bool
read_shard (const struct sp_file *shard, void *context, struct sp_error *error)
{
  struct sp_counter_reader *reader = context;
  const struct sp_module *module = reader->module;
  size_t counters_size = module->n_counters * sizeof (int64_t);

  /* A short shard of zeros was never mapped.  Its process is still extending
     it, or ended while doing so, or failed to and reported that.  */
  if (shard->size < counters_size + sizeof (struct sp_address_record))
    return shard->size == 0
           || (shard->data[0] == 0
               && memcmp (shard->data, shard->data + 1, shard->size - 1) == 0)
           || set_truncation_error (shard, error);

  const struct sp_address_record *records
      = (const void *)(shard->data + counters_size);
  size_t n_records = (shard->size - counters_size) / sizeof *records;

  for (int i = 0; i < module->n_units; i++)
    read_module_unit (reader, i,
                      (const int64_t *)shard->data
                          + module->units[i].first_counter,
                      shard->path, records[0]);
  for (size_t i = 0; i < n_records; i++)
    if (records[i].process_key != 0 || records[i].address != 0)
      sp_symbolizer_add_address (&reader->symbolizer,
                                 find_record_owner (module, records[i]));

  const struct sp_address_record *sharing = &records[SP_SHARING_RECORD_INDEX];
  if (n_records > SP_SHARING_RECORD_INDEX
      && sharing->counter_index == SP_SHARING_RECORD)
    return sp_set_error (
        error,
        "a thread or a child process could not get its own "
        "counters, and shared %s: %s; increments may be lost, "
        "except under -fprofile-update=atomic",
        shard->path, strerror ((int)sharing->count));
  return true;
}

/* Return true if all units of MODULE lie within the thread shard with HEADER,
   which must lie within MAX_SIZE bytes.  */
static bool
valid_thread_shard_p (const struct sp_thread_shard_header *header,
                      const struct sp_module *module, size_t max_size)
{
  const size_t size = header->size;

  if (size > max_size || size % SP_PAGE_SIZE != 0
      || size < sizeof *header + module->n_units * sizeof (long long))
    return false;
  for (int i = 0; i < module->n_units; i++)
    {
      const size_t offset = header->unit_offsets[i];

      if (offset > size || offset % SP_PAGE_SIZE != 0
          || (size - offset) / sizeof (int64_t)
                 < (size_t)module->units[i].unit->metadata.n_counters)
        return false;
    }
  return true;
}

/* Return the number of bytes that the shards occupy in the thread file with
   DESCRIPTOR.  The rest is a hole, which may exceed the address space limit
   and where a load from a mapping of a full tmpfs would raise SIGBUS.  */
static size_t
get_used_size (int descriptor)
{
  const size_t file_size = lseek (descriptor, 0, SEEK_END);
  struct sp_thread_shard_header header;
  size_t position = 0;

  while (position + SP_PAGE_SIZE <= file_size
         && pread (descriptor, &header, sizeof header, (off_t)position)
                == sizeof header
         && header.size != 0)
    position += SP_MIN ((size_t)header.size, file_size - position);
  return position;
}

/* Read the shards in FILE, which is the used part of a thread file of READER's
   current module.  */
static bool
read_thread_shards (struct sp_counter_reader *reader,
                    const struct sp_file *file, struct sp_error *error)
{
  for (size_t position = 0; position < file->size;)
    {
      const char *shard = file->data + position;
      const struct sp_thread_shard_header *header = (const void *)shard;

      if (!valid_thread_shard_p (header, reader->module,
                                 file->size - position))
        return sp_set_error (error, "%s is truncated or corrupt", file->path);
      for (int i = 0; i < reader->module->n_units; i++)
        read_module_unit (reader, i,
                          (const int64_t *)(shard + header->unit_offsets[i]),
                          file->path, header->mapping);
      position += header->size;
    }
  return true;
}

/* Read the thread file PATH of READER's current module.  */
static bool
read_thread_file (struct sp_counter_reader *reader, const char *path,
                  struct sp_error *error)
{
  int descriptor = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);

  if (descriptor < 0)
    return sp_set_error (error, "cannot read %s: %m", path);

  struct sp_file file = { path, "", get_used_size (descriptor) };
  if (file.size > 0)
    file.data
        = mmap (nullptr, file.size, PROT_READ, MAP_PRIVATE, descriptor, 0);

  bool ok = file.data == MAP_FAILED
                ? sp_set_error (error, "cannot read %s: %m", path)
                : read_thread_shards (reader, &file, error);
  if (file.size > 0 && file.data != MAP_FAILED)
    munmap ((void *)file.data, file.size);
  close (descriptor);
  return ok;
}

static int
compare_modules (const void *first, const void *second)
{
  const struct sp_module *a = first, *b = second;

  return strcmp (a->name, b->name);
}

void
sp_select_module (struct sp_counter_reader *reader, const char *shard_name)
{
  const struct sp_module key
      = { .name
          = sp_format ("%.*s", (int)strcspn (shard_name, "-"), shard_name) };
  struct sp_module **found
      = tfind (&key, &reader->module_tree, compare_modules);

  if (found)
    {
      reader->module = *found;
      free (key.name);
      return;
    }

  char *path
      = sp_format ("%s/%s-0" SP_UNITS_SUFFIX, reader->directory, key.name);
  struct sp_error loss;

  reader->module = SP_NEW (struct sp_module, 1);
  *reader->module
      = (struct sp_module){ .name = key.name, .id = ++reader->n_modules };
  tsearch (reader->module, &reader->module_tree, compare_modules);
  reader->module->has_metadata
      = sp_read_file (path, read_units_file, reader, &loss);
  if (!reader->module->has_metadata)
    reader->report_loss (&loss);
  free (path);
}

void
sp_read_shard_file (struct sp_counter_reader *reader, const char *name)
{
  char *path = sp_format ("%s/%s", reader->directory, name);
  char *thread_path = sp_format ("%s" SP_THREAD_FILE_SUFFIX, path);
  struct sp_error loss;

  sp_select_module (reader, name);
  if (reader->module->has_metadata
      && !sp_read_file (path, read_shard, reader, &loss))
    reader->report_loss (&loss);
  if (reader->module->has_metadata && access (thread_path, F_OK) == 0
      && !read_thread_file (reader, thread_path, &loss))
    reader->report_loss (&loss);
  free (thread_path);
  free (path);
}

void
sp_flush_symbolizer (struct sp_counter_reader *reader)
{
  reader->n_processes += sp_symbolize_call_targets (&reader->symbolizer);
  sp_symbolizer_free (&reader->symbolizer);
  reader->symbolizer = (struct sp_symbolizer){};
}

/* Creation and destruction.  */

struct sp_counter_reader *
sp_create_counter_reader (const char *directory, bool from_tests,
                          sp_loss_reporter *report_loss)
{
  struct sp_counter_reader *reader = SP_NEW (struct sp_counter_reader, 1);

  *reader = (struct sp_counter_reader){ .directory = directory,
                                        .from_tests = from_tests,
                                        .report_loss = report_loss };
  return reader;
}

static void
free_unit (void *element)
{
  struct sp_counted_unit *unit = element;

  sp_unit_metadata_free (&unit->metadata);
  free (unit->totals);
  free (unit->test_totals);
  free (unit);
}

static void
free_module (void *element)
{
  struct sp_module *module = element;

  free (module->name);
  free (module->units);
  free (module);
}

void
sp_free_counter_reader (struct sp_counter_reader *reader)
{
  tdestroy (reader->module_tree, free_module);
  tdestroy (reader->unit_tree, free_unit);
  free (reader->units);
  free (reader);
}
