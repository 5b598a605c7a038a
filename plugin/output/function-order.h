/* Sections by which the linker sorts the functions of all units.  */

#ifndef SP_PLUGIN_OUTPUT_FUNCTION_ORDER_H
#define SP_PLUGIN_OUTPUT_FUNCTION_ORDER_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "profile/order/function-order.h"
}

/* The positions of the functions in the order of a profile.  */
class function_positions
{
public:
  void add_order (const sp_function_order &order);

  /* If the current function, which has IDENTITY, is in the order, record its
     position.  */
  void assign_position (const sp_identity &identity);

private:
  hash_map<int_hash<int, -1, -2>, int> positions; /* By order key.  */
};

/* Return the sorted section for the part of FNDECL that has FREQUENCY, or null
   if GCC's choice applies.  */
section *get_sorted_section (tree fndecl, node_frequency frequency);

#endif
