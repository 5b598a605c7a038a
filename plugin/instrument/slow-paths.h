/* Inline asm with an out-of-line stub that calls the runtime.  */

#ifndef SP_PLUGIN_INSTRUMENT_SLOW_PATHS_H
#define SP_PLUGIN_INSTRUMENT_SLOW_PATHS_H

#include "plugin/gcc/compat.h"
#include "plugin/instrument/probes.h"

/* The label at which the stub of a slow_path_asm begins.  */
#define SP_SLOW_PATH_LABEL SP_LABEL (rare)

/* An asm statement under construction.  */
struct slow_path_asm
{
  vec<tree, va_gc> *outputs = nullptr, *inputs = nullptr;

  /* Add the input ADDRESS, which the text refers to with the `a' modifier.  */
  void add_address_input (tree address);

  /* Return new text that calls the runtime's function SYMBOL with an argument
     block of the words ARGUMENTS, which may become inputs.  The first
     N_RESULTS words of the block are then copied to the first outputs.  All
     outputs must have been added.  */
  char *format_call (const char *symbol, std::initializer_list<tree> arguments,
                     int n_results = 0);

  /* Append the statement, which is of KIND, to STMTS.  The text FAST_PATH is
     inline, and the text SLOW_PATH is out of line at SP_SLOW_PATH_LABEL.  Both
     continue at SP_END_LABEL.  This frees both.  */
  void append_to (gimple_seq *stmts, char *fast_path, char *slow_path,
                  probe_kind kind = probe_kind::COUNTER_UPDATE);
};

#endif
