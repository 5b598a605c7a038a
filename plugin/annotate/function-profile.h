/* Conversion between sp_function_profile and the profile in GCC's IL.  */

#ifndef SP_PLUGIN_ANNOTATE_FUNCTION_PROFILE_H
#define SP_PLUGIN_ANNOTATE_FUNCTION_PROFILE_H

#include "plugin/gcc/compat.h"
#include "plugin/export/export.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Return the profile that GCC's IL has for FUNCTION, the current one.  */
sp_function_profile read_function_profile (const exported_function &function);

/* Add to PROFILE the bounds on misprediction rates that the tagged branches of
   FUNCTION have.  */
void read_miss_rates (const exported_function &function,
                      sp_function_profile &profile);

/* Return the hotness, as in sp_function_profile, of FNDECL, whose entry block
   has COUNT.  */
double get_function_hotness (tree fndecl, profile_count count);

inline double
get_current_hotness ()
{
  return get_function_hotness (current_function_decl,
                               ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
}

/* Whether GCC reads a profile of its own, under -fprofile-use or
   -fauto-profile.  Its counts are on another scale than the plugin's.  */
bool gcc_has_feedback_p ();

/* Write PROFILE into the IL of FUNCTION, with whole-program counts if
   WHOLE_PROGRAM, and otherwise with local counts.  */
void write_function_profile (const exported_function &function,
                             const sp_function_profile &profile,
                             bool whole_program);

/* Print PROFILE to the dumps.  SOURCE is the name of its source.  */
void dump_function_profile (const exported_function &function,
                            const sp_function_profile &profile,
                            const char *source);

/* Prepare GCC for the whole-program counts that were written, if any.  */
void finish_whole_program_counts ();

/* Replace the counts of FUNCTION, the current one, by local counts that follow
   its edge probabilities.  */
void write_local_counts (const exported_function &function);

#endif
