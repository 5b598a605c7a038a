/* The encoding of a CFG.  Each block is one digit for its shape and for which
   hashes it has, then those hashes, then whatever the shape does not imply
   about its successor edges.  A destination is relative to its source, so an
   edit changes only the digits of the blocks around it.  */

#include "profile/compact/blocks.h"

#include "support/memory.h"

#include <string.h>

enum
{
  HAS_CODE = 1,
  HAS_TEST = 2,
  FLAG_BITS = 2,

  HASH_DIGITS = 2,
  SHORT_HASH_DIGITS = 1,

  /* The smallest nonzero hashes.  */
  MIN_CODE = 1,
  MIN_TEST = 2
};

/* The common combinations of successor edges.  DESTINATIONS has a digit for
   the block that many indexes later, `x' for the exit and `?' for a
   destination that is written.  The index after the last stands for an
   explicit list of kinds.  */
static const struct shape
{
  const char *kinds, *destinations;
} shapes[] = { { "", "" },     { "-", "1" },   { "-", "2" },   { "-", "x" },
               { "-", "?" },   { "tf", "12" }, { "tf", "21" }, { "tf", "13" },
               { "tf", "1?" }, { "tf", "?1" }, { "tf", "??" }, { "-e", "1?" },
               { "-e", "??" }, { "e", "1" },   { "e", "?" } };

static const char edge_kinds[] = "-tfcdea";
static const char short_hashes_marker = '~';

/* Return the nonzero HASH reduced to N_DIGITS digits, counting from
   MIN_HASH.  */
static int
truncate_hash (int hash, int min_hash, int n_digits)
{
  return min_hash
         + (int)(((unsigned)hash - min_hash)
                 % (1U << n_digits * SP_DIGIT_BITS));
}

static int
get_code_digit_count (const struct sp_record *record)
{
  return record->short_hashes ? SHORT_HASH_DIGITS : HASH_DIGITS;
}

/* With short hashes, a block that has a condition is identified by that
   alone.  */
static struct sp_record_block
truncate_block (struct sp_record_block block,
                const struct sp_record *reference)
{
  if (block.test)
    block.test = truncate_hash (block.test, MIN_TEST, HASH_DIGITS);
  if (block.test && reference->short_hashes)
    block.code = 0;
  if (block.code)
    block.code = truncate_hash (block.code, MIN_CODE,
                                get_code_digit_count (reference));
  return block;
}

void
sp_truncate_block_hashes (struct sp_record_block *blocks, int n_blocks,
                          const struct sp_record *reference)
{
  for (int b = 0; reference->compact && b < n_blocks; b++)
    blocks[b] = truncate_block (blocks[b], reference);
}

/* Return the destination that the character DESTINATION of a shape implies for
   an edge from BLOCK, or SP_NONE.  The entry's next block follows the
   exit.  */
static int
get_implied_destination (char destination, int block)
{
  if (destination == '?')
    return SP_NONE;
  return destination == 'x' ? SP_EXIT
                            : SP_MAX (block, SP_EXIT) + (destination - '0');
}

static bool
shape_matches_p (const struct shape *shape, const struct sp_cfg *cfg,
                 int block)
{
  if ((int)strlen (shape->kinds) != sp_n_succs (cfg, block))
    return false;
  SP_FOR_EACH_SUCC (e, cfg, block)
    {
      int i = e - cfg->first_succ[block];
      int dest = get_implied_destination (shape->destinations[i], block);

      if (shape->kinds[i] != (char)cfg->edges[e].kind
          || (dest != SP_NONE && dest != cfg->edges[e].dest))
        return false;
    }
  return true;
}

