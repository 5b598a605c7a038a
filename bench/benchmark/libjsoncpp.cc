/* Usage: program FILE PASSES INDENTATION
   Pass a list of orders through JsonCpp's parser and printer, repeatedly.  */

#include "driver.h"
#include "json/json.h"

int
main (int argc, char **argv)
{
  CHECK (argc == 4);
  size_t size;
  std::string text = read_file (argv[1], &size);
  std::unique_ptr<Json::CharReader> reader (
      Json::CharReaderBuilder ().newCharReader ());
  Json::StreamWriterBuilder writer;
  writer["indentation"] = argv[3];
  writer["precision"] = 8;

  for (int pass = atoi (argv[2]); pass > 0; pass--)
    {
      Json::Value orders;
      CHECK (reader->parse (text.data (), text.data () + text.size (), &orders,
                            nullptr));
      Json::Value copy = orders;
      CHECK (copy == orders);
      for (Json::Value &order : copy)
        order["id"] = order["id"].asInt () + order["items"].size ();
      text = Json::writeString (writer, copy);
    }
  puts (text.c_str ());
  return 0;
}
