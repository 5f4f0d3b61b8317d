// Nothing that the user made is lost.
#include <memory>
#include <set>

#include "board/random.hpp"
#include "pages/user.hpp"

namespace queens::pages {
namespace {

using ::testing::HasSubstr;

const std::vector<Square> three = {{0, 0}, {1, 2}, {2, 4}};

struct GameUnderWay : ::testing::Test {
  void SetUp() override {
    user.press("Play");
    empty_link = user.app.view().link;
    for (const Square square : three) user.click(square);
  }

  User user{{.browser = true}};
  std::string empty_link;
};

TEST_F(GameUnderWay, OutlastsAReloadOnAnotherPageWithItsHistory) {
  user.press("Browse");
  Reloaded later(user);
  later.press("Play");
  EXPECT_EQ(later.queens(), three);
  later.press("Undo");
  EXPECT_EQ(later.queens().size(), 2U);
}

TEST_F(GameUnderWay, IsNotMovedByAnAddressThatIsOutOfDate) {
  for (const std::string& link :
       {empty_link, std::string("page=play&placed=0,0"), std::string("page=play&n=5")}) {
    user.press("Browse");
    user.return_to(link);
    EXPECT_EQ(user.queens(), three) << link;
  }
  user.press("Undo");
  EXPECT_EQ(user.queens().size(), 2U);
}

TEST_F(GameUnderWay, IsOneUndoAwayFromWhateverReplacesIt) {
  const std::vector<std::function<void()>> commands = {[&] {
                                                         for (int times = 0; times < 3; ++times)
                                                           user.run("play.larger");
                                                       },
                                                       [&] { user.press("Empty board"); },
                                                       [&] { user.press("New puzzle"); },
                                                       [&] { user.paste("[1, 3, 0, 2]"); },
                                                       [&] { user.open("page=play&placed=5,5;7,1"); },
                                                       [&] { user.run("course"); }};
  for (const auto& command : commands) {
    command();
    const Board other = user.app.play().board();
    ASSERT_NE(user.queens(), three);
    Reloaded later(user);
    later.press("Undo");
    EXPECT_EQ(later.queens(), three);
    user.press("Undo");
    user.press("Redo");
    EXPECT_EQ(user.app.play().board(), other);
    user.press("Undo");
    ASSERT_EQ(user.queens(), three);
  }
}

TEST(Workspace, ACountGoesOnAcrossBack) {
  App app;
  app.open_link("n=20&page=browse");
  app.run("browse.count");
  const std::string link = app.view().link;
  app.run("play");
  app.open_link(link, true);
  EXPECT_THAT(app.view().captions[0].text, HasSubstr("Counting: "));
}

TEST(Workspace, SaysWhenItCannotSave) {
  User user;
  user.app.set_can_save(false);
  EXPECT_THAT(user.control("offer-text").label, HasSubstr("cannot be saved"));
  user.app.set_can_save(true);
  EXPECT_THROW(user.control("offer-text"), std::runtime_error);
}

TEST(Workspace, CarriesOverWhatTheFirstReleaseStored) {
  User user({.browser = true}, read_strings(file_of_tests("pages/data/storage-0.json")));
  EXPECT_TRUE(user.app.view().theme.is_dark);
  EXPECT_TRUE(user.shows("tree"));
  user.run("course");
  EXPECT_THAT(user.app.view().guide->heading, HasSubstr("4 of 7"));
  Reloaded later(user);
  later.run("results");
  EXPECT_THAT(later.app.view().dialog_text, HasSubstr("3 of 7 stops done, and 4 of 6 predictions"));
  later.press("Your code");
  EXPECT_EQ(later.app.view().editor->source, "print('été')\n");
  EXPECT_EQ(later.app.workspace().all<SavedProgram>().size(), 1U);
}

TEST(Workspace, OpensVersionOneAndLeavesAloneWhatItCannotRead) {
  const Settings stored = read_strings(file_of_tests("pages/data/storage-1.json"));
  User user({.browser = true}, stored);
  EXPECT_EQ(user.app.settings(), stored);
  user.run("results");
  EXPECT_EQ(user.app.view().dialog_text,
            "Backtracking in ten minutes: 1 of 7 stops done. Attempt 2, not finished.\n"
            "Predict, Backtracking, 4 queens: 1 of 2 answers right first time, and 1 question skipped, as "
            "far as step 14. Attempt 1.\n");
  user.press("Play");
  EXPECT_EQ(user.app.view().title, "Hard puzzle 7 with 8 queens");
  EXPECT_EQ(user.queens(), (std::vector<Square>{{0, 2}}));
  user.press("Redo");
  EXPECT_EQ(user.app.play().lesson().marked, (std::vector<Square>{{1, 1}}));
  user.press("Your code");
  EXPECT_EQ(user.app.view().editor->input, "6");
  for (const char* key : {"work/game/000000000008-1", "work/game/000000000009-1"})
    EXPECT_EQ(user.app.settings().at(key), stored.at(key));
}

/// A tab of a browser, on a device that it may share. It hears of the other tab's changes only when told.
class Tab {
 public:
  Tab(Settings& device, std::uint32_t& visits) : device_(device), visits_(visits) { reload(); }

