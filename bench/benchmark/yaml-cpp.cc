/* Usage: program FILE block|flow
   Load a list of orders, total each, emit them and load them again.  */

#include "driver.h"
#include "yaml-cpp/yaml.h"

int
main (int argc, char **argv)
{
  CHECK (argc == 3);
  YAML::Node orders = YAML::LoadFile (argv[1]);
  for (YAML::Node order : orders)
    {
      int total = 0;
      for (const YAML::Node &item : order["items"])
        total += item["count"].as<int> ();
      order["total"] = total;
      if (strcmp (argv[2], "flow") == 0)
        order["customer"].SetStyle (YAML::EmitterStyle::Flow);
    }

  std::string text = YAML::Dump (orders);
  CHECK (YAML::Load (text).size () == orders.size ());
  puts (text.c_str ());
  return 0;
}
