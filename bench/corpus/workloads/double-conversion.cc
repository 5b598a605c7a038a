// Read the numbers of the standard input and print them in several forms.

#include <double-conversion/double-conversion.h>

#include <iostream>
#include <string>

using namespace double_conversion;

int
main ()
{
  StringToDoubleConverter reader (0, 0, 0, "inf", "nan");
  const auto &writer = DoubleToStringConverter::EcmaScriptConverter ();
  double previous = 1;
  for (std::string word; std::cin >> word;)
    {
      int used;
      double value = reader.StringToDouble (word.data (), word.size (), &used);
      char buffer[256];
      StringBuilder text (buffer, sizeof buffer);
      writer.ToShortest (value / previous, &text);
      previous = 1 + reader.StringToDouble (buffer, text.position (), &used);
      writer.ToFixed (value, 3, &text);
      writer.ToPrecision (previous, 12, &text);
      std::cout << text.Finalize () << '\n';
    }
}
