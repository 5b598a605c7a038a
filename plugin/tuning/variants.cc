/* Compile a unit under several tunings, with one run of the parser and of the
   IPA passes.  Under `tuning=FILE' and `variants=N', the compiler forks N
   times after inlining.  Child I, from 1, takes the settings of the tuning
   FILE.I and writes its assembly to FILE.I.s, which exists only if it
   succeeds.  The tunings must list the same functions, and differ only in
   parameters that no earlier pass reads.  */

#include "plugin/tuning/variants.h"

#include "plugin/arguments.h"
#include "plugin/export/export.h"
#include "plugin/tuning/tuning.h"

extern "C"
{
#include "optimize/tuning/tuning-file.h"
#include "support/error.h"
#include "support/file-tree.h"
#include "support/memory.h"
#include "support/process.h"
}

/* Give each tuned function, and each clone of one, its settings in TUNING.  */
static void
replace_tuned_settings (const sp_tuning &tuning)
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    for (int i = 0; tuned_p (node->decl) && i < tuning.n_entries; i++)
      if (sp_symbol_derives_from_p (get_profile_name (node->decl),
                                    tuning.entries[i].identity.name))
        set_tuned_settings (node->decl, tuning.entries[i].settings);
}

/* In a child process, switch to the tuning in TUNING_PATH and to the output
   file ASSEMBLY_PATH, which starts with the output so far.  */
static void
start_variant (const char *tuning_path, const char *assembly_path)
{
  sp_tuning tuning = {};
  sp_error failure;

  if (!sp_read_tuning (&tuning, tuning_path, &failure)
      || !sp_copy_file (asm_file_name, assembly_path, &failure))
    fatal_error (UNKNOWN_LOCATION, "staticprof: %s", failure.message);
  if (!freopen (assembly_path, "a", asm_out_file))
    fatal_error (UNKNOWN_LOCATION, "staticprof: cannot write %s: %m",
                 assembly_path);

  /* GCC removes this file after an error.  */
  asm_file_name = xstrdup (assembly_path);
  replace_tuned_settings (tuning);
  sp_tuning_free (&tuning);
}

/* The OpenACC pipeline has an earlier instance of the pass.  */
bool
gate_compile_variants ()
{
  return options.n_variants > 0 && options.tuning_file && asm_out_file
         && symtab->global_info_ready && !seen_error ();
}

unsigned
compile_variants ()
{
  sp_fork_options fork_options = {};
  pid_t child = -1;

  fork_options.kill_with_parent = true;
  fflush (nullptr);
  for (long i = 1; child != 0 && i <= options.n_variants; i++)
    {
      char *tuning_path = sp_format ("%s.%ld", options.tuning_file, i),
           *assembly_path = sp_format ("%s.s", tuning_path);

      child = sp_fork_process (&fork_options);
      if (child == 0)
        start_variant (tuning_path, assembly_path);
      else if (sp_wait_for_process (child) != 0)
        unlink (assembly_path);
      free (assembly_path);
      free (tuning_path);
    }
  return 0;
}
