#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QMimeData>
#include <QSvgRenderer>
#include <QTest>
#include <QWindow>

#include "common/output_file.hpp"
#include "desktop/export.hpp"
#include "desktop/window.hpp"
#include "support/shell.hpp"

namespace queens::desktop {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class FileTraffic : public Window {
 protected:
  /// Presses the keys, and answers the file dialog that they open.
  void save_as(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& name) {
    QTimer looking;
    looking.callOnTimeout([&] {
      auto* dialog = window->findChild<QFileDialog*>();
      if (dialog == nullptr || !dialog->isVisible()) return;
      dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath(name));
      static_cast<QDialog*>(dialog)->done(QDialog::Accepted);
    });
    looking.start(10);
    press(key, modifiers);
    eventually([&] { return has_control("Notice") && !words("Notice").starts_with("Saving"); });
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
  }
  void open_text(const std::string& text) const {
    act([&](pages::App& model) { model.open_text(text); });
  }
};

using Export = Window;

TEST_F(FileTraffic, ALessonReopensAtItsStep) {
  click_square({3, 3});
  press(Qt::Key_G);
  press(Qt::Key_Right, {}, 9);
  const lesson::Scene saved = scene();
  save_as(Qt::Key_S, Qt::ControlModifier, "class.lesson");
  open_window();
  window->files().open_file(folder.filePath("class.lesson"));
  EXPECT_EQ(scene().lesson, saved.lesson);
  EXPECT_TRUE(scene().lanes[0].picture == saved.lanes[0].picture);
  EXPECT_EQ(control("Algorithm")->property("currentText").toString().toStdString(), "Forward checking");
}

TEST_F(FileTraffic, TakesDropsOfFilesAndText) {
  const auto drop = [&](const QMimeData& data) {
    QDragEnterEvent enter(QPoint(400, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &release);
  };
  app::write_output_file(folder.filePath("board.txt").toStdString(),
                         "\xEF\xBB\xBF.Q..\r\n....\r\n....\r\n*...\r\n", {});
  QMimeData file;
  file.setUrls({QUrl::fromLocalFile(folder.filePath("board.txt"))});
  drop(file);
  EXPECT_EQ(scene().lesson.board, (Board{4, {{0, 1}}, {{3, 0}}}));
  QMimeData text;
  text.setText("8/8/8/3Q4/8/8/8/8 w - - 0 1");
  drop(text);
  EXPECT_EQ(scene().lesson.board, (Board{8, {{3, 3}}}));
}

TEST_F(FileTraffic, TroubleIsReportedAndNothingIsLost) {
  press(Qt::Key_Right, {}, 5);
  window->files().open_file(folder.filePath("<b>missing"));
  EXPECT_THAT(words("Notice"), HasSubstr("<b>missing"));
  open_text(R"({"format": "queens-lesson", "version": 9})");
  EXPECT_THAT(words("Notice"), HasSubstr("newer release"));
  open_text((QByteArray(40, '.') + "\n").repeated(40).toStdString());
  EXPECT_THAT(words("Notice"), HasSubstr("from 1 to 32"));
  save_as(Qt::Key_S, Qt::ControlModifier, QString(300, 'x'));
  EXPECT_THAT(words("Notice"), HasSubstr("Cannot write"));
  EXPECT_EQ(scene().step(), 5U);
}

TEST_F(FileTraffic, ExportsWhatTheWindowShows) {
  type("Size", "1");
  save_as(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier, "tree.svg");
  EXPECT_TRUE(QSvgRenderer(folder.filePath("tree.svg")).isValid());
  save_as(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier, "run.gif");
  ASSERT_TRUE(says("Notice", "run.gif"));
  EXPECT_EQ(QImageReader(folder.filePath("run.gif")).imageCount(), 7);
}

TEST_F(Export, NeedsNoDisplay) {
  const test::Shell shell;
  const auto exported = [&](const std::string& file, const std::string& options) {
    const auto outcome =
        shell.run("unset DISPLAY QT_QPA_PLATFORM; queens-desktop 4 --export " + file + " " + options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return QString::fromStdString(shell.path(file).string());
  };
  const QImage empty(exported("empty.png", "--width 320"));
  EXPECT_EQ(empty.width(), 320);
  EXPECT_NE(QImage(exported("solved.png", "--width 320 --step end")), empty);
  EXPECT_TRUE(QSvgRenderer(exported("lesson.svg", "--view lesson --step 9")).isValid());
  EXPECT_THAT(shell.read("lesson.svg"), HasSubstr("&lt;"));
  EXPECT_THAT(shell.read("lesson.svg"), HasSubstr(", sans-serif"));
  exported("tree.pdf", "--view tree --step end --theme dark");
  EXPECT_THAT(shell.read("tree.pdf"), StartsWith("%PDF"));
  EXPECT_EQ(QImageReader(exported("moves.gif", "--moves-only --width 260")).imageCount(), 15);
}

TEST_F(Export, AComparisonNamesItsSidesAndGivesTheirCounts) {
  const test::Shell shell;
  ASSERT_EQ(shell.run("queens-desktop 8 --compare forward --step end --export both.svg").status, 0);
  for (const char* text : {"BACKTRACKING", "FORWARD CHECKING", ">1,322<", ">364<"})
    EXPECT_THAT(shell.read("both.svg"), HasSubstr(text));
}

TEST_F(Export, MakesHandoutsAndHonoursThePage) {
  const test::Shell shell;
  const auto pages_of = [&](const std::string& options) {
    EXPECT_EQ(shell.run("queens-desktop 6 --export out.pdf " + options).status, 0);
    return QByteArray::fromStdString(shell.read("out.pdf")).count("/Type /Page\n");
  };
  EXPECT_EQ(pages_of("--view slides --step 3 --to 7"), 5);
  EXPECT_EQ(pages_of("--view grid --frames 25"), 3);
  EXPECT_EQ(pages_of("--view worksheet --seed 2"), 4);
  EXPECT_EQ(pages_of("--view chart"), 1);
  ASSERT_EQ(shell.run("queens-desktop 6 --page browse --export first.svg").status, 0);
  EXPECT_THAT(shell.read("first.svg"), HasSubstr("<title>Solution 1 for 6 queens<"));
}

TEST_F(Export, RefusesClearly) {
  EXPECT_TRUE(
      test::refused(test::run("queens-desktop --frames 3 --export board.pdf"), "--frames is only for"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --page play --export run.gif"), "Play exports only"));
  EXPECT_TRUE(
      test::refused(test::run("queens-desktop --view slides --export slides.svg"), "end its name in .pdf"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --export board.bmp"), ".svg, .png, .pdf or .gif"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --view tree"), "--export"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop 33 --export board.png"), "32"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --export no/board.png"), "there is no folder"));
  EXPECT_TRUE(test::refused(
      test::run("queens solve 8 --format svg >b.svg; queens-desktop b.svg --export b.svg --force"),
      "one of the inputs"));
  EXPECT_TRUE(test::refused(test::run("echo mine >b.svg; queens-desktop --export b.svg"), "--force"));
  EXPECT_TRUE(test::refused(test::run("QT_QPA_PLATFORM=none queens watch 6 --all"), "queens trace", 3));
}

}  // namespace
}  // namespace queens::desktop
