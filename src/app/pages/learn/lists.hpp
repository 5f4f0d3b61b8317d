// The code and the call stack on the screen: how far each is scrolled, and which call is being looked at.
#pragma once

#include "draw/rows.hpp"
#include "pages/context.hpp"

namespace queens::pages {

class Lists {
 public:
  explicit Lists(const Context& context) : context_(context) {}

  /// The lane must stay until the next call. With `follow`, its marked line and running call come into view.
  void show(const lesson::Lane& lane, bool follow);
  Panel code_panel() const;
  Panel stack_panel() const;
  void paint(const std::string& panel, draw::Canvas& canvas) const;
  void input(const std::string& panel, const Input& input);

  std::optional<int> selected_call;

 private:
  draw::Rows code_rows() const;
  draw::Rows stack_rows() const;

  const Context& context_;
  const lesson::Lane* lane_ = nullptr;
  int first_line_ = 0;
  int first_call_ = 0;
};

}  // namespace queens::pages
