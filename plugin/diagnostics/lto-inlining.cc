/* Warnings in code that an LTO link inlines only because of the plugin.

   The reference compilation of an LTO partition lacks the late stage, but has
   the plugin's inlining, which was decided before partitioning.  A warning in
   code that only the plugin has inlined may be true or false, so it is
   printed, but -Werror does not promote it.

   To find that code, a reference process runs GCC's inliner with the default
   limits.  Each function_info then gets the names of the callees that only the
   main process has inlined into the function.  None of this happens unless the
   link's options promote warnings.  */

#include "plugin/diagnostics/lto-inlining.h"

#include "plugin/arguments.h"
#include "plugin/diagnostics/reference.h"
#include "plugin/diagnostics/text-buffer.h"
#include "plugin/function-info.h"
#include "plugin/gcc/compiler-fork.h"
#include "plugin/gcc/diagnostic-context.h"
#include "plugin/gcc/hooks.h"
#include "plugin/gcc/pass-list.h"
#include "plugin/ipa/call-graph.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "optimize/params.h"
}

#include <sys/mman.h>

struct reference_inlining
{
  /* An index for each call site, by get_call_site_key.  */
  hash_map<int_hash<int64_t, -1>, int> call_site_indexes;

  /* Shared with the reference process, and indexed by call site: true if it
     has not inlined any copy of the call.  */
  bool *rejected = nullptr;

  /* The option that is temporarily classified as a warning, or 0.  */
  int demoted_option = 0;
  diagnostic_t original_kind = {};
};

static reference_inlining &
get_reference_inlining ()
{
  return get_or_create (current_unit->inlining_reference);
}

static bool
promotes_warnings_p ()
{
  if (warnings_are_errors_p ())
    return true;
  for (unsigned option = 0; option < cl_options_count; option++)
    if ((cl_options[option].flags & (CL_COMMON | CL_LTO))
        && get_option_classification (option) == DK_ERROR)
      return true;
  return false;
}

/* The key is the same for the copies of CALL that inlining makes.  */
static int64_t
get_call_site_key (const cgraph_edge *call)
{
  return (int64_t)DECL_UID (call->caller->decl) << 32
         | get_streamed_call_uid (call);
}

static void
index_call_sites ()
{
  auto &indexes = get_reference_inlining ().call_site_indexes;
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    for (cgraph_edge *list : { node->callees, node->indirect_calls })
      for (cgraph_edge *call = list; call; call = call->next_callee)
        if (!indexes.get (get_call_site_key (call)))
          indexes.put (get_call_site_key (call), indexes.elements ());
}

/* Return the index of the call through which NODE is inlined, or null.  */
static const int *
find_inlined_call_site (const cgraph_node *node)
{
  return node->inlined_to ? get_reference_inlining ().call_site_indexes.get (
                                get_call_site_key (node->callers))
                          : nullptr;
}

/* Undo the early stage's changes to the inliner's limits for NODE.  */
static void
restore_inlining_limits (cgraph_node *node)
{
  gcc_options values = global_options, by_user = global_options_set;

  cl_optimization_restore (&values, &by_user, opts_for_fn (node->decl));
  if (values.x_optimize >= 3)
    return;
  for (int gcc_options::*limit : { &gcc_options::x_param_max_inline_insns_auto,
                                   &gcc_options::x_param_inline_min_speedup })
    if (!(by_user.*limit))
      values.*limit = global_options_init.*limit;
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (node->decl)
      = build_optimization_node (&values, &by_user);
}

/* In a function that runs once, GCC inlines a conditional call only if it is
   likely.  GCC's own guess is lost, so assume that it is not.  */
static void
make_conditional_calls_unlikely (cgraph_node *node)
{

  if (node->frequency == NODE_FREQUENCY_EXECUTED_ONCE)
    for (cgraph_edge *call = node->callees; call; call = call->next_callee)
      if (call->sreal_frequency ().to_double ()
          < sp_params.reference_min_unconditional_frequency)
        call->count = call->count.apply_scale (
            1, sp_params.reference_conditional_call_divisor);
}

