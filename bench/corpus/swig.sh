# shellcheck shell=bash
about C++ generator GPL-3.0-or-later

prepare() {
  printf '#define %s "none"\n' PACKAGE_BUGREPORT SWIG_{CXX,PLATFORM} >Source/Include/swigconfig.h
  printf '#define %s\n' 'PACKAGE_VERSION "4.1.0"' 'SWIG_LIB "Lib"' 'SWIG_LIB_WIN_UNIX ""' \
    >>Source/Include/swigconfig.h
  # Keep the targets that the workload runs.
  sed -Ei '/^ *\{"-.*swig_/{/swig_(go|java|python),/!d}' Source/Modules/swigmain.cxx
}

build() {
  cd Source || return
  local includes=(-I{Include,DOH,CParse,Preprocessor,Swig,Modules,Doxygen})
  "$CC" -c -DNDEBUG "${includes[@]}" {CParse,DOH,Preprocessor,Swig}/*.c
  plain "${includes[@]}" Doxygen/*.cxx Modules/xml.cxx
  "$CXX" -o ../swig -DNDEBUG "${includes[@]}" ./*.o \
    Modules/{allocate,contract,directors,emit,interface,lang,main,nested,overload}.cxx \
    Modules/{swigmain,typepass,utils,go,java,python}.cxx
}

train() {
  for example in callback class enum extend reference template variables; do
    for target in go java python; do
      ./swig -c++ -$target "Examples/$target/$example/example.i"
    done
  done
  for example in std_map std_vector smartptr operator exceptproxy; do
    ./swig -c++ -python -builtin "Examples/python/$example/example.i"
  done
  for test in director_basic overload_simple default_args nested_class using_composition \
    template_partial_specialization li_std_string multiple_inheritance contract; do
    for target in go java python; do ./swig -c++ -$target "Examples/test-suite/$test.i"; done
  done
}
