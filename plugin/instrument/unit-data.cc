/* Creation and output of the static variables of an instrumented unit.  Probes
   refer to the arrays before their lengths are known, so each is declared with
   an incomplete type and completed after the last function.  */

#include "plugin/instrument/unit-data.h"

#include "plugin/unit-info.h"

extern "C"
{
#include "instrument/runtime/threads.h"
}

instrumentation_state &
get_instrumentation_state ()
{
  return get_or_create (current_unit->instrumentation);
}

void
free_instrumentation_state ()
{
  delete current_unit->instrumentation;
  current_unit->instrumentation = nullptr;
}

/* Like create_byte_array, for any ELEMENT_TYPE.  */
static tree
create_array (const char *name, tree element_type)
{
  tree variable
      = build_decl (BUILTINS_LOCATION, VAR_DECL, get_identifier (name),
                    build_array_type (element_type, NULL_TREE));

  TREE_STATIC (variable) = TREE_ADDRESSABLE (variable) = 1;
  DECL_ARTIFICIAL (variable) = DECL_IGNORED_P (variable) = 1;
  DECL_NONALIASED (variable) = 1;
  SET_DECL_ASSEMBLER_NAME (variable, DECL_NAME (variable));
  varpool_node::get_create (variable);
  return variable;
}

tree
create_byte_array (const char *name)
{
  return create_array (name, char_type_node);
}

/* This avoids layout_decl, which would warn under -Wlarger-than.  */
void
finalize_array (tree variable, size_t length, unsigned alignment)
{
  tree type
      = build_array_type_nelts (TREE_TYPE (TREE_TYPE (variable)), length);

  SET_DECL_ALIGN (variable, alignment * BITS_PER_UNIT);
  DECL_USER_ALIGN (variable) = 1;
  TREE_TYPE (variable) = type;
  DECL_SIZE (variable) = TYPE_SIZE (type);
  DECL_SIZE_UNIT (variable) = TYPE_SIZE_UNIT (type);
  varpool_node::finalize_decl (variable);
}

tree
get_counter_array ()
{
  instrumentation_state &state = get_instrumentation_state ();

  if (!state.counters)
    {
      state.counters = create_array ("__staticprof_counters",
                                     long_long_unsigned_type_node);

      /* The counters of all units are then adjacent, and need one mapping.  */
      set_decl_section_name (state.counters, SP_COUNTERS_SECTION);
    }
  return state.counters;
}

tree
build_counter_address (size_t offset)
{
  tree index
      = size_int (get_instrumentation_state ().metadata.n_counters + offset);

  return build_fold_addr_expr (build4 (ARRAY_REF, long_long_unsigned_type_node,
                                       get_counter_array (), index, NULL_TREE,
                                       NULL_TREE));
}

tree
allocate_private_data (size_t size)
{
  instrumentation_state &state = get_instrumentation_state ();
  size_t offset = state.private_data_size;

  if (!state.private_data)
    {
      state.private_data = create_byte_array ("__staticprof_private");
      set_decl_section_name (state.private_data,
                             SP_COUNTERS_SECTION ".private");
    }
  state.private_data_size += size;
  return build_fold_addr_expr (build4 (ARRAY_REF, char_type_node,
                                       state.private_data, size_int (offset),
                                       NULL_TREE, NULL_TREE));
}

tree
emit_descriptor (const char *name, sp_unit_descriptor *descriptor, size_t size)
{
  tree variable = create_byte_array (name);

  TREE_READONLY (variable) = 1;
  DECL_INITIAL (variable) = build_string (size, (char *)descriptor);
  TREE_TYPE (DECL_INITIAL (variable))
      = build_array_type_nelts (char_type_node, size);
  finalize_array (variable, size, alignof (sp_unit_descriptor));
  free (descriptor);
  return variable;
}

tree
emit_unit_data ()
{
  instrumentation_state &state = get_instrumentation_state ();
  size_t size;
  sp_unit_descriptor *descriptor
      = sp_finish_unit_descriptor (&state.metadata, &size);
  tree variable = emit_descriptor ("__staticprof_facts", descriptor, size);

  finalize_array (state.counters, state.metadata.n_counters, SP_PAGE_SIZE);
  if (state.private_data)
    finalize_array (state.private_data, state.private_data_size,
                    sizeof (int64_t));
  return variable;
}
