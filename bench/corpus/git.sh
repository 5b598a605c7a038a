# shellcheck shell=bash
about C version-control GPL-2.0
needs zlib1g-dev

build() {
  make CC="$CC" NO_{CURL,EXPAT,GETTEXT,OPENSSL,PERL,PYTHON,TCLTK}=1 git
}

train() {
  export PATH=$PWD:$PATH GIT_EXEC_PATH=$PWD
  bash -eu "$WORKLOADS/git.sh" "$PWD"
}
