// Where each panel and each bar stands in the window. Every page uses this one layout, and shows its part of
// it.
#pragma once

#include <QDialog>
#include <QLabel>
#include <QScrollArea>
#include <QSplitter>

#include "desktop/controls.hpp"
#include "desktop/panel_view.hpp"
#include "desktop/style.hpp"

namespace queens::desktop {

class Stage : public QWidget {
 public:
  Stage(Driver& driver, ControlSet& controls);
  void show_view(const pages::View& view);

  /// Their names are their keys in the settings.
  std::vector<QSplitter*> splitters;

 private:
  struct Place {
    PanelView* view = nullptr;
    QWidget* frame = nullptr;  ///< The card around it, or the view itself.
    QLabel* heading = nullptr;
  };

  QWidget* bare(const std::string& id);
  QWidget* card(const std::string& id);
  QSplitter* split(Qt::Orientation orientation, const char* key, std::initializer_list<QWidget*> parts,
                   const QList<int>& shares);
  void place_tree();
  QWidget* build_guide();
  void show_dialog(const pages::View& view);

  Driver& driver_;
  ControlSet& controls_;
  std::map<std::string, Place> places_;
  std::vector<QWidget*>
      groups_;  ///< Each is shown only while one of its parts is. The inner ones come first.
  std::array<QSplitter*, 2> lanes_ = {};
  QSplitter* side_ = nullptr;
  QSplitter* beside_code_ = nullptr;
  std::array<QLabel*, 3> guide_words_ = {};
  QWidget* guide_ = nullptr;
  QDialog* dialog_ = new QDialog(this);
  QScrollArea* dialog_scroll_ = new QScrollArea;
  QLabel* dialog_text_ = plain_label();
  QWidget* keys_ = nullptr;
  std::string dialog_shows_;
  std::string page_;
};

}  // namespace queens::desktop
