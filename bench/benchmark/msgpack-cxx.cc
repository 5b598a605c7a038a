/* Usage: program ROUND_COUNT <RECORDS
   Read orders as comma-separated values.  In each round, change their counts,
   pack them and unpack them.  Print the last encoding.  */

#include "driver.h"
#include "msgpack.hpp"

struct item
{
  std::string product;
  int count;
  double price;
  MSGPACK_DEFINE_ARRAY (product, count, price)
};

struct order
{
  int id;
  std::string date, name, city;
  std::vector<item> items;
  MSGPACK_DEFINE_ARRAY (id, date, name, city, items)
};

static std::vector<order>
read_orders ()
{
  std::vector<order> orders;
  char date[16], name[64], city[64], product[64];
  int id, count;
  double price;

  while (scanf ("%d,%15[^,],%63[^,],%63[^,],%63[^,],%d,%lf", &id, date, name,
                city, product, &count, &price)
         == 7)
    {
      if (orders.empty () || orders.back ().id != id)
        orders.push_back ({ id, date, name, city, {} });
      orders.back ().items.push_back ({ product, count, price });
    }
  CHECK (feof (stdin));
  return orders;
}

int
main (int argc, char **argv)
{
  std::vector<order> orders = read_orders ();
  msgpack::sbuffer buffer;

  CHECK (argc == 2);
  for (int round = 0; round < atoi (argv[1]); round++)
    {
      buffer.clear ();
      for (order &record : orders)
        {
          record.items.front ().count += round;
          msgpack::pack (buffer, record);
        }
      size_t offset = 0;
      for (order &record : orders)
        msgpack::unpack (buffer.data (), buffer.size (), offset)
            ->convert (record);
      CHECK (offset == buffer.size ());
    }
  fwrite (buffer.data (), 1, buffer.size (), stdout);
  return 0;
}
