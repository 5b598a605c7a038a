// Solve the named linear programs by the primal and the dual simplex method,
// then solve them again after each of a series of changes to the data.

#include <ClpSimplex.hpp>

#include <cstdlib>

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    {
      ClpSimplex original;
      if (original.readMps (argv[i]))
        return 1;
      original.setLogLevel (0);
      for (int round = 0; round < 6; round++)
        {
          ClpSimplex model (original);
          if (round % 3 == 0)
            model.initialSolve ();
          else if (round % 3 == 1)
            model.primal ();
          else
            model.dual ();
          for (int change = 0; change < 20; change++)
            {
              int column = lrand48 () % model.numberColumns ();
              double cost = model.objective ()[column];
              model.setObjectiveCoefficient (column, cost * 2 * drand48 ());
              model.primal ();
              double value = model.primalColumnSolution ()[column];
              double upper = model.columnUpper ()[column];
              model.setColumnUpper (column, value / 2);
              model.dual ();
              if (!model.isProvenOptimal ())
                model.setColumnUpper (column, upper);
            }
        }
    }
}
