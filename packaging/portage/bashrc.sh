# shellcheck shell=bash disable=SC2154 # Portage sets the variables.
# staticprof for Portage: source this last in /etc/portage/bashrc.  In make.conf
# or through package.env, set STATICPROF_HOOK to the settings of build-flags.

# shellcheck source=packaging/shell-hooks.sh
source '@pkgdatadir@/shell-hooks.sh'

staticprof_flag_variables=(CFLAGS CXXFLAGS FFLAGS FCFLAGS LDFLAGS)

# Add the flags for a build without a profile.  The sources are not unpacked yet.
staticprof_add_flags() {
  local settings
  read -ra settings <<<"${STATICPROF_HOOK-}"
  staticprof_flags=$('@pkgdatadir@/build-flags' -- "${settings[@]}") ||
    die "staticprof cannot compute its compiler flags"
  staticprof_append_flags "$staticprof_flags" "${staticprof_flag_variables[@]}"
}

# Replace the flags in $staticprof_flags by $1, wherever the ebuild kept them.
staticprof_replace_flags() {
  local name value
  for name in "${staticprof_flag_variables[@]}"; do
    value=${!name-}
    export "$name=${value//"$staticprof_flags"/"$1"}"
  done
  staticprof_flags=$1
}

# Run the phase src_$1 and its hooks, as Portage would in a new process.
staticprof_run_phase() {
  export EBUILD_PHASE=$1 EBUILD_PHASE_FUNC=src_$1
  __ebuild_phase_funcs "$EAPI" "src_$1"
  cd "$S" 2>/dev/null || cd "$WORKDIR" || exit
  [ "$1" = configure ] || __ebuild_phase "pre_src_$1"
  __ebuild_phase "src_$1"
  __ebuild_phase "post_src_$1"
}

staticprof_run_first_pass() {
  # `die' must end only this shell, and not report a failure to Portage.
  unset PORTAGE_IPC_DAEMON PORTAGE_EBUILD_EXIT_FILE EBUILD_DEATH_HOOKS
  export EBUILD_MASTER_PID=$BASHPID
  trap 'exit 1' TERM

  staticprof_replace_flags "$STATICPROF_TRAIN_FLAGS"
  staticprof_run_uncounted staticprof_run_phase configure
  staticprof_run_uncounted staticprof_run_phase compile
  addpredict /
  staticprof_run_phase test

  # As in Portage, a phase fails only through `die'.
  exit 0
}

# Select the profile, and update the flags.  Portage saves the files of
# build-info in the binary package and in the database of installed packages.
staticprof_select_profile() {
  local staticprof_settings staticprof_new_flags
  [ -n "${staticprof_flags-}" ] || return 0
  read -ra staticprof_settings <<<"${STATICPROF_HOOK-}"
  rm -rf "$T/staticprof"
  set -- --default="$staticprof_flags" --state="$T/staticprof" --source="$S" \
    --artifact="$PORTAGE_BUILDDIR/build-info/staticprof.prof"
  [[ " ${FEATURES-} " = *" test "* ]] || set -- "$@" --skip='FEATURES lacks test'
  [[ " ${PORTAGE_RESTRICT-} " != *" test "* ]] || set -- "$@" --skip='RESTRICT has test'
  [ "${CBUILD:-$CHOST}" = "$CHOST" ] || set -- "$@" --skip='this is a cross build'
  staticprof_new_flags=$(staticprof_get_build_flags "$WORKDIR" staticprof_run_first_pass \
    "$@" -- "${staticprof_settings[@]}") || die "staticprof cannot compute its compiler flags"
  staticprof_replace_flags "$staticprof_new_flags"
}

staticprof_check_image() {
  '@pkgdatadir@/scrub' "$D" || die "staticprof cannot remove its flags from $D"
  '@pkgdatadir@/audit-package' "${T-}/staticprof" "$D" || die "the audit of $D failed"
}

# Make the phase hook $1 call its existing definition, and then the function $2.
staticprof_extend_hook() {
  local definition
  definition=$(declare -f "$1" || echo "$1 () { :; }")
  [[ $definition = *"$2"* ]] || eval "staticprof_$definition
    $1 () { staticprof_$1; $2; }"
}

# Portage preserves the environment of each phase for the later ones.
case ${EBUILD_PHASE-} in
  setup) staticprof_add_flags ;;
  configure) staticprof_extend_hook pre_src_configure staticprof_select_profile ;;
  install) staticprof_extend_hook post_src_install staticprof_check_image ;;
esac
