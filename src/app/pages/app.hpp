// The whole app, with no toolkit. A front end reports the time, commands, input and the replies of jobs; it
// then takes the effects, shows the view, and has the panels painted. Everything happens on one thread, a few
// milliseconds at a time, and no call throws: trouble becomes a notice.
#pragma once

#include "pages/browse/browse_page.hpp"
#include "pages/code/code_page.hpp"
#include "pages/guide.hpp"
#include "pages/learn/learn_page.hpp"
#include "pages/play/play_page.hpp"

namespace queens::pages {

enum class ThemeChoice { system, light, dark };

/// Far more than any board that can be shown, and little enough to read without a pause.
inline constexpr std::size_t most_board_bytes = 4 << 20;
inline constexpr std::size_t most_opened_bytes = homework::max_recording_bytes;
inline constexpr auto help_title = "Keys and symbols";
inline constexpr auto results_title = "Your results";

class App {
 public:
  /// `stored` is all that the device holds for the app.
  explicit App(const Host& host = {}, Settings stored = {});
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Comes before the calls below, whenever time has passed.
  void set_time(Time now) { context_.now = now; }
  void set_host(const Host& host);
  void resize(const std::string& panel, draw::Size size);
  /// Runs a control's command. `value` is what Control::Kind describes.
  void run(const std::string& id, const std::string& value = {});
  void input(const std::string& panel, const Input& input);
  void deliver(int job, const Reply& reply, bool last);
  /// Does what is due, and returns when to call it again; nothing if only the user can change anything.
  std::optional<Time> tick();

  /// Gives the course's problem to every page.
  void open(const lesson::Course& course);
  /// `is_return` is for a link that the app itself left in the browser's history: see Arrival.
  void open_link(std::string_view fragment, bool is_return = false);
  /// A lesson, a link, a program, a recording, or boards in any notation and encoding. `name` is the file's,
  /// if it came from one.
  void open_text(std::string_view bytes, const std::string& name = {});
  /// Several files at once, which must hold a program.
  void open_files(std::vector<homework::File> files);
  /// Offers the course, if the user is new.
  void welcome();
  void notify(std::string message);
  /// These two hold for this visit only.
  void set_labels(Labels labels);
  void set_theme(ThemeChoice choice);

  // For a front end with an editor: see CodePage.
  void edit_program(std::string source, std::string input, std::string arguments = {});
  void add_file(const std::string& name);
  void add_input(const std::string& line);
  void report_run(std::string progress, std::optional<double> fraction);
  void finish_run(const RunReport& report);

  /// To be stored on the device before the user can do anything more.
  Changes take_changes();
  /// Whether that has worked.
  void set_can_save(bool can_save);
  /// Another tab or window may have changed what the device holds.
  void set_stored(Settings stored);

  /// Grows whenever view() may have changed.
  std::uint64_t revision() const { return context_.revision + context_.frame; }
  View view();
  void paint(const std::string& panel, draw::Canvas& canvas);
  std::vector<Effect> take_effects();
  const Workspace& workspace() const { return context_.workspace; }
  const Settings& settings() const { return context_.workspace.entries(); }

  /// Whether a jump or a job is under way.
  bool is_busy();
  /// Of the page in view. Throws InputError if it has no such thing to export.
  Document document(const ExportOptions& options);

  const LearnPage& learn() const { return learn_; }
  const PlayPage& play() const { return play_; }
  const BrowsePage& browse() const { return browse_; }
  const CodePage& code() const { return code_; }

 private:
  Page& page() { return *pages_.at(static_cast<std::size_t>(page_)); }
  /// Does something that changes the state, and turns what it throws into a notice.
  void change(const std::function<void()>& action);
  /// Brings the page and the guide up to date with the changes so far.
  void update();
  void open_lesson(const lesson::Lesson& lesson, const Arrival& arrival);
  void open_any(std::string_view bytes, const std::string& name);
  void show_code();
  void open_boards(std::string_view bytes);
  void show_page(lesson::PageName name);
  void apply_theme();
  Controls controls();
  void add_file_controls(Controls& controls);
  void add_view_controls(Controls& controls);
  /// Returns whether it had anything to offer.
  bool add_offer(Controls& controls);
  std::string results() const;
  std::string link() { return write_link(guide_.course(page().lesson_to_share())); }
  /// As a file has it: a course from its start. Throws InputError if what is in view is no lesson.
  lesson::Course course_to_hand_out(const lesson::Lesson& shown);

  Context context_;
  LearnPage learn_{context_};
  PlayPage play_{context_};
  BrowsePage browse_{context_};
  CodePage code_{context_};
  std::array<Page*, 4> pages_ = {&learn_, &play_, &browse_, &code_};
  Guide guide_{context_, [this](const lesson::Lesson& lesson, const Arrival& arrival) {
                 open_lesson(lesson, arrival);
               }};
  lesson::PageName page_ = lesson::PageName::learn;
  ThemeChoice theme_ = ThemeChoice::system;
  std::optional<Labels> labels_;  ///< If the user has chosen any.
  bool knows_cannot_save_ = false;
  int chosen_size_ = Board{}.size;  ///< What pages follow as they come into view.
  int size_seen_ = chosen_size_;  ///< On the page in view when it came. Any other size there is a new choice.

  std::uint64_t updated_ = 0;
  std::vector<lesson::Caption> captions_;  ///< Of the latest view.
  bool unshown_ = false;                   ///< Ticks have changed something since the last frame.
  Time last_frame_ = {};
};

}  // namespace queens::pages
