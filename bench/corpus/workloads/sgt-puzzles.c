/* Generate and solve one puzzle for each parameter string.  */

#include <puzzles.h>

int
main (int argc, char **argv)
{
  random_state *random = random_new ("seed", 4);
  for (int i = 1; i < argc; i++)
    {
      game_params *parameters = thegame.default_params ();
      thegame.decode_params (parameters, argv[i]);
      if (thegame.validate_params (parameters, true))
        return 1;
      char *hint = NULL;
      const char *error = NULL;
      char *description = thegame.new_desc (parameters, random, &hint, false);
      game_state *state = thegame.new_game (NULL, parameters, description);
      thegame.solve (state, state, NULL, &error);
    }
  return 0;
}
