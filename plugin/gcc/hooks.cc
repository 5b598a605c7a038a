/* Everything that the plugin patches in GCC.  None of it is part of the plugin
   interface, so this file is the checklist for a new version of GCC.  The
   decisions themselves are made by the modules that the wrappers call.

   The static variables hold the original values of the hooks, and the
   callbacks that the wrappers call.  */

#include "plugin/gcc/hooks.h"

#include "plugin/annotate/function-splitting.h"
#include "plugin/arguments.h"
#include "plugin/diagnostics/warnings.h"
#include "plugin/function-info.h"
#include "plugin/gcc/pass-list.h"
#include "plugin/gimple/loops/cost-model.h"
#include "plugin/gimple/switches.h"
#include "plugin/ifcvt/constant-time.h"
#include "plugin/instrument/asm-symbols.h"
#include "plugin/ipa/baseline.h"
#include "plugin/output/dependencies.h"
#include "plugin/output/function-order.h"
#include "plugin/rtl/alignment.h"
#include "plugin/unit-info.h"

#if BUILDING_GCC_MAJOR >= 12
#include "tree-vectorizer.h"
#endif

/* Pass gates, through PLUGIN_OVERRIDE_GATE.  */

struct gate_override
{
  const char *pass_name;
  unsigned modes;

  /* Return whether the pass runs.  ENABLED is the result of its own gate, or
     of the previous override.  */
  bool (*gate) (bool enabled);

  /* False if this version or target of GCC may lack the pass.  */
  bool required = true;
};

#ifdef TARGET_SSE2
static constexpr bool has_align_tight_loops_pass = BUILDING_GCC_MAJOR >= 15;
#else
static constexpr bool has_align_tight_loops_pass = false;
#endif

static constexpr gate_override gate_overrides[] = {
  /* Function splitting moves behind the early stage, except in a baseline
     process that starts before the early passes.  */
  { "fnsplit", OPTIMIZING | INSTRUMENTING, gate_early_splitting },
  { "feedback_fnsplit", OPTIMIZING | INSTRUMENTING, gate_late_splitting },
  { "fnsplit", OPTIMIZING, gate_baseline_splitting },
  { "feedback_fnsplit", OPTIMIZING, gate_baseline_splitting },

  /* The analyzer runs in only one process.  */
  { "analyzer", OPTIMIZING, gate_baseline_analyzer },
  { "analyzer", OPTIMIZING | INSTRUMENTING, gate_main_analyzer },

  /* The late stage does the work of these passes.  */
  { "switchlower", OPTIMIZING, gate_gcc_switch_lowering },
  { "align_tight_loops", OPTIMIZING, gate_align_tight_loops,
    has_align_tight_loops_pass },

  /* These passes would duplicate an asm that defines a symbol.  */
  { "ch", INSTRUMENTING, may_copy_blocks_p },
  { "ch_vect", INSTRUMENTING, may_copy_blocks_p },
  { "thread", INSTRUMENTING, may_copy_blocks_p },
  { "threadfull", INSTRUMENTING, may_copy_blocks_p, BUILDING_GCC_MAJOR >= 12 },
  { "unswitch", INSTRUMENTING, may_copy_blocks_p },
  { "split-paths", INSTRUMENTING, may_copy_blocks_p },
};

/* A missing pass is a fatal error, as a missing anchor is.  */
static void
check_overridden_passes ()
{
  for (const gate_override &entry : gate_overrides)
    if (entry.required && mode_in_p (entry.modes)
        && !find_pass (entry.pass_name))
      fatal_error (UNKNOWN_LOCATION,
                   "staticprof: cannot override the gate of pass %qs, which "
                   "this GCC lacks",
                   entry.pass_name);
}

static void
apply_gate_overrides (void *gate_status, void *)
{
  bool &enabled = *static_cast<bool *> (gate_status);

  for (const gate_override &entry : gate_overrides)
    if (current_pass->name && strcmp (current_pass->name, entry.pass_name) == 0
        && mode_in_p (entry.modes))
      enabled = entry.gate (enabled);
}

bool
gate_callback_registration ()
{
  return !current_unit->gate_callback_registered;
}

/* Annobin disables itself if another plugin has a callback when it starts, so
   this is a pass and not part of install_hooks.  */
unsigned
register_gate_callback ()
{
  register_callback (current_unit->plugin_name, PLUGIN_OVERRIDE_GATE,
                     apply_gate_overrides, nullptr);
  current_unit->gate_callback_registered = true;
  return 0;
}

/* Target hooks.  */

static bool (*original_conversion_profitable_p) (rtx_insn *, noce_if_info *);
static int (*original_insn_cost) (rtx_insn *, bool);
static unsigned (*original_loop_unroll_adjust) (unsigned, class loop *);

bool
target_conversion_profitable_p (rtx_insn *sequence, noce_if_info *info)
{
  return original_conversion_profitable_p (sequence, info);
}

int
get_target_insn_cost (rtx_insn *insn, bool speed)
{
  return original_insn_cost ? original_insn_cost (insn, speed)
                            : pattern_cost (PATTERN (insn), speed);
}

unsigned
execute_with_insn_cost_hook (opt_pass *pass, int cost_hook (rtx_insn *, bool))
{
  original_insn_cost = std::exchange (targetm.insn_cost, cost_hook);
  unsigned todo = pass->execute (cfun);
  targetm.insn_cost = original_insn_cost;
  return todo;
}

