// The one table of commands. It is made afresh from the state whenever it is needed, so it cannot fall
// behind.
#pragma once

#include <deque>
#include <functional>

#include "pages/icons.hpp"
#include "pages/view.hpp"

namespace queens::pages {

/// Throws an InputError that states the range.
std::uint64_t typed_in_range(const std::string& name, const std::string& text, std::uint64_t least,
                             std::uint64_t most);

class Controls {
 public:
  struct Entry {
    Control control;
    std::function<void(const std::string&)> act = {};

    /// Gives it a place in a bar. Without a label or an icon, it shows its name.
    Entry& in(std::string bar, std::string label = {}, std::string_view icon = {});
    Entry& flat() { return set(control.look, Control::Look::flat); }
    Entry& primary(bool primary = true) {
      return set(control.look, primary ? Control::Look::primary : Control::Look::outlined);
    }
    Entry& minor(bool minor = true) { return set(control.minor, minor); }
    Entry& offered_if(bool offered) { return set(control.offered, offered); }
    Entry& shown_if(bool shown) { return set(control.in_bar, shown); }
    Entry& enabled_if(bool enabled) { return set(control.enabled, enabled); }

   private:
    template <class Value>
    Entry& set(Value& member, Value value) {
      member = value;
      return *this;
    }
  };

  /// Later entries go into this menu, or into none if it is empty, and their ids begin with the prefix.
  void section(std::string menu) { menu_ = std::move(menu); }
  void prefix(std::string prefix) { prefix_ = std::move(prefix); }

  /// `keys` is as in "Right; Ctrl+F".
  Entry& button(const std::string& id, std::string name, std::string_view keys, std::function<void()> act);
  Entry& toggle(const std::string& id, std::string name, std::string_view keys, bool on,
                std::function<void(bool)> act);
  Entry& choice(const std::string& id, std::string name, std::string_view keys,
                std::vector<std::string> options, int chosen, std::function<void(int)> act);
  /// Anything else that is typed throws an InputError that states the range.
  Entry& number(const std::string& id, std::string name, std::uint64_t value, std::uint64_t least,
                std::uint64_t most, std::function<void(std::uint64_t)> act);
  /// A number that is left as it was typed, to be checked when it is used.
  Entry& field(const std::string& id, std::string name, std::string& text);
  Entry& slider(const std::string& id, std::string name, int position, int most,
                std::function<void(int)> act);
  /// `widest` is the longest that the text will be, so that its neighbours can keep still.
  Entry& text(const std::string& id, std::string name, std::string bar, std::string text,
              std::string widest = {});
  Entry& progress(const std::string& id, std::string name, double fraction);
  void gap(const std::string& id, std::string bar);
  /// Fills the bar "offer": a sentence, a button unless it has no label, and a way to put both away.
  void offer(std::string sentence, const std::string& label, std::function<void()> accept,
             std::function<void()> dismiss);
  /// The size of the board, between its two buttons.
  void size_picker(int size, const std::function<void(int)>& act);

  std::deque<Entry> entries;

 private:
  Entry& add(const std::string& id, Control::Kind kind, std::string name, std::string_view keys = {});

  std::string menu_;
  std::string prefix_;
};

}  // namespace queens::pages
