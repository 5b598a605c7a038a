/* Run the core's verifiers under -fchecking.  */

#ifndef SP_PLUGIN_VERIFY_H
#define SP_PLUGIN_VERIFY_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "support/error.h"
}

/* Under -fchecking, call VERIFIER with the other arguments, and report an
   internal compiler error if it fails.  */
#define CHECKING_VERIFY(verifier, ...)                                        \
  do                                                                          \
    if (sp_error violation;                                                   \
        flag_checking && !verifier (__VA_ARGS__, &violation))                 \
      sp_internal_error ("%s failed: %s", #verifier, violation.message);      \
  while (0)

#endif
