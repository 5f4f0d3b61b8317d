#pragma once

#include <QMainWindow>
#include <QTimer>
#include <array>

#include "desktop/export/export.hpp"
#include "desktop/widgets/background.hpp"

class QActionGroup;
class QDialog;
class QLabel;
class QMimeData;
class QSettings;
class QStackedWidget;

namespace queens::desktop {

class Page;
class LearnPage;
class PlayPage;
class BrowsePage;

enum class PageName { learn, play, browse };
enum class ThemeChoice { system, light, dark };

/// Sets the application's name, icon and style. Call it once, before making a window.
void prepare_application();

class MainWindow : public QMainWindow {
 public:
  /// The layout is read from the settings and written back, so they must outlive the window.
  explicit MainWindow(QSettings& settings);
  ~MainWindow() override;

  /// Gives the lesson's problem to every page.
  void start(const lesson::Lesson& lesson);
  void show_page(PageName name);
  void set_labels(Labels labels);
  void set_theme(ThemeChoice choice);
  LearnPage& learn_page() { return *learn_; }

  /// These report what goes wrong in the window, and then change nothing.
  void open_file(const QString& path);
  void open_text(const QByteArray& text);
  void save_lesson(const QString& path);
  void export_view(View view, const QString& path);

 protected:
  bool event(QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QWidget* build_rail(QMenu* menu);
  void build_file_menu(QMenu* menu);
  void build_view_menu(QMenu* menu);
  void show_keys();
  void fill_help();
  /// Makes this the size that pages follow as they come into view.
  void choose_size(int size);
  void apply_theme();
  void notify(const QString& message);
  void place_notice();

  void open_data(const QMimeData* carried);
  /// Empty if the user thinks better of it.
  QString ask_where_to_save(const QString& title, const QString& stem, const QStringList& filters);
  void reporting_errors(const std::function<void()>& action);
  Page& page() const;

  QSettings& settings_;
  QStackedWidget* pages_;
  QLabel* notice_;
  QTimer notice_timer_;
  LearnPage* learn_ = nullptr;
  PlayPage* play_ = nullptr;
  BrowsePage* browse_ = nullptr;
  QMenu* view_menu_ = nullptr;
  QDialog* help_ = nullptr;
  QActionGroup* page_choice_ = nullptr;
  QActionGroup* label_choice_ = nullptr;
  QActionGroup* theme_choice_ = nullptr;
  Labels labels_ = Labels::from_zero;
  ThemeChoice theme_ = ThemeChoice::system;
  int chosen_size_ = 0;
  int size_seen_ = 0;  ///< On the page in view, when last looked at. Any other size there is a new choice.
  Background exporting_;
};

}  // namespace queens::desktop
