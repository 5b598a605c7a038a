/* Replaying a captured call in a sandboxed process.  */

#ifndef SP_TUNE_REPLAY_REPLAY_H
#define SP_TUNE_REPLAY_REPLAY_H

#include "tune/capture/capture.h"

/* SIZE BYTES of code to write at ADDRESS before the call.  */
struct sp_patch
{
  uint64_t address;
  unsigned char *bytes;
  size_t size;
  bool new_mapping; /* False if they overwrite code of the program.  */
};

struct sp_patches
{
  struct sp_patch *patches;
  int n_patches;
};

/* The CPU time of a call, and the state after it.  */
struct sp_call_effects
{
  double seconds;
  struct sp_return_registers returned;
  struct sp_page_set pages;
};

/* The addresses of some words of memory.  */
struct sp_address_list
{
  uint64_t *addresses;
  int n_addresses;
};

/* The accesses of a call to one page.  */
struct sp_page_usage
{
  uint64_t lines; /* A bitmap of the cache lines that were accessed.  */
  int n_accesses;
};

/* The parameters of a replay.  */
struct sp_replay
{
  const struct sp_capture *capture;
  struct sp_patches patches;

  /* If not 0, the /proc/PID/mem of a snapshot from which pages are loaded on
     demand.  CAPTURE must then have none.  */
  int snapshot_fd;

  /* Words that count as accessed, whether or not the call reads them.  */
  struct sp_address_list required;

  /* If not null, trace the call's memory accesses into this array, and report
     no effects.  It must be zeroed shared memory with an element for each page
     of CAPTURE.  After MAX_ACCESSES_PER_PAGE accesses, a whole page counts as
     accessed.  */
  struct sp_page_usage *page_usage;
  int max_accesses_per_page;

  /* If not null, the effects that the call must have.  Otherwise its effects
     are reported.  */
  const struct sp_call_effects *expected;

  /* The number of calls after the first.  A trimmed mean is reported.  */
  int n_repeats;

  /* In seconds of CPU time, for each call.  Loading the capture and comparing
     the effects do not count.  */
  double timeout;
};

/* Run REPLAY in a child process, and set EFFECTS unless it is null.  On
   failure, ERROR is a clause about the call, such as "it reads the clock".  */
bool sp_run_replay (const struct sp_replay *replay,
                    struct sp_call_effects *effects, struct sp_error *error);

#endif
