/* The notes that `emit=' writes for reports: the source lines of each block,
   the feature attribution of each branch, the cost of each hot function, the
   superblocks, and the paths of the source files.

   Superblocks are formed after inlining, in other graphs than the emitted
   ones.  A statement is mapped back to its emitted block by a key that hashes
   its location and those of the calls in its inline stack.  */

#include "plugin/output/notes.h"

#include "plugin/arguments.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/cfg.h"
#include "ir/graph.h"
#include "ir/identity.h"
#include "predictor/explain/attribution.h"
#include "profile/notes.h"
#include "support/error.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/json/lines.h"
#include "support/memory.h"
}

/* A block of an emitted function.  */
struct emitted_block
{
  uint64_t digest;
  int block; /* SP_NONE if several blocks have the key.  */
};

struct notes_writer
{
  notes_writer () : explainer (sp_create_explainer (&options.model))
  {
    stream = open_memstream (&text, &size);
  }

  sp_explainer explainer;
  FILE *stream;
  char *text;
  size_t size;
  char *path = nullptr;

  /* GCC's path of each source file, by its portable path.  */
  json_t *sources = json_object ();

  /* By the key of each of their statements.  */
  hash_map<int_hash<uint64_t, 0>, emitted_block> blocks;
};

/* Return STMT's key in each function of its inline stack, from the one that it
   was written in to the current one.  */
static auto_vec<uint64_t>
compute_statement_keys (const gimple *stmt)
{
  auto_vec<uint64_t> keys;
  uint64_t stack_hash
      = sp_hash_combine (0, LOCATION_LOCUS (gimple_location (stmt)));
  auto add_key = [&] (tree fndecl)
    {
      keys.safe_push (
          sp_hash_combine (stack_hash, DECL_UID (DECL_ORIGIN (fndecl))) | 1);
    };

  for (tree scope = gimple_block (stmt); scope && TREE_CODE (scope) == BLOCK;
       scope = BLOCK_SUPERCONTEXT (scope))
    if (inlined_function_outer_scope_p (scope))
      {
        add_key (BLOCK_ORIGIN (scope));
        stack_hash = sp_hash_combine (
            stack_hash, LOCATION_LOCUS (BLOCK_SOURCE_LOCATION (scope)));
      }
  add_key (current_function_decl);
  return keys;
}

/* Return the statements of FUNCTION's BLOCK that have a source location.  */
static auto_vec<gimple *>
get_located_statements (const exported_function &function, int block)
{
  const sp_block &range = function.graph.blocks[block];
  auto_vec<gimple *> stmts;

  for (int s = range.first_stmt; s < range.first_stmt + range.n_stmts; s++)
    if (LOCATION_LOCUS (gimple_location (function.stmts[s]))
        >= RESERVED_LOCATION_COUNT)
      stmts.safe_push (function.stmts[s]);
  return stmts;
}

static void
record_statement_origin (const gimple *stmt, emitted_block origin)
{
  bool existed;
  emitted_block &entry = current_unit->notes->blocks.get_or_insert (
      compute_statement_keys (stmt).last (), &existed);

  if (!existed)
    entry = origin;
  else if (entry.block != origin.block)
    entry.block = SP_NONE;
}

/* Return the array at KEY in OBJECT, which is created if missing.  */
static json_t *
get_or_create_array (json_t *object, const char *key)
{
  if (!json_object_get (object, key))
    json_object_set_new (object, key, json_array ());
  return json_object_get (object, key);
}

/* Append FIRST and SECOND to ARRAY, unless they are its last two elements.  */
static void
add_pair (json_t *array, int first, int second)
{
  size_t n = json_array_size (array);

  if (n > 0 && json_integer_value (json_array_get (array, n - 2)) == first
      && json_integer_value (json_array_get (array, n - 1)) == second)
    return;
  json_array_append_new (array, json_integer (first));
  json_array_append_new (array, json_integer (second));
}

/* Add to LINES that BLOCK has code at LOCATION.  */
static void
add_line (json_t *lines, int block, location_t location)
{
  expanded_location expanded = expand_location (location);

  if (!expanded.file)
    return;

  char *name = sp_make_portable_path (expanded.file, getpwd ());
  if (!json_object_get (current_unit->notes->sources, name))
    json_object_set_new (current_unit->notes->sources, name,
                         json_string (expanded.file));
  add_pair (get_or_create_array (lines, name), block, expanded.line);
  free (name);
}

