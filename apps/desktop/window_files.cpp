// What comes into the window and what goes out: files, the clipboard and drops.
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

#include "desktop/learn/learn_page.hpp"
#include "desktop/main_window.hpp"
#include "queens/check.hpp"
#include "queens/notation.hpp"

namespace queens::desktop {
namespace {

/// Far more than any board that the window can show, and little enough to read without a pause.
constexpr qsizetype most_bytes = 4 << 20;

}  // namespace

void MainWindow::build_file_menu(QMenu* menu) {
  add_command(menu, "Open a lesson or a board…", "Ctrl+O", [this] {
    const QString path = QFileDialog::getOpenFileName(this, "Open a lesson or a board");
    if (!path.isEmpty()) open_file(path);
  });
  add_command(menu, "Save the lesson…", "Ctrl+S", [this] {
    const QString path = ask_where_to_save("Save the lesson", "queens", {"Lesson (*.lesson)"});
    if (!path.isEmpty()) save_lesson(path);
  });
  menu->addSeparator();
  add_command(menu, "Copy the board", "Ctrl+C", [this] {
    reporting_errors([this] {
      const Board board = page().board();
      QGuiApplication::clipboard()->setText(
          qt(to_text(board, board.excluded.empty() ? Format::dots : Format::json)));
      notify("The board has been copied.");
    });
  });
  add_command(menu, "Paste a board", "Ctrl+V",
              [this] { open_data(QGuiApplication::clipboard()->mimeData()); });
  menu->addSeparator();
  const auto add_export = [&](const QString& what, const QString& key, const QString& stem, View view,
                              const QStringList& filters) {
    add_command(menu, "Export " + what + "…", key, [=, this] {
      const QString path = ask_where_to_save("Export " + what, stem, filters);
      if (!path.isEmpty()) export_view(view, path);
    });
  };
  const QStringList pictures = {"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)"};
  add_export("the board", "Ctrl+E", "board", View::board, pictures);
  add_export("the tree", "Ctrl+Shift+E", "tree", View::tree, pictures);
  add_export("all views", "Ctrl+P", "lesson", View::lesson, pictures);
  add_export("an animation", "Ctrl+Shift+G", "run", View::lesson, {"GIF (*.gif)"});
  menu->addSeparator();
  add_command(menu, "Quit", "Ctrl+Q", [this] { close(); });
}

QString MainWindow::ask_where_to_save(const QString& title, const QString& stem, const QStringList& filters) {
  QFileDialog dialog(this, title);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.selectFile(stem);
  const auto take_suffix = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
  };
  take_suffix(filters.front());
  connect(&dialog, &QFileDialog::filterSelected, &dialog, take_suffix);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void MainWindow::reporting_errors(const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    notify(qt(capitalised(error.what())));
  }
}

void MainWindow::open_file(const QString& path) {
  QFile file(path);
  if (QFileInfo::exists(path) && !QFileInfo(path).isFile()) return notify("'" + path + "' is not a file.");
  if (!file.open(QIODevice::ReadOnly)) return notify("Cannot open '" + path + "': " + file.errorString());
  open_text(file.read(most_bytes + 1));
}

void MainWindow::open_text(const QByteArray& text) {
  if (text.size() > most_bytes)
    return notify("That is over 4 MiB, the most that the window reads. Try `queens check`.");
  reporting_errors([&] {
    const std::string_view bytes(text.constData(), text.size());
    if (lesson::is_lesson(bytes)) {
      learn_->open_lesson(lesson::read_lesson(bytes));
      choose_size(learn_->board().size);
      return show_page(PageName::learn);
    }
    Reading reading = read_boards(bytes);
    const Board& board = reading.boards.front();
    if (board.size > lesson::max_size) {
      throw InputError("that board has size " + std::to_string(board.size) +
                       ", and the window shows sizes from 1 to " + std::to_string(lesson::max_size) +
                       (check(board).is_solution() ? ". It is a solution." : ". It is not a solution."));
    }
    page().open_board(board);
    QStringList remarks;
    if (reading.boards.size() > 1)
      remarks += QString("This is the first of %1 boards.").arg(reading.boards.size());
    for (const std::string& remark : reading.remarks) remarks += qt(capitalised(remark));
    remarks.isEmpty() ? notice_->hide() : notify(remarks.join('\n'));
  });
}

void MainWindow::open_data(const QMimeData* carried) {
  if (carried != nullptr && carried->hasUrls() && carried->urls().value(0).isLocalFile())
    return open_file(carried->urls().front().toLocalFile());
  if (carried != nullptr && carried->hasText()) return open_text(carried->text().toUtf8());
  notify("There is no text or file to read a board from.");
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText()) return;
  // Never a move, which would have the source delete what was dragged.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  open_data(event->mimeData());
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::save_lesson(const QString& path) {
  reporting_errors([&] {
    const lesson::Lesson lesson =
        &page() == learn_ ? learn_->settled_scene()->lesson : lesson::Lesson{page().board()};
    write_file(path, QByteArray::fromStdString(write_lesson(lesson)));
    notify("Saved " + path);
  });
}

void MainWindow::export_view(View view, const QString& path) {
  reporting_errors([&] {
    const FileKind kind = kind_of(path);
    Sheet sheet{view, theme(), learn_->language()};
    sheet.theme.scale = 1;
    lesson::Scene scene = *learn_->settled_scene();
    if (kind != FileKind::gif) {
      if (view == View::board && &page() != learn_)
        scene.lanes.erase(scene.lanes.begin() + 1, scene.lanes.end());
      if (view == View::board) scene.lanes.front().picture = page().picture();
      write_file(path, encode_picture(sheet, scene, kind));
      return notify("Saved " + path);
    }
    if (scene.at_end()) scene.lesson.step = 0;
    const Animation animation{learn_->transport().pace(), learn_->transport().moves_only()};
    notify("Making the animation…");
    exporting_.start([=, this, lesson = scene.lesson, labels = labels_](const std::stop_token& stop,
                                                                        const Background::Send& send) {
      const auto gif = encode_animation(sheet, lesson, labels, animation, 0, stop);
      if (!gif) return;
      write_file(path, gif->bytes);
      const QString extent = gif->reached_end
                                 ? QString()
                                 : QString(", with the next %1 frames of the run").arg(animation.frames);
      send([this, message = "Saved " + path + extent] { notify(message); });
    });
  });
}

}  // namespace queens::desktop
