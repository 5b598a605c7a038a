/* A mispredicted branch is listed with its source, its condition and the
   explanation of its prediction.  This model predicts that an equality is
   false, unless the operand's name suggests an error.

   $ echo '{"format":"staticprof-model","version":1,"case":[0],"branch":[' \
       '["left.named.error",1,0,360448],' \
       '["relation",1,["loop_depth",1,-196608,-65536],0]]}' >model.json
   $ record_profile run.prof +model=model.json +emit=predicted $src
   $ staticprof compare run.prof predicted >text
   $ get_branch() { sed -n "/ in $1\$/,/^\$/p" text; }

   The roots' expected values are 0.5 and -1.33; the leaves are 5.5 and -3.

   $ get_branch equal | assert_match - '^ +source  if \(error_code == 7\)$' \
       'true if  error_code == 7$' 'trees  92.4% true$' \
       '\+5.00  the tested value: name suggests "error"$' \
       '-1.00  loop depth = 0$' '-1.50  all else together$'
   $ get_branch unequal | assert_match - 'true if  error_code != 7$' 'trees  7.6% true$' \
       '-5.00  the tested value: name suggests "error"$'
   $ get_branch hinted | assert_match - 'decided by  a hint' 'true if  \(x > 7\) != 0'
   $ assert_match predicted/.*.notes "proven trip count: the test runs 1001 times"
   $ assert_no_match text 'network  '
   $ staticprof compare --json run.prof predicted |
       assert_match - '"trees": 0.924[0-9]*, "reasons": \[\{"log_odds": 5.0, "feature"'

   The default model also reports the network's prediction.

   $ compile_with_plugin +emit=blend -c $src
   $ assert_match_count 2 blend/.*.notes '"trees":[0-9]+,"reasons":.*"network":[0-9]+'
   $ compile_with_plugin +model=gcc +emit=guess -c $src
   $ staticprof compare run.prof guess | assert_match - "decided by  GCC's guess"

   Notes for other probabilities are ignored.  Corrupt ones change no score.

   $ cp predicted/.*.notes guess/.*.notes
   $ staticprof compare run.prof guess | assert_no_match - trees
   $ sed -i 's/"test":/"test"/; $a junk' predicted/.*.notes
   $ assert_exit_status 0 staticprof compare run.prof predicted >corrupt
   $ assert_match stderr 'notes:[0-9]+: corrupt note' "corrupt note .*':' expected"
   $ assert_equal "$(grep '^miss rate' corrupt)" "$(grep '^miss rate' text)"  */

__attribute__ ((noipa)) static void
consume (int value)
{
  (void)value;
}

__attribute__ ((noipa)) void
equal (int error_code)
{
  if (error_code == 7)
    consume (1);
}

__attribute__ ((noipa)) void
unequal (int error_code)
{
  if (error_code != 7)
    consume (2);
}

__attribute__ ((noipa)) void
hinted (int x)
{
  if (__builtin_expect (x > 7, 1))
    consume (3);
}

__attribute__ ((noipa)) void
counted (void)
{
  for (int i = 0; i < 1000; i++)
    consume (i);
}

int
main (void)
{
  equal (0);
  unequal (0);
  hinted (0);
  counted ();
  return 0;
}
