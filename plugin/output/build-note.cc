/* Emission of the build note: a string in the `.comment' section that counts
   the unit's functions by status, for `staticprof audit'.
   profile/build-note.h defines it.  */

#include "plugin/output/build-note.h"

#include "plugin/arguments.h"
#include "plugin/export/identity.h"
#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/gcc/functions.h"
#include "plugin/tuning/tuning.h"

extern "C"
{
#include "profile/build-note.h"
#include "profile/record.h"
#include "support/hash.h"
#include "support/memory.h"
}

static sp_function_status
get_function_status (tree fndecl)
{
  sp_function_status reason;

  if (instrumenting_p () && instrumentable_p (fndecl))
    return SP_STATUS_INSTRUMENTED;
  if (function_skipped_p (fndecl, &reason))
    return reason;
  if (instrumenting_p ())
    return SP_STATUS_EXCLUDED;

  /* Any other function without a profile is one that GCC has found to be never
     executed.  */
  const function_info &info = get_function_info (fndecl);
  return !info.has_profile                            ? SP_STATUS_COLD
         : info.profile_source == SP_SOURCE_MATCHED   ? SP_STATUS_MATCHED
         : info.profile_source == SP_SOURCE_PREDICTED ? SP_STATUS_PREDICTED
         : info.profile_source == SP_SOURCE_GUESSED   ? SP_STATUS_UNPREDICTED
                                                      : SP_STATUS_MEASURED;
}

static void
add_public_names (sp_build_note &note)
{
  cgraph_node *node;

  note.has_names = true;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (TREE_PUBLIC (node->decl) && !DECL_EXTERNAL (node->decl)
        && !DECL_COMDAT (node->decl))
      *SP_APPEND (note.names, note.n_names)
          = sp_hash_symbol_name (get_profile_name (node->decl));
}

/* Return the unit's note, without the list of names.  */
static sp_build_note
count_functions ()
{
  sp_build_note note = {};
  cgraph_node *node;

  note.unit = note.file = sp_hash_file_name (main_input_filename);
  FOR_EACH_DEFINED_FUNCTION (node)
    if (has_ssa_body_p (node) && !DECL_EXTERNAL (node->decl))
      {
        sp_function_status status = get_function_status (node->decl);
        uint64_t hash = sp_hash_string (status, get_profile_name (node->decl));

        note.unit += sp_hash_combine (
            hash, n_edges_for_fn (DECL_STRUCT_FUNCTION (node->decl)));
        note.n_functions[status]++;
        note.n_tuned += tuned_p (node->decl);
        note.n_public += TREE_PUBLIC (node->decl);
      }
  return note;
}

/* Emit NOTE for an LTO link.  Only top-level assembly reaches the output of a
   link that lacks the plugin.  A fat object contains it too, and must not
   assemble it.  */
static void
emit_note_for_link (sp_build_note note)
{
  note.lto = true;

  char *line = sp_format_build_note (&note);
  char *text = sp_format (
      ".ifndef .Lstaticprof_stamped\n\t.ident\t\"%s\"\n\t.endif", line);

  fputs ("\t.set\t.Lstaticprof_stamped, 1\n", asm_out_file);
  symtab->finalize_toplevel_asm (build_string (strlen (text) + 1, text));
  free (text);
  free (line);
}

static bool
build_notes_enabled_p ()
{
  return !flag_no_ident && asm_out_file;
}

void
emit_build_note ()
{
  if (!build_notes_enabled_p ())
    return;

  sp_build_note note = count_functions ();
  add_public_names (note);

  char *line = sp_format_build_note (&note);
  targetm.asm_out.output_ident (line);
  free (line);
  if (flag_generate_lto)
    emit_note_for_link (note);
  free (note.names);
}

bool
gate_link_build_note ()
{
  return in_lto_p && !flag_wpa && symtab->global_info_ready
         && build_notes_enabled_p ();
}

unsigned
emit_link_build_note ()
{
  targetm.asm_out.output_ident (sp_lto_link_note);
  return 0;
}
