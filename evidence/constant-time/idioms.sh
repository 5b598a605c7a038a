# shellcheck shell=bash
# idioms.c needs no library.
