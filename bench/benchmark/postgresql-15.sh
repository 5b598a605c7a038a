# shellcheck shell=bash disable=SC2034,SC2154
# PostgreSQL in single-user mode: load and index tables, then transactions and reports.
needs='bison flex make perl tzdata' cost=300 benchmark_set=large

prepare() {
  ./configure --without-{readline,zlib} --with-system-tzdata=/usr/share/zoneinfo CFLAGS=-O0
  record_compilations -C src/backend generated-headers
  for directory in port common backend; do record_compilations -C src/$directory; done
  # These are the substitutions of initdb.
  sed 's/NAMEDATALEN/64/; s/SIZEOF_POINTER/8/; s/ALIGNOF_POINTER/d/
    s/FLOAT8PASSBYVAL/true/; s/POSTGRES/postgres/; s/ENCODING/6/; s/LC_COLLATE/C/
    s/LC_CTYPE/C/; s/ICU_LOCALE/_null_/; s/LOCALE_PROVIDER/c/' \
    src/backend/catalog/postgres.bki >bootstrap.bki
}

inputs() {
  records csv "$(if_train 8000 12000)" >records.csv
  generate sql-transactions count="$(if_train 1000 1500)" \
    orders="$(if_train 8000 12000)" weights="$(if_train '40 25 20 15' '50 15 25 10')" \
    /dev/null >transactions.sql
}

# Only the objects *_srv.o of src/common and src/port are for the server.
build() {
  compile_recorded '^src/(common|port)/.*([^v]|[^r]v|[^s]rv)\.o$'
  compile -Wl,-export-dynamic -pthread -lm -ldl
}

# Run the backend with the arguments, on the cluster in $cluster.  PostgreSQL
# refuses to run as root, so root runs it as the user `nobody'.
run_backend() (
  local user_command=()
  if [ $EUID = 0 ]; then
    chown -R nobody "$cluster"
    user_command=(setpriv --reuid=nobody --regid=nogroup --clear-groups)
  fi
  cd "$cluster" || exit
  GCOV_PREFIX=$cluster LLVM_PROFILE_FILE=$cluster/%m.profraw PGDATA=$cluster/data \
    "${user_command[@]}" bin/postgres "$@"
)

# Run the SQL of the standard input, in which a blank line ends each statement.
run_sql() { run_backend --single -j -c exit_on_error=true "$@" template1; }

# Do the part of initdb that the workloads need.
create_cluster() {
  mkdir -p "$cluster"/{bin,share/timezonesets} && mkdir -m 700 "$cluster/data"
  mkdir -p "$cluster"/data/{global,base/1,pg_wal/archive_status} \
    "$cluster"/data/pg_{commit_ts,dynshmem,notify,serial,snapshots,subtrans,twophase} \
    "$cluster"/data/pg_{replslot,tblspc,stat,stat_tmp,xact} \
    "$cluster"/data/pg_{multixact/{members,offsets},logical/{snapshots,mappings}}
  cp program "$cluster/bin/postgres"
  cp in/records.csv "$cluster/data"
  cp src/src/timezone/tznames/Default "$cluster/share/timezonesets"
  echo 15 | tee "$cluster"/data/{,base/1/}PG_VERSION >/dev/null
  printf '%s\n' fsync=off shared_buffers=32MB work_mem=16MB jit=off wal_level=minimal \
    max_wal_senders=0 log_checkpoints=off >"$cluster/data/postgresql.conf"
  : >"$cluster/data/postgresql.auto.conf"
  run_backend --boot -X 1048576 <src/bootstrap.bki
  echo 'SELECT pg_stop_making_pinned_objects();' |
    cat src/src/backend/catalog/system_functions.sql - | run_sql -O -c search_path=pg_catalog
}

# The cluster is outside the cache, which `nobody' may be unable to reach.  An orphan
# creates it, so that the CPU time of that does not count.
run_workload() {
  cluster=$(mktemp -d)
  trap 'rm -rf "$cluster"' EXIT
  ({ create_cluster >/dev/null; echo created; } &) | grep -x created
  cat here/postgresql-15.sql in/transactions.sql "$1" | run_sql
  # Collect the profiles of the peers.
  find "$cluster" -maxdepth 2 -regex '.*\.\(gcda\|profraw\|fdata\)' -exec cp {} . \;
}

train() { run_workload here/postgresql-15-train.sql; }
run() { run_workload here/postgresql-15-run.sql; }
