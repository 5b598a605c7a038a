/* Discard the functions that the file of `omit=' lists, one symbol a line.
   The pass runs after the IPA passes, so the remaining functions have the same
   inlined code as in a full compilation.  */

#include "plugin/tuning/omit-functions.h"

#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "support/error.h"
#include "support/files.h"
#include "support/json/lines.h"
}

struct omit_list
{
  json_t *symbols; /* A JSON object, used as a set of strings.  */
};

/* Add each line of FILE to the JSON object SYMBOLS.  */
static bool
read_omit_list (const sp_file *file, void *symbols, sp_error *)
{
  sp_line_reader lines = {};

  lines.file = file;
  while (sp_read_next_line (&lines))
    json_object_setn_nocheck ((json_t *)symbols, lines.text, lines.length,
                              json_true ());
  return true;
}

bool
gate_omit_function ()
{
  if (!options.omit_file)
    return false;

  omit_list &list = get_or_create (current_unit->omitted_functions);
  sp_error failure;

  if (!list.symbols)
    {
      list.symbols = json_object ();
      if (!sp_read_file (options.omit_file, read_omit_list, list.symbols,
                         &failure))
        error ("staticprof: %s", failure.message);
    }
  return json_object_get (list.symbols,
                          get_profile_name (current_function_decl));
}

unsigned
omit_function ()
{
  TREE_ASM_WRITTEN (current_function_decl) = true;
  return TODO_discard_function;
}
