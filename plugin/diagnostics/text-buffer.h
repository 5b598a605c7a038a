/* Buffering of the diagnostics that GCC prints as text.  */

#ifndef SP_PLUGIN_DIAGNOSTICS_TEXT_BUFFER_H
#define SP_PLUGIN_DIAGNOSTICS_TEXT_BUFFER_H

#include "plugin/gcc/compat.h"

/* The warnings about the sizes of stack frames.  They state facts about the
   generated code, so the main process gives them.  */
inline constexpr int frame_size_options[]
    = { OPT_Wframe_larger_than_, OPT_Wstack_usage_ };

bool frame_size_option_p (int option);

/* Buffer all later diagnostics but the plugin's own, fatal errors and frame
   size warnings.  */
void start_buffering ();

enum class buffered_text
{
  none,
  errors, /* Not including the warnings that -Werror promotes.  */
  all
};

/* Print PART of the buffer, and discard the rest.  */
void flush_buffer (buffered_text part);

/* Discard all later diagnostics too.  */
void discard_all_diagnostics ();

/* Discard later frame size warnings, unless -Werror promotes them.  */
void discard_frame_size_warnings ();

#endif
