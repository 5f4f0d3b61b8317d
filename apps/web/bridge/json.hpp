// The model's values as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "draw/recorder.hpp"
#include "pages/context.hpp"

namespace queens::web {

using Json = nlohmann::json;

/// Bytes that are not UTF-8, as a file's name may have, become U+FFFD.
inline std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json json_of(const pages::View& view);
/// As text, because there may be thousands in every frame.
std::string text_of(const std::vector<draw::Mark>& marks);

// JavaScript passes these on unread, since it would round their large numbers.
std::string pack(const pages::Request& request);
std::string pack(const pages::Reply& reply);
pages::Request unpack_request(std::string_view text);
pages::Reply unpack_reply(std::string_view text);

}  // namespace queens::web
