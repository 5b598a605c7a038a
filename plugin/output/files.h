/* The output files of `emit=' and `graphs='.  */

#ifndef SP_PLUGIN_OUTPUT_FILES_H
#define SP_PLUGIN_OUTPUT_FILES_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/function-profile.h"
#include "ir/graph.h"
#include "profile/profile.h"
#include "profile/record.h"
}

/* Add GRAPH, which has PROFILE from SOURCE, to the output.  Return its record,
   which is valid until the next call; or null without `emit='.  */
const sp_record *emit_function_profile (const sp_graph &graph,
                                        const sp_function_profile &profile,
                                        sp_profile_source source);

/* Write the files, and report any error.  */
void write_output_files ();

/* Return the profile that `emit=' will write.  */
sp_profile &get_emitted_profile ();

#endif
