# shellcheck shell=bash disable=SC2034,SC2154
# CaDiCaL on circuit, factoring and random SAT problems.
needs='g++ make' cost=12

prepare() {
  rm src/{mobical,ccadical,ipasir}.cpp
  # Two private names would clash.
  sed -i 's/ignore_clang_analyze/compact_&/' src/compact.cpp
  sed -i 's/probe_negated_noccs_rank/lookahead_rank/' src/lookahead.cpp
  # One unit parses the large internal header once.
  printf '#include "%s"\n' src/*.cpp >unity.cc
}

inputs() {
  for size in 200 210 220; do clauses $size >random-$size.cnf; done
}
build() { compile_cxx -DNDEBUG -DNBUILD -DQUIET src/unity.cc; }

# The exit status is 10 for satisfiable and 20 for unsatisfiable.
train() {
  for problem in in/random-200.cnf src/test/cnf/{add64,prime2209,ph6,factor2708413neg}.cnf; do
    ./program "$problem" || [[ $? = [12]0 ]]
  done
}

run() {
  for problem in in/random-*.cnf src/test/cnf/{add128,prime65537,sqrt1042441}.cnf; do
    ./program "$problem" || [[ $? = [12]0 ]]
  done
}

# The unit with the library also has the solver's `main', which the first
# definition overrides.
build_tests() {
  compile_test_cxx mobical -O0 -DNDEBUG -DNBUILD -DQUIET package/src/mobical.cpp \
    -Wl,-z,muldefs
  $CXX -DNDEBUG -c package/src/{ccadical,ipasir}.cpp
  ar rc libcadical.a build/*.o ccadical.o ipasir.o
}

run_tests() {
  cp -r package/{test,scripts} .
  rm src && ln -s package/src .
  mkdir build && cp tests/{mobical,libcadical.a} build && cp program build/cadical
  printf '%s\n' "CXX=$CXX" CXXFLAGS=-Wl,-z,muldefs all: >build/makefile
  # Training must not see the problems that `run' solves.
  sed -Ei '/^run (add128|prime65537|sqrt1042441) /d' test/cnf/run.sh
  for suite in usage trace api cnf icnf mbt; do run_test make -C test $suite; done
}
