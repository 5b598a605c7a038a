# shellcheck shell=bash disable=SC2154 # makepkg sets the variables.
# The makepkg options `staticprof' and `staticprof-train'.  A PKGBUILD can pass
# settings in the array _staticprof, with paths relative to $srcdir.

# shellcheck source=packaging/shell-hooks.sh
source '@pkgdatadir@/shell-hooks.sh'

build_options+=(staticprof staticprof-train)
buildenv_functions+=(buildenv_staticprof)

staticprof_is_enabled() {
  check_option staticprof y ||
    { ! check_option staticprof n && check_option staticprof-train y; }
}

# Run build() and check() with instrumentation, as makepkg would run them after
# prepare_buildenv.
staticprof_run_first_pass() {
  staticprof_append_flags "$STATICPROF_TRAIN_FLAGS" CFLAGS CXXFLAGS LDFLAGS
  export CPPFLAGS RUSTFLAGS MAKEFLAGS CHOST
  # shellcheck disable=SC2034 # makepkg reads it.
  LOGGING=0
  ((!BUILDFUNC)) || staticprof_run_uncounted run_build
  run_check
}

# Select the profile, and print the flags for the settings in the arguments.
staticprof_select_profile() {
  local state=$srcdir/.staticprof arguments=()
  rm -rf "$state"
  arguments=("$srcdir" "$srcdir"/*/)
  arguments=("${arguments[@]%/}")
  arguments=("${arguments[@]/#/--source=}" --state="$state"
    --artifact="$PKGDEST/$pkgbase-$(get_full_version)-$CARCH.staticprof.prof")
  have_function check || arguments+=(--skip='the package has no check function')
  ((CHECKFUNC)) || arguments+=(--skip='the check function is disabled')
  [[ $CARCH = "$(uname -m)"* ]] || arguments+=(--skip='this is a cross build')
  [ "${arch[0]}" != any ] || arguments+=(--skip='the package is architecture-independent')
  staticprof_get_build_flags "$srcdir" staticprof_run_first_pass "${arguments[@]}" -- "$@"
}

# Print the flags.  makepkg calls this again under fakeroot, for package().
staticprof_print_flags() {
  cd "$srcdir" || return
  set -- "${_staticprof[@]}"
  ! check_option staticprof-train y || set -- train "$@"
  if ((!INFAKEROOT && !REPKG)); then
    staticprof_select_profile "$@"
  elif [ -f .staticprof/flags ]; then
    cat .staticprof/flags
  else
    '@pkgdatadir@/build-flags' -- "$@"
  fi
}

buildenv_staticprof() {
  local staticprof_flags
  if ! staticprof_is_enabled || check_option buildflags n; then
    ((INFAKEROOT || REPKG)) || rm -rf "$srcdir/.staticprof"
    return 0
  fi
  staticprof_flags=$(staticprof_print_flags) || exit
  staticprof_append_flags "$staticprof_flags" CFLAGS CXXFLAGS LDFLAGS
}
