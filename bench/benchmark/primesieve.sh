# shellcheck shell=bash disable=SC2034,SC2154
# primesieve: count and print primes and prime tuples.
needs='g++' cost=23 benchmark_set=test

# One unit parses the standard headers once.
prepare() {
  # A private name would clash.
  sed -i 's/smallPrimes/smallTuples/' src/PrimeSieve.cpp
  printf '#include "%s"\n' src/*.cpp >library.cc
  printf '#include "%s"\n' src/app/*.cpp >main.cc
}

build() {
  compile_library_cxx primesieve -std=gnu++11 -DNDEBUG -Isrc/include src/library.cc
  compile_cxx -std=gnu++11 -DNDEBUG -Isrc/include src/main.cc
}

# The size of the sieve would otherwise depend on the CPU's caches.
sieve_primes() { ./program --threads=1 --size=256 --quiet "$@"; }

train() {
  sieve_primes 1e9
  sieve_primes 1e13 --dist=3e8 --count=12
  sieve_primes 1e7 --print
}

run() {
  sieve_primes 1e10 --dist=1e9 --count=123
  sieve_primes 1e15 --dist=3e8
  sieve_primes 1e9 --dist=1e7 --print
}
