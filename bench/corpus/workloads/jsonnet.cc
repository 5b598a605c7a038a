// Reformat the named Jsonnet files, as jsonnetfmt does without the evaluator.

#include <formatter.h>
#include <parser.h>

#include <fstream>
#include <iostream>
#include <sstream>

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      std::ostringstream text;
      text << std::ifstream (argv[i]).rdbuf ();
      Allocator nodes;
      Tokens tokens = jsonnet_lex (argv[i], text.str ().c_str ());
      AST *tree = jsonnet_parse (&nodes, tokens);
      std::cout << jsonnet_fmt (tree, tokens.front ().fodder, FmtOpts ());
    }
}
