/* Buffering of the diagnostics that GCC prints as text.  Each text sink is
   given one stream, whose writes go to the destination that was selected when
   the current diagnostic began.  Other sinks, such as SARIF, write nothing
   until they are finalized.  */

#include "plugin/diagnostics/text-buffer.h"

#include "plugin/gcc/diagnostic-context.h"
#include "plugin/gcc/hooks.h"
#include "plugin/unit-info.h"

extern "C"
{
#include "support/memory.h"
}

enum class destination
{
  standard_error,
  buffer,
  error_buffer, /* As well as the buffer.  */
  discard
};

struct diagnostic_buffers
{
  FILE *stream; /* The stream that the text sinks write to.  */
  destination current_destination;
  bool buffering;
  vec<char> all_text, error_text;
  int last_error_count;
};

static diagnostic_buffers &
get_buffers ()
{
  return get_or_create (current_unit->diagnostic_text);
}

static void
append_text (vec<char> &text, const char *data, size_t size)
{
  for (size_t i = 0; i < size; i++)
    text.safe_push (data[i]);
}

static ssize_t
write_to_destination (void *, const char *data, size_t size)
{
  diagnostic_buffers &buffers = get_buffers ();

  switch (buffers.current_destination)
    {
    case destination::standard_error:
      fwrite (data, 1, size, stderr);
      break;
    case destination::error_buffer:
      append_text (buffers.error_text, data, size);
      [[fallthrough]];
    case destination::buffer:
      append_text (buffers.all_text, data, size);
      break;
    case destination::discard:
      break;
    }
  return size;
}

/* Return the stream for a text sink, now writing to TARGET.  */
static FILE *
open_destination (destination target)
{
  FILE *&stream = get_buffers ().stream;

  if (!stream)
    {
      stream = static_cast<FILE *> (sp_check_allocation (fopencookie (
          nullptr, "w", { nullptr, write_to_destination, nullptr, nullptr })));
      setvbuf (stream, nullptr, _IONBF, 0);
    }
  get_buffers ().current_destination = target;
  return stream;
}

bool
frame_size_option_p (int option)
{
  for (int candidate : frame_size_options)
    if (option == candidate)
      return true;
  return false;
}

static bool
frame_size_warning_p (const diagnostic_fields &diagnostic)
{
  return diagnostic.kind == DK_WARNING
         && frame_size_option_p (diagnostic.option);
}

static destination
select_destination (const diagnostic_fields &diagnostic)
{
  diagnostic_buffers &buffers = get_buffers ();

  if (diagnostic.kind == DK_FATAL || diagnostic.kind == DK_ICE
      || diagnostic.kind == DK_ICE_NOBT)
    flush_buffer (buffered_text::all);
  if (!buffers.buffering || frame_size_warning_p (diagnostic)
      || startswith (diagnostic.format, "staticprof: "))
    return destination::standard_error;

  /* GCC has already counted the diagnostic; a note belongs to the last one. */

  int error_count = errorcount + sorrycount;
  bool is_error
      = diagnostic.kind == DK_NOTE
            ? buffers.current_destination == destination::error_buffer
            : error_count > buffers.last_error_count;

  buffers.last_error_count = error_count;
  return is_error ? destination::error_buffer : destination::buffer;
}

static bool
fifo_p (const char *path)
{
  struct stat status;

  return path && stat (path, &status) == 0 && S_ISFIFO (status.st_mode);
}

static FILE *
select_main_stream (const diagnostic_fields &diagnostic)
{
  /* Opening a FIFO again would block, for a warning that may be dropped.  */
  if (const char *path = LOCATION_FILE (diagnostic.location); fifo_p (path))
    disable_source_quoting (path);
  return open_destination (select_destination (diagnostic));
}

void
start_buffering ()
{
  get_buffers ().buffering = true;
  redirect_text_diagnostics (select_main_stream);
}

void
flush_buffer (buffered_text part)
{
  diagnostic_buffers &buffers = get_buffers ();
  const vec<char> &text
      = part == buffered_text::all ? buffers.all_text : buffers.error_text;

  if (buffers.buffering && part != buffered_text::none && !text.is_empty ())
    fwrite (text.address (), 1, text.length (), stderr);
  buffers.buffering = false;
  buffers.current_destination = destination::standard_error;
}

/* GCC can exit without a fatal error and without PLUGIN_FINISH.  */
[[gnu::destructor]] static void
flush_at_exit ()
{
  if (current_unit)
    flush_buffer (buffered_text::all);
}

static FILE *
select_no_stream (const diagnostic_fields &)
{
  return open_destination (destination::discard);
}

void
discard_all_diagnostics ()
{
  get_buffers ().current_destination = destination::discard;
  redirect_text_diagnostics (select_no_stream);
}

static FILE *
select_reference_stream (const diagnostic_fields &diagnostic)
{
  return frame_size_warning_p (diagnostic)
             ? open_destination (destination::discard)
             : stderr;
}

void
discard_frame_size_warnings ()
{
  redirect_text_diagnostics (select_reference_stream);
}
