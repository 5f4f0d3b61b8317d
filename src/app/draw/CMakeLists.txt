queens_library(draw USES lesson SOURCES
  board.cpp
  breeding.cpp
  canvas.cpp
  caption.cpp
  chart.cpp
  experiment.cpp
  gallery.cpp
  plot.cpp
  rows.cpp
  shapes.cpp
  svg.cpp
  symbols.cpp
  theme.cpp
  tree.cpp)
queens_optimise_lightly(queens_draw)
