/* Comparison of function identities, approximate matching of unit names, and
   location-independent source paths.  */

#include "ir/identity.h"

#include "support/hash.h"
#include "support/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

int
sp_identity_compare (const struct sp_identity *a, const struct sp_identity *b)
{
  int order = strcmp (a->name, b->name);

  if (order == 0)
    order = strcmp (a->unit, b->unit);
  if (order == 0)
    order = SP_COMPARE (a->cfg, b->cfg);
  return order ? order : SP_COMPARE (a->code, b->code);
}

struct sp_identity
sp_identity_copy (const struct sp_identity *identity)
{
  return (struct sp_identity){ sp_copy_string (identity->name),
                               sp_copy_string (identity->unit), identity->cfg,
                               identity->code, identity->unit_key };
}

void
sp_identity_free (struct sp_identity *identity)
{
  free (identity->name);
  free (identity->unit);
}

/* Return C as a file stores it in a name that is not valid UTF-8, where `?'
   replaces each non-ASCII byte.  */
static int
get_stored_byte (char c)
{
  return isascii (c) ? c : '?';
}

static bool
same_byte_p (char a, char b)
{
  return a == b || a == get_stored_byte (b) || get_stored_byte (a) == b;
}

int
sp_get_unit_similarity (const char *a, const char *b)
{
  size_t i = strlen (a), j = strlen (b);
  int components = 0;

  for (; i > 0 && j > 0 && same_byte_p (a[i - 1], b[j - 1]); i--, j--)
    components += a[i - 1] == '/';
  return components
         + ((i == 0 || a[i - 1] == '/') && (j == 0 || b[j - 1] == '/'));
}

uint64_t
sp_make_unit_key (const char *first_symbol, uint64_t main_hash)
{
  return sp_hash_string (0, first_symbol) << 32
         | (*first_symbol ? 0 : (uint32_t)main_hash) | 1;
}

/* An equal unit key takes precedence over equal directories, and those over an
   equal first symbol.  */
int
sp_rank_unit_match (const struct sp_identity *a, const struct sp_identity *b)
{
  const int equal_key_rank = SP_MAX_UNIT_RANK / 2;
  int similarity = sp_get_unit_similarity (a->unit, b->unit);

  if (similarity == 0)
    return 0;

  int rank = SP_MIN (2 * similarity, equal_key_rank - 2);
  if (a->unit_key == 0 || b->unit_key == 0)
    return rank;
  return rank + (a->unit_key >> 32 == b->unit_key >> 32)
         + (a->unit_key == b->unit_key ? equal_key_rank : 0);
}

uint64_t
sp_hash_name_and_file (const struct sp_identity *identity)
{
  uint64_t hash = sp_hash_bytes (0, identity->name, strlen (identity->name));

  for (const char *c = basename (identity->unit); *c; c++)
    hash = sp_hash_combine (hash, get_stored_byte (*c));
  return hash;
}

/* Return the suffix of the absolute PATH after the directories that it shares
   with DIRECTORY.  If it shares none, return its last two components.  */
static const char *
strip_common_prefix (const char *path, const char *directory)
{
  const char *rest = path;
  size_t i = 0;

  for (; path[i] && path[i] == directory[i]; i++)
    if (path[i] == '/')
      rest = path + i;
  if (directory[i] == '\0' && path[i] == '/')
    rest = path + i;
  if (rest == path)
    {
      const char *file = strrchr (path, '/');
      rest = file == path ? path : memrchr (path, '/', file - path);
    }
  return rest;
}

char *
sp_make_portable_path (const char *path, const char *directory)
{
  if (path[0] == '/')
    path = strip_common_prefix (path, directory);

  /* Drop everything up to the last `.' or `..' component: the relative path
     from the build directory is not part of the name.  */
  for (const char *c = path; (c = strchr (c, '/'));)
    {
      const char *dots = c++;
      while (dots > path && dots[-1] == '.')
        dots--;
      if (dots == path || (dots[-1] == '/' && *dots == '.'))
        path = c;
    }
  return sp_copy_string (path);
}
