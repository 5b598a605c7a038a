/* Detecting the plugin's flags in installed text files, such as `.pc' files.
   Other builds would pass them to compilers that lack the plugin.  */

#ifndef SP_TOOL_AUDIT_EMBEDDED_FLAGS_H
#define SP_TOOL_AUDIT_EMBEDDED_FLAGS_H

#include "support/files.h"

/* Return true if the file PATH, which starts with the name of the scanned
   directory, is or will be installed for programs to read.  Other files, such
   as a build's makefiles, may contain the flags.  */
bool sp_installed_file_p (const char *path);

/* Return true if FILE contains no null byte.  */
bool sp_text_file_p (const struct sp_file *file);

/* Return the number of the first line of FILE with one of the plugin's flags,
   or 0 if there is none.  */
long sp_find_embedded_flags (const struct sp_file *file);

#endif
