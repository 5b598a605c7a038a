// Classify random braids and find their normal forms and centralizers.

#include <braiding.h>
#include <iostream>
#include <list>
#include <random>

int
main ()
{
  std::minstd_rand random;
  for (int i = 0; i < 40; i++)
    {
      const int strands = 4 + i % 3;
      std::list<int> word;
      while (word.size () < 14)
        {
          const int crossing
              = 1 + static_cast<int> (random () % (strands - 1));
          word.push_back (random () % 3 ? crossing : -crossing);
        }
      std::cout << Braiding::LeftNormalForm (strands, word).size () << ' '
                << Braiding::thurstontype (strands, word) << ' '
                << Braiding::CentralizerGenerators (strands, word).size ()
                << '\n';
    }
}
