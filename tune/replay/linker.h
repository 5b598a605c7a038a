/* Linking recompiled functions into the memory of a captured program.  */

#ifndef SP_TUNE_REPLAY_LINKER_H
#define SP_TUNE_REPLAY_LINKER_H

#include "tune/replay/object.h"
#include "tune/replay/replay.h"

/* The code in OBJECT that replaces FUNCTION and its clones.  */
struct sp_replacement
{
  const struct sp_object *object;
  const char *function;
};

/* Set the zeroed PATCHES so that CAPTURE's program runs the N_REPLACEMENTS
   REPLACEMENTS.  SEED randomizes their addresses, within their alignment, to
   model the variation between real links.  */
bool sp_link_replacements (struct sp_patches *patches,
                           const struct sp_capture *capture,
                           const struct sp_replacement *replacements,
                           int n_replacements, uint64_t seed,
                           struct sp_error *error);

void sp_patches_free (struct sp_patches *patches);

#endif
