# shellcheck shell=bash
about C data-structure LGPL-2.1-or-later

prepare() {
  cd src || return
  mkdir flat
  cp Judy.h JudyCommon/*.h JudyL/JudyL.h JudySL/JudySL.c JudyCommon/Judy{Malloc,Cascade,Count,CreateBranch,Decascade,Del,First,FreeArray,Get,Ins,InsArray,InsertBranch,MallocIF,PrevNext,PrevNextEmpty}.c flat
  cd flat || return
  gcc -w -DJUDYL -DJU_64BIT -I. -o tables ../JudyCommon/JudyTables.c
  ./tables
}

build() {
  cd src/flat || return
  "$CC" -c -w -I. -DJUDYL -DJU_64BIT -DJUDYNEXT ./*.c
  plain -w -DJUDYL -DJU_64BIT -DJUDYGETINLINE JudyGet.c -o inline.o
  plain -w -DJUDYL -DJU_64BIT -DJUDYPREV JudyPrevNext.c -o previous.o
  plain -w -I. -DJUDYL -DJU_64BIT -DJUDYPREV JudyPrevNextEmpty.c -o empty.o
  ar rc libjudy.a ./*.o
  gcc -o ../../index -I. "$WORKLOADS/judy.c" libjudy.a
}

train() {
  cat "$INPUTS"/{text.txt,code.c} | ./index
}
