/* The captured memory holds the addresses of the original's functions and
   variables, so a candidate must use those too.  Only its code and the
   constants that the compiler made up are its own.  */

#include "tune/replay/object.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

struct reader
{
  struct sp_object *object;
  uint64_t unit;
  Elf_Data *symbols;
  size_t names;
};

static const char *
name_of (const struct reader *reader, const GElf_Sym *symbol)
{
  const char *name
      = elf_strptr (reader->object->elf, reader->names, symbol->st_name);

  return name ? name : "";
}

static struct sp_section *
section_of (const struct reader *reader, const GElf_Sym *symbol)
{
  return symbol->st_shndx != SHN_UNDEF
                 && symbol->st_shndx < reader->object->n_sections
             ? &reader->object->sections[symbol->st_shndx]
             : nullptr;
}

static void
read_sections (struct reader *reader)
{
  struct sp_object *object = reader->object;
  GElf_Shdr header;

  for (int i = 1; i < object->n_sections; i++)
    {
      Elf_Scn *section = elf_getscn (object->elf, i);
      Elf_Data *data = elf_getdata (section, nullptr);

      if (!data || !gelf_getshdr (section, &header))
        continue;
      object->sections[i]
          = (struct sp_section){ .bytes = data->d_buf,
                                 .size = header.sh_size,
                                 .alignment = SP_MAX (header.sh_addralign, 1),
                                 .code = header.sh_flags & SHF_EXECINSTR };
      if (header.sh_type == SHT_SYMTAB)
        {
          reader->symbols = data;
          reader->names = header.sh_link;
        }
    }
}

/* Whether the compiler made up NAME, which means nothing in another compile.
 */
static bool
made_up_p (const char *name)
{
  return strstr (name, ".cold")
         || strncmp (name, "CSWTCH.", strlen ("CSWTCH.")) == 0
         || strncmp (name, "C.", strlen ("C.")) == 0;
}

static void
find_originals (const struct reader *reader)
{
  GElf_Sym symbol;

  for (int i = 0; gelf_getsym (reader->symbols, i, &symbol); i++)
    {
      struct sp_section *section = section_of (reader, &symbol);
      const char *name = name_of (reader, &symbol);
      bool local = GELF_ST_BIND (symbol.st_info) == STB_LOCAL;

      if (!section || symbol.st_size == 0 || made_up_p (name)
          || section->original)
        continue;
      section->name = name;
      section->entry = symbol.st_value;
      section->original = sp_find_symbol (reader->object->image, name,
                                          local ? reader->unit : 0, false);
    }
}

/* A candidate may call these where the original did not.  They have no state,
   so our own will do.  */
static uint64_t
find_stand_in (const char *name)
{
#define STAND_IN(function)                                                    \
  {                                                                           \
    #function, (void (*) (void))function                                      \
  }
  static const struct
  {
    const char *name;
    void (*function) (void);
  } stand_ins[] = { STAND_IN (memchr),  STAND_IN (memcmp), STAND_IN (memcpy),
                    STAND_IN (memmove), STAND_IN (memset), STAND_IN (strchr),
                    STAND_IN (strcmp),  STAND_IN (strcpy), STAND_IN (strlen),
                    STAND_IN (strncmp), STAND_IN (strrchr) };

  for (int i = 0; i < SP_LENGTH (stand_ins); i++)
    if (strcmp (name, stand_ins[i].name) == 0)
      return (uint64_t)stand_ins[i].function;
  return 0;
}

static void
refer_to (struct sp_reference *reference, const struct sp_image *image,
          const struct sp_image_symbol *original, uint64_t offset)
{
  bool threads = original->type == STT_TLS;

  reference->referent = threads          ? SP_TO_NUMBER
                        : original->slot ? SP_TO_SLOT
                                         : SP_TO_ORIGINAL;
  reference->value
      = original->address + offset - (threads ? image->thread_bytes : 0);
}

static void
bind_undefined (const struct reader *reader, struct sp_reference *reference)
{
  const struct sp_image *image = reader->object->image;
  const struct sp_image_symbol *original
      = sp_find_symbol (image, reference->name, reader->unit, false);

  if (!original)
    original = sp_find_symbol (image, reference->name, 0, false);
  if (!original || original->type == STT_GNU_IFUNC)
    original = sp_find_symbol (image, reference->name, 0, true);
  if (original)
    refer_to (reference, image, original, 0);
  else if ((reference->value = find_stand_in (reference->name)))
    reference->referent = SP_TO_NUMBER;
}

static bool
indirect_p (int type)
{
  return type == R_X86_64_GOTPCREL || type == R_X86_64_GOTPCRELX
         || type == R_X86_64_REX_GOTPCRELX;
}

static bool
relative_p (int type)
{
  return type == R_X86_64_PC32 || type == R_X86_64_PLT32 || indirect_p (type);
}

/* Whether REFERENCE, in FROM, is the target of a call or a jump.  */
static bool
branch_p (const struct sp_section *from, const struct sp_reference *reference)
{
  const unsigned char *end = from->bytes + reference->offset;

  return from->code && relative_p (reference->type) && reference->offset >= 1
         && (end[-1] == 0xe8 || end[-1] == 0xe9
             || (reference->offset >= 2 && end[-2] == 0x0f
                 && end[-1] >> 4 == 8));
}

