# Analyses of a graph that several layers share.

ir_libir_a_SOURCES += \
  ir/analysis/dominators.c ir/analysis/dominators.h \
  ir/analysis/frequency.c ir/analysis/frequency.h \
  ir/analysis/ifcvt-candidates.c ir/analysis/ifcvt-candidates.h \
  ir/analysis/observable-conditions.c ir/analysis/observable-conditions.h \
  ir/analysis/register-pressure.c ir/analysis/register-pressure.h
