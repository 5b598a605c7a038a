# RTL transformations: block placement, alignment and dispatch threading.

EXTRA_plugin_libpasses_a_SOURCES += \
  plugin/rtl/alignment.cc plugin/rtl/alignment.h \
  plugin/rtl/block-placement.cc plugin/rtl/block-placement.h \
  plugin/rtl/dispatch-threading.cc plugin/rtl/dispatch-threading.h \
  plugin/rtl/frame-pointer.cc plugin/rtl/frame-pointer.h \
  plugin/rtl/locations.h