static void
write_lines_note (const exported_function &function, uint64_t digest)
{
  json_t *lines = json_object ();

  add_line (lines, SP_ENTRY, DECL_SOURCE_LOCATION (current_function_decl));
  for (int b = SP_EXIT + 1; b < function.graph.cfg.n_blocks; b++)
    for (const gimple *stmt : get_located_statements (function, b))
      {
        add_line (lines, b, gimple_location (stmt));
        record_statement_origin (stmt, { digest, b });
      }
  sp_write_note (current_unit->notes->stream,
                 sp_make_note_key (digest, SP_NOTE_LINES),
                 json_pack ("{s:o}", "lines", lines));
}

void
write_cost_note (const sp_record &record, const sp_graph &graph,
                 const sp_function_profile &profile)
{
  const double max_cost = 1e18;
  double cost = 0;

  for (int b = SP_EXIT + 1; b < graph.cfg.n_blocks; b++)
    {
      double hotness = profile.predicted_block_hotness
                           ? profile.predicted_block_hotness[b]
                           : sp_get_block_hotness (&profile, b);

      if (hotness >= 1)
        cost += hotness * record.blocks[b].size;
    }
  if (cost == 0)
    return;
  get_or_create (current_unit->notes);
  sp_write_note (
      current_unit->notes->stream,
      sp_make_note_key (sp_hash_record (&record), SP_NOTE_COST),
      json_pack ("{s:I}", "cost", (json_int_t)MIN (cost, max_cost)));
}

void
write_function_notes (const exported_function &function,
                      const sp_record *record,
                      const sp_callee_summaries &callees)
{
  if (!record)
    return;
  get_or_create (current_unit->notes);

  uint64_t digest = sp_hash_record (record);
  json_t **branches
      = sp_explain_branches (&current_unit->notes->explainer, &function.graph,
                             &callees, record->source);

  write_lines_note (function, digest);
  for (int b = 0; b < function.graph.cfg.n_blocks; b++)
    if (branches[b])
      sp_write_note (current_unit->notes->stream, sp_make_note_key (digest, b),
                     branches[b]);
  free (branches);
}

/* Return the emitted block that STMT comes from, or null.  Code that was
   inlined before the early stage was emitted as part of its caller.  */
static const emitted_block *
find_emitted_block (const gimple *stmt)
{
  auto_vec<uint64_t> candidates = compute_statement_keys (stmt);

  while (!candidates.is_empty ())
    if (const emitted_block *found
        = current_unit->notes->blocks.get (candidates.pop ()))
      return found->block == SP_NONE ? nullptr : found;
  return nullptr;
}

/* Return the statements that identify the origin of FUNCTION's BLOCK.  Loads
   and arithmetic may have been moved there from any other block, so they are
   only a fallback.  */
static auto_vec<gimple *>
get_identifying_statements (const exported_function &function, int block)
{
  auto_vec<gimple *> immovable, all = get_located_statements (function, block);

  for (gimple *stmt : all)
    if (!is_gimple_assign (stmt) || gimple_vdef (stmt))
      immovable.safe_push (stmt);
  if (immovable.is_empty ())
    return all;
  return immovable;
}

/* Write that BLOCKS of FUNCTION become a superblock of KIND, by copying SIZE
   instructions from index FIRST_COPIED on.  */
static void
write_blocks_note (const exported_function &function, const vec<int> &blocks,
                   unsigned first_copied, const char *kind, int size)
{
  json_t *steps_by_digest = json_object (); /* By emitted function.  */
  const char *digest;
  json_t *steps;

  for (unsigned i = 0; i < blocks.length (); i++)
    for (const gimple *stmt : get_identifying_statements (function, blocks[i]))
      if (const emitted_block *origin = find_emitted_block (stmt))
        {
          char *key = sp_format ("%" PRIx64, origin->digest);
          add_pair (get_or_create_array (steps_by_digest, key), origin->block,
                    i >= first_copied);
          free (key);
        }
  json_object_foreach (steps_by_digest, digest, steps)
    sp_write_note (
        current_unit->notes->stream,
        sp_make_note_key (strtoull (digest, nullptr, 16), SP_NOTE_SUPERBLOCK),
        json_pack ("{s:s, s:o, s:i, s:O}", "kind", kind, "in",
                   sp_make_json_string (function.graph.identity.name), "size",
                   size, "steps", steps));
  json_decref (steps_by_digest);
}