static void
write_block (FILE *stream, const struct sp_record *record, int b)
{
  const struct sp_cfg *cfg = &record->cfg;
  struct sp_record_block block = truncate_block (record->blocks[b], record);
  int shape = 0;

  while (shape < SP_LENGTH (shapes)
         && !shape_matches_p (&shapes[shape], cfg, b))
    shape++;
  sp_write_digits (stream,
                   shape << FLAG_BITS | (block.code ? HAS_CODE : 0)
                       | (block.test ? HAS_TEST : 0),
                   1);
  if (block.code && b != SP_ENTRY)
    sp_write_digits (stream, block.code - MIN_CODE,
                     get_code_digit_count (record));
  if (block.test)
    sp_write_digits (stream, block.test - MIN_TEST, HASH_DIGITS);

  bool is_list = shape == SP_LENGTH (shapes);
  if (is_list)
    sp_write_number (stream, sp_n_succs (cfg, b));
  SP_FOR_EACH_SUCC (e, cfg, b)
    {
      const struct sp_edge *edge = &cfg->edges[e];

      if (is_list)
        sp_write_number (
            stream, (int)(strchr (edge_kinds, (int)edge->kind) - edge_kinds));
      if (is_list || shapes[shape].destinations[e - cfg->first_succ[b]] == '?')
        sp_write_number (stream, sp_encode_zigzag (edge->dest - b));
    }
}

void
sp_write_blocks (FILE *stream, const struct sp_record *record)
{
  if (record->short_hashes)
    fputc (short_hashes_marker, stream);
  for (int b = 0; b < record->cfg.n_blocks; b++)
    write_block (stream, record, b);
}

/* Add to CFG an edge of KIND from BLOCK.  DESTINATION is as in a shape.  */
static void
read_edge (struct sp_digit_reader *reader, struct sp_cfg *cfg, int block,
           char kind, char destination)
{
  int dest = get_implied_destination (destination, block);

  if (dest == SP_NONE)
    dest = block + sp_decode_zigzag (sp_read_number (reader));
  sp_cfg_add_edge (cfg, block, dest, (enum sp_edge_kind)kind);
}

static void
read_edge_list (struct sp_digit_reader *reader, struct sp_cfg *cfg, int block)
{
  for (int n = sp_read_number (reader); n > 0 && !reader->failed; n--)
    {
      int kind = sp_read_number (reader);

      if (kind < (int)strlen (edge_kinds))
        read_edge (reader, cfg, block, edge_kinds[kind], '?');
      else
        reader->failed = true;
    }
}

static void
read_block (struct sp_digit_reader *reader, struct sp_record *record)
{
  struct sp_cfg *cfg = &record->cfg;
  int b = cfg->n_blocks, digit = (int)sp_read_digits (reader, 1);
  int shape = digit >> FLAG_BITS;
  struct sp_record_block *block = SP_APPEND (record->blocks, cfg->n_blocks);

  if (digit & HAS_CODE)
    block->code
        = MIN_CODE
          + (int)sp_read_digits (
              reader, b == SP_ENTRY ? 0 : get_code_digit_count (record));
  if (digit & HAS_TEST)
    block->test = MIN_TEST + (int)sp_read_digits (reader, HASH_DIGITS);
  if (shape < SP_LENGTH (shapes))
    for (int i = 0; shapes[shape].kinds[i]; i++)
      read_edge (reader, cfg, b, shapes[shape].kinds[i],
                 shapes[shape].destinations[i]);
  else if (shape == SP_LENGTH (shapes))
    read_edge_list (reader, cfg, b);
  else
    reader->failed = true;
}

bool
sp_read_blocks (struct sp_digit_reader *reader, struct sp_record *record)
{
  struct sp_cfg *cfg = &record->cfg;

  record->short_hashes = *reader->next == short_hashes_marker;
  reader->next += record->short_hashes;
  while (sp_field_has_digits_p (reader))
    read_block (reader, record);
  if (cfg->n_blocks == 0)
    {
      SP_APPEND (record->blocks, cfg->n_blocks)->code = MIN_CODE;
      SP_APPEND (record->blocks, cfg->n_blocks)->code = 0;
      sp_cfg_add_edge (cfg, SP_ENTRY, SP_EXIT, SP_EDGE_UNCONDITIONAL);
    }
  sp_end_field (reader);
  record->edges = SP_NEW (struct sp_record_edge, cfg->n_edges);
  return !reader->failed && sp_cfg_valid_p (cfg);
}
