/* A minimal in-memory linker for x86-64.  Each image gets a new mapping for
   the replacement code, within range of 32-bit displacements.  Replacements
   call each other directly.  All other code reaches them through a jump that
   overwrites the original's entry, so that a function keeps its address.  */

#include "tune/replay/linker.h"

#include "support/hash.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>

enum
{
  CODE_MAPPING_SIZE = 2 << 20,
  MIN_MAPPING_ADDRESS = 1 << 16,
  MAX_PADDING = 1024,
  JMP_REL32_OPCODE = 0xe9,
  JMP_REL32_SIZE = 5
};

/* A section of a replacement, and the address that is assigned to it.  */
struct placement
{
  const struct sp_replacement *replacement;
  const struct sp_object_section *section;
  uint64_t address;
};

/* The state of the link for one image.  */
struct linker
{
  uint64_t base;        /* The image's load address.  */
  struct sp_patch code; /* The contents of the new mapping.  */
  struct placement *placements;
  int n_placements;
};

/* Return true if CODE_MAPPING_SIZE bytes at START overlap neither CAPTURE's
   mappings nor PATCHES.  */
static bool
range_unmapped_p (const struct sp_capture *capture,
                  const struct sp_patches *patches, uint64_t start)
{
  for (int i = 0; i < capture->map.n_mappings; i++)
    if (capture->map.mappings[i].start < start + CODE_MAPPING_SIZE
        && capture->map.mappings[i].end > start)
      return false;
  for (int i = 0; i < patches->n_patches; i++)
    if (patches->patches[i].address < start + CODE_MAPPING_SIZE
        && patches->patches[i].address + CODE_MAPPING_SIZE > start)
      return false;
  return true;
}

/* Append SIZE BYTES with ALIGNMENT to LINKER's code, and return their address.
   If BYTES is null, they are zero.  On overflow only the size grows, for the
   caller to detect.  */
static uint64_t
add_bytes (struct linker *linker, const void *bytes, size_t size,
           size_t alignment)
{
  size_t offset = (linker->code.size + alignment - 1) & -alignment;

  linker->code.size = offset + size;
  if (bytes && linker->code.size <= CODE_MAPPING_SIZE)
    memcpy (linker->code.bytes + offset, bytes, size);
  return linker->code.address + offset;
}

/* Append the sections that REPLACEMENT requires to LINKER's code, with random
   padding from SEED before each function.  */
static void
place_sections (struct linker *linker,
                const struct sp_replacement *replacement, uint64_t seed)
{
  int *required
      = sp_find_required_sections (replacement->object, replacement->function);

  for (const int *i = required; *i >= 0; i++)
    {
      const struct sp_object_section *section
          = &replacement->object->sections[*i];

      if (section->executable)
        linker->code.size
            += sp_hash_combine (seed, linker->n_placements) % MAX_PADDING;

      uint64_t address = add_bytes (linker, section->bytes, section->size,
                                    section->alignment);
      *SP_APPEND (linker->placements, linker->n_placements)
          = (struct placement){ replacement, section, address };
    }
  free (required);
}

static bool
replaces_original_p (const struct placement *placement)
{
  return sp_section_replaces_p (placement->section,
                                placement->replacement->function);
}

/* Add an indirect jump through GOT_SLOT to LINKER's code, and return its
   address.  */
static uint64_t
add_plt_stub (struct linker *linker, uint64_t got_slot)
{
  const unsigned char jump[] = { 0xff, 0x25 };
  uint64_t stub = add_bytes (linker, jump, sizeof jump, SP_WORD_SIZE);
  int32_t displacement
      = (int32_t)(got_slot - (stub + sizeof jump + sizeof displacement));

  add_bytes (linker, &displacement, sizeof displacement, 1);
  return stub;
}

static uint64_t
add_got_slot (struct linker *linker, uint64_t value)
{
  return add_bytes (linker, &value, sizeof value, sizeof value);
}

/* Return the final value of the symbol of RELOCATION, which is in the section
   FROM.  A branch to a function that is replaced goes directly to the
   replacement.  */
static uint64_t
resolve_symbol (const struct linker *linker, const struct placement *from,
                const struct sp_relocation *relocation)
{
  uint64_t entry = relocation->value + relocation->addend + sizeof (int32_t);

  if (relocation->target == SP_RELOC_TO_CONSTANT)
    return relocation->value;
  for (int i = 0; i < linker->n_placements; i++)
    {
      const struct placement *to = &linker->placements[i];

      if (relocation->target == SP_RELOC_TO_SECTION
          && to->replacement == from->replacement
          && to->section
                 == &from->replacement->object->sections[relocation->section])
        return to->address + relocation->value;
      if (relocation->target == SP_RELOC_TO_ORIGINAL && relocation->branch
          && to->section->original && to->section->original->address == entry
          && replaces_original_p (to))
        return to->address + to->section->symbol_offset
               + (relocation->value - entry);
    }
  return linker->base + relocation->value;
}

/* Set *VALUE to the result of RELOCATION at ADDRESS, without its addend, for
   the symbol value SYMBOL.  Return false if its type is not supported.  */
