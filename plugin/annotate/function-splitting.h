/* Postponement of GCC's function splitting until after the early stage.  */

#ifndef SP_PLUGIN_ANNOTATE_FUNCTION_SPLITTING_H
#define SP_PLUGIN_ANNOTATE_FUNCTION_SPLITTING_H

#include "plugin/gcc/compat.h"

/* Return the instance of the splitting pass that follows the early stage.  */
opt_pass *get_late_splitting_pass ();

/* The gate overrides of `fnsplit' and of `feedback_fnsplit'.  */
bool gate_early_splitting (bool enabled);
bool gate_late_splitting (bool enabled);

#endif
