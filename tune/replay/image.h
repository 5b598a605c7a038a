/* The symbol table of a linked executable or shared library.  Addresses are
   relative to the load address, where offset 0 of the file is mapped.  */

#ifndef SP_TUNE_REPLAY_IMAGE_H
#define SP_TUNE_REPLAY_IMAGE_H

#include "support/error.h"

#include <gelf.h>
#include <stdint.h>

struct sp_image_symbol
{
  char *name;
  uint64_t address, size;
  int type;      /* An STT_* value.  */
  uint64_t unit; /* The key of the unit that it is local to, or 0.  */
  bool got_slot; /* True if ADDRESS is that of the symbol's GOT entry.  */
  bool foreign;  /* True if it is local to a unit without a description.  */
};

struct sp_image
{
  char *file;
  struct sp_image_symbol *symbols;          /* Sorted by name.  */
  const struct sp_image_symbol **functions; /* Sorted by address.  */
  uint64_t *units; /* The keys of its described units, in link order.  */
  int n_symbols, n_functions, n_units;
  uint64_t tls_size; /* The aligned size of its TLS segment.  */
};

/* Open PATH, which must be an ELF file for x86-64.  Return null on failure. */
Elf *sp_open_elf (const char *path, struct sp_error *error);

/* Read the image in the file PATH, which memory maps refer to as FILE.  Return
   null on failure.  */
struct sp_image *sp_read_image (const char *path, const char *file,
                                struct sp_error *error);

/* Return the symbol NAME of IMAGE that is local to UNIT, or the global one if
   UNIT is 0.  If GOT_SLOT, return its GOT entry instead.  Return null if there
   is none.  */
const struct sp_image_symbol *
sp_find_image_symbol (const struct sp_image *image, const char *name,
                      uint64_t unit, bool got_slot);

/* Return the index of the first of IMAGE's functions that contains ADDRESS, or
   -1.  Its aliases have the following indexes.  */
int sp_find_function_by_address (const struct sp_image *image,
                                 uint64_t address);

#endif
