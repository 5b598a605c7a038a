/* Solve the MathProg models named as arguments, and print their optima.  */

#include "driver.h"
#include "glpk.h"

static void
solve_model (const char *name)
{
  glp_tran *model = glp_mpl_alloc_wksp ();
  glp_prob *problem = glp_create_prob ();

  CHECK (!glp_mpl_read_model (model, name, 0));
  CHECK (!glp_mpl_generate (model, NULL));
  glp_mpl_build_prob (model, problem);
  glp_scale_prob (problem, GLP_SF_AUTO);
  glp_adv_basis (problem, 0);
  CHECK (!glp_simplex (problem, NULL));
  printf ("%s: relaxation %.9g", name, glp_get_obj_val (problem));
  if (glp_get_num_int (problem) > 0)
    {
      CHECK (!glp_intopt (problem, NULL));
      printf (", optimum %.9g", glp_mip_obj_val (problem));
    }
  printf (", %d iterations\n", glp_get_it_cnt (problem));
  glp_delete_prob (problem);
  glp_mpl_free_wksp (model);
}

int
main (int argc, char **argv)
{
  glp_term_out (GLP_OFF);
  for (int i = 1; i < argc; i++)
    solve_model (argv[i]);
  return 0;
}
