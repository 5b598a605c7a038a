# shellcheck shell=bash
about C interpreter Python-2.0

prepare() {
  ./configure --without-ensurepip --without-doc-strings --with-pkg-config=no CFLAGS=-O0
  {
    echo '*static*'
    sed -En 's/^#((_(bisect|contextvars|csv|datetime|heapq|json|opcode|pickle|random) ).*)/\1/p
      s/^#((_posixsubprocess|_sha512|_struct|array|binascii|math|select|unicodedata) .*)/\1/p' \
      Modules/Setup
  } >Modules/Setup.local
  make Makefile
}

build() {
  # This is the whole interpreter, less the frozen copies of library modules.
  make CC="$CC" _bootstrap_python
}

train() {
  ./_bootstrap_python Lib/sysconfig.py --generate-posix-vars
  repeat 4 ./_bootstrap_python "$WORKLOADS/python3.11.py" "$INPUTS"
  # Some cases need extension modules that are not built.
  echo 'import unittest; unittest.main(None)' >cases.py
  ./_bootstrap_python cases.py \
    test.test_{augassign,binop,class,csv,dictviews,enumerate,exception_group,except_star} \
    test.test_{format,fstring,funcattrs,generators,genexps,grammar,index,iter,list,memoryio} \
    test.test_{patma,property,range,scope,slice,super,syntax,unpack_ex,with,yield_from} \
    test.test_{bool,complex,descr,dict,float,int,operator,string,struct} || :
}
