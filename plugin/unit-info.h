/* The state that the passes share about the whole unit.  Facts about one
   function belong in function-info.h.  */

#ifndef SP_PLUGIN_UNIT_INFO_H
#define SP_PLUGIN_UNIT_INFO_H

#include "plugin/gcc/compat.h"
#include "plugin/function-info.h"

extern "C"
{
#include "optimize/tuning/tuning-file.h"
}

/* The hash traits of keys that are hashes, with 0 and 1 reserved.  */
using uint64_hash = int_hash<uint64_t, 0, 1>;

/* A pointer to an incomplete type is the private state of the module that its
   comment names.  It is null until that module needs it.  */
struct unit_info
{
  /* The base name of the plugin's file, which identifies it to GCC.  */
  const char *plugin_name = nullptr;

  /* The number of transformations so far, for `limit='.  */
  long transformation_count = 0;

  bool gate_callback_registered = false;

  /* By DECL_UID; see get_function_info.  */
  hash_map<int_hash<int, -1, -2>, class function_info *> functions;

  /* The predicted hotness of call sites, from the early stage to the inliner;
     see ipa/hotness.cc.  */
  hash_map<uint64_hash, double> call_hotness;

  /* The indirect calls that promotion has left as fallbacks.  */
  hash_set<uint64_hash> fallback_calls;

  /* See get_profile_unit_key.  */
  uint64_t unit_key = 0;
  bool unit_key_known = false;

  /* export/call-graph.cc */
  struct call_graph_table *call_graph = nullptr;

  /* annotate/function-splitting.cc */
  struct function_splitting_state *splitting = nullptr;

  /* instrument/unit-data.cc */
  struct instrumentation_state *instrumentation = nullptr;

  /* ipa/baseline.cc, ipa/accepted-calls.cc and
     ipa/cloning/context-clones.cc */
  struct baseline_state *baseline = nullptr;
  struct accepted_call_table *accepted_calls = nullptr;
  struct context_clone_state *context_clones = nullptr;

  /* tuning/tuning.cc, tuning/unit-description.cc, tuning/omit-functions.cc and
     tuning/shift-layout.cc */
  struct sp_tuning *tuning = nullptr;
  struct unit_description *description = nullptr;
  struct omit_list *omitted_functions = nullptr;
  struct shifted_section_set *shifted_sections = nullptr;

  /* output/files.cc, output/gcov.cc and output/notes.cc */
  struct output_buffers *output = nullptr;
  struct gcc_guess_table *gcc_guesses = nullptr;
  struct notes_writer *notes = nullptr;

  /* diagnostics/warnings.cc, diagnostics/reference.cc,
     diagnostics/text-buffer.cc and diagnostics/lto-inlining.cc */
  struct warning_state *warnings = nullptr;
  struct reference_process *reference = nullptr;
  struct diagnostic_buffers *diagnostic_text = nullptr;
  struct reference_inlining *inlining_reference = nullptr;
};

/* Null until plugin_init has checked GCC's version.  */
extern unit_info *current_unit;

/* Return *POINTER, after allocating a value-initialized object if POINTER is
   null.  */
template <typename T>
T &
get_or_create (T *&pointer)
{
  if (!pointer)
    pointer = new T ();
  return *pointer;
}

#endif
