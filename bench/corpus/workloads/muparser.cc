// Parse formulas and tabulate them.

#include <muParser.h>

#include <cstdio>

int
main ()
{
  const char *formulas[] = {
    "3*x^2 - 2*x*y + 7",
    "sin(x)*cos(y) + sqrt(abs(x*y))",
    "x < y ? min(x, y, 3) : max(x/2, -y)",
    "exp(-(x-1.5)^2/2) / sqrt(2*_pi)",
    "(x > 0 && y != 2) * ln(1 + x*x) + sum(x, y, 1)",
  };
  double x, y, total = 0;
  mu::Parser parser;
  parser.DefineVar ("x", &x);
  parser.DefineVar ("y", &y);
  for (y = -4; y < 4; y += 0.01)
    for (const char *formula : formulas)
      {
        parser.SetExpr (formula);
        for (x = -5; x < 5; x += 0.05)
          total += parser.Eval ();
      }
  std::printf ("%g\n", total);
}