  User* operator->() { return user_.get(); }
  void reload() {
    user_ = std::make_unique<User>(Host{.browser = true, .seed = ++visits_}, device_);
    if (!history_.empty()) user_->return_to(history_.back());
  }
  void go_back() {
    if (history_.size() > 1) history_.pop_back();
    if (!history_.empty()) user_->return_to(history_.back());
  }
  /// The address lags behind at times, as in a browser.
  void save(bool with_address = true) {
    for (const auto& [name, value] : user_->app.take_changes()) {
      if (value) device_[name] = *value;
      if (!value) device_.erase(name);
    }
    const View view = user_->app.view();
    if (std::exchange(place_, view.place) != view.place || history_.empty()) history_.push_back(view.link);
    if (with_address) history_.back() = view.link;
  }

 private:
  Settings& device_;
  std::uint32_t& visits_;
  std::unique_ptr<User> user_;
  std::vector<std::string> history_;
  std::string place_;
};

TEST(Workspace, TwoTabsThatChangeOneProgramKeepBothVersions) {
  Settings device;
  std::uint32_t visits = 0;
  Tab newer(device, visits);
  newer->app.edit_program("old", "");
  newer.save();
  Tab older(device, visits);
  newer->app.edit_program("old and new", "");
  newer.save();
  older->app.edit_program("old ", "");
  older.save();
  newer.reload();
  std::set<std::string> sources;
  for (const SavedProgram& program : newer->app.workspace().all<SavedProgram>())
    sources.insert(program.source);
  EXPECT_EQ(sources, (std::set<std::string>{"old and new", "old "}));

  // A tab that has heard of a change goes on from there.
  newer->app.edit_program("newest", "");
  newer.save();
  older->app.set_stored(device);
  older->press("Your code");
  EXPECT_EQ(older->app.view().editor->source, "newest");
}

/// Whether a new visit can get each piece of work back, by the controls alone.
struct Recoverable {
  std::set<std::string> positions;
  std::set<std::string> sources;
  std::string results;

  static std::string position_of(const App& app) {
    lesson::Lesson game = app.play().lesson();
    game.dots = false;
    return lesson::write_link({game});
  }

  explicit Recoverable(const Settings& device) {
    User user({.browser = true}, device);
    user.app.run("results");
    results = user.app.view().dialog_text;
    user.run("play");
    for (std::size_t game = user.control("play.games").options.size(); game-- > 0;) {
      positions.insert(position_of(user.app));
      // Choosing a game can take an empty board off the list.
      user.app.run("play.games", std::to_string(game));
      positions.insert(position_of(user.app));
    }
    for (std::size_t game = user.control("play.games").options.size(); game-- > 0;) {
      user.app.run("play.games", std::to_string(game));
      positions.insert(position_of(user.app));
    }
    user.run("code");
    for (std::size_t program = 2 * user.control("code.programs").options.size(); program-- > 0;) {
      sources.insert(user.app.view().editor->source);
      user.app.run("code.programs", std::to_string(program % user.control("code.programs").options.size()));
    }
    sources.insert(user.app.view().editor->source);
  }
};

/// What the user has made, noted from what a tab shows and not from the workspace.
struct Made {
  std::string position;
  std::string source;
  std::string result;

