#include "desktop/window.hpp"

#include <QApplication>
#include <QTest>

#include "desktop/style.hpp"

namespace queens::desktop {
namespace {

class Application : public ::testing::Environment {
 public:
  void start() {
    if (application_) return;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QUEENS_TEST_PLATFORM", "offscreen").toUtf8());
    application_ = std::make_unique<QApplication>(count_, words_.data());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepare_application();
  }
  void TearDown() override { application_.reset(); }

 private:
  std::string name_ = "desktop_test";
  int count_ = 1;
  std::array<char*, 2> words_ = {name_.data(), nullptr};
  std::unique_ptr<QApplication> application_;
};

auto* const application = static_cast<Application*>(::testing::AddGlobalTestEnvironment(new Application));

QWidget* find(const QWidget& window, const QString& name) {
  for (QWidget* widget : window.findChildren<QWidget*>()) {
    if (widget->isVisible() && widget->accessibleName() == name) return widget;
  }
  return nullptr;
}

}  // namespace

void Window::SetUpTestSuite() { application->start(); }

void Window::open_window() {
  window.reset();
  window = std::make_unique<MainWindow>(settings);
  window->resize(1024, 640);
  window->show();
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

bool Window::has_control(const QString& name) const { return find(*window, name) != nullptr; }

QWidget* Window::control(const QString& name) const {
  QApplication::processEvents();
  if (!has_control(name)) throw std::runtime_error("no control is called " + name.toStdString());
  return find(*window, name);
}

std::string Window::words(const QString& name) {
  const QWidget* widget = control(name);
  const QVariant text = widget->property("text");
  return (text.isValid() ? text.toString() : widget->accessibleDescription()).toStdString();
}

void Window::click(const QString& name) { click(control(name), control(name)->rect().center()); }

// Input goes to the window, not straight to a widget, so that a covered or unfocused control fails the test.
void Window::click(QWidget* widget, QPointF point, Qt::MouseButton button) {
  QTest::mouseClick(window->windowHandle(), button, {}, widget->mapTo(window.get(), point).toPoint());
}

void Window::click_square(Square square, Qt::MouseButton button) {
  QApplication::processEvents();
  click(has_control("Board") ? "Board" : "Playing board", board().layout().cell(square).centre(), button);
}

void Window::click(const QString& panel, draw::Point point, Qt::MouseButton button) {
  click(viewport(panel), {point.x, point.y}, button);
}

QWidget* Window::viewport(const QString& name) const {
  return static_cast<PanelView*>(control(name))->viewport();
}

void Window::start(const lesson::Lesson& lesson) const {
  act([&](pages::App& model) { model.open({lesson}); });
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times) {
  for (; times > 0; --times) QTest::keyClick(window->windowHandle(), key, modifiers);
}

void Window::type(const QString& field, const QString& text) {
  click(field);
  press(Qt::Key_A, Qt::ControlModifier);
  for (const QChar letter : text) QTest::keyClick(window->windowHandle(), letter.toLatin1());
  press(Qt::Key_Return);
}

const pages::BoardPad& Window::board() const {
  return has_control("Board") ? app().learn().board_pad() : app().play().board_pad();
}

int Window::queens_shown() {
  return static_cast<int>(std::ranges::count_if(board().picture().cells, [](const lesson::SquareLook& cell) {
    return cell.piece != lesson::SquareLook::Piece::none;
  }));
}

lesson::Scene Window::scene() {
  act([](pages::App&) {});
  return app().learn().scene();
}

bool Window::eventually(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 60'000); }

bool Window::says(const QString& name, const std::string& text) {
  return eventually([&] { return has_control(name) && words(name).find(text) != std::string::npos; });
}

}  // namespace queens::desktop
