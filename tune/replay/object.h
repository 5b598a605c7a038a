/* The object file of a recompiled unit, with its symbols bound to the image
   that the unit was linked into.  It must have a section for each function and
   variable.  */

#ifndef SP_TUNE_REPLAY_OBJECT_H
#define SP_TUNE_REPLAY_OBJECT_H

#include "tune/replay/image.h"

/* What a relocation refers to, which determines the meaning of its value.  */
enum sp_relocation_target
{
  SP_RELOC_TO_SECTION,  /* An offset in one of the object's sections.  */
  SP_RELOC_TO_ORIGINAL, /* An address in the image.  */
  SP_RELOC_TO_GOT_SLOT, /* The address in the image of a pointer to it.  */
  SP_RELOC_TO_CONSTANT, /* An absolute address, or a TLS offset.  */
  SP_RELOC_UNRESOLVED
};

struct sp_relocation
{
  uint64_t offset, value;
  int64_t addend;
  int type; /* An R_X86_64_* value.  */
  enum sp_relocation_target target;
  int section;      /* The index of the section, for SP_RELOC_TO_SECTION.  */
  bool branch;      /* True for the operand of a direct call or jump.  */
  const char *name; /* The symbol's.  */
};

struct sp_object_section
{
  const unsigned char *bytes; /* Null if all are zero.  */
  size_t size, alignment;
  bool executable;

  /* The symbol that the section defines, its offset, and the corresponding
     symbol of the image or null.  */
  const char *name;
  uint64_t symbol_offset;
  const struct sp_image_symbol *original;

  struct sp_relocation *relocations;
  int n_relocations;
};

struct sp_object
{
  Elf *elf;
  const struct sp_image *image;
  struct sp_object_section *sections;
  int n_sections, reference_count;
};

/* Read the object file PATH, which corresponds to the unit with the key UNIT
   in IMAGE.  Its reference count is 0.  Return null on failure.  */
struct sp_object *sp_read_object (const char *path,
                                  const struct sp_image *image, uint64_t unit,
                                  struct sp_error *error);

/* Decrement the reference count of OBJECT, which may be null, and free it if
   no reference remains.  */
void sp_release_object (struct sp_object *object);

/* Return true if SECTION replaces the original code of FUNCTION, or of one of
   its clones.  */
bool sp_section_replaces_p (const struct sp_object_section *section,
                            const char *function);

/* Return a new array, terminated by -1, of the indexes of the sections in
   OBJECT that replace FUNCTION or that those refer to transitively.  */
int *sp_find_required_sections (const struct sp_object *object,
                                const char *function);

/* Return a hash of FUNCTION's code in OBJECT, or 0 if there is none.  */
uint64_t sp_hash_function_code (const struct sp_object *object,
                                const char *function);

#endif
