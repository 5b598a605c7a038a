/* Read the symbol table and the dynamic relocations of a linked image with
   libelf.  Local symbols are attributed to their unit through the marker
   symbol that the plugin emits under `units='.  */

#include "tune/replay/image.h"

#include "optimize/tuning/tuning-file.h"
#include "support/memory.h"
#include "tune/replay/machine.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Elf *
sp_open_elf (const char *path, struct sp_error *error)
{
  int descriptor = open (path, O_RDONLY | O_CLOEXEC);
  GElf_Ehdr header;

  if (descriptor < 0)
    {
      sp_set_error (error, "cannot read %s: %m", path);
      return nullptr;
    }
  elf_version (EV_CURRENT);

  Elf *elf = elf_begin (descriptor, ELF_C_READ_MMAP, nullptr);
  bool ok = elf && elf_cntl (elf, ELF_C_FDREAD) == 0
            && gelf_getehdr (elf, &header) && header.e_machine == EM_X86_64
            && gelf_getclass (elf) == ELFCLASS64;

  close (descriptor);
  if (ok)
    return elf;
  elf_end (elf);
  sp_set_error (error, "%s is not an x86-64 ELF file", path);
  return nullptr;
}

/* Set IMAGE's TLS size from the program headers of ELF, and return the
   link-time address of file offset 0.  */
static uint64_t
read_segments (struct sp_image *image, Elf *elf)
{
  uint64_t base = 0;
  GElf_Phdr segment;

  for (int i = 0; gelf_getphdr (elf, i, &segment); i++)
    if (segment.p_type == PT_LOAD && segment.p_offset == 0)
      base = segment.p_vaddr;
    else if (segment.p_type == PT_TLS && segment.p_align > 0)
      image->tls_size
          = (segment.p_memsz + segment.p_align - 1) & -segment.p_align;
  return base;
}

static struct sp_image_symbol *
add_symbol (struct sp_image *image, const char *name, uint64_t address)
{
  struct sp_image_symbol *symbol
      = SP_APPEND (image->symbols, image->n_symbols);

  /* Strip the symbol version.  */
  symbol->name = sp_check_allocation (strndup (name, strcspn (name, "@")));
  symbol->address = address;
  return symbol;
}

/* Make IMAGE's symbols from index FIRST on local to UNIT, which is 0 if it is
   unknown.  HAS_FILE_NAME is true if they follow a named STT_FILE symbol.  */
static void
assign_symbols_to_unit (struct sp_image *image, int first, uint64_t unit,
                        bool has_file_name)
{
  for (int i = first; i < image->n_symbols; i++)
    {
      image->symbols[i].unit = unit;
      image->symbols[i].foreign = has_file_name && !unit;
    }
  if (unit)
    *SP_APPEND (image->units, image->n_units) = unit;
}

/* Add to IMAGE the defined symbols in the symbol table SECTION of ELF, which
   has HEADER, relative to BASE.  The local symbols of each unit follow its
   STT_FILE symbol.  Hidden symbols, which the linker has made local, follow
   one with an empty name, or none.  */
static void
read_symbols (struct sp_image *image, Elf *elf, Elf_Scn *section,
              const GElf_Shdr *header, uint64_t base)
{
  Elf_Data *data = elf_getdata (section, nullptr);
  int first = image->n_symbols;
  uint64_t unit = 0;
  bool has_file_name = false;
  GElf_Sym entry;

  for (int i = 0; gelf_getsym (data, i, &entry); i++)
    {
      const char *name = elf_strptr (elf, header->sh_link, entry.st_name);
      int type = GELF_ST_TYPE (entry.st_info);

      if (!name)
        continue;
      if (type == STT_FILE || i == (int)header->sh_info)
        {
          assign_symbols_to_unit (image, first, unit, has_file_name);
          first = image->n_symbols;
          unit = 0;
          has_file_name = type == STT_FILE && *name;
        }
      if (strncmp (name, SP_UNIT_PREFIX, strlen (SP_UNIT_PREFIX)) == 0)
        unit = strtoull (name + strlen (SP_UNIT_PREFIX), nullptr, 16);
      else if (*name && type != STT_FILE && entry.st_shndx != SHN_UNDEF)
        {
          struct sp_image_symbol *symbol = add_symbol (
              image, name, entry.st_value - (type == STT_TLS ? 0 : base));

          symbol->size = entry.st_size;
          symbol->type = type;
        }
    }
}

