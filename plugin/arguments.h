/* The options of the running compilation, from the plugin's arguments on
   GCC's command line.  */

#ifndef SP_PLUGIN_ARGUMENTS_H
#define SP_PLUGIN_ARGUMENTS_H

#include "plugin/gcc/compat.h"

extern "C"
{
#include "plugin/options.h"
}

/* Constant once parse_arguments has returned.  */
extern const sp_options &options;

/* Sets of modes, for the tables of passes and hooks.  */
constexpr unsigned OPTIMIZING = 1U << SP_MODE_OPTIMIZE;
constexpr unsigned INSTRUMENTING_EARLY
    = 1U << SP_MODE_INSTRUMENT_EDGES | 1U << SP_MODE_INSTRUMENT_CONTEXTS;
constexpr unsigned INSTRUMENTING
    = INSTRUMENTING_EARLY | 1U << SP_MODE_INSTRUMENT_INLINED;
constexpr unsigned ALL_MODES
    = OPTIMIZING | INSTRUMENTING | 1U << SP_MODE_REFERENCE;

/* Whether the current mode is in the set MODES.  */
inline bool
mode_in_p (unsigned modes)
{
  return modes >> options.mode & 1;
}

/* Whether the compilation inserts probes.  */
inline bool
instrumenting_p ()
{
  return mode_in_p (INSTRUMENTING);
}

/* Whether it does so in the early stage, before inlining.  */
inline bool
instrumenting_early_p ()
{
  return mode_in_p (INSTRUMENTING_EARLY);
}

/* Parse the arguments and read the model.  Report any error to GCC.  */
void parse_arguments ();

/* Keep GCC from recording the plugin's arguments in its output.  */
void hide_arguments ();

/* Only for a child process that imitates plain GCC: restore the defaults, so
   that it reads and writes none of the plugin's files.  */
void reset_options_after_fork ();

#endif
