#include "pages/document.hpp"

#include "draw/svg.hpp"

namespace queens::pages {

int Document::centiseconds(int page) const {
  // Browsers show a frame for a tenth of a second if it asks for less than a fiftieth.
  return page + 1 == pages ? 300 : std::max(2, static_cast<int>(pace.count() / 10'000));
}

std::string Document::svg(int page, double scale) const {
  draw::Recorder recorder;
  paint(recorder, page);
  std::string svg = draw::to_svg(recorder.marks, size, scale, title, description);
  if (!board.empty()) svg.insert(svg.find('\n') + 1, "<metadata>" + board + "</metadata>\n");
  return svg;
}

}  // namespace queens::pages
