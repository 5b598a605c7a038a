# Enable staticprof for one Debian package.  Include this in debian/rules,
# after any assignment to DEB_*FLAGS_MAINT_APPEND.

include /usr/share/dpkg/architecture.mk

# The target selects the profile, except in a dry run, in a recursive call or
# under the hook.
staticprof_is_dry_run := $(strip $(foreach option,n q, \
  $(findstring $(option),$(firstword -$(MAKEFLAGS)))))
ifeq ($(filter $(CURDIR),$(STATICPROF_SOURCE_DIRECTORY))$(staticprof_is_dry_run),)
  staticprof_command := $(MAKE) -f debian/rules $(lastword $(MAKECMDGOALS))
endif

staticprof_flags := $(shell DEB_HOST_GNU_TYPE=$(DEB_HOST_GNU_TYPE) \
  DEB_BUILD_GNU_TYPE=$(DEB_BUILD_GNU_TYPE) $(if $(filter file,$(origin CC)),CC='$(CC)') \
  '@pkgdatadir@/dpkg/flags' $(staticprof_command))
ifneq ($(.SHELLSTATUS),0)
  $(error staticprof cannot compute its compiler flags)
endif

# Append the flags to the variable $(1), unless a recursive call of debian/rules
# has inherited them.
staticprof_append = \
  $(if $(findstring $(staticprof_flags),$($(1))),,$(eval export $(1) += $(staticprof_flags)))

ifneq ($(staticprof_flags),)
  $(foreach language,C CXX F FC LD, \
    $(call staticprof_append,DEB_$(language)FLAGS_MAINT_APPEND))
  export STATICPROF_SOURCE_DIRECTORY := $(CURDIR)
  export PATH := @pkgdatadir@/dpkg/bin:$(PATH)
endif
