/* The conditions under which the body of a function can be duplicated.  */

#ifndef SP_PLUGIN_IPA_CLONING_CLONE_CHECKS_H
#define SP_PLUGIN_IPA_CLONING_CLONE_CHECKS_H

#include "plugin/gcc/compat.h"

/* Return the reason why NODE cannot be cloned, or null.  */
const char *check_cloning (cgraph_node *node);

#endif
