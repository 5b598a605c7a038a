# shellcheck shell=bash
about C interpreter 'Artistic-1.0-Perl OR GPL-1.0-or-later'
needs perl-modules-5.36

prepare() {
  sh Configure -des -Dcc=gcc -Doptimize=-O0 -Uusedl -Dlibs='-lm -lcrypt' -Dnoextensions=re
}

build() {
  make CC="$CC" CCCMD="echo $CC -c -DPERL_CORE -std=c99 -fwrapv -fno-strict-aliasing" miniperl
}

train() {
  # Debian's copy of the Unicode tables, which take long to generate.
  cp -rn /usr/share/perl/5.36/unicore lib
  cp -r dist/{Carp,Exporter,constant}/lib/* lib
  for script in make_patchnum.pl configpm; do ./miniperl -Ilib $script; done
  repeat 4 ./miniperl -Ilib "$WORKLOADS/perl.pl" "$INPUTS"
  cd t || return
  ln -sf ../miniperl perl
  # Some cases need extension modules, which this interpreter cannot load.
  for test in {base,cmd,opbasic}/*.t comp/{parser,proto,redef,use,uproto,fold,hints}.t \
    op/{array,auto,bop,chop,closure,cmpchain,decl-refs,defer,delete,do,each,eval,for,goto}.t \
    op/{grep,hash,hashassign,heredoc,inc,index,join,lc,lex,list,local,loopctl,lvref,method}.t \
    op/{multideref,pack,pos,postfixderef,push,range,ref,repeat,reverse,signatures,sort}.t \
    op/{smartmatch,splice,split,sprintf,state,sub,sub_lval,substr,switch,tiearray,tr}.t \
    op/{try,undef,universal,vec}.t re/{regexp,subst,reg_mesg}.t \
    io/{print,read,tell,utf8}.t mro/{basic,c3_with_overload,next_method}.t; do
    ./perl -I../lib "$test" 2>&1 || :
  done
}
