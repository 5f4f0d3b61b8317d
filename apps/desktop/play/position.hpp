// A game in the terms of the views: a picture, and captions.
#pragma once

#include "desktop/paint/caption.hpp"
#include "game/advice.hpp"
#include "lesson/picture.hpp"

namespace queens::desktop {

lesson::Picture picture_of(const game::Game& game, bool with_attacks);
/// Stage 1 shows the line to look at, 2 the reason, 3 the square.
void add_hint(lesson::Picture& picture, const game::Game& game, const game::Hint& hint, int stage);

Caption status_of(const game::Game& game, const Names& names);
Caption caption_of(const game::Hint& hint, int stage);
Caption caption_of_spoilers(const std::vector<Square>& spoilers, const Names& names);
Caption caption_of_completions(BigCount ways);

}  // namespace queens::desktop
