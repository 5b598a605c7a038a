# shellcheck shell=bash disable=SC2034,SC2154
# Redis: serve pipelined requests for strings, hashes, lists, sets and streams.
needs='libjemalloc-dev make python3' cost=45 benchmark_set=large

prepare() {
  # Fixed seeds make the hash tables and skip lists the same on every run.
  sed -i 's/time(NULL)^getpid()^tv.tv_usec/1/
    s/getRandomBytes(hashseed,sizeof(hashseed))/memset(hashseed,1,sizeof(hashseed))/' \
    src/server.c
  record_compilations -C src redis-server USE_SYSTEM_JEMALLOC=yes USE_SYSTEMD=no
}

# The weights are those of a cache, sessions, leaderboards, queues, tags, event logs
# and scripts.
inputs() {
  prose | common_words '[a-z]{3,}' 3000 | generate redis-requests \
    count="$(if_train 100000 200000)" \
    weights="$(if_train '30 20 20 10 10 8 2' '40 15 15 12 8 6 4')" >requests
}

build() {
  compile_recorded '/(foo|linenoise|luac?|print)\.o$'
  compile -rdynamic -pthread -ljemalloc -lm -ldl
}

# The server listens only on a Unix socket in the run's directory.  The client is
# an orphan, so that its CPU time does not count.
serve_requests() {
  (/usr/bin/python3 here/redis.py socket in/requests &)
  timeout --foreground 900 ./program --port 0 --unixsocket socket --save '' \
    --set-proc-title no --loglevel warning >server.log || ! cat server.log >&2
}

train() { serve_requests; }
run() { serve_requests; }
