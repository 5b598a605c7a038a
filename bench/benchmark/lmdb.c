/* Usage: program FILE STRIDE
   Index the words of FILE by position, look each up, delete every STRIDEth
   position and list what remains.  The transaction is never committed, which
   keeps the disk out of the measurement.  */

#include "driver.h"
#include "lmdb.h"

#define MDB(call) CHECK ((call) == MDB_SUCCESS)

/* Advance WORD to the next word of its text; return 0 at the end.  */
static int
find_next_word (MDB_val *word)
{
  char *start = (char *)word->mv_data + word->mv_size;
  while (*start && *start < 'A')
    start++;
  word->mv_data = start;
  for (word->mv_size = 0; start[word->mv_size] >= 'A' && word->mv_size < 64;)
    word->mv_size++;
  return word->mv_size > 0;
}

static void
list_words (MDB_txn *txn, MDB_dbi index)
{
  MDB_cursor *cursor;
  MDB_val word, position;
  size_t count;

  MDB (mdb_cursor_open (txn, index, &cursor));
  while (!mdb_cursor_get (cursor, &word, &position, MDB_NEXT_NODUP))
    {
      MDB (mdb_cursor_count (cursor, &count));
      printf ("%.*s %zu\n", (int)word.mv_size, (char *)word.mv_data, count);
    }
  mdb_cursor_close (cursor);
}

int
main (int argc, char **argv)
{
  CHECK (argc == 3);
  size_t size;
  char *text = read_file (argv[1], &size);
  unsigned stride = atoi (argv[2]), n = 0;
  MDB_val position = { sizeof n, &n }, found;
  MDB_env *env;
  MDB_txn *txn;
  MDB_dbi index;

  MDB (mdb_env_create (&env));
  MDB (mdb_env_set_mapsize (env, 1 << 28));
  MDB (mdb_env_open (env, "index", MDB_NOSUBDIR | MDB_NOSYNC, 0600));
  MDB (mdb_txn_begin (env, NULL, 0, &txn));
  MDB (mdb_dbi_open (txn, NULL, MDB_DUPSORT, &index));

  for (MDB_val word = { 0, text }; find_next_word (&word); n++)
    MDB (mdb_put (txn, index, &word, &position, 0));
  n = 0;
  for (MDB_val word = { 0, text }; find_next_word (&word); n++)
    {
      MDB (mdb_get (txn, index, &word, &found));
      if (n % stride == 0)
        MDB (mdb_del (txn, index, &word, &position));
    }
  list_words (txn, index);
  mdb_txn_abort (txn);
  mdb_env_close (env);
  return 0;
}
