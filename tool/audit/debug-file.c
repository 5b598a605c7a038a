/* Finding the separate debug file of a stripped binary, as debuggers do: by
   build ID under the debug directory, then by debug link next to the binary
   and in its `.debug' subdirectory.  A candidate must have the same build ID
   or, if either file has none, the CRC-32 in the debug link.  */

#include "tool/audit/debug-file.h"

#include "support/files.h"
#include "support/memory.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* If FILE is the debug file of the binary CONTEXT, merge it into that and
   return true.  */
static bool
try_debug_file (const struct sp_file *file, void *context, struct sp_error *)
{
  struct sp_binary *binary = context, debug = {};
  int descriptor = open (file->path, O_RDONLY | O_CLOEXEC);
  Elf *elf = elf_begin (descriptor, ELF_C_READ_MMAP, nullptr);
  bool matches = elf && sp_read_binary (&debug, elf)
                 && (binary->build_id && debug.build_id
                         ? strcmp (binary->build_id, debug.build_id) == 0
                         : crc32_z (0, (const Bytef *)file->data, file->size)
                               == binary->debug_crc);

  if (matches)
    sp_merge_binaries (binary, &debug);
  sp_binary_free (&debug);
  elf_end (elf);
  close (descriptor);
  return matches;
}

void
sp_merge_debug_file (struct sp_binary *binary, const char *path,
                     const char *debug_directory)
{
  const char *id = binary->build_id, *link = binary->debug_link;
  int prefix_length = (int)(basename (path) - path);
  char *candidates[] = {
    id ? sp_format ("%s/.build-id/%.2s/%s.debug", debug_directory, id, id + 2)
       : nullptr,
    link ? sp_format ("%.*s%s", prefix_length, path, link) : nullptr,
    link ? sp_format ("%.*s.debug/%s", prefix_length, path, link) : nullptr
  };
  struct sp_error ignored;
  bool found = false;

  for (int i = 0; i < SP_LENGTH (candidates); i++)
    {
      if (candidates[i] && !found)
        found = sp_read_file (candidates[i], try_debug_file, binary, &ignored);
      free (candidates[i]);
    }
}