/* Whether REFERENCE, in FROM, means the function in TO, not one of its
   labels.  */
static bool
to_entry_p (const struct sp_section *from,
            const struct sp_reference *reference, const struct sp_section *to)
{
  bool relative = relative_p (reference->type);

  return (from->code || !relative)
         && reference->value + reference->addend
                    + (relative ? sizeof (int32_t) : 0)
                == to->entry;
}

static void
read_references (const struct reader *reader, Elf_Data *data,
                 struct sp_section *from)
{
  GElf_Rela entry;
  GElf_Sym symbol;

  for (int i = 0;
       gelf_getrela (data, i, &entry)
       && gelf_getsym (reader->symbols, GELF_R_SYM (entry.r_info), &symbol);
       i++)
    {
      const struct sp_section *to = section_of (reader, &symbol);
      struct sp_reference *reference
          = SP_APPEND (from->references, from->n_references);

      *reference = (struct sp_reference){ .offset = entry.r_offset,
                                          .value = to ? symbol.st_value : 0,
                                          .addend = entry.r_addend,
                                          .type = GELF_R_TYPE (entry.r_info),
                                          .referent
                                          = to ? SP_TO_SECTION : SP_TO_NOTHING,
                                          .section = symbol.st_shndx,
                                          .name = name_of (reader, &symbol) };
      reference->branch = branch_p (from, reference);

      /* The original's table of labels leads into the original's code.  */
      if (to && to->code && !from->code && !to_entry_p (from, reference, to))
        from->original = nullptr;
    }
}

static void
bind (const struct reader *reader, const struct sp_section *from,
      struct sp_reference *reference)
{
  const struct sp_image *image = reader->object->image;
  const struct sp_image_symbol *slot
      = indirect_p (reference->type)
            ? sp_find_symbol (image, reference->name, 0, true)
            : nullptr;

  /* Another module may have taken over a library's variable.  */
  if (slot)
    refer_to (reference, image, slot, 0);
  else if (reference->referent == SP_TO_NOTHING)
    bind_undefined (reader, reference);
  else
    {
      const struct sp_section *to
          = &reader->object->sections[reference->section];

      if (to->original && (!to->code || to_entry_p (from, reference, to)))
        refer_to (reference, image, to->original,
                  reference->value - to->entry);
    }
}

struct sp_object *
sp_read_object (const char *path, const struct sp_image *image, uint64_t unit,
                struct sp_error *error)
{
  Elf *elf = sp_open_elf (path, error);
  size_t n_sections = 0;
  GElf_Shdr header;

  if (!elf)
    return nullptr;
  elf_getshdrnum (elf, &n_sections);

  struct sp_object *object = SP_NEW (struct sp_object, 1);
  struct reader reader = { .object = object, .unit = unit };

  *object
      = (struct sp_object){ elf, image, SP_NEW (struct sp_section, n_sections),
                            (int)n_sections, 0 };
  read_sections (&reader);
  find_originals (&reader);
  for (Elf_Scn *section = nullptr; (section = elf_nextscn (elf, section))
                                   && gelf_getshdr (section, &header);)
    if (header.sh_type == SHT_RELA && header.sh_info < n_sections)
      read_references (&reader, elf_getdata (section, nullptr),
                       &object->sections[header.sh_info]);
  for (size_t i = 0; i < n_sections; i++)
    for (int r = 0; r < object->sections[i].n_references; r++)
      bind (&reader, &object->sections[i], &object->sections[i].references[r]);
  return object;
}

void
sp_release_object (struct sp_object *object)
{
  if (!object || --object->n_users > 0)
    return;
  for (int i = 0; i < object->n_sections; i++)
    free (object->sections[i].references);
  free (object->sections);
  elf_end (object->elf);
  free (object);
}

bool
sp_replaces_p (const struct sp_section *section, const char *function)
{
  return section->code && section->original
         && sp_comes_from_p (section->name, function);
}

int *
sp_needed_sections (const struct sp_object *object, const char *function)
{
  int *list = SP_NEW (int, object->n_sections + 1), n = 0;
  bool *listed = SP_NEW (bool, object->n_sections);

  for (int i = 0; i < object->n_sections; i++)
    if (sp_replaces_p (&object->sections[i], function))
      listed[list[n++] = i] = true;
  for (int i = 0; i < n; i++)
    {
      const struct sp_section *section = &object->sections[list[i]];

      for (int r = 0; r < section->n_references; r++)
        if (section->references[r].referent == SP_TO_SECTION
            && !listed[section->references[r].section])
          listed[list[n++] = section->references[r].section] = true;
    }
  list[n] = -1;
  free (listed);
  return list;
}

uint64_t
sp_hash_code (const struct sp_object *object, const char *function)
{
  int *needed = sp_needed_sections (object, function);
  uint64_t hash = 0;

  for (const int *i = needed; *i >= 0; i++)
    {
      const struct sp_section *section = &object->sections[*i];

      if (section->code)
        hash = sp_hash_bytes (sp_hash_combine (hash, section->alignment),
                              section->bytes, section->size);
    }
  free (needed);
  return hash;
}
