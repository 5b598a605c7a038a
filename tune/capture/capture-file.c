/* The capture file: a JSON header line and a zlib stream.  Pages are
   delta-encoded against an optional base capture, one cache line at a
   time.  */

#include "tune/capture/capture-file.h"

#include "support/files.h"
#include "support/json/lines.h"
#include "support/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

static const struct sp_format capture_format = { "capture", 2 };

/* Bitmaps of the cache lines of a page that are stored in this file, and of
   those that are inherited from its base.  All other lines are zero.  */
struct line_masks
{
  uint64_t stored, inherited;
};

/* The arguments of sp_write_capture, for write_capture.  */
struct capture_writer
{
  const struct sp_capture *capture;
  struct sp_base_capture base;
  size_t *n_bytes;
};

/* Return the maximum uncompressed size of a capture of N_PAGES pages.  */
static size_t
get_max_payload_size (int n_pages)
{
  return sizeof (struct sp_registers)
         + (size_t)n_pages
               * (SP_WORD_SIZE + sizeof (struct line_masks) + SP_PAGE_SIZE);
}

static json_t *
build_header (const struct sp_capture *capture, const char *base)
{
  const struct sp_calling_convention *convention = &capture->convention;
  json_t *header = sp_new_header (capture_format), *mappings = json_array ();

  for (int i = 0; i < capture->map.n_mappings; i++)
    {
      const struct sp_mapping *mapping = &capture->map.mappings[i];
      char kind = (char)mapping->kind;

      json_array_append_new (
          mappings,
          json_pack ("[s# I I i s? I]", &kind, 1, (json_int_t)mapping->start,
                     (json_int_t)mapping->end, mapping->protection,
                     mapping->file, (json_int_t)mapping->offset));
    }
  json_object_update_new (
      header,
      json_pack ("{s:s, s:i, s:i, s:i, s:[II], s:i, s:o, s:s*}", "machine",
                 "x86-64", "integer", convention->integer_bytes, "real",
                 convention->float_bytes, "arguments", convention->stack_bytes,
                 "heap", (json_int_t)capture->heap_start,
                 (json_int_t)capture->heap_end, "pages",
                 capture->pages.n_pages, "areas", mappings, "base", base));
  return header;
}

/* Append to *END the cache lines of PAGE that are neither zero nor equal to
   those of BASE_PAGE, which may be null.  Return the page's line masks.  */
static struct line_masks
pack_page (const unsigned char *page, const unsigned char *base_page,
           Bytef **end)
{
  static const unsigned char zeros[SP_CACHE_LINE_SIZE];
  struct line_masks masks = {};

  for (size_t line_offset = 0; line_offset < SP_PAGE_SIZE;
       line_offset += SP_CACHE_LINE_SIZE)
    {
      uint64_t bit = UINT64_C (1) << (line_offset / SP_CACHE_LINE_SIZE);

      if (memcmp (page + line_offset, zeros, SP_CACHE_LINE_SIZE) == 0)
        continue;
      if (base_page
          && memcmp (page + line_offset, base_page + line_offset,
                     SP_CACHE_LINE_SIZE)
                 == 0)
        masks.inherited |= bit;
      else
        {
          masks.stored |= bit;
          *end = mempcpy (*end, page + line_offset, SP_CACHE_LINE_SIZE);
        }
    }
  return masks;
}

/* Write the uncompressed form of WRITER's capture to PAYLOAD, and return its
   size.  */
static size_t
pack_payload (const struct capture_writer *writer, Bytef *payload)
{
  const struct sp_page_set *pages = &writer->capture->pages;
  size_t n = pages->n_pages;
  Bytef *table = mempcpy (mempcpy (payload, &writer->capture->registers,
                                   sizeof (struct sp_registers)),
                          pages->addresses, n * SP_WORD_SIZE);
  Bytef *lines = table + n * sizeof (struct line_masks), *end = lines;

  for (size_t i = 0; i < n; i++)
    {
      struct line_masks masks
          = pack_page (pages->bytes + i * SP_PAGE_SIZE,
                       writer->base.name ? sp_find_byte (writer->base.pages,
                                                         pages->addresses[i])
                                         : nullptr,
                       &end);

      table = mempcpy (table, &masks, sizeof masks);
    }
  *writer->n_bytes = end - lines;
  return end - payload;
}

