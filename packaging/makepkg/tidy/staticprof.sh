# shellcheck shell=bash disable=SC2154 # makepkg sets the variables.
# Remove the flags of the makepkg option `staticprof' from the packaged files,
# and audit them after training.

tidy_modify+=(tidy_staticprof)

tidy_staticprof() {
  if staticprof_is_enabled; then
    '@pkgdatadir@/scrub' "$pkgdir" &&
      '@pkgdatadir@/audit-package' "$srcdir/.staticprof" "$pkgdir" || exit
  fi
}
