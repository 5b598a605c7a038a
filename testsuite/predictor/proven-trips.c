/* A loop with a proven trip count keeps it under any model.  Its exit test is
   executed once more than its body.

   Variants: c | c++

   $ for model in trees $fixtures/sure.json random:1 random:2; do
   $   dump_early_stage +model=$model $src >dump
   $   assert_match dump 'loop of 38.0 trips' 'loop of 5001.0 trips'
   $ done  */

void step (int);

void
repeat (void)
{
  for (int i = 0; i < 37; i++)
    step (i);
  for (int i = 10000; i > 0; i -= 2)
    step (i);
}
