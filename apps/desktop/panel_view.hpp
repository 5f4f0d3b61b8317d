#pragma once

#include <QAbstractScrollArea>

#include "desktop/driver.hpp"

namespace queens::desktop {

/// Has the model paint one panel, and passes the mouse, the wheel and the panel's own keys on to it.
class PanelView : public QAbstractScrollArea {
 public:
  PanelView(Driver& driver, std::string id);
  void show_panel(const pages::Panel& panel);

  QSize sizeHint() const override { return {200, 60}; }
  QSize minimumSizeHint() const override { return {80, 50}; }

 protected:
  bool event(QEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  void send(const pages::Input& input);

  Driver& driver_;
  pages::Panel panel_;
};

}  // namespace queens::desktop
