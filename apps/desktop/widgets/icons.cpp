#include "desktop/widgets/icons.hpp"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include "desktop/paint/theme.hpp"

namespace queens::desktop {
namespace {

struct Glyph {
  const char* stroked;
  const char* filled = "";
};

/// SVG path data on a grid of 24 by 24.
Glyph glyph(Icon which) {
  switch (which) {
    case Icon::none: break;
    case Icon::play: return {"", "M7 5v14l12-7z"};
    case Icon::pause: return {"", "M7 6h2.5v12H7zM14.5 6H17v12h-2.5z"};
    case Icon::stop: return {"", "M7 7h10v10H7z"};
    case Icon::back: return {"M7 6v12", "M17 7v10l-7-5z"};
    case Icon::forward: return {"M17 6v12", "M7 7v10l7-5z"};
    case Icon::over: return {"M4 14C5 5 17 4 20 13M20 7v6h-6", "M11 18h2v2h-2z"};
    case Icon::out: return {"M12 14V4M7 9l5-5 5 5", "M11 18h2v2h-2z"};
    case Icon::backtrack: return {"M17 5v9a5 5 0 0 1-10 0V6M3 10l4-4 4 4"};
    case Icon::previous_solution: return {"M7 7l-5 5 5 5", "M16 7l5 5-5 5-5-5z"};
    case Icon::next_solution: return {"M17 7l5 5-5 5", "M8 7l5 5-5 5-5-5z"};
    case Icon::plus: return {"M6 12h12M12 6v12"};
    case Icon::minus: return {"M6 12h12"};
    case Icon::undo: return {"M4 10h11a4 4 0 0 1 0 9h-4M9 5l-5 5 5 5"};
    case Icon::redo: return {"M20 10H9a4 4 0 0 0 0 9h4M15 5l5 5-5 5"};
    case Icon::chevron: return {"M7 10l5 5 5-5"};
    case Icon::learn:
      return {"M12 5l-7 14M12 5l7 14M8.5 12l3.5 7", "M11 4h2v2h-2zM4 18h2v2H4zM11 18h2v2h-2zM18 18h2v2h-2z"};
    case Icon::game: return {"M6 16L3 7l5 4 4-7 4 7 5-4-3 9zM6 20h12"};
    case Icon::browse: return {"M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"};
  }
  return {""};
}

class Engine : public QIconEngine {
 public:
  Engine(Icon which, bool on_accent) : which_(which), on_accent_(on_accent) {}

  void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State state) override {
    const Theme& colours = theme();
    const QColor colour = mode == QIcon::Disabled ? mix(colours.muted, colours.window, 0.5)
                          : on_accent_            ? colours.on_signal
                          : state == QIcon::On    ? colours.accent
                                                  : colours.text;
    const auto [stroked, filled] = glyph(which_);
    const QString svg =
        QString(R"(<svg viewBox="0 0 24 24"><g stroke="%1" stroke-width="2" stroke-linecap="round" )"
                R"(stroke-linejoin="round"><path fill="none" d="%2"/><path fill="%1" d="%3"/></g></svg>)")
            .arg(colour.name(), stroked, filled);
    QSvgRenderer(svg.toUtf8()).render(painter, box);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap result(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    paint(&painter, result.rect(), mode, state);
    return result;
  }

  QIconEngine* clone() const override { return new Engine(which_, on_accent_); }

 private:
  Icon which_;
  bool on_accent_;
};

}  // namespace

QIcon icon(Icon which, bool on_accent) {
  return which == Icon::none ? QIcon() : QIcon(new Engine(which, on_accent));
}

}  // namespace queens::desktop
