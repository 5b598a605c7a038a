/* The conditions under which a function can have a target clone.  */

#ifndef SP_PLUGIN_IPA_CLONING_TARGET_CLONE_CHECKS_H
#define SP_PLUGIN_IPA_CLONING_TARGET_CLONE_CHECKS_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "optimize/failure-reason.h"
}

/* Check whether NODE, the current function, can have an AVX2 clone.  This is
   defined only for x86 targets.  */
sp_failure_reason check_target_cloning (cgraph_node *node);

#endif
