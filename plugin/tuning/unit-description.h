/* The unit descriptions of `units=DIR', from which `staticprof tune'
   recompiles a unit outside its build.  */

#ifndef SP_PLUGIN_TUNING_UNIT_DESCRIPTION_H
#define SP_PLUGIN_TUNING_UNIT_DESCRIPTION_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "ir/identity.h"
}

/* Start to collect the description, and write it at the end of the unit.  */
void start_unit_description ();

/* Add the tunable function IDENTITY to the description, if there is one.  */
void describe_function_identity (const sp_identity &identity);

/* The gate and body of the pass that adds the current function's symbol and
   calling convention to the description.  */
bool gate_describe_symbol ();
unsigned describe_symbol ();

/* Return a hash that distinguishes this compilation from the others of its
   build.  */
uint64_t get_build_unit_key ();

#endif