/* The body of the reference process.  */
static void
run_default_inliner ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    {
      restore_inlining_limits (node);
      make_conditional_calls_unlikely (node);
    }

  /* The counts no longer agree with the function summaries.  */
  flag_checking = 0;
  execute_one_pass (find_pass ("inline"));

  memset (get_reference_inlining ().rejected, true,
          get_reference_inlining ().call_site_indexes.elements ());
  FOR_EACH_DEFINED_FUNCTION (node)
    if (const int *index = find_inlined_call_site (node))
      get_reference_inlining ().rejected[*index] = false;
}

bool
gate_reference_inlining ()
{
  return !options.omit_file && in_lto_p && !flag_ltrans && !seen_error ()
         && !warnings_inhibited_p () && promotes_warnings_p ();
}

unsigned
run_reference_inlining ()
{
  index_call_sites ();

  void *memory = mmap (
      nullptr, get_reference_inlining ().call_site_indexes.elements () + 1,
      PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return 0;
  get_reference_inlining ().rejected = static_cast<bool *> (memory);

  process_role role = fork_reference ();
  if (role == process_role::child)
    {
      run_default_inliner ();
      _exit (SUCCESS_EXIT_CODE);
    }
  if (role == process_role::parent)
    run_reference ();
  return 0;
}

bool
gate_extra_inlining ()
{
  return get_reference_inlining ().rejected != nullptr;
}

/* Mark the code of NODE, which is ROOT or is inlined into it.  */
static void
mark_function (cgraph_node *root, cgraph_node *node)
{
  if (tree name = DECL_NAME (DECL_ORIGIN (node->decl)))
    get_function_info (root->decl).add_extra_inlined_name (name);
}

unsigned
mark_extra_inlining ()
{
  cgraph_node *node;

  FOR_EACH_DEFINED_FUNCTION (node)
    if (const int *index = find_inlined_call_site (node);
        index && get_reference_inlining ().rejected[*index])
      {
        mark_function (node->inlined_to, node);

        /* The caller may now know the size of the returned object.  */
        if (POINTER_TYPE_P (TREE_TYPE (TREE_TYPE (node->decl))))
          mark_function (node->inlined_to, node->callers->caller);
      }
  get_reference_inlining ().call_site_indexes.empty ();
  return 0;
}

/* Whether LOCATION, in the current function, is within code of one named NAME.
 */
static bool
within_function_p (location_t location, tree name)
{
  if (DECL_NAME (DECL_ORIGIN (current_function_decl)) == name)
    return true;
  for (tree block = LOCATION_BLOCK (location);
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    if (tree origin = BLOCK_ABSTRACT_ORIGIN (block))
      if (TREE_CODE (origin) == FUNCTION_DECL && DECL_NAME (origin) == name)
        return true;
  return false;
}

/* Whether extra inlining may be the cause of OPTION's warning at LOCATION.  */
static bool
in_extra_inlining_p (int option, location_t location)
{
  if (!current_function_decl)
    return false;

  bool whole_function
      = location == UNKNOWN_LOCATION || frame_size_option_p (option);
  for (tree name : get_function_info ().get_extra_inlined_names ())
    if (whole_function || within_function_p (location, name))
      return true;
  return false;
}

/* Classify OPTION as a warning for one diagnostic.  */
static void
demote_diagnostic (int option, location_t location)
{
  int &demoted_option = get_reference_inlining ().demoted_option;
  diagnostic_t &original_kind = get_reference_inlining ().original_kind;

  if (demoted_option)
    get_option_classification (demoted_option) = original_kind;
  demoted_option = in_extra_inlining_p (option, location) ? option : 0;
  if (demoted_option)
    {
      original_kind = get_option_classification (option);
      get_option_classification (option) = DK_WARNING;
    }
}

void
demote_errors_in_extra_inlining ()
{
  observe_before_classification (demote_diagnostic);
}
