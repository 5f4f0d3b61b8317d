// The commands that every page has, and how the table is fitted to the host.
#include "pages/app.hpp"
#include "queens/notation.hpp"

namespace queens::pages {
namespace {

/// A browser keeps these for itself, or turns them into events of its own.
constexpr std::array<std::string_view, 11> browser_keys = {"Ctrl+T", "Ctrl+L", "Ctrl+1", "Ctrl+2",
                                                           "Ctrl+3", "Ctrl+4", "Ctrl+C", "Ctrl+Shift+C",
                                                           "Ctrl+V", "Ctrl+P", "F11"};

}  // namespace

lesson::Course App::course_to_hand_out(const lesson::Lesson& shown) {
  if (page_ == lesson::PageName::code && !context_.guided)
    throw InputError(
        "A link or a lesson cannot hold your code. Download the program, or use Save the recording.");
  lesson::Course course = guide_.course(shown);
  course.stop = 0;
  course.now.reset();
  return course;
}

void App::add_file_controls(Controls& controls) {
  const auto ask = [this](Effect::Kind kind) { return [this, kind] { context_.effects.push_back({kind}); }; };
  const bool browser = context_.host.browser;
  controls.section("File");
  controls.button("open", "Open a lesson, a board or a program…", "Ctrl+O", ask(Effect::Kind::open));
  controls.button("save", "Save the lesson…", "Ctrl+S", [this] {
    context_.effects.push_back(
        {Effect::Kind::save, write_lesson(course_to_hand_out(page().lesson())), "queens.lesson"});
  });
  controls
      .button("link", "Copy link", "Shift+K",
              [this] {
                context_.effects.push_back({Effect::Kind::copy_link, link()});
                context_.notify(page_ == lesson::PageName::code
                                    ? "A link to this page has been copied. It does not hold your code."
                                : page().lesson() != page().lesson_to_share()
                                    ? "A link to this puzzle has been copied, without your moves."
                                    : "A link to this very moment has been copied.");
              })
      .in("header", context_.host.is_narrow() ? "" : "Copy link", icon::link)
      .flat()
      .offered_if(browser);
  controls
      .button("one-file", "Download as one file", "Shift+D",
              [this] {
                context_.effects.push_back({Effect::Kind::save_app,
                                            write_link(course_to_hand_out(page().lesson_to_share())),
                                            "queens.html"});
              })
      .offered_if(browser);
  controls.button("copy", "Copy the board", "Ctrl+C", [this] {
    const Board board = page().board();
    context_.copy(to_text(board, board.excluded.empty() ? Format::dots : Format::json),
                  "The board has been copied.");
  });
  controls.button("paste", "Paste a board", "Ctrl+V", ask(Effect::Kind::paste));
  controls.button("export", "Export the board…", "Ctrl+E", [this] { context_.save(document({})); });
  controls.button("results", "Your results…", "Shift+Y", [this] { context_.dialog = results_title; })
      .enabled_if(!workspace().all<CourseAttempt>().empty() || !workspace().all<QuizAttempt>().empty());
  controls.section({});
  controls
      .button("copy-results", "Copy them", {},
              [this] { context_.copy(results(), "The results have been copied."); })
      .in("dialog")
      .primary()
      .offered_if(context_.dialog == results_title);
}

void App::add_view_controls(Controls& controls) {
  controls.section("File");
  controls.button("quit", "Quit", "Ctrl+Q", [this] { context_.effects.push_back({Effect::Kind::quit}); })
      .offered_if(!context_.host.browser);

  controls.section("View");
  constexpr std::array icons = {icon::learn, icon::game, icon::browse, icon::code};
  constexpr std::array titles = {"Learn", "Play", "Browse", "Your code"};
  for (std::size_t index = 0; index < pages_.size(); ++index) {
    const std::string id(lesson::page_names[index]);
    const std::string digit = std::to_string(index + 1);
    const auto name = static_cast<lesson::PageName>(index);
    controls
        .toggle(id, titles[index], ("Ctrl+" + digit).append("; ").append(digit), page_ == name,
                [this, name](bool) { show_page(name); })
        .in("pages", titles[index], icons[index])
        .flat();
  }
  controls.choice("labels", "Labels", "Ctrl+L; Shift+L", {"From 0", "From 1", "Chess names"},
                  static_cast<int>(context_.labels), [this](int index) {
                    context_.workspace.set("labels", std::to_string(index));
                    labels_ = static_cast<Labels>(index);
                  });
  controls.choice("theme", "Theme", "Ctrl+T; Shift+T", {"As the system", "Light", "Dark"},
                  static_cast<int>(theme_), [this](int index) {
                    context_.workspace.set("theme", std::to_string(index));
                    set_theme(static_cast<ThemeChoice>(index));
                  });
  controls.button("full-screen", "Full screen", "F11; Shift+F",
                  [this] { context_.effects.push_back({Effect::Kind::toggle_full_screen}); });
  controls.button("escape", "Put away, or leave full screen", "Esc", [this] {
    if (!std::exchange(context_.dialog, {}).empty() || page().escape()) return;
    context_.effects.push_back({Effect::Kind::leave_full_screen});
  });

  controls.section("Help");
  controls.button("help", help_title, "F1; ?", [this] { context_.dialog = help_title; })
      .in("header", "Help", icon::help)
      .flat()
      .shown_if(!context_.host.is_narrow());
  controls.section({});
  controls.button("close", "Close", {}, [this] { context_.dialog.clear(); })
      .in("dialog")
      .offered_if(!context_.dialog.empty());
}

bool App::add_offer(Controls& controls) {
  if (context_.undo) {
    controls.offer(
        context_.undo->what, "Undo", [this] { std::exchange(context_.undo, std::nullopt)->act(); },
        [this] { context_.undo.reset(); });
    return true;
  }
  if (context_.can_save || knows_cannot_save_) return false;
  controls.offer(
      "Your work cannot be saved: this device's storage is full or blocked.", {}, [] {},
      [this] { knows_cannot_save_ = true; });
  return true;
}

Controls App::controls() {
  Controls table;
  add_file_controls(table);
  table.prefix(std::string(lesson::page_names.at(static_cast<std::size_t>(page_))) + ".");
  page().add_controls(table);
  table.prefix({});
  add_view_controls(table);
  guide_.add_controls(table, !add_offer(table));

  const Host& host = context_.host;
  for (auto& [control, act] : table.entries) {
    const bool crowded_out = control.minor && (host.is_narrow() || context_.guided);
    // A course sets the scene itself, and a frame in someone's notes stays on its page.
    const bool out_of_place = (control.bar == "top" && context_.guided && page_ != lesson::PageName::code) ||
                              (control.bar == "pages" && host.embedded);
    control.in_bar =
        control.in_bar && control.offered && !control.bar.empty() && !crowded_out && !out_of_place;
    if (!host.browser) continue;
    std::erase_if(control.keys, [](const std::string& key) {
      return std::ranges::find(browser_keys, key) != browser_keys.end();
    });
  }
  return table;
}

}  // namespace queens::pages
