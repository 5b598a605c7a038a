# shellcheck shell=bash disable=SC2034,SC2154
# The C library inside Redcarpet: render Markdown as HTML.
cost=2

prepare() { rm ext/redcarpet/rc_*.c; }

inputs() {
  if [ "$set" = train ]; then
    package_files flac '*.md' 'man/*.md'
    package_files libonig README.md 'doc/*.md'
    package_files yaml-cpp '*.md' 'docs/*.md'
  else
    package_files libjpeg-turbo '*.md'
    package_files lz4 '*.md' '*/*.md'
    package_files sqlite3 README.md 'doc/*.md' 'ext/wasm/*/*.md'
  fi >document.md
}

build() { compile -Isrc/ext/redcarpet here/ruby-redcarpet.c src/ext/redcarpet/*.c; }
train() { ./program in/document.md 20; }
run() { ./program in/document.md 200; }
