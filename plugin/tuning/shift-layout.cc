/* Shift the code of a unit, as a change in the link order would.  Each text
   section starts with 16 to 256 bytes of padding, chosen by a hash of the
   unit's key and the seed of `shift='.  */

#include "plugin/tuning/shift-layout.h"

#include "plugin/arguments.h"
#include "plugin/tuning/unit-description.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "support/hash.h"
}

/* The sections that already have their padding.  */
struct shifted_section_set : hash_set<section *>
{
};

bool
gate_shift_function ()
{
  return options.shift_seed != 0;
}

unsigned
shift_function ()
{
  const int step_size = 16, max_steps = 16;
  section *text = function_section (current_function_decl);
  int n_steps = 1
                + sp_hash_combine (get_build_unit_key (), options.shift_seed)
                      % max_steps;

  if (!get_or_create (current_unit->shifted_sections).add (text))
    {
      switch_to_section (text);
      fprintf (asm_out_file, "\t.skip\t%d\n", step_size * n_steps);
    }
  return 0;
}
