// What a front end shows, as plain data, and what it reports back. It needs to know nothing else.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "draw/theme.hpp"
#include "lesson/lane.hpp"

namespace queens::pages {

/// A command, with all that a menu, a button and the help need to say about it.
struct Control {
  enum class Kind {
    button,
    toggle,
    choice,    ///< Takes the index of an option. Its keys go on to the next one.
    number,    ///< Takes text as it was typed.
    slider,    ///< Takes a position.
    text,      ///< Only shows its label.
    progress,  ///< Only shows its position.
    gap,       ///< Pushes its neighbours apart.
  };
  enum class Look { outlined, flat, primary };

  std::string id;
  Kind kind = Kind::button;
  std::string name = {};  ///< In menus, and for screen readers.
  std::vector<std::string> keys = {};
  std::string menu = {};
  /// Where it stands: pages, header, top, timeline, bottom, guide, offer, dialog, or the id of a panel.
  std::string bar = {};
  std::string label = {};
  std::string icon = {};  ///< SVG path data to be stroked, on a grid of 24 by 24.
  Look look = Look::outlined;
  bool minor = false;   ///< It gives up its place in the bar on a phone and during a course.
  bool offered = true;  ///< It applies at all. If not, it is hidden.
  bool in_bar = true;
  bool enabled = true;
  bool checked = false;
  std::string value = {};
  std::vector<std::string> options = {};
  int position = 0;  ///< Of a choice, a slider or a progress bar.
  int most = 0;

  friend bool operator==(const Control&, const Control&) = default;
};

/// An area that App::paint fills.
struct Panel {
  struct Scroll {
    double position = 0;
    double extent = 0;  ///< The height of all that there is.
  };

  std::string id;
  std::string name;
  std::string description = {};        ///< For screen readers.
  std::uint64_t revision = 0;          ///< Changes whenever it needs painting again.
  std::vector<std::string> keys = {};  ///< Those that it takes for itself while it has the focus.
  std::optional<Scroll> scroll = {};
  std::string tip = {};      ///< About what the pointer is on, which can then be clicked.
  bool wants_focus = false;  ///< It takes the keyboard when its page comes into view.
  bool drags = false;        ///< A finger that moves on it drags, and does not scroll the page.
};

/// The card of a course.
struct GuideCard {
  std::string heading;
  std::string note;
  std::string task = {};
  bool done = false;
};

/// The user's program, for a front end that has an editor to put in the place of the panel "code".
struct Editor {
  std::string file;           ///< The one in view.
  std::string_view language;  ///< As in a recording; empty for data.
  std::string source;
  std::string input;
  std::string arguments;
  int marked = -1;  ///< The line that the run is at, from 0; or -1.
  lesson::Tone tone = lesson::Tone::plain;
  int cause = -1;  ///< Likewise the line that caused the mistake.
};

/// What came of running a program.
struct RunReport {
  std::string events;  ///< The last says how it ended. There are none if it never started.
  std::string output = {};
  std::string messages = {};  ///< The compiler's.
  std::string trouble = {};   ///< Why it never started, unless the user stopped it.
};

struct View {
  std::string page;
  std::string title;
  std::string link;
  std::string place;  ///< Changes when the link is worth a new entry in the browser's history.
  draw::Theme theme;
  std::vector<Control> controls;
  std::vector<Panel> panels;

  // For front ends that would rather set these panels as text than have them painted.
  std::vector<lesson::Caption> captions;
  lesson::Code code;
  std::vector<lesson::Call> stack;
  std::string no_stack;
  std::optional<int> selected_call;

  std::optional<Editor> editor;
  std::optional<GuideCard> guide;
  std::string dialog;  ///< The title of the open dialog, which holds the bar of that name.
  std::string dialog_text;
  bool help = false;  ///< That dialog also lists the keys, and shows the panel "symbols".
  std::string notice;
  std::string announcement;  ///< For a screen reader to say when it changes.
};

struct Input {
  enum class Kind {
    press,
    move,
    release,
    leave,
    secondary,  ///< A right click, a click with Shift, or a long touch.
    zoom,       ///< By the factor `amount`: the wheel, or a pinch.
    scroll,     ///< To the position `amount`.
    focus,      ///< By keyboard.
    key,
  };
  Kind kind = Kind::press;
  draw::Point at = {};
  double amount = 0;
  std::string key = {};
};

/// What the app runs on.
struct Host {
  bool browser = false;
  bool embedded = false;  ///< In a frame of someone else's page.
  bool touch = false;
  bool prefers_dark = false;
  bool reduced_motion = false;
  int count_shares = 1;  ///< How many jobs a count needs to use every core.
  draw::Size window = {1180, 720};
  bool one_file = false;   ///< The site as a single file, which can load nothing more.
  std::uint32_t seed = 0;  ///< Drawn at random for each visit.

  bool runs_programs() const { return browser && !one_file; }
  bool is_narrow() const { return window.width < 700 || window.height < 480; }
};

}  // namespace queens::pages
