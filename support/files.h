/* Reading and writing whole files, and reading directories of them.  */

#ifndef SP_SUPPORT_FILES_H
#define SP_SUPPORT_FILES_H

#include "support/error.h"

#include <stddef.h>
#include <stdio.h>

/* A read-only mapping of a whole file.  */
struct sp_file
{
  const char *path;
  const char *data;
  size_t size;
};

typedef bool sp_file_reader (const struct sp_file *file, void *context,
                             struct sp_error *error);

/* Call READER on the contents of the file PATH.  */
bool sp_read_file (const char *path, sp_file_reader *reader, void *context,
                   struct sp_error *error);

/* Like sp_read_file, but if PATH is a directory, call READER on each entry
   that is not hidden, in versionsort order.  An entry that is not a regular
   file, such as a subdirectory, is read as an empty file.  */
bool sp_read_files (const char *path, sp_file_reader *reader, void *context,
                    struct sp_error *error);

/* Release the resident pages of FILE, which one of the functions above has
   mapped, from its start up to END.  The contents remain readable.  */
void sp_release_file_pages (const struct sp_file *file, const char *end);

/* Call VISIT on PATH and, if it is a directory, on each entry that
   sp_read_files would read.  */
void sp_list_files (const char *path, void visit (const char *path));

/* Return true if the paths FIRST and SECOND name the same file.  SECOND may be
   null.  */
bool sp_same_file_p (const char *first, const char *second);

/* Return a new path for a companion file of PATH: DIR/.NAME.SUFFIX for
   DIR/NAME.  It is hidden, so sp_read_files skips it.  */
char *sp_make_hidden_path (const char *path, const char *suffix);

typedef void sp_file_writer (FILE *stream, const void *context);

/* Atomically replace the file PATH by the output of WRITER.  */
bool sp_replace_file (const char *path, sp_file_writer *writer,
                      const void *context, struct sp_error *error);

/* Append the output of WRITER to the file PATH.  */
bool sp_append_to_file (const char *path, sp_file_writer *writer,
                        const void *context, struct sp_error *error);

/* Create the directory PATH and any missing parents.  */
bool sp_make_directory (const char *path, struct sp_error *error);

#endif
