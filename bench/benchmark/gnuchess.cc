/* Connect the engine of GNU Chess to standard input and output.  */

int pipefd_a2e[2] = { 0, -1 };
int pipefd_e2a[2] = { -1, 1 };

namespace engine
{
int main_engine (int argc, char **argv);
}

int
main (int argc, char **argv)
{
  return engine::main_engine (argc, argv);
}
