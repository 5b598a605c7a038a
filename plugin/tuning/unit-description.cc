/* Write a description of the unit to the directory of `units='.  It has the
   compiler's command line, the identities of the tunable functions, and the
   calling convention of each emitted symbol. tune/replay/units.c reads it.  */

#include "plugin/tuning/unit-description.h"

#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/json.h"
#include "optimize/tuning/tuning-file.h"
#include "support/error.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/json/lines.h"
#include "support/memory.h"
}

struct unit_description
{
  json_t *functions, *symbols; /* JSON arrays.  */
};

void
describe_function_identity (const sp_identity &identity)
{
  if (current_unit->description)
    json_array_append_new (current_unit->description->functions,
                           sp_identity_to_json (&identity));
}

/* Return the class of the registers in which the current function returns a
   value of TYPE, as the description spells it.  Return null if a replay could
   not separate the value from padding bits.  */
static const char *
classify_result (tree type)
{
  if (VOID_TYPE_P (type) || aggregate_value_p (type, current_function_decl))
    return "none";
  if (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
    return "integer";
  return SCALAR_FLOAT_TYPE_P (type) && int_size_in_bytes (type) <= 8 ? "real"
                                                                     : nullptr;
}

unsigned
describe_symbol ()
{
  tree type = TREE_TYPE (DECL_RESULT (current_function_decl));

  json_array_append_new (
      current_unit->description->symbols,
      json_pack (
          "{s:o, s:s*, s:i, s:i}", "name",
          sp_make_json_string (get_profile_name (current_function_decl)),
          "result", classify_result (type), "size",
          (int)int_size_in_bytes (type), "arguments",
          (int)constant_lower_bound (crtl->args.size)));
  return 0;
}

uint64_t
get_build_unit_key ()
{
  return sp_hash_string (
      sp_hash_string (sp_hash_string (0, getpwd ()), main_input_filename),
      dump_base_name);
}

/* Return true if OPTION requests output other than diagnostics.  */
static bool
output_option_p (const cl_decoded_option &option)
{
  for (const char *prefix :
       { "-o", "-M", "-aux-info", "-fcallgraph-info", "-fdeps-", "-fdump-",
         "-fmem-report", "-fopt-info", "-fsave-optimization-record",
         "-fstack-usage", "-ftest-coverage", "-ftime-report", "-version" })
    if (startswith (option.canonical_option[0], prefix))
      return true;
  return option.opt_index == OPT_d;
}

/* Return the command line of this compilation, without its output options.  */
static auto_vec<const char *>
get_command_without_output ()
{
  auto_vec<const char *> arguments;

  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];

      if (!output_option_p (option))
        for (size_t j = 0; j < option.canonical_option_num_elements; j++)
          arguments.safe_push (option.canonical_option[j]);
    }
  return arguments;
}

static void
write_unit (FILE *stream, const void *)
{
  json_t *command = json_array (),
         *unit = sp_new_header (sp_unit_description_format);

  for (const char *argument : get_command_without_output ())
    json_array_append_new (command, sp_make_json_string (argument));
  json_object_update_new (
      unit,
      json_pack ("{s:o, s:s?, s:o, s:b, s:b, s:O, s:O}", "folder",
                 sp_make_json_string (getpwd ()), "driver",
                 getenv ("COLLECT_GCC"), "command", command, "optimized",
                 optimize >= 2 && !optimize_size, "lto", flag_generate_lto,
                 "functions", current_unit->description->functions, "symbols",
                 current_unit->description->symbols));
  sp_write_line (stream, unit);
}

/* The PLUGIN_FINISH_UNIT callback: write the description.  Also emit a local
   marker symbol, which attributes the local symbols of the linked program to
   this unit.  */
static void
finish_unit_description (void *, void *)
{
  if (in_lto_p)
    return;

  char *name = sp_format (SP_UNIT_PREFIX "%016" PRIx64, get_build_unit_key ());
  char *path = sp_format ("%s/%s", options.units_directory, name);
  sp_error failure;

  if (asm_out_file && !flag_generate_lto)
    fprintf (asm_out_file, "\t.set\t%s, 1\n", name);
  if (!sp_replace_file (path, write_unit, nullptr, &failure))
    error ("staticprof: %s", failure.message);
  free (path);
  free (name);
}

bool
gate_describe_symbol ()
{
  return current_unit->description;
}

void
start_unit_description ()
{
  current_unit->description
      = new unit_description{ json_array (), json_array () };
  register_callback (current_unit->plugin_name, PLUGIN_FINISH_UNIT,
                     finish_unit_description, nullptr);
}
