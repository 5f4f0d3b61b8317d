#include "desktop/panel_view.hpp"

#include <QMouseEvent>
#include <QScrollBar>

#include "desktop/canvas.hpp"

namespace queens::desktop {

using InputKind = pages::Input::Kind;

PanelView::PanelView(Driver& driver, std::string id) : driver_(driver), panel_{std::move(id), {}} {
  setObjectName("panel");
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  viewport()->setMouseTracking(true);
  viewport()->setAutoFillBackground(false);
  connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
          [this](int position) { send({InputKind::scroll, {}, static_cast<double>(position)}); });
}

void PanelView::show_panel(const pages::Panel& panel) {
  if (panel.revision != panel_.revision) viewport()->update();
  if (panel.name != panel_.name) setAccessibleName(qt(panel.name));
  if (panel.description != panel_.description) setAccessibleDescription(qt(panel.description));
  panel_ = panel;
  setFocusPolicy(panel.keys.empty() ? Qt::NoFocus : panel.wants_focus ? Qt::StrongFocus : Qt::TabFocus);
  viewport()->setToolTip(qt(panel.tip));
  viewport()->setCursor(panel.tip.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);

  // An idle bar is invisible but keeps its room, since the height of what scrolls may depend on the width.
  setVerticalScrollBarPolicy(panel.scroll ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
  if (!panel.scroll) return;
  QScrollBar* bar = verticalScrollBar();
  const QSignalBlocker quiet(bar);
  bar->setRange(0, static_cast<int>(std::clamp(panel.scroll->extent - viewport()->height(), 0.0, 1e9)));
  bar->setEnabled(bar->maximum() > 0);
  bar->setPageStep(viewport()->height());
  bar->setSingleStep(24);
  if (!bar->isSliderDown()) bar->setValue(qRound(panel.scroll->position));
}

void PanelView::send(const pages::Input& input) {
  driver_.act([&](pages::App& app) { app.input(panel_.id, input); });
}

bool PanelView::event(QEvent* event) {
  // While the panel has the focus, its own keys come before the commands'.
  if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
    const auto* press = static_cast<QKeyEvent*>(event);
    const std::string key =
        QKeySequence(press->key() == Qt::Key_Enter ? Qt::Key_Return : press->key()).toString().toStdString();
    if ((press->modifiers() & ~Qt::KeypadModifier) == 0 &&
        std::ranges::find(panel_.keys, key) != panel_.keys.end()) {
      if (event->type() == QEvent::KeyPress) send({.kind = InputKind::key, .key = key});
      event->accept();
      return true;
    }
  }
  if (event->type() == QEvent::FocusOut && isVisible()) driver_.app().input(panel_.id, {InputKind::leave});
  if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason)
    send({InputKind::focus});
  return QAbstractScrollArea::event(event);
}

bool PanelView::viewportEvent(QEvent* event) {
  const auto* pointer = event->isSinglePointEvent() ? static_cast<QSinglePointEvent*>(event) : nullptr;
  const draw::Point at =
      pointer != nullptr ? draw::Point{pointer->position().x(), pointer->position().y()} : draw::Point{};
  switch (event->type()) {
    case QEvent::Paint: {
      PainterCanvas canvas(*viewport());
      driver_.app().paint(panel_.id, canvas);
      return true;
    }
    case QEvent::Resize:
      driver_.app().resize(
          panel_.id, {static_cast<double>(viewport()->width()), static_cast<double>(viewport()->height())});
      break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
      send({pointer->button() == Qt::RightButton || pointer->modifiers().testFlag(Qt::ShiftModifier)
                ? InputKind::secondary
                : InputKind::press,
            at});
      return true;
    case QEvent::MouseMove: send({InputKind::move, at}); return true;
    case QEvent::MouseButtonRelease: send({InputKind::release, at}); return true;
    case QEvent::Leave: driver_.app().input(panel_.id, {InputKind::leave}); break;
    case QEvent::Wheel:
      if (panel_.scroll) break;
      send({InputKind::zoom, at, std::pow(1.3, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0)});
      return true;
    default: break;
  }
  return QAbstractScrollArea::viewportEvent(event);
}

}  // namespace queens::desktop
