/* Serialization and validating deserialization of a unit's metadata.
   docs/profiling.md lists the keys.  */

#include "instrument/unit-metadata.h"

#include "instrument/runtime/contexts.h"
#include "support/hash.h"
#include "support/json/arena.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

static const struct sp_format counters_format = { "counters", 5 };

enum
{
  /* The header line is padded to this size, so that it can be written last and
     state the size of the whole text.  */
  HEADER_SIZE = 128,

  /* No function has more counters per byte of its metadata.  This bounds the
     allocation for a corrupt header.  */
  MAX_COUNTERS_PER_BYTE = SP_COUNTERS_PER_HISTOGRAM
};

static const struct sp_column flow_probe_columns[]
    = { SP_COLUMN ("probe.edge", struct sp_flow_probe, edge),
        SP_COLUMN ("probe.block", struct sp_flow_probe, block),
        {} };
static const struct sp_column histogram_columns[]
    = { SP_COLUMN ("size.block", struct sp_value_probe, block),
        SP_COLUMN ("size.site", struct sp_value_probe, site),
        {} };
static const struct sp_column history_block_columns[]
    = { { "watches", 0, sizeof (int), sizeof (int) }, {} };
static const struct sp_column indirect_call_columns[]
    = { SP_COLUMN ("call.block", struct sp_value_probe, block),
        SP_COLUMN ("call.site", struct sp_value_probe, site),
        {} };
static const struct sp_column abnormal_exit_columns[]
    = { { "leaks", 0, sizeof (int), sizeof (int) }, {} };
static const struct sp_column call_site_columns[]
    = { SP_COLUMN ("site.callee", struct sp_call_site, callee),
        SP_COLUMN ("site.line", struct sp_call_site, line),
        SP_COLUMN ("site.code", struct sp_call_site, code),
        {} };
static const char entry_symbols_key[] = "entries";
static const char function_id_key[] = "tag";

/* Add the keys for PROBES to OBJECT.  */
static void
probes_to_json (json_t *object, const struct sp_probes *probes)
{
  sp_put_table (object, flow_probe_columns, probes->flow_probes,
                probes->n_flow_probes);
  sp_put_table (object, histogram_columns, probes->histograms,
                probes->n_histograms);
  if (probes->n_history_blocks > 0)
    sp_put_table (object, history_block_columns, probes->history_blocks,
                  probes->n_history_blocks);
  if (probes->n_indirect_calls > 0)
    sp_put_table (object, indirect_call_columns, probes->indirect_calls,
                  probes->n_indirect_calls);
  if (probes->n_entry_symbols > 0)
    sp_put_strings (object, entry_symbols_key, probes->entry_symbols,
                    probes->n_entry_symbols);
  sp_put_table (object, abnormal_exit_columns, probes->abnormal_exits,
                probes->n_abnormal_exits);
  if (probes->function_id)
    {
      json_object_set_new (object, function_id_key,
                           json_integer (probes->function_id));
      sp_put_table (object, call_site_columns, probes->sites, probes->n_sites);
    }
}

void
sp_write_function_metadata (struct sp_metadata_writer *writer,
                            const struct sp_record *record,
                            const struct sp_probes *probes)
{
  json_t *object = sp_record_to_json (record);

  if (!writer->stream)
    {
      writer->stream = sp_check_allocation (
          open_memstream (&writer->text, &writer->text_size));
      fprintf (writer->stream, "%*s\n", HEADER_SIZE - 1, "");
    }
  probes_to_json (object, probes);
  sp_write_line (writer->stream, object);
  for (int64_t offset = sp_get_first_slot_offset (probes);
       offset < sp_get_counter_count (probes); offset += SP_COUNTERS_PER_SLOT)
    *SP_APPEND (writer->slots, writer->n_slots) = writer->n_counters + offset;
  writer->n_counters += sp_get_counter_count (probes);
}

/* Write the header for DESCRIPTOR over the blank first line of TEXT.  */
static void
write_header (char *text, const struct sp_unit_descriptor *descriptor)
{
  json_t *header = sp_new_header (counters_format);

  json_object_set_new (header, "text",
                       json_integer ((json_int_t)descriptor->text_size));
  json_object_set_new (header, "counters",
                       json_integer ((json_int_t)descriptor->n_counters));
  json_object_set_new (header, "digest",
                       json_integer ((json_int_t)descriptor->digest));
  json_dumpb (header, text, HEADER_SIZE - 1, JSON_COMPACT);
  json_decref (header);
}

