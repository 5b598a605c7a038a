/* Function ordering across units, with no option for the link.  The default
   scripts of ld and gold sort the sections .text.sorted.* by name, and place
   them after .text.hot.  A linker that does not know the prefix merges them
   into .text as usual.  */

#include "plugin/output/function-order.h"

#include "plugin/function-info.h"
#include "plugin/gating.h"
#include "plugin/output/remarks.h"

void
function_positions::add_order (const sp_function_order &order)
{
  for (int i = order.n_keys - 1; i >= 0; i--)
    if (order.keys[i] >= 0)
      positions.put (order.keys[i], i + 1);
}

/* Whether the program may depend on the section or the position of the current
   function.  */
static bool
placement_fixed_p ()
{
  cgraph_node *node = cgraph_node::get (current_function_decl);

  return node->no_reorder || !flag_toplevel_reorder
         || lookup_attribute ("hot", DECL_ATTRIBUTES (node->decl))
         || (node->get_section () && !node->implicit_section);
}

void
function_positions::assign_position (const sp_identity &identity)
{
  const int *position = positions.get (sp_get_order_key (&identity));

  if (!position || !transformation_enabled_p (SP_TRANSFORM_FUNCTION_ORDER)
      || placement_fixed_p () || !consume_transformation_limit ())
    return;
  get_function_info ().set_order_position (*position);
  if (dump_enabled_p ())
    dump_printf_loc (MSG_OPTIMIZED_LOCATIONS, get_function_location (),
                     "staticprof: function order has %s at position %d\n",
                     function_name (cfun), *position);
}

section *
get_sorted_section (tree fndecl, node_frequency frequency)
{
  int position = fndecl && frequency != NODE_FREQUENCY_UNLIKELY_EXECUTED
                     ? get_function_info (fndecl).get_order_position ()
                     : 0;
  char name[sizeof ".text.sorted.2147483647"];

  if (position == 0)
    return nullptr;
  snprintf (name, sizeof name, ".text.sorted.%010d", position);
  return get_named_text_section (fndecl, name, nullptr);
}
