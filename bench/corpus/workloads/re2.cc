// Search, split and rewrite the lines of the named files with everyday
// patterns, one at a time and as a set.

#include <re2/re2.h>
#include <re2/set.h>

#include <fstream>
#include <iostream>
#include <string>
#include <vector>

static const char *const patterns[] = {
  R"re((\w+)@(\w+(?:\.\w+)+))re",
  R"re((?i)\b(alice|queen|rabbit|hatter|rosalind)\b)re",
  R"re(^\s*#\s*(include|define|ifn?def|endif)\s*(.*)$)re",
  R"re((\d{1,4})[-/.](\d\d?))re",
  R"re(<(?P<tag>[a-z][a-z0-9]*)(\s+[^>]*?)?>)re",
  R"re("((?:[^"\\]|\\.)*)")re",
  R"re(^([^,]*),([^,]*),)re",
  R"re((\p{Lu}\p{Ll}+) (\p{Lu}\p{Ll}+))re",
  R"re(https?://([[:alnum:].-]+)(/\S*)?)re",
  R"re(([A-Za-z_]\w*)\s*\((.*)\);$)re",
  R"re(the (\w+(?:ing|tion|ment|ness)))re",
  R"re((0x[0-9a-fA-F]+|[-+]?\d+\.\d*(?:e[-+]?\d+)?))re",
  R"re(^static (\w+))re",
};

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      std::ifstream file (argv[i]);
      std::vector<std::string> lines;
      std::string text;
      for (std::string line; std::getline (file, line); text += line + '\n')
        lines.push_back (line);
      RE2::Set set (RE2::DefaultOptions, RE2::UNANCHORED);
      long found = 0;
      for (const char *pattern : patterns)
        {
          RE2 regex (pattern);
          if (!regex.ok () || set.Add (pattern, nullptr) < 0)
            return 1;
          std::string group, copy = text;
          for (const std::string &line : lines)
            found += RE2::PartialMatch (line, regex, &group)
                     + RE2::FullMatch (line, regex);
          found += RE2::GlobalReplace (&copy, regex, "[\\1]");
        }
      if (!set.Compile ())
        return 1;
      std::vector<int> matches;
      for (const std::string &line : lines)
        found += set.Match (line, &matches);
      std::cout << found << '\n';
    }
}
