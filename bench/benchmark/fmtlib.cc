/* Usage: program FILE COUNT FORMAT...
   Format the sales in FILE with each FORMAT, COUNT times with rising prices.
   Print the size of each report, and the last report of each format.  */

#include "driver.h"
#include "fmt/core.h"

#include <vector>

struct sale
{
  int id, count;
  char date[16], name[64], city[64], product[64];
  double price;
};

static std::vector<sale>
read_sales (const char *name)
{
  FILE *file = fopen (name, "r");
  std::vector<sale> sales;
  sale row;

  CHECK (file);
  while (fscanf (file, "%d,%15[^,],%63[^,],%63[^,],%63[^,],%d,%lf", &row.id,
                 row.date, row.name, row.city, row.product, &row.count,
                 &row.price)
         == 7)
    sales.push_back (row);
  CHECK (feof (file));
  fclose (file);
  return sales;
}

int
main (int argc, char **argv)
{
  const std::vector<sale> sales = read_sales (argv[1]);
  std::string report;

  for (int i = 3; i < argc; i++)
    {
      for (int increase = 0; increase < atoi (argv[2]); increase++)
        {
          double total = 0;
          report.clear ();
          for (const sale &row : sales)
            {
              total += row.count * (row.price + increase);
              report += fmt::format (fmt::runtime (argv[i]), row.id, row.date,
                                     row.name, row.city, row.product,
                                     row.count, row.price + increase, total);
              report += '\n';
            }
          fmt::print ("{}\n", report.size ());
        }
      fputs (report.c_str (), stdout);
    }
  return 0;
}
