/* Usage: program MAX_ORDER FILE...
   Number the words of each file.  For each order up to MAX_ORDER, count the
   n-grams, erase those that occur once, and look each occurrence up again.  */

#include "driver.h"
#include "tsl/robin_map.h"

#include <string>

static std::vector<unsigned>
number_words (const char *name)
{
  size_t size;
  char *text = read_file (name, &size);
  tsl::robin_map<std::string, unsigned> numbers;
  std::vector<unsigned> words;
  std::string word;

  for (size_t i = 0; i <= size; i++)
    if ((text[i] | 32) >= 'a' && (text[i] | 32) <= 'z')
      word += text[i];
    else if (!word.empty ())
      {
        words.push_back (
            numbers.try_emplace (word, numbers.size ()).first->second);
        word.clear ();
      }
  free (text);
  return words;
}

static void
count_ngrams (const std::vector<uint64_t> &keys)
{
  tsl::robin_map<uint64_t, unsigned> counts;
  uint64_t total = 0;

  for (uint64_t key : keys)
    counts[key]++;
  size_t distinct_count = counts.size ();
  for (auto entry = counts.begin (); entry != counts.end ();)
    entry = entry->second == 1 ? counts.erase (entry) : std::next (entry);
  for (uint64_t key : keys)
    {
      auto entry = counts.find (key);
      if (entry != counts.end ())
        total += entry->second;
    }
  printf ("%zu %zu %llu\n", distinct_count, counts.size (),
          (unsigned long long)total);
}

int
main (int argc, char **argv)
{
  for (int i = 2; i < argc; i++)
    {
      const std::vector<unsigned> words = number_words (argv[i]);
      std::vector<uint64_t> keys (words.size ());

      /* The key of an n-gram is a hash of its words.  */
      for (int order = 0; order < atoi (argv[1]); order++)
        {
          keys.resize (words.size () - order);
          for (size_t start = 0; start < keys.size (); start++)
            {
              keys[start] = (keys[start] + words[start + order] + 1)
                            * 0x9e3779b97f4a7c15;
              keys[start] ^= keys[start] >> 32;
            }
          count_ngrams (keys);
        }
    }
  return 0;
}