struct sp_unit_descriptor *
sp_finish_unit_descriptor (struct sp_metadata_writer *writer, size_t *size)
{
  struct sp_unit_descriptor *descriptor;

  fclose (writer->stream);
  writer->n_counters
      += -writer->n_counters % (SP_PAGE_SIZE / sizeof (int64_t));
  *size = sizeof *descriptor + writer->n_slots * sizeof *descriptor->slots
          + writer->text_size;
  descriptor = sp_allocate_array (*size, 1);
  descriptor->digest = sp_hash_string (0, writer->text) >> 1;
  descriptor->text_size = writer->text_size;
  descriptor->n_counters = writer->n_counters;
  descriptor->n_slots = writer->n_slots;
  for (int i = 0; i < writer->n_slots; i++)
    descriptor->slots[i] = writer->slots[i];
  write_header (writer->text, descriptor);
  memcpy (descriptor->slots + descriptor->n_slots, writer->text,
          writer->text_size);
  free (writer->slots);
  free (writer->text);
  return descriptor;
}

struct sp_unit_descriptor *
sp_make_context_table_descriptor (size_t *size)
{
  struct sp_unit_descriptor *descriptor;

  *size = sizeof *descriptor + HEADER_SIZE;
  descriptor = sp_allocate_array (*size, 1);
  descriptor->digest = SP_CONTEXT_TABLE_DIGEST;
  descriptor->text_size = HEADER_SIZE;
  descriptor->n_counters = SP_CONTEXT_TABLE_LENGTH;

  char *text = (char *)descriptor->slots;
  memset (text, ' ', HEADER_SIZE - 1);
  text[HEADER_SIZE - 1] = '\n';
  write_header (text, descriptor);
  return descriptor;
}

/* The next five functions read from OBJECT, the metadata of the function with
   CFG.  They return false if it is malformed.  */

/* Read the function ID and the call sites of PROBES, which are optional.  */
static bool
call_sites_from_json (struct sp_probes *probes, const json_t *object)
{
  probes->function_id
      = json_integer_value (json_object_get (object, function_id_key));
  if (!probes->function_id)
    return true;
  probes->n_sites = SP_NONE;
  probes->sites = sp_get_table (object, call_site_columns, &probes->n_sites);
  return probes->sites != nullptr;
}

/* Read the indirect calls and the entry symbols of PROBES, which are
   optional.  */
static bool
target_probes_from_json (struct sp_probes *probes, const json_t *object,
                         const struct sp_cfg *cfg)
{
  if (json_object_get (object, indirect_call_columns[0].key))
    {
      probes->n_indirect_calls = SP_NONE;
      probes->indirect_calls = sp_get_table (object, indirect_call_columns,
                                             &probes->n_indirect_calls);
      if (!probes->indirect_calls)
        return false;
    }
  for (int i = 0; i < probes->n_indirect_calls; i++)
    {
      const struct sp_value_probe *call = &probes->indirect_calls[i];

      if (call->block <= SP_EXIT || call->block >= cfg->n_blocks
          || call->site < 0)
        return false;
    }
  return !json_object_get (object, entry_symbols_key)
         || sp_get_strings (object, entry_symbols_key, &probes->entry_symbols,
                            &probes->n_entry_symbols);
}

/* Read the optional list of blocks in COLUMNS into *BLOCKS and *N_BLOCKS.  */
static bool
blocks_from_json (int **blocks, int *n_blocks, const struct sp_column *columns,
                  const json_t *object, const struct sp_cfg *cfg)
{
  if (!json_object_get (object, columns[0].key))
    return true;
  *n_blocks = SP_NONE;
  *blocks = sp_get_table (object, columns, n_blocks);
  for (int i = 0; *blocks && i < *n_blocks; i++)
    if ((unsigned)(*blocks)[i] >= (unsigned)cfg->n_blocks)
      return false;
  return *blocks != nullptr;
}

