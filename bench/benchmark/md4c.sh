# shellcheck shell=bash disable=SC2034,SC2154
# MD4C: convert Markdown to HTML.
cost=13

inputs() {
  if [ "$set" = train ]; then
    package_files flatbuffers 'docs/source/*.md' '*.md'
  else
    package_files codec2 '*.md' && package_files primesieve '*.md' 'doc/*.md'
    package_files bwa '*.md' && package_files dds 'doc/*.md'
  fi >document.md
  for _ in {1..24}; do cat document.md; done >book.md
}

build() {
  compile_library md4c -DNDEBUG src/src/md4c.c
  compile_library md4c-html -DNDEBUG src/src/{entity,md4c-html}.c
  compile -Isrc/src -DMD_VERSION_{MAJOR,MINOR,RELEASE}=0 src/md2html/*.c
}

train() { ./program in/book.md && ./program --github in/book.md; }

run() {
  for option in --commonmark --github --ftables --xhtml --fcollapse-whitespace; do
    ./program $option in/book.md | cksum
  done
}
