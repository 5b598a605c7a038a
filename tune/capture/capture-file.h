/* Reading and writing capture files.  docs/tuning.md specifies the format.  */

#ifndef SP_TUNE_CAPTURE_CAPTURE_FILE_H
#define SP_TUNE_CAPTURE_CAPTURE_FILE_H

#include "support/error.h"
#include "tune/capture/capture.h"

#include <stddef.h>

/* The capture that another is delta-encoded against.  It must be in the same
   directory, and its name must sort first.  */
struct sp_base_capture
{
  const char *name; /* Null if there is no base.  */
  const struct sp_page_set *pages;
};

/* Write CAPTURE to PATH, omitting the cache lines that are zero or equal to
   BASE's.  Set *N_BYTES to the uncompressed size of the remaining lines.  */
bool sp_write_capture (const struct sp_capture *capture,
                       struct sp_base_capture base, const char *path,
                       size_t *n_bytes, struct sp_error *error);

/* Read the file NAME in DIRECTORY into the zeroed CAPTURE.  DIRECTORY must
   outlive CAPTURE.  */
bool sp_read_capture (struct sp_capture *capture, const char *directory,
                      const char *name, struct sp_error *error);

#endif
