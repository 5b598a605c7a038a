# shellcheck shell=bash
about C interpreter GPL-2.0-or-later
needs inform6-compiler inform6-library

prepare() {
  inform6 -v5 +include_path=/usr/share/inform6/library "$WORKLOADS/cellar.inf" cellar.z5
}

build() {
  make CC="$CC" dfrotz
}

train() {
  {
    repeat 40 printf '%s\n' look 'take all' 'switch on the brass lamp' down 'open chest' inventory \
      'put apple in box' 'examine gold coin' 'take apple' 'close it' xyzzy up 'drop all'
    printf '%s\n' quit y
  } | ./dfrotz -m cellar.z5
}
