#include "pages/user.hpp"

namespace queens::pages {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Document exported(const std::string& link, const ExportOptions& options) {
  User user;
  user.open(link);
  return user.app.document(options);
}

TEST(Export, EachPageGivesItsOwn) {
  EXPECT_EQ(exported("n=6&page=browse&solution=2", {}).title, "Solution 2 for 6 queens");
  EXPECT_THAT(exported("page=play&placed=0,0;1,1", {Subject::lesson}).svg(0), HasSubstr("1 ATTACKING PAIR"));
  EXPECT_THROW(exported("page=play", {Subject::tree}), InputError);
  const std::string trees = exported("compare=forward&step=end", {Subject::tree}).svg(0);
  EXPECT_THAT(trees, ::testing::AllOf(HasSubstr(">BACKTRACKING<"), HasSubstr(">FORWARD CHECKING<")));
}

TEST(Handout, HoldsTheStepsAskedForAndLeavesTheLessonWhereItWas) {
  User user;
  user.open("n=4&step=5");
  user.run("learn.handout");
  user.run("learn.handout-first", "2");
  user.run("learn.handout-last", "15");
  user.run("learn.handout-make");
  EXPECT_EQ(user.effects.back().document->pages, 14);
  EXPECT_THAT(user.effects.back().document->svg(0), HasSubstr("A queen goes on row 0, column 0."));
  EXPECT_EQ(user.app.learn().scene().step(), 5U);

  const Document grid = user.app.document({.subject = Subject::grid, .first = 2, .last = 15});
  EXPECT_EQ(grid.pages, 2);
  EXPECT_THAT(grid.svg(1), ::testing::AllOf(HasSubstr("Step 14 · Backtrack"), HasSubstr("Step 15"),
                                            Not(HasSubstr("Step 16"))));
  EXPECT_TRUE(user.app.document({.subject = Subject::slides, .frames = 3}).cut_short);
  EXPECT_THROW(user.app.document({.subject = Subject::slides, .last = 4}), InputError);
}

TEST(Worksheet, DependsOnItsSeedAloneAndKeepsItsAnswersApart) {
  const auto sheet = [](std::uint64_t seed, int page) {
    const std::string svg = exported("n=6", {.subject = Subject::worksheet, .seed = seed}).svg(page);
    return svg.substr(svg.find("1. "));
  };
  EXPECT_EQ(sheet(3, 0), sheet(3, 0));
  EXPECT_NE(sheet(3, 0), sheet(4, 0));
  EXPECT_THAT(sheet(3, 0), ::testing::AllOf(HasSubstr("6. Row "), Not(HasSubstr("first safe"))));
  EXPECT_THAT(sheet(3, 2), HasSubstr("first safe"));
  EXPECT_GT(sheet(3, 3).size(), sheet(3, 1).size());
  EXPECT_THROW(exported("n=13", {Subject::worksheet}), InputError);
}

}  // namespace
}  // namespace queens::pages
