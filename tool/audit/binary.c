/* Reading an ELF file with libelf and libdw: the build notes and GCC versions
   in `.comment', the symbol table, the build ID and the debug link.  */

#include "tool/audit/binary.h"

#include "support/hash.h"
#include "support/memory.h"

#include <elfutils/libdwelf.h>
#include <fnmatch.h>
#include <gelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* If COMMENT is a GCC identification such as `GCC: (GNU) 16.2.0', return the
   bit for its major version.  Otherwise return 0.  */
static uint64_t
parse_gcc_version (const char *comment)
{
  if (fnmatch ("GCC: (*) [0-9]*", comment, 0) != 0)
    return 0;

  unsigned long major = strtoul (strstr (comment, ") ") + 2, nullptr, 10);
  return major < UINT64_WIDTH ? UINT64_C (1) << major : 0;
}

/* Add to BINARY the strings in DATA, which is its `.comment' section.  */
static void
read_comments (struct sp_binary *binary, const Elf_Data *data)
{
  for (size_t offset = 0; offset < data->d_size;)
    {
      char *text = sp_check_allocation (
          strndup ((const char *)data->d_buf + offset, data->d_size - offset));
      struct sp_build_note note;

      binary->gcc_versions |= parse_gcc_version (text);
      if (sp_parse_build_note (text, &note))
        *SP_APPEND (binary->notes, binary->n_notes) = note;
      binary->linked_with_plugin |= strcmp (text, sp_lto_link_note) == 0;
      binary->has_comments = true;
      offset += strlen (text) + 1;
      free (text);
    }
}

static void
read_build_id (struct sp_binary *binary, Elf *elf)
{
  const void *id;
  ssize_t length = dwelf_elf_gnu_build_id (elf, &id);

  if (length <= 0)
    return;
  binary->build_id = SP_NEW (char, 2 * length + 1);
  for (ssize_t i = 0; i < length; i++)
    snprintf (binary->build_id + 2 * i, 3, "%02x",
              ((const unsigned char *)id)[i]);
}

/* Return true if DATA contains the metadata header of an instrumented unit.
   It is in an allocated section, so it survives stripping.  */
static bool
has_counter_metadata_p (const Elf_Data *data)
{
  /* Built at run time, so that this executable does not contain it.  */
  char *signature = sp_format ("\"format\":\"%s\"", "staticprof-counters");
  bool found
      = memmem (data->d_buf, data->d_size, signature, strlen (signature));

  free (signature);
  return found;
}

/* Return true if the STT_FILE symbol NAME is a compiled source, and not an
   assembly file, an object or GCC's start file.  */
static bool
compiled_file_p (const char *name)
{
  return strchr (name, '.')
         && fnmatch ("@(*.[sSo]|*.oS|*.asm|crtstuff.c)", name, FNM_EXTMATCH);
}

/* Return true if the symbol NAME corresponds to a function in the sources.
   Startup code, thunks, vector clones and split-off parts do not.  */
static bool
source_function_p (const char *name)
{
  return strcmp (name, "_start") != 0
         && strcmp (name, "_dl_relocate_static_pie") != 0
         && strncmp (name, "_ZT", 3) != 0 && strncmp (name, "_ZGV", 4) != 0
         && !strstr (name, ".cold") && !strstr (name, ".part.");
}

int
sp_compare_symbol_keys (const void *first, const void *second)
{
  return SP_COMPARE (*(const uint64_t *)first, *(const uint64_t *)second);
}

static int
compare_addresses (const void *first, const void *second)
{
  const struct sp_function_symbol *a = first, *b = second;

  return a->address_hash != b->address_hash
             ? SP_COMPARE (a->address_hash, b->address_hash)
             : SP_COMPARE (a->key, b->key);
}

/* Set IS_ALIAS in all but one of BINARY's functions at each address.  */
static void
mark_aliases (struct sp_binary *binary)
{
  struct sp_function_symbol *functions = binary->functions;

  if (!functions)
    return;
  qsort (functions, binary->n_functions, sizeof *functions, compare_addresses);
  for (int i = 1; i < binary->n_functions; i++)
    functions[i].is_alias
        = functions[i].address_hash == functions[i - 1].address_hash;
}

/* Add to BINARY the symbol table SECTION of ELF.  A unit's local symbols
   follow its STT_FILE symbol.  GNU ld puts the public symbols that it has
   localized after an STT_FILE symbol with an empty name.  */
