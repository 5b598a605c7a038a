/* Bayesian linear regression by the normal equations.  Each observation is
   added to the precision matrix, which is inverted at the end, in O(N^3) for N
   coefficients.  */

#include "tune/search/regression.h"

#include "support/memory.h"

#include <stdlib.h>

static double *
get_matrix_row (const struct sp_regression *regression, int i)
{
  return regression->matrix + (size_t)i * (regression->n_coefficients + 1);
}

struct sp_regression
sp_create_regression (int n_coefficients, const struct sp_gaussian *priors)
{
  int n = n_coefficients;
  struct sp_regression regression = { n, SP_NEW (double, (size_t)n *(n + 1)) };

  for (int i = 0; i < n; i++)
    {
      get_matrix_row (&regression, i)[i] = 1 / priors[i].variance;
      get_matrix_row (&regression, i)[n] = priors[i].mean / priors[i].variance;
    }
  return regression;
}

void
sp_add_observation (struct sp_regression *regression, const double *row,
                    struct sp_gaussian observed)
{
  for (int i = 0; i < regression->n_coefficients; i++)
    if (row[i] != 0)
      {
        double *sums = get_matrix_row (regression, i),
               weight = row[i] / observed.variance;

        for (int j = 0; j < regression->n_coefficients; j++)
          sums[j] += weight * row[j];
        sums[regression->n_coefficients] += weight * observed.mean;
      }
}

/* In-place Gauss-Jordan elimination leaves the inverse, which is the
   covariance matrix, and beside it the solution.  The matrix is positive
   definite, so no pivoting is needed.  */
void
sp_solve_regression (struct sp_regression *regression,
                     struct sp_gaussian *posteriors)
{
  int n = regression->n_coefficients;

  for (int k = 0; k < n; k++)
    {
      double *pivot = get_matrix_row (regression, k), scale = 1 / pivot[k];

      pivot[k] = 1;
      for (int j = 0; j <= n; j++)
        pivot[j] *= scale;
      for (int i = 0; i < n; i++)
        if (i != k && get_matrix_row (regression, i)[k] != 0)
          {
            double *row = get_matrix_row (regression, i), factor = row[k];

            row[k] = 0;
            for (int j = 0; j <= n; j++)
              row[j] -= factor * pivot[j];
          }
    }
  for (int i = 0; i < n; i++)
    posteriors[i] = (struct sp_gaussian){ get_matrix_row (regression, i)[n],
                                          get_matrix_row (regression, i)[i] };
  free (regression->matrix);
}

struct sp_gaussian
sp_widen_prior (struct sp_gaussian prior, struct sp_gaussian observed)
{
  const double max_deviations = 2, distance = observed.mean - prior.mean;

  prior.variance
      = SP_MAX (prior.variance, (distance * distance - observed.variance)
                                    / (max_deviations * max_deviations));
  return prior;
}

struct sp_gaussian
sp_combine_gaussians (struct sp_gaussian a, struct sp_gaussian b)
{
  double sum = a.variance + b.variance;

  return (struct sp_gaussian){ (a.mean * b.variance + b.mean * a.variance)
                                   / sum,
                               a.variance * b.variance / sum };
}
