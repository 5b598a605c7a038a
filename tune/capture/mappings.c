/* Parse /proc/PID/maps or /proc/PID/smaps, and classify each mapping by what a
   replay must do to restore it.  */

#include "tune/capture/mappings.h"

#include "support/memory.h"
#include "tune/capture/procfs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Return the kind of the mapping with these PERMISSIONS and NAME columns.  */
static enum sp_mapping_kind
classify_mapping (const char *permissions, const char *name)
{
  if (strcmp (name, "[heap]") == 0)
    return SP_MAPPING_HEAP;
  if (strcmp (name, "[stack]") == 0)
    return SP_MAPPING_STACK;
  if (strncmp (name, "[v", 2) == 0)
    return SP_MAPPING_VDSO;
  if (permissions[3] == 's')
    return SP_MAPPING_SHARED;
  return name[0] == '/' && permissions[2] == 'x' ? SP_MAPPING_IMAGE
                                                 : SP_MAPPING_DATA;
}

/* If LINE describes a mapping, append that to MAP and return true.  */
static bool
parse_mapping (struct sp_memory_map *map, char *line)
{
  struct sp_mapping mapping = {};
  char permissions[sizeof "rwxp"];
  int name_offset = 0;

  if (sscanf (line, "%" SCNx64 "-%" SCNx64 " %4s %" SCNx64 " %*s %*s %n",
              &mapping.start, &mapping.end, permissions, &mapping.offset,
              &name_offset)
      != 4)
    return false;
  line[strcspn (line, "\n")] = '\0';
  mapping.protection = (permissions[0] == 'r' ? PROT_READ : 0)
                       | (permissions[1] == 'w' ? PROT_WRITE : 0)
                       | (permissions[2] == 'x' ? PROT_EXEC : 0);
  mapping.kind = classify_mapping (permissions, line + name_offset);
  mapping.file = line[name_offset] == '/' ? sp_copy_string (line + name_offset)
                                          : nullptr;
  *SP_APPEND (map->mappings, map->n_mappings) = mapping;
  return true;
}

static bool
file_has_code_p (const struct sp_memory_map *map, const char *file)
{
  for (int i = 0; i < map->n_mappings; i++)
    if ((map->mappings[i].protection & PROT_EXEC) && map->mappings[i].file
        && strcmp (map->mappings[i].file, file) == 0)
      return true;
  return false;
}

/* Record that no page of the last mapping in MAP differs from its file.  */
static void
mark_last_mapping_clean (struct sp_memory_map *map)
{
  struct sp_mapping *mapping = &map->mappings[map->n_mappings - 1];

  if (mapping->kind == SP_MAPPING_DATA && mapping->file
      && mapping->protection == PROT_READ)
    mapping->kind = SP_MAPPING_IMAGE;
}

void
sp_read_memory_map (struct sp_memory_map *map, pid_t thread, bool use_smaps)
{
  FILE *stream
      = fdopen (sp_open_proc_file (thread, use_smaps ? "smaps" : "maps"), "r");
  char *line = nullptr;
  size_t capacity = 0;
  long anonymous_kb;

  sp_memory_map_free (map);
  if (!stream)
    return;
  while (getline (&line, &capacity, stream) > 0)
    if (!parse_mapping (map, line) && map->n_mappings > 0
        && sscanf (line, "Anonymous: %ld", &anonymous_kb) == 1
        && anonymous_kb == 0)
      mark_last_mapping_clean (map);
  free (line);
  fclose (stream);

  /* A mapped file without code is input data, which may change later.  */
  for (int i = 0; use_smaps && i < map->n_mappings; i++)
    if (map->mappings[i].kind == SP_MAPPING_IMAGE && map->mappings[i].file
        && !file_has_code_p (map, map->mappings[i].file))
      map->mappings[i].kind = SP_MAPPING_DATA;
}

void
sp_memory_map_free (struct sp_memory_map *map)
{
  for (int i = 0; i < map->n_mappings; i++)
    free (map->mappings[i].file);
  free (map->mappings);
  *map = (struct sp_memory_map){};
}

struct sp_mapping *
sp_find_mapping (const struct sp_memory_map *map, uint64_t address)
{
  for (int low = 0, high = map->n_mappings; low < high;)
    {
      int middle = (low + high) / 2;

      if (address < map->mappings[middle].start)
        high = middle;
      else if (address >= map->mappings[middle].end)
        low = middle + 1;
      else
        return &map->mappings[middle];
    }
  return nullptr;
}

uint64_t
sp_find_load_address (const struct sp_memory_map *map, const char *file)
{
  for (int i = 0; i < map->n_mappings; i++)
    if (map->mappings[i].file && map->mappings[i].offset == 0
        && strcmp (map->mappings[i].file, file) == 0)
      return map->mappings[i].start;
  return 0;
}
