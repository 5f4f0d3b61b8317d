// SVG path data on a grid of 24 by 24, to be stroked two units wide with round ends.
#pragma once

#include <string_view>

namespace queens::pages::icon {

using Path = std::string_view;

inline constexpr Path play = "M7 5v14l12-7zM9 8.5v7l6-3.5zM11 12h1";
inline constexpr Path pause = "M7 6h2v12H7zM15 6h2v12h-2z";
inline constexpr Path rewind = "M5 6v12M18 7v10l-8-5zM16 10.5v3L13 12z";
inline constexpr Path back = "M15 6l-6 6 6 6";
inline constexpr Path forward = "M9 6l6 6-6 6";
inline constexpr Path over = "M4 14C5 5 17 4 20 13M20 7v6h-6M11 18h2v2h-2z";
inline constexpr Path out = "M12 14V4M7 9l5-5 5 5M11 18h2v2h-2z";
inline constexpr Path into = "M12 3v10M7 8l5 5 5-5M11 18h2v2h-2z";
inline constexpr Path backtrack = "M17 5v9a5 5 0 0 1-10 0V6M3 10l4-4 4 4";
inline constexpr Path previous_solution = "M7 7l-5 5 5 5M16 7l5 5-5 5-5-5z";
inline constexpr Path next_solution = "M17 7l5 5-5 5M8 7l5 5-5 5-5-5z";
inline constexpr Path plus = "M6 12h12M12 6v12";
inline constexpr Path minus = "M6 12h12";
inline constexpr Path undo = "M4 10h11a4 4 0 0 1 0 9h-4M9 5l-5 5 5 5";
inline constexpr Path redo = "M20 10H9a4 4 0 0 0 0 9h4M15 5l5 5-5 5";
inline constexpr Path chevron = "M7 10l5 5 5-5";
inline constexpr Path learn =
    "M12 5l-7 14M12 5l7 14M8.5 12l3.5 7M11 4h2v2h-2zM4 18h2v2H4zM11 18h2v2h-2zM18 18h2v2h-2z";
inline constexpr Path game = "M6 16L3 7l5 4 4-7 4 7 5-4-3 9zM6 20h12";
inline constexpr Path browse = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";
inline constexpr Path code = "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14";
inline constexpr Path close = "M6 6l12 12M18 6L6 18";
inline constexpr Path link = "M9 15l6-6M10 7l2-2a4.9 4.9 0 0 1 7 7l-2 2M14 17l-2 2a4.9 4.9 0 0 1-7-7l2-2";
inline constexpr Path help = "M8.5 8.5a3.5 3.5 0 1 1 5.5 3c-1.3 1-2 1.5-2 3M12 19v.1";

}  // namespace queens::pages::icon