void
write_superblock_note (const exported_function &function,
                       const sp_superblock_plan &plan,
                       const sp_superblock_tail &tail)
{
  if (!current_unit->notes || tail.n_blocks == 0)
    return;

  /* The superblock starts at the last side entrance of its trace.  An empty
     block is treated as part of the edge into it.  */
  const sp_cfg &cfg = function.graph.cfg;
  auto_vec<int> blocks;
  for (int block = cfg.edges[tail.edge].src;;)
    {
      blocks.safe_push (block);
      if (sp_n_preds (&cfg, block) != 1)
        break;

      int e = cfg.preds[cfg.first_pred[block]];
      if (plan.next_edge[cfg.edges[e].src] != e
          && function.graph.blocks[block].n_stmts > 0)
        break;
      block = cfg.edges[e].src;
    }
  blocks.reverse ();

  unsigned first_copied = blocks.length ();
  for (int i = 0, e = tail.edge; i < tail.n_blocks; i++)
    {
      blocks.safe_push (cfg.edges[e].dest);
      e = plan.next_edge[blocks.last ()];
    }
  write_blocks_note (function, blocks, first_copied, "trace", tail.size);
}

void
write_superblock_loop_note (const exported_function &function,
                            const sp_hot_region &region)
{
  auto_vec<int> blocks;

  if (!current_unit->notes)
    return;
  for (int i = 0; i < region.n_blocks; i++)
    blocks.safe_push (region.blocks[i]);
  write_blocks_note (function, blocks, 0, "loop", region.size);
}

static bool
add_digest (const sp_file *file, void *source, sp_error *)
{
  json_object_set_new ((json_t *)source, "digest",
                       json_integer (sp_hash_source_file (file)));
  return true;
}

/* Return an object with the digest of each readable source file, and its path
   relative to the notes.  */
static json_t *
describe_sources ()
{
  json_t *sources_json = json_object (), *path;
  char *directory = realpath (options.emit_directory, nullptr);
  const char *name;

  json_object_foreach (current_unit->notes->sources, name, path)
    {
      char *real_path = realpath (json_string_value (path), nullptr);
      json_t *source = json_object ();
      sp_error ignored;

      if (directory && real_path
          && sp_read_file (real_path, add_digest, source, &ignored))
        {
          char *relative_path = sp_make_relative_path (real_path, directory);
          json_object_set_new (source, "path",
                               sp_make_json_string (relative_path));
          json_object_set (sources_json, name, source);
          free (relative_path);
        }
      json_decref (source);
      free (real_path);
    }
  free (directory);
  return sources_json;
}

static void
write_notes (FILE *stream, const void *)
{
  json_t *header = sp_new_header (sp_notes_format);
  bool has_superblocks = !instrumenting_p () && !flag_generate_lto;

  json_object_set_new (header, "superblocks", json_boolean (has_superblocks));
  json_object_set_new (header, "sources", describe_sources ());
  sp_write_line (stream, header);
  fwrite (current_unit->notes->text, 1, current_unit->notes->size, stream);
}

static void
finish_notes (void *, void *)
{
  sp_error failure;

  fclose (current_unit->notes->stream);
  if (!sp_replace_file (current_unit->notes->path, write_notes, nullptr,
                        &failure))
    error ("staticprof: %s; give %<emit=%> a writable directory",
           failure.message);
  sp_explainer_free (&current_unit->notes->explainer);
  json_decref (current_unit->notes->sources);
  free (current_unit->notes->text);
  free (current_unit->notes->path);
  delete current_unit->notes;
  current_unit->notes = nullptr;
}

void
schedule_notes_file (const char *profile_path)
{
  if (!current_unit->notes)
    return;
  current_unit->notes->path = sp_make_notes_path (profile_path);
  register_callback (current_unit->plugin_name, PLUGIN_FINISH_UNIT,
                     finish_notes, nullptr);
}
