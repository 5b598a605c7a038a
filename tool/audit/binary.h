/* Reading the build notes and symbols of an ELF file.  */

#ifndef SP_TOOL_AUDIT_BINARY_H
#define SP_TOOL_AUDIT_BINARY_H

#include "profile/build-note.h"

#include <libelf.h>
#include <stdint.h>

/* A function in a symbol table.  */
struct sp_function_symbol
{
  char *name;
  uint64_t key; /* A hash of its name and size, unchanged by a link.  */
  uint64_t address_hash; /* A hash of its section and value.  */

  /* The sp_hash_file_name of its unit.  In a linked file, this is meaningless
     for a public function.  */
  uint32_t file_hash;

  bool is_public;
  bool is_strong; /* Public, and neither weak nor localized by the linker.  */
  bool is_alias;  /* Another symbol at the same address is counted instead.  */
  bool from_toolchain;
};

/* An STT_FILE symbol, which names a compilation unit.  */
struct sp_file_symbol
{
  char *name;
  uint32_t hash; /* The sp_hash_file_name of NAME.  */
  bool from_toolchain;
};

/* An object, archive member, executable, shared library or debug file.  */
struct sp_binary
{
  char *name;
  char *build_id; /* In hexadecimal, or null.  */
  bool has_code;
  bool has_lto_bytecode;
  bool is_debug_file; /* Its code is in another file.  */

  /* False if `.comment' was stripped, or if the source was assembly.  */
  bool has_comments;

  bool has_symtab;   /* Besides the dynamic symbol table.  */
  bool has_counters; /* For `staticprof record'.  */
  bool linked_with_plugin;
  uint64_t gcc_versions; /* A bit for each major version in `.comment'.  */
  struct sp_build_note *notes;
  struct sp_function_symbol *functions;
  struct sp_file_symbol *files;
  uint64_t *variable_keys; /* Computed like the key of a function.  */
  int n_notes, n_functions, n_files, n_variables;

  /* From `.gnu_debuglink': the name of its separate debug file, or null, and
     the CRC-32 of that file.  */
  char *debug_link;
  uint32_t debug_crc;
};

/* Compare the uint64_t keys at FIRST and SECOND, as for qsort.  */
int sp_compare_symbol_keys (const void *first, const void *second);

/* Fill the zeroed BINARY from ELF.  Return false if ELF is corrupt or has no
   section headers.  */
bool sp_read_binary (struct sp_binary *binary, Elf *elf);

/* OTHER is a copy of BINARY or its debug file.  If OTHER has more complete
   notes and symbols, move them to BINARY.  Then free OTHER.  */
void sp_merge_binaries (struct sp_binary *binary, struct sp_binary *other);

void sp_binary_free (struct sp_binary *binary);

#endif
