// Has the front end run a program: once as the user asked, and if that is right, with other sizes.
#pragma once

#include <optional>

#include "diagnosis/other_sizes.hpp"
#include "pages/view.hpp"

namespace queens::pages {

class Runner {
 public:
  explicit Runner(homework::Program program) : first_(std::move(program)) {}

  /// Of the next run, as JSON: see `Order` in apps/web/src/programs/messages.ts.
  std::string order() const;
  /// What the user is waiting for.
  std::string activity() const;

  /// Returns whether there is another run to make.
  bool take(const RunReport& report);
  /// Empty if nothing has run.
  std::string recording() const { return sizes_ ? sizes_->result() : ""; }

 private:
  homework::OtherSizes::Trial trial() const;

  homework::Program first_;
  std::optional<homework::OtherSizes> sizes_;
};

}  // namespace queens::pages
