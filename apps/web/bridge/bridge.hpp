// The app's model behind one function from JSON to JSON. src/protocol.ts has the other side of each message.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "pages/app.hpp"

namespace queens::web {

class Bridge {
 public:
  /// `on_progress` gets the early replies of a job.
  explicit Bridge(std::function<void(const std::string&)> on_progress)
      : on_progress_(std::move(on_progress)) {}

  /// `bytes` are those of a file that is being opened. Never throws: a bad message gets {"error": …}.
  std::string call(std::string_view message, std::string_view bytes = {});

 private:
  std::string dispatch(std::string_view text, std::string_view bytes);
  /// All that follows from the calls so far: when to wake, the effects, and the view if it has changed.
  std::string outcome();

  std::function<void(const std::string&)> on_progress_;
  std::unique_ptr<pages::App> app_ = std::make_unique<pages::App>();
  pages::Performer performer_;
  std::shared_ptr<const pages::Document> document_;  ///< The latest that was to be saved.
  std::uint64_t shown_ = 0;
};

}  // namespace queens::web
