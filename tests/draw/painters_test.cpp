// Each painter draws on a recorder, and the test reads what it drew, and where.
#include <gmock/gmock.h>

#include "draw/board.hpp"
#include "draw/caption.hpp"
#include "draw/chart.hpp"
#include "draw/gallery.hpp"
#include "draw/rows.hpp"
#include "draw/svg.hpp"
#include "draw/tree.hpp"
#include "lesson/session.hpp"

namespace queens::draw {
namespace {

using lesson::Lane;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;

const Theme theme = Theme::light();
constexpr Box area = {10, 20, 500, 400};

Lane lane_of(const lesson::Lesson& lesson, const lesson::Viewing& viewing = {}) {
  lesson::Session session(lesson);
  session.finish_jump();
  return session.scene(viewing).lanes.front();
}

Box bounds_of(const Mark& mark) {
  if (mark.kind == Mark::Kind::box) return mark.box;
  if (mark.kind == Mark::Kind::text) {
    const double width = text_width(mark.text, mark.font);
    return {mark.points[0].x - width * static_cast<int>(mark.align) / 2,
            mark.points[0].y - 0.75 * mark.font.pixels, width, 0.8 * mark.font.pixels};
  }
  const auto [left, right] = std::ranges::minmax(mark.points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(mark.points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool overlap(Box a, Box b) {
  return a.left < b.right() && b.left < a.right() && a.top < b.bottom() && b.top < a.bottom();
}

struct Drawing {
  Recorder canvas;

  std::vector<Mark> where(const std::function<bool(const Mark&)>& wanted) const {
    std::vector<Mark> found = canvas.marks;
    std::erase_if(found, std::not_fn(wanted));
    return found;
  }
  std::vector<Mark> texts() const {
    return where([](const Mark& mark) { return mark.kind == Mark::Kind::text; });
  }
  std::vector<Mark> crowns() const {
    return where([](const Mark& mark) { return mark.points.size() == 11 && mark.fill.visible(); });
  }
  std::vector<std::string> words() const {
    std::vector<std::string> all;
    for (const Mark& mark : texts()) all.push_back(mark.text);
    return all;
  }
  Point place_of(const std::string& word) const {
    return bounds_of(where([&](const Mark& mark) { return mark.text == word; }).at(0)).centre();
  }
  /// Nothing is outside the box, and no text is on top of another.
  void expect_tidy(Box box) const {
    const std::vector<Mark> all = texts();
    for (const Mark& mark : canvas.marks) {
      ASSERT_TRUE(box.inset(-1).contains(bounds_of(mark).at(0, 0)) &&
                  box.inset(-1).contains(bounds_of(mark).at(1, 1)))
          << mark.text;
    }
    for (std::size_t a = 0; a < all.size(); ++a) {
      for (std::size_t b = 0; b < a; ++b) {
        ASSERT_FALSE(overlap(bounds_of(all[a]).inset(0.1), bounds_of(all[b])))
            << all[a].text << " on " << all[b].text;
      }
    }
  }
};

std::vector<Square> squares_of(const std::vector<Mark>& marks, const BoardLayout& layout) {
  std::vector<Square> squares;
  squares.reserve(marks.size());
  for (const Mark& mark : marks) squares.push_back(layout.square_at(bounds_of(mark).centre()).value());
  return squares;
}

TEST(Board, ShowsQueensTheAttackAndTheArray) {
  const BoardLayout layout(area, 4, true);
  Drawing drawn;
  paint_board(drawn.canvas, layout, lane_of({.board = {4}, .step = 10}).picture, Labels::chess, theme);
  EXPECT_THAT(squares_of(drawn.crowns(), layout), ElementsAre(Square{0, 0}, Square{1, 2}));
  const auto attack = drawn.where([](const Mark& mark) { return mark.edge.colour == theme.bad.faded(0.85); });
  ASSERT_EQ(attack.size(), 1U);
  EXPECT_THAT(attack[0].points, ElementsAre(layout.cell({1, 2}).centre(), layout.cell({2, 1}).centre()));
  EXPECT_THAT(drawn.words(),
              ElementsAre("4", "a", "3", "b", "2", "c", "1", "d", "queens[]", "0", "2", "-1", "-1"));
}

TEST(Board, EverySizeFitsAndEverySquareCanBeHit) {
  for (const Box box : {area, Box{0, 0, 340, 300}}) {
    for (int size = 1; size <= lesson::max_size; ++size) {
      const BoardLayout layout(box, size, true);
      Drawing drawn;
      paint_board(drawn.canvas, layout, lane_of({.board = {size}, .step = 300}).picture, Labels::from_one,
                  theme);
      drawn.expect_tidy(box);
      ASSERT_EQ(layout.square_at(layout.cell({size - 1, size / 2}).centre()), (Square{size - 1, size / 2}));
      ASSERT_EQ(layout.square_at(layout.board.at(1, 0.5)), std::nullopt);
    }
  }
}

TEST(Board, APlacedQueenDropsInAndGhostsAreNumbered) {
  const BoardLayout layout(area, 4, false);
  lesson::Picture picture = lane_of({.board = {4}, .step = 2}).picture;
  Drawing early;
  Drawing late;
  paint_board(early.canvas, layout, picture, Labels::chess, theme, 0.5);
  picture.ghosts = {{2, 3}, {3, 1}};
  paint_board(late.canvas, layout, picture, Labels::chess, theme);
  EXPECT_DOUBLE_EQ(late.crowns()[0].points[0].y - early.crowns()[0].points[0].y, layout.side / 4);
  const auto numbers =
      late.where([](const Mark& mark) { return !mark.text.empty() && mark.fill == theme.on_signal; });
  EXPECT_EQ(squares_of(numbers, layout), picture.ghosts);
  EXPECT_EQ(numbers.at(1).text, "2");
}

TEST(Board, OnlyASearchThatLooksAheadHasDotsUnasked) {
  const auto dots = [](const char* algorithm, bool asked) {
    Drawing drawn;
    paint_board(drawn.canvas, {area, 8, true},
                lane_of({.board = {8}, .algorithm = algorithm, .step = 3}, {.dots = asked}).picture,
                Labels::from_zero, theme);
    return drawn.where([](const Mark& mark) { return mark.fill == theme.queen.faded(0.7); }).size();
  };
  EXPECT_EQ(dots("backtrack", false), 0U);
  EXPECT_EQ(dots("backtrack", true), 14U);
  EXPECT_EQ(dots("forward", false), 14U);
}

TEST(Tree, NoShapesTouchAndThereIsALegend) {
  for (const int size : {4, 6}) {
    const Lane lane =
        lane_of({.board = {size}, .goal = lesson::Goal::all_solutions, .step = lesson::last_step},
                {.folding = {true}});
    const TreeLayout layout = TreeLayout::fit(tree_area(area, theme), lane.tree, theme);
    Drawing drawn;
    paint_tree(drawn.canvas, area, lane, theme);
    drawn.expect_tidy(area);
    EXPECT_THAT(drawn.words(), IsSupersetOf({"current path", "dead end", "solution", "folded"}));
    std::vector<Box> shapes;
    for (const lesson::TreeNode& node : lane.tree.nodes) {
      const auto marks = drawn.where([&](const Mark& mark) {
        return mark.fill.visible() && mark.text.empty() &&
               (bounds_of(mark).centre() - layout.centre(node)).length() < 1e-6;
      });
      const Box shape = bounds_of(marks.at(0)).inset(-marks[0].edge.width / 2);
      for (const Box other : shapes) ASSERT_FALSE(overlap(shape, other));
      shapes.push_back(shape);
      if (size == 4) {
        ASSERT_EQ(layout.hit(lane.tree, layout.centre(node)).node, &node);
      }
    }
  }
}

TEST(Code, IsNumberedAndMarksTheLineAndWhereCallersWait) {
  const lesson::Code code = lane_of({.board = {4}, .step = 4}).code;
  const Rows rows = code_rows({0, 0, 300, 170}, code, theme);
  ASSERT_GE(rows.visible(), code.core);
  Drawing drawn;
  paint_code(drawn.canvas, rows, code, theme);
  drawn.expect_tidy(rows.area);
  const auto boxes = drawn.where([](const Mark& mark) { return mark.kind == Mark::Kind::box; });
  ASSERT_EQ(boxes.size(), 2U);
  EXPECT_TRUE(boxes[0].box.contains(drawn.place_of("5")) && boxes[0].fill.rgb == theme.bad.rgb);
  EXPECT_TRUE(boxes[1].box.contains(drawn.place_of("7")) && boxes[1].edge.dash > 0);
}

TEST(Code, TokensAddUpToTheLine) {
  std::vector<std::string> pieces;
  for (const Token& token : tokens_of(R"(  if x1 == "a # b": return 12  # don't)"))
    pieces.push_back(token.text);
  EXPECT_THAT(pieces,
              ElementsAre("  ", "if", " x1 == ", "\"a # b\"", ": ", "return", " ", "12", "  ", "# don't"));
}

TEST(Stack, NamesEachCallsVariablesAndItsReturn) {
  const Lane lane = lane_of({.board = {4}, .step = 13});
  Drawing drawn;
  const Rows rows = stack_rows({0, 0, 200, 200}, lane, theme);
  paint_stack(drawn.canvas, rows, lane, std::nullopt, theme);
  drawn.expect_tidy(rows.area);
  EXPECT_THAT(drawn.words(), ElementsAre("search(0)", "row=0 col=0", "line 7", "search(1)", "row=1 col=2",
                                         "line 7", "search(2)", "row=2 col=3", "↑ false"));
}

TEST(Caption, EverySentenceFitsItsCard) {
  for (const double width : {460.0, 940.0}) {
    lesson::Session session({.board = {5}, .rival = "forward", .goal = lesson::Goal::all_solutions});
    for (; !session.at_end(); session.jump(lesson::Jump::forward)) {
      const Box card{0, 0, width, caption_height(width, theme)};
      Drawing drawn;
      paint_caption(drawn.canvas, card,
                    session.scene({.labels = Labels::chess, .tree = false}).lanes[0].caption, theme);
      drawn.expect_tidy(card);
    }
  }
  EXPECT_EQ(lane_of({.board = {4}, .step = lesson::last_step}).caption.figures.back().name, "solution");
}

TEST(Chart, EqualRatiosAreEqualDistances) {
  Drawing drawn;
  paint_chart(drawn.canvas, area, {"Steps", 4, 6, {{"One", {10, 100, 1000}}, {"Two", {5}}}}, theme);
  drawn.expect_tidy(area);
  const auto points =
      drawn.where([](const Mark& mark) { return mark.kind == Mark::Kind::line && mark.points.size() == 3; })
          .at(0)
          .points;
  EXPECT_NEAR(points[0].y - points[1].y, points[1].y - points[2].y, 1e-9);
  EXPECT_NEAR(points[2].y, drawn.place_of("1,000").y, 2);
  EXPECT_NEAR(points[1].x, drawn.place_of("5").x, 1e-9);
  EXPECT_THAT(drawn.words(), Contains("Two"));
}

TEST(Turning, EndsWhereTheSymmetryPutsTheQueens) {
  const Solution solution = {0, 4, 7, 5, 2, 6, 1, 3};
  const BoardLayout layout = BoardLayout::bare({4, 4, 400, 400}, 8);
  for (const Symmetry symmetry :
       {Symmetry::rotate_90, Symmetry::mirror_left_right, Symmetry::mirror_top_bottom, Symmetry::transpose}) {
    Drawing drawn;
    paint_turning(drawn.canvas, {0, 0, 408, 408}, solution, symmetry, 1, theme);
    EXPECT_THAT(squares_of(drawn.crowns(), layout),
                ::testing::UnorderedElementsAreArray(to_board(transformed(solution, symmetry)).queens));
  }
}

TEST(Svg, KeepsTextAsText) {
  Recorder canvas;
  canvas.text({1.5, -0.25}, Align::right, "a < b && \x01", {12}, theme.text.faded(0.5));
  const std::string svg = to_svg(canvas.marks, {20, 10}, 2, "</title>", "");
  EXPECT_THAT(svg, HasSubstr(R"(width="40" height="20" viewBox="0 0 20 10")"));
  EXPECT_THAT(svg, HasSubstr("<title>&lt;/title&gt;</title>"));
  EXPECT_THAT(
      svg,
      HasSubstr(
          R"(x="1.50" y="-0.25" font-size="12" fill="#1b2233" fill-opacity="0.50" text-anchor="end">a &lt; b &amp;&amp;  <)"));
}

}  // namespace
}  // namespace queens::draw
