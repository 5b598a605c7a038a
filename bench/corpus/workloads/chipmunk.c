/* Drop balls, boxes and chains into a bin.  */

#include <chipmunk/chipmunk.h>

int
main (void)
{
  cpSpace *space = cpSpaceNew ();
  cpBody *ground = cpSpaceGetStaticBody (space), *last = NULL;
  const cpVect bin[]
      = { { -200, 900 }, { -120, 0 }, { 120, 0 }, { 200, 900 } };
  cpSpaceSetGravity (space, cpv (0, -100));
  cpSpaceSetSleepTimeThreshold (space, 0.5);
  for (int i = 0; i < 3; i++)
    cpSpaceAddShape (space, cpSegmentShapeNew (ground, bin[i], bin[i + 1], 2));
  for (int i = 0; i < 300; i++)
    {
      cpBody *body = cpSpaceAddBody (space, cpBodyNew (1, 30));
      int row = i / 12;
      cpBodySetPosition (body,
                         cpv (i % 12 * 18 - 100 + row % 3, 20 + row * 20));
      cpShape *shape = i % 3 ? cpBoxShapeNew (body, 8 + i % 7, 12, 0.5)
                             : cpCircleShapeNew (body, 4 + i % 5, cpvzero);
      cpShapeSetFriction (cpSpaceAddShape (space, shape), 0.6);
      if (row % 5 == 0 && i % 12)
        cpSpaceAddConstraint (
            space, cpSlideJointNew (last, body, cpvzero, cpvzero, 5, 20));
      last = body;
    }
  for (int step = 0; step < 500; step++)
    cpSpaceStep (space, 1.0 / 60);
  return 0;
}