  explicit Made(Tab& tab) {
    const View view = tab->app.view();
    const lesson::Lesson game = tab->app.play().lesson();
    if (view.page == "play" && !(game.placed.empty() && game.marked.empty()))
      position = Recoverable::position_of(tab->app);
    if (view.editor && view.editor->source.starts_with("# typed")) source = view.editor->source;
    if (view.page == "learn" && tab->control("learn.result").offered) result = tab->copied("learn.result");
  }
};

TEST(Workspace, NoSequenceOfCommandsReloadsBacksLinksAndTabsLosesWork) {
  const std::array<std::string, 9> links = {"page=play&n=5",
                                            "page=play&n=5&placed=0,0",
                                            "page=play&n=5&queens=0,1",
                                            "n=5&predict=true",
                                            "n=4&predict=true",
                                            "page=code",
                                            "page=browse&n=5",
                                            "course=first",
                                            "course=first&stop=3"};
  const std::array<std::string, 4> pastes = {"[1, 3, 0, 2]", "[0, 2, 4, 1, 3]", "import os", "no board"};
  // These change the work in hand itself, so what it was before need not remain.
  const std::set<std::string> edits = {"play.undo", "play.redo", "play.clear", "play.hint"};
  std::array<int, 3> checked = {};
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    const auto pick = [&](const auto& items) {
      return items[random.below(static_cast<std::uint32_t>(items.size()))];
    };
    Settings device;
    std::uint32_t visits = 0;
    std::array<Tab, 2> tabs = {{{device, visits}, {device, visits}}};
    // The latest state of everything, by who last showed it. Work leaves this only by being worked on.
    std::set<std::string> positions;
    std::set<std::string> sources;
    std::set<std::string> results;
    for (int move = 0; move < 150; ++move) {
      Tab& tab = tabs.at(random.below(2));
      const Made before(tab);
      const View view = tab->app.view();
      std::string did;
      bool is_edit = false;
      switch (random.below(10)) {
        case 0: tab.reload(), did = "reload"; break;
        case 1: tab.go_back(), did = "back"; break;
        case 2: tab->open(did = pick(links)); break;
        case 3: tab->app.set_stored(device), did = "hear of the other tab"; break;
        case 4: tab->paste(did = pick(pastes)), is_edit = view.page == "play" && did.starts_with('['); break;
        case 5:
        case 6: {
          const Control control = pick(view.controls);
          did = control.id;
          is_edit = edits.contains(did) || did.starts_with("learn.");
          if (did.find("export") == std::string::npos && did != "learn.chart" && did != "learn.play")
            tab->app.run(did, std::to_string(1 + random.below(5)));
          tab->wait();
          break;
        }
        default:
          is_edit = true;
          did = "work on " + view.page;
          if (view.editor) tab->app.edit_program("# typed " + std::to_string(move), "");
          if (view.page == "play" || view.page == "learn") {
            const auto size = static_cast<std::uint32_t>(tab->pad().picture().size);
            tab->click({static_cast<int>(random.below(size)), static_cast<int>(random.below(size))});
          }
      }
      tab.save(random.below(3) > 0);
      const Made after(tab);
      if (is_edit) {
        if (view.page == "play") positions.erase(before.position), positions.insert(after.position);
        if (view.page == "code") sources.erase(before.source), sources.insert(after.source);
      }
      // A tab that has not heard of the other may only be showing an older line.
      if (is_edit && !after.result.empty() && after.result != before.result) {
        // Going on with an attempt rewrites its line, and no other.
        std::erase_if(results, [&](const std::string& line) {
          return line.substr(0, line.find(':')) == after.result.substr(0, after.result.find(':')) &&
                 line.substr(line.rfind("Attempt")) == after.result.substr(after.result.rfind("Attempt"));
        });
        results.insert(after.result);
      }
      if (move % 5 != 4) continue;
      SCOPED_TRACE("seed " + std::to_string(seed) + ", move " + std::to_string(move) + ": " + did);
      const Recoverable found(device);
      positions.erase(""), sources.erase("");
      ASSERT_THAT(found.positions, ::testing::IsSupersetOf(positions));
      ASSERT_THAT(found.sources, ::testing::IsSupersetOf(sources));
      for (const std::string& line : results) ASSERT_THAT(found.results, HasSubstr(line));
    }
    checked = {checked[0] + static_cast<int>(positions.size()), checked[1] + static_cast<int>(sources.size()),
               checked[2] + static_cast<int>(results.size())};
  }
  EXPECT_THAT(checked, ::testing::Each(::testing::Ge(3)));
}

}  // namespace
}  // namespace queens::pages
