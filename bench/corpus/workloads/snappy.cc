// Compress and expand the named files.

#include <snappy.h>

#include <fstream>
#include <iterator>
#include <string>

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      std::ifstream file (argv[i], std::ios::binary);
      std::string data (std::istreambuf_iterator<char> (file), {}), packed,
          restored;
      snappy::Compress (data.data (), data.size (), &packed);
      if (!snappy::Uncompress (packed.data (), packed.size (), &restored)
          || restored != data)
        return 1;
    }
}
