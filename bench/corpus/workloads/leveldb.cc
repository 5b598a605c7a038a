// Write, read, delete and scan skewed keys, through several compactions.

#include <leveldb/db.h>
#include <leveldb/filter_policy.h>

#include <memory>
#include <random>
#include <string>

int
main ()
{
  leveldb::Options options;
  options.create_if_missing = true;
  options.write_buffer_size = 1 << 19;
  options.filter_policy = leveldb::NewBloomFilterPolicy (10);
  std::minstd_rand random;
  for (int session = 0; session < 2; session++)
    {
      leveldb::DB *opened;
      if (!leveldb::DB::Open (options, "database", &opened).ok ())
        return 1;
      std::unique_ptr<leveldb::DB> db (opened);
      for (int i = 0; i < 80000; i++)
        {
          unsigned range = 1 + random () % 100000;
          std::string key = "user" + std::to_string (random () % range), value;
          if (i % 16 == 0)
            db->Delete ({}, key);
          else if (i % 2)
            db->Put ({}, key, std::string (random () % 200, 'v'));
          else
            db->Get ({}, key, &value);
        }
      std::unique_ptr<leveldb::Iterator> cursor (db->NewIterator ({}));
      for (cursor->SeekToFirst (); cursor->Valid (); cursor->Next ())
        cursor->value ();
    }
}
