queens_library(draw USES lesson SOURCES
  board.cpp
  canvas.cpp
  caption.cpp
  chart.cpp
  gallery.cpp
  rows.cpp
  shapes.cpp
  svg.cpp
  symbols.cpp
  theme.cpp
  tree.cpp)
queens_optimise_lightly(queens_draw)