static bool
compute_relocation (struct linker *linker,
                    const struct sp_relocation *relocation, uint64_t address,
                    uint64_t symbol, uint64_t *value)
{
  bool got_slot = relocation->target == SP_RELOC_TO_GOT_SLOT;

  switch (relocation->type)
    {
    case R_X86_64_GOTPCREL:
    case R_X86_64_GOTPCRELX:
    case R_X86_64_REX_GOTPCRELX:
    case R_X86_64_GOTTPOFF:
      *value = (got_slot ? symbol : add_got_slot (linker, symbol)) - address;
      return true;
    case R_X86_64_PC32:
    case R_X86_64_PLT32:
      if (relocation->target == SP_RELOC_TO_CONSTANT)
        *value
            = add_plt_stub (linker, add_got_slot (linker, symbol)) - address;
      else
        *value = (got_slot ? add_plt_stub (linker, symbol) : symbol) - address;
      return true;
    case R_X86_64_64:
    case R_X86_64_32:
    case R_X86_64_32S:
    case R_X86_64_TPOFF32:
      *value = got_slot ? add_plt_stub (linker, symbol) : symbol;
      return true;
    default:
      return false;
    }
}

static bool
apply_relocations (struct linker *linker, const struct placement *placement,
                   struct sp_error *error)
{
  for (int r = 0; r < placement->section->n_relocations; r++)
    {
      const struct sp_relocation *relocation
          = &placement->section->relocations[r];
      uint64_t address = placement->address + relocation->offset, value;
      size_t size
          = relocation->type == R_X86_64_64 ? sizeof value : sizeof (int32_t);

      if (relocation->target == SP_RELOC_UNRESOLVED)
        return sp_set_error (
            error, "it refers to %s, which the program does not define",
            relocation->name);
      if (!compute_relocation (linker, relocation, address,
                               resolve_symbol (linker, placement, relocation),
                               &value))
        return sp_set_error (error,
                             "it has an unsupported relocation of type %d",
                             relocation->type);
      value += relocation->addend;
      if (linker->code.size > CODE_MAPPING_SIZE
          || (size < sizeof value && (int64_t)value != (int32_t)value))
        return sp_set_error (error,
                             "its code cannot be mapped near the program's");
      memcpy (linker->code.bytes + (address - linker->code.address), &value,
              size);
    }
  return true;
}

/* Add to PATCHES a jump instruction at the address FROM to the address TO.  */
static void
add_jump (struct sp_patches *patches, uint64_t from, uint64_t to)
{
  unsigned char *bytes = SP_NEW (unsigned char, JMP_REL32_SIZE);
  int32_t displacement = (int32_t)(to - (from + JMP_REL32_SIZE));

  bytes[0] = JMP_REL32_OPCODE;
  memcpy (bytes + 1, &displacement, sizeof displacement);
  *SP_APPEND (patches->patches, patches->n_patches)
      = (struct sp_patch){ from, bytes, JMP_REL32_SIZE, false };
}

/* Like sp_link_replacements, but only for the REPLACEMENTS that are in the
   same image as the first.  */
static bool
link_image (struct sp_patches *patches, const struct sp_capture *capture,
            const struct sp_replacement *replacements, int n_replacements,
            uint64_t seed, struct sp_error *error)
{
  const struct sp_image *image = replacements[0].object->image;
  struct linker linker
      = { .base = sp_find_load_address (&capture->map, image->file),
          .code.new_mapping = true };
  bool ok = true;

  /* The captured process may not have loaded this image.  */
  if (linker.base == 0)
    return true;
  for (linker.code.address = linker.base - CODE_MAPPING_SIZE;
       !range_unmapped_p (capture, patches, linker.code.address);)
    linker.code.address -= CODE_MAPPING_SIZE;
  linker.code.bytes = SP_NEW (unsigned char, CODE_MAPPING_SIZE);
  for (int i = 0; i < n_replacements; i++)
    if (replacements[i].object->image == image)
      place_sections (&linker, &replacements[i], seed);
  if (linker.code.size > CODE_MAPPING_SIZE
      || (int64_t)linker.code.address < MIN_MAPPING_ADDRESS)
    ok = sp_set_error (error, "its code cannot be mapped near the program's");
  for (int i = 0; ok && i < linker.n_placements; i++)
    {
      const struct placement *placement = &linker.placements[i];

      ok = apply_relocations (&linker, placement, error);
      if (replaces_original_p (placement))
        add_jump (patches, linker.base + placement->section->original->address,
                  placement->address + placement->section->symbol_offset);
    }
  *SP_APPEND (patches->patches, patches->n_patches) = linker.code;
  free (linker.placements);
  return ok;
}

bool
sp_link_replacements (struct sp_patches *patches,
                      const struct sp_capture *capture,
                      const struct sp_replacement *replacements,
                      int n_replacements, uint64_t seed,
                      struct sp_error *error)
{
  for (int i = 0; i < n_replacements; i++)
    {
      int first = 0;

      while (replacements[first].object->image
             != replacements[i].object->image)
        first++;
      if (first == i
          && !link_image (patches, capture, replacements + i,
                          n_replacements - i, seed, error))
        return false;
    }
  return true;
}

void
sp_patches_free (struct sp_patches *patches)
{
  for (int i = 0; i < patches->n_patches; i++)
    free (patches->patches[i].bytes);
  free (patches->patches);
  *patches = (struct sp_patches){};
}
