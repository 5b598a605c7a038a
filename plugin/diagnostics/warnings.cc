/* Replacement of the warnings by those of plain GCC.

   Flow-based warnings depend on what is inlined and duplicated, so any change
   of the profile can cause a false one.  Before the plugin changes the code,
   it forks a reference process and starts to buffer diagnostics.  If there is
   a warning among them at the end, it resumes that process, which finishes the
   compilation without the plugin.  The reference's diagnostics and exit status
   then replace the buffered ones.  If it cannot be started or does not finish,
   the buffered ones are printed.  */

#include "plugin/diagnostics/warnings.h"

#include "plugin/arguments.h"
#include "plugin/diagnostics/lto-inlining.h"
#include "plugin/diagnostics/reference.h"
#include "plugin/diagnostics/text-buffer.h"
#include "plugin/gcc/compiler-fork.h"
#include "plugin/gcc/diagnostic-context.h"
#include "plugin/unit-info.h"

struct warning_state
{
  bool fork_attempted;
  bool has_reference; /* This is the main process, and the fork succeeded.  */
  int warning_count_at_fork;
};

static warning_state &
get_state ()
{
  return get_or_create (current_unit->warnings);
}

static int
count_warnings ()
{
  return warningcount + werrorcount;
}

/* Whether plain GCC is likely to have warnings that the plugin's code lacks.
   Some describe the optimizers' decisions.  Probes keep GCC from inlining and
   threading jumps, on which the flow-based ones depend.  */
static bool
may_lack_warnings_p ()
{
  return warn_inline || warn_suggest_attribute_cold
         || (flag_analyzer && !in_lto_p)
         || (instrumenting_p () && optimize
             && (warn_maybe_uninitialized || warn_array_bounds
                 || warnings_are_errors_p ()));
}

/* The reference process runs the analyzer, which is too slow to run twice.  */
bool
gate_main_analyzer (bool enabled)
{
  return enabled && !get_state ().has_reference;
}

/* Exit with STATUS as toplev::main would, but without finalizing the
   diagnostic sinks, whose final output the reference process has written.  */
[[noreturn]] static void
exit_without_finalizing (int status)
{
  discard_all_diagnostics ();
  while (unregister_callback (current_unit->plugin_name, PLUGIN_FINISH)
         == PLUGEVT_SUCCESS)
    continue;
  invoke_plugin_callbacks (PLUGIN_FINISH, nullptr);
  if (g_timer)
    {
      timevar_pop (TV_PLUGIN_RUN);
      g_timer->stop (TV_TOTAL);
      g_timer->print (stderr);
    }
  exit (status);
}

static void
report_diagnostics (void *, void *)
{
  if (count_warnings () == get_state ().warning_count_at_fork
      && !may_lack_warnings_p ())
    return flush_buffer (buffered_text::all);

  reference_result reference = run_reference ();
  if (!reference.valid)
    {
      flush_buffer (buffered_text::all);
      inform (UNKNOWN_LOCATION,
              "staticprof: the reference compilation did not finish, so "
              "warnings may differ from those of plain GCC");
      return;
    }

  flush_buffer (reference.has_errors ? buffered_text::none
                                     : buffered_text::errors);
  if (reference.finalized)
    exit_without_finalizing (seen_error () ? FATAL_EXIT_CODE
                                           : reference.exit_status);
  discard_all_diagnostics ();
}

static void
set_up_main_process ()
{
  get_state ().warning_count_at_fork = count_warnings ();
  start_buffering ();
  register_callback (current_unit->plugin_name, PLUGIN_FINISH,
                     report_diagnostics, nullptr);
  get_state ().has_reference = true;

  /* Only the reference process can tell whether a warning is an error, or
     ends the compilation.  */
  disable_error_limits ();
  for (int option : frame_size_options)
    if (get_option_classification (option) != DK_IGNORED)
      get_option_classification (option) = DK_WARNING;
}

/* A function can have its own optimization level.  */
static bool
may_change_code_p ()
{
  cgraph_node *node;

  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
    if (instrumenting_p () || opt_for_fn (node->decl, optimize))
      return true;
  return false;
}

bool
gate_reference_process ()
{
  return !options.omit_file && !get_state ().fork_attempted && !seen_error ()
         && !warnings_inhibited_p () && may_change_code_p ();
}

/* This is a pass because a callback registered by plugin_init would make
   annobin disable itself.  */
unsigned
start_reference_process ()
{
  get_state ().fork_attempted = true;
  if (in_lto_p)
    demote_errors_in_extra_inlining ();
  switch (fork_reference ())
    {
    case process_role::parent:
      set_up_main_process ();
      break;
    case process_role::child:
      discard_frame_size_warnings ();
      break;
    case process_role::none:
      break;
    }
  return 0;
}
