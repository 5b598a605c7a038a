# shellcheck shell=bash
# Functions that the hooks share.  Most serve makepkg and Portage, whose build
# steps are functions of the shell that runs the hook.

# In the first pass, run a step that is not a test, and discard its counts.
staticprof_run_uncounted() {
  STATICPROF_COUNTERS=$STATICPROF_TRAIN_DIRECTORY/../ignored-counters \
    STATICPROF_PREFER_RECORDER='' "$@"
}

# Print a bash script that recreates the options, variables and functions of
# this shell, with no variable read-only.
staticprof_print_shell() {
  local staticprof_name
  shopt -p || true
  compgen -v | while read -r staticprof_name; do
    case $staticprof_name in
      BASH_COMPAT) ;;
      BASH* | _ | DIRSTACK | EPOCH*TIME | EPOCHSECONDS | EUID | FUNCNAME | GROUPS | HISTCMD | \
        LINENO | OLDPWD | PIPESTATUS | PPID | PWD | RANDOM | SECONDS | SHELLOPTS | SRANDOM | UID)
        continue
        ;;
    esac
    declare -p "$staticprof_name" 2>/dev/null || true
    printf '\0'
  done | LC_ALL=C sed -zE 's/^declare -r /declare -- /; s/^(declare -[^ r]*)r/\1/' | tr -d '\0'
  declare -f
}

# Run build-flags with the arguments after $2.  Its first pass is the function
# $2, called in a copy of this shell, in a copy of the directory $1.
staticprof_get_build_flags() {
  local staticprof_script staticprof_status=0
  staticprof_script=$(mktemp) || return
  { staticprof_print_shell && echo "$2"; } >"$staticprof_script"
  '@pkgdatadir@/build-flags' --train={swap,"$1","$BASH","$staticprof_script"} "${@:3}" ||
    staticprof_status=$?
  rm -f "$staticprof_script"
  return $staticprof_status
}

# Append the flags $1 to each variable in the other arguments that lacks them.
staticprof_append_flags() {
  local name
  [ -n "$1" ] || return 0
  for name in "${@:2}"; do
    [[ ${!name-} = *"$1"* ]] || export "$name+= $1"
  done
}
