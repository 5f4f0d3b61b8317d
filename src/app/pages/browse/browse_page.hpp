// All of a problem's solutions: to look through, to turn into their relatives, and to count.
#pragma once

#include "pages/browse/gallery.hpp"
#include "pages/counter.hpp"
#include "pages/page.hpp"

namespace queens::pages {

class BrowsePage final : public Page {
 public:
  explicit BrowsePage(Context& context) : context_(context) {}

  void open(const lesson::Lesson& lesson, const Arrival& arrival) override;
  lesson::Lesson lesson() const override;
  void open_board(const Board& board) override { open({.board = board, .grouped = group_}, {}); }
  void follow_size(int size) override;
  Board board() const override { return shown_.empty() ? problem_ : to_board(shown_); }
  Document document(const ExportOptions& options) override;

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& panel, draw::Canvas& canvas) const override;
  bool input(const std::string& panel, const Input& input) override {
    return panel == "gallery" && gallery_.input(input);
  }

  const Gallery& gallery() const { return gallery_; }

 private:
  bool grouped() const;
  /// "2 queens and 1 blocked square"
  std::string describe_filter() const;
  void turn(Symmetry symmetry);
  std::string describe_relative() const;
  lesson::Caption caption() const;

  Context& context_;
  Gallery gallery_{context_};
  Counter counter_{context_, "count"};
  Board problem_;
  bool group_ = false;

  Solution original_;
  Solution before_;  ///< The latest turn.
  Solution shown_;
  Symmetry turning_ = Symmetry::identity;
  Motion motion_;
};

}  // namespace queens::pages
