#include <QApplication>
#include <QDropEvent>
#include <QImageReader>
#include <QMimeData>
#include <QSvgRenderer>
#include <QWindow>

#include "desktop/window.hpp"
#include "support/shell.hpp"

namespace queens::desktop {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Files = Window;
using Export = Window;

TEST_F(Files, ALessonReopensAtItsStep) {
  click_square({3, 3});
  press(Qt::Key_G);
  press(Qt::Key_Right, {}, 9);
  const lesson::Scene saved = scene();
  window->save_lesson(folder.filePath("class.lesson"));
  open_window();
  window->open_file(folder.filePath("class.lesson"));
  EXPECT_EQ(scene().lesson, saved.lesson);
  EXPECT_TRUE(scene().lanes[0].state == saved.lanes[0].state);
  EXPECT_EQ(control("Algorithm")->property("currentText").toString().toStdString(), "Forward checking");
}

TEST_F(Files, TakesDropsOfFilesAndText) {
  const auto drop = [&](const QMimeData& data) {
    QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &release);
  };
  write_file(folder.filePath("board.txt"), "\xEF\xBB\xBF.Q..\r\n....\r\n....\r\n*...\r\n");
  QMimeData file;
  file.setUrls({QUrl::fromLocalFile(folder.filePath("board.txt"))});
  drop(file);
  EXPECT_EQ(scene().lesson.board, (Board{4, {{0, 1}}, {{3, 0}}}));
  QMimeData text;
  text.setText("8/8/8/3Q4/8/8/8/8 w - - 0 1");
  drop(text);
  EXPECT_EQ(scene().lesson.board, (Board{8, {{3, 3}}}));
}

TEST_F(Files, TroubleIsReportedAndNothingIsLost) {
  press(Qt::Key_Right, {}, 5);
  window->open_file(folder.filePath("<b>missing"));
  EXPECT_THAT(words("Notice"), HasSubstr("<b>missing"));
  window->open_text(R"({"format": "queens-lesson", "version": 9})");
  EXPECT_THAT(words("Notice"), HasSubstr("newer release"));
  window->open_text((QByteArray(40, '.') + "\n").repeated(40));
  EXPECT_THAT(words("Notice"), HasSubstr("from 1 to 32"));
  window->save_lesson(folder.filePath("no/such/folder.lesson"));
  EXPECT_THAT(words("Notice"), HasSubstr("Cannot write"));
  EXPECT_EQ(scene().step(), 5U);
}

TEST_F(Files, ExportsWhatTheWindowShows) {
  type("Size", "1");
  window->export_view(View::tree, folder.filePath("tree.svg"));
  EXPECT_TRUE(QSvgRenderer(folder.filePath("tree.svg")).isValid());
  window->export_view(View::lesson, folder.filePath("run.gif"));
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

TEST_F(Export, RefusesClearly) {
  EXPECT_TRUE(test::refused(test::run("queens-desktop --export board.bmp"), ".svg, .png, .pdf or .gif"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --view tree"), "--export"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop 33 --export board.png"), "32"));
  EXPECT_TRUE(test::refused(test::run("queens-desktop --export no/board.png"), "cannot write", 3));
  EXPECT_TRUE(test::refused(test::run("QT_QPA_PLATFORM=none queens watch 6 --all"), "queens trace", 3));
}

}  // namespace
}  // namespace queens::desktop