/* Add to IMAGE a symbol for each GOT entry in the relocation SECTION of ELF,
   which has HEADER, relative to BASE.  */
static void
read_got_slots (struct sp_image *image, Elf *elf, Elf_Scn *section,
                const GElf_Shdr *header, uint64_t base)
{
  Elf_Scn *table = elf_getscn (elf, header->sh_link);
  Elf_Data *data = elf_getdata (section, nullptr),
           *symbols = elf_getdata (table, nullptr);
  GElf_Shdr table_header;
  GElf_Rela entry;
  GElf_Sym symbol;

  for (int i = 0; gelf_getrela (data, i, &entry); i++)
    if ((GELF_R_TYPE (entry.r_info) == R_X86_64_JUMP_SLOT
         || GELF_R_TYPE (entry.r_info) == R_X86_64_GLOB_DAT)
        && gelf_getshdr (table, &table_header)
        && gelf_getsym (symbols, GELF_R_SYM (entry.r_info), &symbol))
      {
        const char *name
            = elf_strptr (elf, table_header.sh_link, symbol.st_name);

        if (name)
          add_symbol (image, name, entry.r_offset - base)->got_slot = true;
      }
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (((const struct sp_image_symbol *)a)->name,
                 ((const struct sp_image_symbol *)b)->name);
}

static int
compare_addresses (const void *a, const void *b)
{
  return SP_COMPARE ((*(const struct sp_image_symbol *const *)a)->address,
                     (*(const struct sp_image_symbol *const *)b)->address);
}

static void
sort_symbols (struct sp_image *image)
{
  const size_t size = sizeof (const struct sp_image_symbol *);

  if (image->n_symbols > 0)
    qsort (image->symbols, image->n_symbols, sizeof *image->symbols,
           compare_names);
  image->functions = sp_allocate_array (image->n_symbols, size);
  for (int i = 0; i < image->n_symbols; i++)
    if (image->symbols[i].type == STT_FUNC && image->symbols[i].size > 0)
      image->functions[image->n_functions++] = &image->symbols[i];
  qsort (image->functions, image->n_functions, size, compare_addresses);
}

struct sp_image *
sp_read_image (const char *path, const char *file, struct sp_error *error)
{
  Elf *elf = sp_open_elf (path, error);
  GElf_Shdr header;

  if (!elf)
    return nullptr;

  struct sp_image *image = SP_NEW (struct sp_image, 1);
  uint64_t base = read_segments (image, elf);

  image->file = sp_copy_string (file);
  for (Elf_Scn *section = nullptr; (section = elf_nextscn (elf, section))
                                   && gelf_getshdr (section, &header);)
    if (header.sh_type == SHT_SYMTAB)
      read_symbols (image, elf, section, &header, base);
    else if (header.sh_type == SHT_RELA)
      read_got_slots (image, elf, section, &header, base);
  elf_end (elf);
  sort_symbols (image);
  return image;
}

const struct sp_image_symbol *
sp_find_image_symbol (const struct sp_image *image, const char *name,
                      uint64_t unit, bool got_slot)
{
  const struct sp_image_symbol key = { .name = (char *)name };
  const struct sp_image_symbol *end = image->symbols + image->n_symbols;
  const struct sp_image_symbol *symbol = bsearch (
      &key, image->symbols, image->n_symbols, sizeof key, compare_names);
  const struct sp_image_symbol *hidden = nullptr;
  int n_same_name = 0;

  while (symbol && symbol > image->symbols
         && compare_names (symbol - 1, &key) == 0)
    symbol--;
  for (; symbol && symbol < end && compare_names (symbol, &key) == 0; symbol++)
    if (symbol->got_slot == got_slot && symbol->unit == unit
        && !symbol->foreign)
      return symbol;
    else if (symbol->got_slot == got_slot)
      {
        hidden = symbol;
        n_same_name++;
      }

  /* Some linkers list a hidden symbol among the local symbols of a unit.  */
  return !unit && n_same_name == 1 ? hidden : nullptr;
}

int
sp_find_function_by_address (const struct sp_image *image, uint64_t address)
{
  const struct sp_image_symbol **functions = image->functions;
  int last = -1;

  for (int low = 0, high = image->n_functions; low < high;)
    if (functions[(low + high) / 2]->address <= address)
      low = (last = (low + high) / 2) + 1;
    else
      high = (low + high) / 2;
  if (last < 0 || address >= functions[last]->address + functions[last]->size)
    return -1;
  while (last > 0 && functions[last - 1]->address == functions[last]->address)
    last--;
  return last;
}