/* Read the flow probes and the histograms of PROBES.  */
static bool
required_probes_from_json (struct sp_probes *probes, const json_t *object,
                           const struct sp_cfg *cfg)
{
  probes->n_flow_probes = probes->n_histograms = SP_NONE;
  probes->histograms
      = sp_get_table (object, histogram_columns, &probes->n_histograms);
  probes->flow_probes
      = sp_get_table (object, flow_probe_columns, &probes->n_flow_probes);
  if (!probes->flow_probes || !probes->histograms)
    return false;
  for (int i = 0; i < probes->n_flow_probes; i++)
    {
      const struct sp_flow_probe *probe = &probes->flow_probes[i];

      if (probe->edge == SP_NONE
              ? (unsigned)probe->block >= (unsigned)cfg->n_blocks
              : (unsigned)probe->edge >= (unsigned)cfg->n_edges)
        return false;
    }
  for (int i = 0; i < probes->n_histograms; i++)
    if ((unsigned)probes->histograms[i].block >= (unsigned)cfg->n_blocks)
      return false;
  return true;
}

static bool
probes_from_json (struct sp_probes *probes, const json_t *object,
                  const struct sp_cfg *cfg)
{
  return required_probes_from_json (probes, object, cfg)
         && blocks_from_json (&probes->abnormal_exits,
                              &probes->n_abnormal_exits, abnormal_exit_columns,
                              object, cfg)
         && blocks_from_json (&probes->history_blocks,
                              &probes->n_history_blocks, history_block_columns,
                              object, cfg)
         && target_probes_from_json (probes, object, cfg)
         && call_sites_from_json (probes, object);
}

/* Set ERROR to say that TEXT is corrupt, and return false.  */
static bool
set_corruption_error (const struct sp_file *text, struct sp_error *error)
{
  return sp_set_error (error, "%s is corrupt", text->path);
}

/* Check that HEADER, which may be null, has the one version of the format that
   this reader supports.  PATH is for the message in ERROR.  */
static bool
check_format_version (const json_t *header, const char *path,
                      struct sp_error *error)
{
  const json_t *version = json_object_get (header, "version");

  if (sp_header_has_format_p (header, counters_format)
      && json_is_integer (version)
      && json_integer_value (version) < counters_format.version)
    return sp_set_error (error,
                         "%s has %s format version %lld, but this staticprof "
                         "reads only version %d: instrument the program again",
                         path, counters_format.name,
                         json_integer_value (version),
                         counters_format.version);
  return sp_check_header (header, counters_format, path, error);
}

static bool
valid_unit_sizes_p (const struct sp_unit_metadata *unit)
{
  if (unit->text_size < HEADER_SIZE || unit->n_counters < 0)
    return false;
  return unit->digest == SP_CONTEXT_TABLE_DIGEST
             ? unit->n_counters == SP_CONTEXT_TABLE_LENGTH
             : unit->n_counters / MAX_COUNTERS_PER_BYTE <= unit->text_size;
}

bool
sp_read_unit_header (struct sp_unit_metadata *unit, const struct sp_file *text,
                     struct sp_error *error)
{
  /* This is for sp_read_unit_functions, which may run on several threads.  */
  sp_init_json_arena ();

  json_t *header
      = json_loadb (text->data, SP_MIN (text->size, HEADER_SIZE), 0, nullptr);
  bool ok = check_format_version (header, text->path, error);

  if (ok
      && (json_unpack (header, "{s:I, s:I, s:I}", "digest", &unit->digest,
                       "text", &unit->text_size, "counters", &unit->n_counters)
              != 0
          || !valid_unit_sizes_p (unit)))
    ok = set_corruption_error (text, error);
  json_decref (header);
  return ok;
}

bool
sp_read_unit_functions (struct sp_unit_metadata *unit,
                        const struct sp_file *text, struct sp_error *error)
{
  struct sp_line_reader lines = { .file = text, .offset = HEADER_SIZE };
  json_int_t next_counter = 0;
  bool ok = true;

  while (ok && sp_read_next_line (&lines))
    {
      struct sp_function_metadata *function
          = SP_APPEND (unit->functions, unit->n_functions);

      sp_begin_json_arena ();
      json_t *object = sp_parse_line (&lines, error);
      ok = object && sp_record_from_json (&function->record, object)
           && probes_from_json (&function->probes, object,
                                &function->record.cfg)
           && sp_get_counter_count (&function->probes)
                  <= unit->n_counters - next_counter;
      function->first_counter = next_counter;
      next_counter += sp_get_counter_count (&function->probes);
      sp_end_json_arena ();
    }
  return ok || set_corruption_error (text, error);
}

void
sp_unit_metadata_free (struct sp_unit_metadata *unit)
{
  for (int i = 0; i < unit->n_functions; i++)
    {
      sp_record_free (&unit->functions[i].record);
      sp_probes_free (&unit->functions[i].probes);
    }
  free (unit->functions);
}
