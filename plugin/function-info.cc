/* The storage of function_info.

   Transient facts are in an object for each DECL_UID.  Persistent facts are
   attributes of the declaration, which GCC copies to clones and streams for
   LTO.  Their names contain a space, so no source file can spell them.

   An attribute list may be shared between declarations, so it is never edited:
   a new entry hides any older one.  The value is the TREE_PURPOSE of the
   argument and not its TREE_VALUE, so that GCC finds all attributes of one
   name equal, and can still fold identical functions.  */

#include "plugin/function-info.h"

#include "plugin/gcc/functions.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "ir/function-profile.h"
}

static const char hotness_attribute[] = "staticprof hotness";
static const char too_large_attribute[] = "staticprof large";
static const char recursive_attribute[] = "staticprof recursive";
static const char reentrant_attribute[] = "staticprof reentrant";
static const char pressure_attribute[] = "staticprof pressure";
static const char pinned_attribute[] = "staticprof pinned";
static const char order_attribute[] = "staticprof order";
static const char tuning_attribute[] = "staticprof tuning";
static const char target_clone_attribute[] = "staticprof target clone";
static const char independent_attribute[] = "staticprof independent";
static const char baseline_inlining_attribute[] = "staticprof baseline";
static const char inline_limits_attribute[] = "staticprof inline limits";
static const char call_hotness_attribute[] = "staticprof call hotness";
static const char extra_inlining_attribute[] = "staticprof extra inlining";

function_info &
get_function_info (tree fndecl)
{
  function_info &info = get_or_create (
      current_unit->functions.get_or_insert (DECL_UID (fndecl)));

  info.decl = fndecl;
  return info;
}

static bool
has_attribute_p (tree fndecl, const char *name)
{
  return lookup_attribute (name, DECL_ATTRIBUTES (fndecl));
}

/* Return the value of FNDECL's attribute NAME, or null.  */
static tree
get_attribute_value (tree fndecl, const char *name)
{
  tree attribute = lookup_attribute (name, DECL_ATTRIBUTES (fndecl));

  return attribute ? TREE_PURPOSE (TREE_VALUE (attribute)) : NULL_TREE;
}

static void
set_attribute_value (tree fndecl, const char *name, tree value)
{
  add_attribute (fndecl, name, build_tree_list (value, NULL_TREE));
}

/* Return the integer value of FNDECL's attribute NAME, or 0.  */
static int
get_integer_attribute (tree fndecl, const char *name)
{
  tree value = get_attribute_value (fndecl, name);

  return value ? (int)tree_to_shwi (value) : 0;
}

static void
set_integer_attribute (tree fndecl, const char *name, int value)
{
  set_attribute_value (fndecl, name, build_int_cst (integer_type_node, value));
}

double
function_info::get_hotness () const
{
  tree level = get_attribute_value (decl, hotness_attribute);

  return level ? sp_level_to_hotness (tree_to_shwi (level)) : 0;
}

void
function_info::set_hotness (double hotness)
{
  if (hotness != 0)
    set_integer_attribute (decl, hotness_attribute,
                           sp_hotness_to_level (hotness));
}

bool
function_info::too_large_p () const
{
  return has_attribute_p (decl, too_large_attribute);
}

void
function_info::mark_too_large ()
{
  add_attribute (decl, too_large_attribute);
}

bool
function_info::recursive_p () const
{
  return has_attribute_p (decl, recursive_attribute);
}

void
function_info::mark_recursive ()
{
  if (!recursive_p ())
    add_attribute (decl, recursive_attribute);
}

bool
function_info::reentrant_p () const
{
  return has_attribute_p (decl, reentrant_attribute);
}

void
function_info::mark_reentrant ()
{
  add_attribute (decl, reentrant_attribute);
}

int
function_info::get_register_pressure () const
{
  return get_integer_attribute (decl, pressure_attribute);
}

void
function_info::set_register_pressure (int pressure)
{
  if (pressure != 0)
    set_integer_attribute (decl, pressure_attribute, pressure);
}

unsigned
function_info::get_pin_reasons () const
{
  return get_integer_attribute (decl, pinned_attribute);
}

void
function_info::set_pin_reasons (unsigned reasons)
{
  set_integer_attribute (decl, pinned_attribute, reasons);
}

int
function_info::get_order_position () const
{
  return get_integer_attribute (decl, order_attribute);
}

void
function_info::set_order_position (int position)
{
  set_integer_attribute (decl, order_attribute, position);
}

const char *
function_info::get_tuning () const
{
  tree settings = get_attribute_value (decl, tuning_attribute);

  return settings ? TREE_STRING_POINTER (settings) : nullptr;
}

void
function_info::set_tuning (const char *settings)
{
  set_attribute_value (decl, tuning_attribute,
                       build_string (strlen (settings) + 1, settings));
}

bool
function_info::caller_independent_p () const
{
  return has_attribute_p (decl, independent_attribute);
}

void
function_info::mark_caller_independent ()
{
  add_attribute (decl, independent_attribute);
}

bool
function_info::target_clone_p () const
{
  return has_attribute_p (decl, target_clone_attribute);
}

void
function_info::mark_target_clone ()
{
  add_attribute (decl, target_clone_attribute);
}

bool
function_info::baseline_inlining_p () const
{
  return has_attribute_p (decl, baseline_inlining_attribute);
}

void
function_info::mark_baseline_inlining ()
{
  add_attribute (decl, baseline_inlining_attribute);
}

bool
function_info::inline_limits_deferred_p () const
{
  return has_attribute_p (decl, inline_limits_attribute);
}

void
function_info::defer_inline_limits ()
{
  add_attribute (decl, inline_limits_attribute);
}

tree
function_info::get_call_hotness_table () const
{
  return get_attribute_value (decl, call_hotness_attribute);
}

void
function_info::set_call_hotness_table (tree table)
{
  set_attribute_value (decl, call_hotness_attribute, table);
}

/* There is one attribute for each name.  */
auto_vec<tree>
function_info::get_extra_inlined_names () const
{
  auto_vec<tree> names;

  for (tree attribute = DECL_ATTRIBUTES (decl);
       (attribute = lookup_attribute (extra_inlining_attribute, attribute));
       attribute = TREE_CHAIN (attribute))
    names.safe_push (TREE_VALUE (TREE_VALUE (attribute)));
  return names;
}

/* This follows identical code folding, so the name can be the TREE_VALUE.  */
void
function_info::add_extra_inlined_name (tree name)
{
  add_attribute (decl, extra_inlining_attribute,
                 build_tree_list (NULL_TREE, name));
}
