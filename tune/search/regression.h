/* Bayesian linear regression with independent Gaussian priors.  */

#ifndef SP_TUNE_SEARCH_REGRESSION_H
#define SP_TUNE_SEARCH_REGRESSION_H

struct sp_gaussian
{
  double mean, variance;
};

struct sp_regression
{
  int n_coefficients;

  /* The augmented matrix of the normal equations: N_COEFFICIENTS rows of
     N_COEFFICIENTS + 1 elements.  */
  double *matrix;
};

/* Return a regression of N_COEFFICIENTS coefficients with these PRIORS.  */
struct sp_regression sp_create_regression (int n_coefficients,
                                           const struct sp_gaussian *priors);

/* Add to REGRESSION the observation that the dot product of ROW and the
   coefficients is OBSERVED, whose variance is that of the noise.  */
void sp_add_observation (struct sp_regression *regression, const double *row,
                         struct sp_gaussian observed);

/* Set POSTERIORS to the marginal posteriors of REGRESSION's coefficients, and
   free REGRESSION.  */
void sp_solve_regression (struct sp_regression *regression,
                          struct sp_gaussian *posteriors);

/* Return PRIOR, with its variance raised if OBSERVED would otherwise be an
   outlier.  Gains have heavy tails, and a fixed Gaussian prior would shrink a
   large one as if it were noise.  */
struct sp_gaussian sp_widen_prior (struct sp_gaussian prior,
                                   struct sp_gaussian observed);

/* Return the inverse-variance weighted mean of the independent estimates A and
   B, with its variance.  */
struct sp_gaussian sp_combine_gaussians (struct sp_gaussian a,
                                         struct sp_gaussian b);

#endif
