/* The IPA-CP cloning threshold under the plugin's counts.  */

#ifndef SP_PLUGIN_IPA_CLONING_IPA_CP_THRESHOLD_H
#define SP_PLUGIN_IPA_CLONING_IPA_CP_THRESHOLD_H

#include "plugin/gcc/compat.h"

/* A pass before IPA-CP.  Scale --param=ipa-cp-eval-threshold for each function
   that has a measured caller.  */
unsigned scale_ipa_cp_thresholds ();

#endif