static unsigned
adjust_unroll_factor (unsigned factor, class loop *loop)
{
  return get_function_info ().ignores_target_unroll_limit
             ? factor
             : original_loop_unroll_adjust (factor, loop);
}

#if BUILDING_GCC_MAJOR >= 12
static vector_costs *(*original_create_costs) (vec_info *, bool);

/* The vectorizer calls this before it first reads flag_vect_cost_model for a
   loop.  */
static vector_costs *
create_vector_costs (vec_info *info, bool costing_for_scalar)
{
  loop_vec_info loop_info = dyn_cast<loop_vec_info> (info);

  select_loop_cost_model (loop_info ? loop_info->loop : nullptr);
  return original_create_costs (info, costing_for_scalar);
}
#endif

static section *(*original_function_section) (tree, node_frequency, bool,
                                              bool);

static section *
select_function_section (tree fndecl, node_frequency frequency, bool startup,
                         bool exit)
{
  section *sorted = get_sorted_section (fndecl, frequency);

  return sorted ? sorted
                : original_function_section (fndecl, frequency, startup, exit);
}

static void
install_target_hooks ()
{
  original_function_section = std::exchange (targetm.asm_out.function_section,
                                             select_function_section);
  original_conversion_profitable_p = std::exchange (
      targetm.noce_conversion_profitable_p, conversion_profitable_p);
  if (targetm.loop_unroll_adjust)
    original_loop_unroll_adjust
        = std::exchange (targetm.loop_unroll_adjust, adjust_unroll_factor);
#if BUILDING_GCC_MAJOR >= 12
  original_create_costs
      = std::exchange (targetm.vectorize.create_costs, create_vector_costs);
#endif
}

/* Language hooks.  Event callbacks this early would disable annobin.  */

static bool (*original_front_end_init) ();
static void (*original_front_end_finish) ();

static bool
initialize_front_end ()
{
  add_input_line_markers ();
  return original_front_end_init ();
}

static void
finish_front_end ()
{
  add_input_dependencies ();
  original_front_end_finish ();
}

static void
install_language_hooks ()
{
  original_front_end_init
      = std::exchange (lang_hooks.init, initialize_front_end);
  original_front_end_finish
      = std::exchange (lang_hooks.finish, finish_front_end);
}

void
replace_front_end_finish (void finish ())
{
  lang_hooks.finish = finish;
}

void
install_hooks ()
{
  check_overridden_passes ();
  if (mode_in_p (OPTIMIZING))
    install_target_hooks ();
  if (lists_dependencies_p ())
    install_language_hooks ();
}

/* Diagnostic hooks.  */

static FILE *(*stream_selector) (const diagnostic_fields &);
static void (*diagnostic_observer) (int option, location_t location);

void
redirect_text_diagnostics (FILE *selector (const diagnostic_fields &))
{
  if (std::exchange (stream_selector, selector))
    return;

#if BUILDING_GCC_MAJOR >= 16
  auto &hook = diagnostics::text_starter (global_dc);
#elif BUILDING_GCC_MAJOR == 15
  auto &hook = diagnostic_text_starter (global_dc);
#else
  auto &hook = diagnostic_starter (global_dc);
#endif
  static const auto original_hook = hook;

#if BUILDING_GCC_MAJOR >= 15
  hook = [] (auto &sink, auto *info)
    {
      pp_buffer (sink.get_printer ())->m_stream
          = stream_selector (get_diagnostic_fields (info));
      original_hook (sink, info);
    };
#else
  hook = [] (auto *context, auto *info)
    {
      pp_buffer (context->printer)->stream
          = stream_selector (get_diagnostic_fields (info));
      original_hook (context, info);
    };
#endif
}

void
observe_before_classification (void observer (int option, location_t location))
{
  if (std::exchange (diagnostic_observer, observer))
    return;

#if BUILDING_GCC_MAJOR >= 12
#if BUILDING_GCC_MAJOR >= 16
  using hook_context = const diagnostics::context &;
#else
  using hook_context = diagnostic_context *;
#endif
  auto &hook = DIAGNOSTIC_CONTEXT_MEMBER (set_locations_cb);
  static const auto original_hook = hook;

  hook = [] (hook_context context, diagnostic_info *info)
    {
      diagnostic_fields fields = get_diagnostic_fields (info);

      diagnostic_observer (fields.option, fields.location);
      original_hook (context, info);
    };
#else
  global_dc->option_enabled = [] (int option, unsigned languages, void *state)
    {
      diagnostic_observer (option, UNKNOWN_LOCATION);
      return option_enabled (option, languages, state);
    };
#endif
}

void
exit_on_internal_error ()
{
  DIAGNOSTIC_CONTEXT_MEMBER (internal_error)
      = [] (auto...) { _exit (ICE_EXIT_CODE); };
}

/* The profile summary.  */

/* It describes one run, in which a count of 0 means never executed.  */
static gcov_summary synthetic_summary;

void
install_synthetic_profile_info ()
{
  synthetic_summary.runs = 1;
#if BUILDING_GCC_MAJOR >= 16
  synthetic_summary.cutoff = 1;
#endif
  profile_info = &synthetic_summary;
}

bool
synthetic_profile_info_p ()
{
  return profile_info == &synthetic_summary;
}
