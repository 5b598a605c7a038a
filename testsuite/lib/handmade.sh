# shellcheck shell=bash
# Small synthetic profiles whose metrics are easy to compute by hand.

# Print the header of a profile of $1 runs.
print_profile_header() {
  echo "{\"format\":\"staticprof-profile\",\"version\":1,\"runs\":$1,\"peak\":$1}"
}

# Print the record of a function $1 whose CFG is one diamond.  $2 is the profile
# source, and $3 and $4 are the weights of the true and false edges.  GCC's guess
# for the true edge is 30%.
print_diamond_record() {
  local entry=$(($3 + $4)) arms="$3,$4"
  [ "$2" = counted ] || entry=1000000 arms=1000000,1000000
  printf '%s' "{\"name\":\"$1\",\"unit\":\"u.c\"," \
    '"cfg":"0000000000000001","code":"0000000000000002",' \
    '"edges":"-tf--","from":[0,2,2,3,4],"to":[2,3,4,1,1],' \
    "\"source\":\"$2\",\"weights\":[$entry,$3,$4,$arms]," \
    '"gcc":[1000000,300000,700000,1000000,1000000],' \
    '"sizes":[0,0,1,1,1],"lines":[1,1,2,3,4],"in":[0,0,0,0,0],' \
    $'"files":["u.c"]}\n'
}