static void
write_capture (FILE *stream, const void *context)
{
  const struct capture_writer *writer = context;
  Bytef *payload
      = SP_NEW (Bytef, get_max_payload_size (writer->capture->pages.n_pages));
  size_t size = pack_payload (writer, payload);
  uLongf compressed_size = compressBound (size);
  Bytef *compressed = SP_NEW (Bytef, compressed_size);

  if (compress2 (compressed, &compressed_size, payload, size, Z_BEST_SPEED)
      != Z_OK)
    sp_check_allocation (nullptr);
  fchmod (fileno (stream), S_IRUSR | S_IWUSR);
  sp_write_line (stream, build_header (writer->capture, writer->base.name));
  fwrite (compressed, 1, compressed_size, stream);
  free (compressed);
  free (payload);
}

bool
sp_write_capture (const struct sp_capture *capture,
                  struct sp_base_capture base, const char *path,
                  size_t *n_bytes, struct sp_error *error)
{
  /* A capture may hold secrets, so even the temporary file must be private
     from its creation.  */
  mode_t saved_umask = umask (S_IRWXG | S_IRWXO);
  bool ok = sp_replace_file (
      path, write_capture, &(struct capture_writer){ capture, base, n_bytes },
      error);

  umask (saved_umask);
  return ok;
}

/* Append to MAP the mapping in the JSON array ROW.  Return false if it is
   malformed or out of order.  */
static bool
read_mapping (struct sp_memory_map *map, json_t *row)
{
  json_int_t start, end, offset;
  const char *kind;
  int protection;
  json_t *file;

  if (json_unpack (row, "[s I I i o I]", &kind, &start, &end, &protection,
                   &file, &offset)
          != 0
      || start < 0 || end < start
      || (map->n_mappings > 0
          && (uint64_t)start < map->mappings[map->n_mappings - 1].end)
      || (*kind == SP_MAPPING_IMAGE) != json_is_string (file))
    return false;
  *SP_APPEND (map->mappings, map->n_mappings) = (struct sp_mapping){
    start,      end,   offset,
    protection, *kind, sp_copy_string (json_string_value (file))
  };
  return true;
}

static bool
read_header (struct sp_capture *capture, json_t *header)
{
  struct sp_calling_convention *convention = &capture->convention;
  json_int_t heap_start, heap_end;
  json_t *mappings;

  if (json_unpack (header, "{s:i, s:i, s:i, s:[II], s:i, s:o}", "integer",
                   &convention->integer_bytes, "real",
                   &convention->float_bytes, "arguments",
                   &convention->stack_bytes, "heap", &heap_start, &heap_end,
                   "pages", &capture->pages.n_pages, "areas", &mappings)
      != 0)
    return false;
  capture->heap_start = heap_start;
  capture->heap_end = heap_end;
  for (size_t i = 0; i < json_array_size (mappings); i++)
    if (!read_mapping (&capture->map, json_array_get (mappings, i)))
      return false;
  return (unsigned)capture->pages.n_pages <= SP_MAX_CAPTURED_PAGES
         && (unsigned)convention->integer_bytes <= 2 * SP_WORD_SIZE
         && (unsigned)convention->float_bytes <= SP_WORD_SIZE
         && convention->stack_bytes >= 0;
}

/* Reconstruct PAGE according to MASKS, from the stored lines at *LINES and
   from BASE_PAGE, which may be null.  Advance *LINES.  Return false if
   BASE_PAGE is needed but null.  */