static void
read_symbols (struct sp_binary *binary, Elf *elf, Elf_Scn *section)
{
  Elf_Data *data = elf_getdata (section, nullptr);
  const char *file_name = "";
  GElf_Shdr header;
  GElf_Sym symbol;

  if (!data || !gelf_getshdr (section, &header))
    return;
  for (int i = 0; gelf_getsym (data, i, &symbol); i++)
    {
      const char *name = elf_strptr (elf, header.sh_link, symbol.st_name);
      int type = GELF_ST_TYPE (symbol.st_info);

      if (name && type == STT_FILE)
        {
          file_name = name;
          if (compiled_file_p (file_name))
            *SP_APPEND (binary->files, binary->n_files)
                = (struct sp_file_symbol){ .name = sp_copy_string (file_name),
                                           .hash
                                           = sp_hash_file_name (file_name) };
        }
      else if (name && (type == STT_OBJECT || type == STT_TLS)
               && symbol.st_shndx != SHN_UNDEF)
        *SP_APPEND (binary->variable_keys, binary->n_variables)
            = sp_hash_string (symbol.st_size, name);
      else if (name && type == STT_FUNC && symbol.st_size > 0
               && symbol.st_shndx != SHN_UNDEF && source_function_p (name))
        *SP_APPEND (binary->functions,
                    binary->n_functions) = (struct sp_function_symbol){
          .name = sp_copy_string (name),
          .is_strong = GELF_ST_BIND (symbol.st_info) == STB_GLOBAL,
          .key = sp_hash_string (symbol.st_size, name),
          .address_hash = sp_hash_combine (symbol.st_value, symbol.st_shndx),
          .file_hash = sp_hash_file_name (file_name),
          .is_public
          = GELF_ST_BIND (symbol.st_info) != STB_LOCAL || !*file_name
        };
    }
  mark_aliases (binary);
}

/* Add to BINARY the SECTION with HEADER and NAME.  Return false if its data is
   unreadable.  */
static bool
read_section (struct sp_binary *binary, Elf_Scn *section,
              const GElf_Shdr *header, const char *name)
{
  if ((header->sh_flags & SHF_EXECINSTR) && header->sh_size > 0)
    {
      binary->has_code = true;
      binary->is_debug_file = header->sh_type == SHT_NOBITS;
      return true;
    }

  if (fnmatch (".gnu.lto_.symtab*", name, 0) == 0)
    binary->has_code = binary->has_lto_bytecode = true;
  if (header->sh_size == 0
      || (header->sh_type != SHT_PROGBITS && header->sh_type != SHT_NOTE))
    return true;

  Elf_Data *data = elf_getdata (section, nullptr);
  if (!data)
    return false;
  if (strcmp (name, ".comment") == 0)
    read_comments (binary, data);
  else if (header->sh_flags & SHF_ALLOC)
    binary->has_counters |= has_counter_metadata_p (data);
  return true;
}

bool
sp_read_binary (struct sp_binary *binary, Elf *elf)
{
  Elf_Scn *symbol_table = nullptr;
  size_t name_section, n_sections;

  if (elf_getshdrstrndx (elf, &name_section) != 0
      || elf_getshdrnum (elf, &n_sections) != 0 || n_sections == 0)
    return false;
  for (Elf_Scn *section = nullptr; (section = elf_nextscn (elf, section));)
    {
      GElf_Shdr header;
      const char *name = gelf_getshdr (section, &header)
                             ? elf_strptr (elf, name_section, header.sh_name)
                             : nullptr;

      if (!name || !read_section (binary, section, &header, name))
        return false;
      binary->has_symtab |= header.sh_type == SHT_SYMTAB;
      if (header.sh_type == SHT_SYMTAB
          || (header.sh_type == SHT_DYNSYM && !symbol_table))
        symbol_table = section;
    }
  if (symbol_table)
    read_symbols (binary, elf, symbol_table);
  read_build_id (binary, elf);
  binary->debug_link
      = sp_copy_string (dwelf_elf_gnu_debuglink (elf, &binary->debug_crc));
  return true;
}

/* Rank the information in BINARY.  Build notes matter more than symbols.  */
static int
rank_completeness (const struct sp_binary *binary)
{
  return 2 * binary->has_comments + binary->has_symtab;
}

void
sp_merge_binaries (struct sp_binary *binary, struct sp_binary *other)
{
  if (rank_completeness (other) > rank_completeness (binary))
    {
      struct sp_binary original = *binary;

      *binary = *other;
      binary->name = original.name;
      binary->is_debug_file = original.is_debug_file;
      binary->has_counters = original.has_counters;
      original.name = other->name;
      *other = original;
    }
  sp_binary_free (other);
}

void
sp_binary_free (struct sp_binary *binary)
{
  for (int i = 0; i < binary->n_notes; i++)
    free (binary->notes[i].names);
  for (int i = 0; i < binary->n_functions; i++)
    free (binary->functions[i].name);
  for (int i = 0; i < binary->n_files; i++)
    free (binary->files[i].name);
  free (binary->name);
  free (binary->build_id);
  free (binary->notes);
  free (binary->functions);
  free (binary->files);
  free (binary->variable_keys);
  free (binary->debug_link);
  *binary = (struct sp_binary){};
}
