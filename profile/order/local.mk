# The order of the hot functions in a program's text.

profile_libprofile_a_SOURCES += \
  profile/order/call-chains.c profile/order/call-chains.h \
  profile/order/call-graph.c profile/order/call-graph.h \
  profile/order/callees.c profile/order/callees.h \
  profile/order/cycles.c profile/order/cycles.h \
  profile/order/function-index.c profile/order/function-index.h \
  profile/order/function-order.c profile/order/function-order.h