static bool
unpack_page (unsigned char *page, struct line_masks masks,
             const unsigned char *base_page, const Bytef **lines)
{
  if (masks.inherited && !base_page)
    return false;
  for (size_t line_offset = 0; line_offset < SP_PAGE_SIZE;
       line_offset += SP_CACHE_LINE_SIZE)
    if (masks.stored >> (line_offset / SP_CACHE_LINE_SIZE) & 1)
      {
        memcpy (page + line_offset, *lines, SP_CACHE_LINE_SIZE);
        *lines += SP_CACHE_LINE_SIZE;
      }
    else if (masks.inherited >> (line_offset / SP_CACHE_LINE_SIZE) & 1)
      memcpy (page + line_offset, base_page + line_offset, SP_CACHE_LINE_SIZE);
  return true;
}

/* Decompress the LENGTH bytes at COMPRESSED into CAPTURE's registers and
   pages, with inherited lines from BASE.  Return false if they are
   corrupt.  */
static bool
read_payload (struct sp_capture *capture, const struct sp_page_set *base,
              const char *compressed, size_t length)
{
  struct sp_page_set *pages = &capture->pages;
  size_t n = pages->n_pages;
  uLongf size = get_max_payload_size (pages->n_pages);
  Bytef *payload = SP_NEW (Bytef, size);
  const Bytef *addresses = payload + sizeof capture->registers,
              *table = addresses + n * SP_WORD_SIZE,
              *lines = table + n * sizeof (struct line_masks);
  bool ok
      = uncompress (payload, &size, (const Bytef *)compressed, length) == Z_OK;

  memcpy (&capture->registers, payload, sizeof capture->registers);
  pages->addresses
      = memcpy (SP_NEW (uint64_t, n), addresses, n * SP_WORD_SIZE);
  pages->bytes = sp_allocate_array (n, SP_PAGE_SIZE);
  for (size_t i = 0; ok && i < n; i++)
    {
      struct line_masks masks;
      uint64_t page = pages->addresses[i];

      memcpy (&masks, table + i * sizeof masks, sizeof masks);
      ok = page == sp_round_down_to_page (page)
           && sp_find_mapping (&capture->map, page)
           && unpack_page (pages->bytes + i * SP_PAGE_SIZE, masks,
                           sp_find_byte (base, page), &lines);
    }
  ok = ok && lines == payload + size;
  free (payload);
  return ok;
}

/* Check that HEADER, from the file PATH, is that of a capture in the current
   version of the format.  */
static bool
check_header (const json_t *header, const char *path, struct sp_error *error)
{
  json_int_t version
      = json_integer_value (json_object_get (header, "version"));

  return sp_check_header (header, capture_format, path, error)
         && (version == capture_format.version
             || sp_set_error (error,
                              "%s has capture format version %lld, but this "
                              "staticprof reads only version %d: run "
                              "`staticprof tune capture' again",
                              path, version, capture_format.version));
}

static bool
read_capture (const struct sp_file *file, void *context,
              struct sp_error *error)
{
  struct sp_capture *capture = context, base = {};
  struct sp_line_reader lines = { .file = file };
  json_t *header
      = sp_read_next_line (&lines) ? sp_parse_line (&lines, error) : nullptr;
  const char *base_name = json_string_value (json_object_get (header, "base"));

  /* The name of a base must sort first, which rules out cycles.  */
  bool base_valid = base_name && !strchr (base_name, '/')
                    && strcmp (base_name, basename (file->path)) < 0;
  bool ok
      = check_header (header, file->path, error)
        && (!base_valid
            || sp_read_capture (&base, capture->directory, base_name, error))
        && ((lines.offset < file->size && read_header (capture, header)
             && read_payload (capture, &base.pages, file->data + lines.offset,
                              file->size - lines.offset))
            || sp_set_error (error, "%s is corrupt", file->path));

  sp_capture_free (&base);
  json_decref (header);
  return ok;
}

bool
sp_read_capture (struct sp_capture *capture, const char *directory,
                 const char *name, struct sp_error *error)
{
  char *path = sp_format ("%s/%s", directory, name);

  capture->directory = directory;

  bool ok = sp_read_file (path, read_capture, capture, error);
  free (path);
  return ok;
}
