// What all pages share: the clock, the user's choices, and the way to ask the front end for things.
#pragma once

#include "lesson/lesson.hpp"
#include "pages/document.hpp"
#include "pages/requests.hpp"
#include "pages/view.hpp"
#include "pages/workspace/workspace.hpp"

namespace queens::pages {

using lesson::Time;

/// Something that only the front end can do.
struct Effect {
  enum class Kind {
    copy,       ///< `text`.
    copy_link,  ///< The address, with the link `text` after its #.
    paste,      ///< The clipboard goes to App::open_text.
    open,       ///< So does a file that the user picks.
    save,       ///< `text`, as a file called `name`.
    save_app,   ///< The whole app as one file called `name`, which opens at the link `text`.
    save_document,
    run_program,  ///< Runs the order in `text`, and reports to App::report_run and App::finish_run.
    stop_program,
    ask_input,  ///< Shows the prompt in `text`. The answer goes to App::add_input.
    name_file,  ///< Asks for a name, which goes to App::add_file.
    download,   ///< The site's own file `name`.
    toggle_full_screen,
    leave_full_screen,
    quit,
    start_job,   ///< Performs `request` in the slot `name`; replies go to App::deliver with `job`.
    cancel_job,  ///< Stops whatever runs in the slot `name`, and forgets its Performer.
  };

  Kind kind = Kind::copy;
  std::string text = {};
  std::string name = {};
  std::shared_ptr<const Document> document = {};
  int job = 0;
  Request request = {};
};

class Context {
 public:
  Context(const Host& runs_on, Settings stored) : host(runs_on), workspace(std::move(stored), runs_on.seed) {}

  Host host;
  Time now = {};
  Labels labels = Labels::from_zero;
  draw::Theme theme = draw::Theme::light();
  Workspace workspace;
  bool can_save = true;
  bool guided = false;                                         ///< A stop of a course is in view,
  lesson::Until::Kind awaited = lesson::Until::Kind::nothing;  ///< and this is still to happen there.
  /// The way back from the latest command that put work aside.
  struct Undo {
    std::string what;
    std::function<void()> act;
  };
  std::optional<Undo> undo;
  std::string dialog;  ///< The title of the open one.
  std::string notice;
  Time notice_ends = {};
  std::vector<Effect> effects;
  std::map<std::string, draw::Size> sizes;  ///< Of the panels.

  std::uint64_t revision = 1;  ///< Grows with every change of state.
  std::uint64_t frame = 0;     ///< Grows when only pointers and animations move.
  Time animations_end = {};

  draw::Box area(const std::string& panel) const;
  /// The index that a setting holds, if it is below `count`; otherwise 0.
  int setting(const std::string& name, int count) const;
  /// "Click" or "Tap".
  std::string click() const { return host.touch ? "Tap" : "Click"; }
  std::string right_click() const { return host.touch ? "Press and hold" : "Right-click"; }

  void notify(std::string message);
  void copy(std::string text, std::string message);
  void save(Document document);

  using OnReply = std::function<void(const Reply& reply, bool last)>;
  /// A slot holds one job. Nothing more is heard from the one that this replaces.
  void start_job(const std::string& slot, Request request, OnReply on_reply);
  void cancel_job(const std::string& slot);
  void deliver(int job, const Reply& reply, bool last);
  bool has_jobs() const;

 private:
  struct Slot {
    int job = 0;
    OnReply on_reply;  ///< Empty once the job is over.
  };
  std::map<std::string, Slot> slots_;
  int jobs_ = 0;
};

/// How far an animation has got, from 0 to 1.
class Motion {
 public:
  void start(Context& context, Time length);
  double progress(const Context& context) const;

 private:
  Time start_ = {};
  Time length_ = {};
};

}  // namespace queens::pages
