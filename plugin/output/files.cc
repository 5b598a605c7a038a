/* The output files of `emit=' and `graphs='.  Their contents are collected in
   memory, and each file is replaced atomically.  */

#include "plugin/output/files.h"

#include "plugin/arguments.h"
#include "plugin/output/notes.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/graph-file.h"
#include "profile/file/profile-file.h"
#include "support/error.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/memory.h"
}

struct output_buffers
{
  sp_profile profile;

  /* A memory stream of the graphs, or null if there is none yet.  */
  FILE *graph_stream;
  char *graph_text;
  size_t graph_text_size;
};

static output_buffers &
get_buffers ()
{
  return get_or_create (current_unit->output);
}

const sp_record *
emit_function_profile (const sp_graph &graph,
                       const sp_function_profile &profile,
                       sp_profile_source source)
{
  output_buffers &buffers = get_buffers ();

  if (options.emit_directory)
    {
      sp_record record
          = sp_record_from_function_profile (&graph, &profile, source);

      write_cost_note (record, graph, profile);
      sp_profile_add (&buffers.profile, record);
    }
  if (options.graphs_directory)
    {
      if (!buffers.graph_stream)
        buffers.graph_stream
            = open_memstream (&buffers.graph_text, &buffers.graph_text_size);
      sp_write_graph (buffers.graph_stream, &graph);
    }
  return options.emit_directory
             ? &buffers.profile.records[buffers.profile.n_records - 1]
             : nullptr;
}

sp_profile &
get_emitted_profile ()
{
  return get_buffers ().profile;
}

static void
write_graphs (FILE *stream, const void *)
{
  const output_buffers &buffers = get_buffers ();

  sp_write_graph_header (stream);
  fwrite (buffers.graph_text, 1, buffers.graph_text_size, stream);
}

/* Return the path, as a new string, of this unit's file with SUFFIX in
   DIRECTORY.  Compiling the unit again replaces the file, and no other unit
   has its name.  */
static char *
make_output_path (const char *directory, const char *suffix)
{
  const char *name = lbasename (main_input_filename);
  uint64_t hash
      = sp_hash_string (sp_hash_string (0, getpwd ()), main_input_filename);

  return sp_format ("%s/%.128s-%016" PRIx64 ".%s", directory,
                    name + strspn (name, "."),
                    sp_hash_string (hash, aux_base_name), suffix);
}

static bool
write_profile_file (output_buffers &buffers, sp_error *failure)
{
  char *path = make_output_path (options.emit_directory, "prof");
  bool ok = sp_make_directory (options.emit_directory, failure)
            && sp_profile_canonicalize (&buffers.profile, failure)
            && sp_write_profile (&buffers.profile, path, failure);

  if (ok)
    schedule_notes_file (path);
  sp_profile_free (&buffers.profile);
  free (path);
  return ok;
}

static bool
write_graph_file (output_buffers &buffers, sp_error *failure)
{
  char *path = make_output_path (options.graphs_directory, "graphs");

  fclose (buffers.graph_stream);
  bool ok = sp_make_directory (options.graphs_directory, failure)
            && sp_replace_file (path, write_graphs, nullptr, failure);
  free (buffers.graph_text);
  free (path);
  return ok;
}

void
write_output_files ()
{
  output_buffers &buffers = get_buffers ();
  sp_error failure;

  if (flag_compare_debug)
    return;
  if (options.emit_directory && !write_profile_file (buffers, &failure))
    error ("staticprof: %s; give %<emit=%> a writable directory",
           failure.message);
  if (buffers.graph_stream && !write_graph_file (buffers, &failure))
    error ("staticprof: %s; give %<graphs=%> a writable directory",
           failure.message);
}
