/* A capture: the registers and memory of a process at the entry of a function,
   restricted to what that invocation uses.  */

#ifndef SP_TUNE_CAPTURE_CAPTURE_H
#define SP_TUNE_CAPTURE_CAPTURE_H

#include "support/error.h"
#include "tune/capture/mappings.h"
#include "tune/capture/page-set.h"
#include "tune/replay/machine.h"

enum
{
  SP_MAX_CAPTURED_PAGES = 1 << 16
};

/* Where a function's result and arguments are passed.  */
struct sp_calling_convention
{
  /* The size of the result in integer and in floating-point registers.  */
  int integer_bytes, float_bytes;

  /* The size of the arguments on the stack.  */
  int stack_bytes;
};

struct sp_capture
{
  struct sp_registers registers;
  struct sp_calling_convention convention;
  uint64_t heap_start, heap_end; /* The bounds of the `brk' heap.  */
  struct sp_memory_map map;

  /* The directory that the file names in MAP are relative to, or null if they
     are absolute.  */
  const char *directory;
  struct sp_page_set pages;
};

/* Initialize the zeroed CAPTURE, except for its pages and calling convention,
   from the process SNAPSHOT and its REGISTERS.  File names stay absolute.
   Fail if the stack does not have a mapping of its own.  */
bool sp_init_capture (struct sp_capture *capture, pid_t snapshot,
                      const struct sp_registers *registers,
                      struct sp_error *error);

void sp_capture_free (struct sp_capture *capture);

#endif
