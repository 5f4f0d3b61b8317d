// A game in the terms of the views: a picture, and captions.
#pragma once

#include "game/advice.hpp"
#include "lesson/lane.hpp"
#include "queens/big_count.hpp"

namespace queens::pages {

lesson::Picture picture_of(const game::Game& game, bool with_attacks);
void show_starved(lesson::Picture& picture, game::Line line);

/// A hint is revealed in stages, from 1: the line to look at, the reason, each argument, and the square.
int stages_of(const game::Hint& hint);
void add_hint(lesson::Picture& picture, const game::Game& game, const game::Hint& hint, int stage);
lesson::Caption caption_of(const game::Hint& hint, int stage);

/// `stuck` is a line to say has no safe square.
lesson::Caption status_of(const game::Game& game, std::optional<game::Line> stuck, const Names& names);
lesson::Caption caption_of_spoilers(const std::vector<Square>& spoilers, const Names& names);
lesson::Caption caption_of_completions(BigCount ways);

}  // namespace queens::pages
