/* Transport of the measured lengths of library calls from the early stage to
   the late stage.  */

#ifndef SP_PLUGIN_LIBCALLS_LENGTH_HISTOGRAMS_H
#define SP_PLUGIN_LIBCALLS_LENGTH_HISTOGRAMS_H

#include "plugin/export/export.h"

extern "C"
{
#include "ir/function-profile.h"
}

/* Attach the length histograms of PROFILE to the calls of FUNCTION.  */
void attach_length_histograms (const exported_function &function,
                               const sp_function_profile &profile);

/* Return the histogram of CALL.  Without one, all fractions are 0.  */
sp_length_histogram read_length_histogram (gcall *call);

/* Record that CALL no longer executes with the length COMMON.  */
void remove_common_length (gcall *call, const sp_common_value &common);

#endif
