#include "pages/learn/search_page.hpp"

namespace queens::pages {
namespace {

using namespace std::chrono_literals;
using lesson::Lesson;

constexpr Time longest_animation = 260ms;

}  // namespace

SearchPage::SearchPage(Context& context, lesson::PageName name, lesson::Panels at_first)
    : context_(context), panels_(at_first), name_(name) {
  for (std::size_t panel = 0; panel < panels_.size(); ++panel) {
    const std::string& chosen = context.workspace.get(setting_of(panel));
    if (!chosen.empty()) panels_[panel] = chosen == "true";
  }
}

std::string SearchPage::setting_of(std::size_t panel) const {
  return std::string(lesson::page_names.at(static_cast<std::size_t>(name_))) + "/" +
         std::string(lesson::panel_names.at(panel));
}

void SearchPage::open_session(std::unique_ptr<lesson::Session> session) {
  transport_.open(std::move(session));
  viewing_.folding.toggled.clear();
  lists_.selected_call.reset();
  for (TreePad& pad : trees_) pad.zoom(0);
}

Board SearchPage::board() const {
  Board board = scene_.lesson.board;
  const lesson::Picture& picture = scene_.lanes.front().picture;
  board.queens.clear();
  for (int index = 0; index < std::ssize(picture.cells); ++index) {
    if (picture.cells[index].piece != lesson::SquareLook::Piece::none)
      board.queens.push_back({index / board.size, index % board.size});
  }
  return board;
}

void SearchPage::update() {
  const Lesson now = session().lesson();
  const bool onward = now.step > scene_.step();
  if (now != scene_.lesson) lists_.selected_call.reset();
  if (now.goal != scene_.lesson.goal) viewing_.folding.toggled.clear();
  if (now.inside > 0 && scene_.lesson.inside == 0 && !panels_[stack]) panels_[code] = true;
  viewing_.labels = context_.labels;
  viewing_.call = lists_.selected_call;
  viewing_.tree = panels_[tree];
  scene_ = transport_.player.session().scene(viewing_);
  annotate(scene_);

  const auto earlier = std::exchange(
      followed_, {now, viewing_.language, viewing_.call, context_.area("code"), context_.area("stack")});
  const Time length = transport_.player.running() ? std::min(longest_animation, transport_.pace() * 2 / 3)
                                                  : longest_animation;
  for (std::size_t lane = 0; lane < 2; ++lane) {
    const lesson::Lane& shown = lane == 0 ? scene_.lanes.front() : scene_.lanes.back();
    boards_[lane].show(shown.picture, onward && length > 50ms ? length : Time::zero());
    trees_[1 + lane].show(shown, earlier != followed_);
  }
  trees_[0].show(scene_.lanes.front(), earlier != followed_);
  lists_.show(scene_.lanes.front(), earlier != followed_);
}

bool SearchPage::is_offered(PanelIndex panel) const {
  if (panel == experiment) return scene_.has_local_search();
  // Two boards leave no room for the code and the stack.
  return (!is_comparing() || panel >= tree) && (panel != stack || scene_.has_recursion());
}

bool SearchPage::is_shown(PanelIndex panel) const {
  // The experiment takes the chart's place.
  return panels_[panel] && is_offered(panel) && !(panel == chart && is_shown(experiment));
}

void SearchPage::switch_panel(PanelIndex panel, bool on) {
  if (on && panel == chart && is_shown(experiment)) switch_panel(experiment, false);
  panels_[panel] = on;
  context_.workspace.set(setting_of(panel), on ? "true" : "false");
}

Controls::Entry& SearchPage::add_panel_switch(Controls& controls, PanelIndex panel, const char* name,
                                              const char* label, const char* key) {
  return controls
      .toggle(std::string(lesson::panel_names[panel]), name, key, is_shown(panel),
              [this, panel](bool on) { switch_panel(panel, on); })
      .in("top", label)
      .offered_if(is_offered(panel));
}

void SearchPage::add_stack_and_tree_controls(Controls& controls, bool minor) {
  add_panel_switch(controls, stack, "Show the call stack", "Stack", "S").minor(minor);
  const bool has_tree = scene_.has_recursion();
  add_panel_switch(controls, tree, has_tree ? "Show the search tree" : "Plot the attacking pairs",
                   has_tree ? "Tree" : "Plot", "T")
      .minor(minor);

  const auto zoom = [this](double factor) {
    return [this, factor] {
      for (TreePad& pad : trees_) pad.zoom(factor);
    };
  };
  controls
      .toggle("unfold", "Unfold the tree", "F", viewing_.folding.unfold_all,
              [this](bool on) { viewing_.folding = {on}; })
      .in("tree", "Unfold")
      .flat()
      .offered_if(has_tree);
  controls.button("zoom-out", "Zoom out of the tree", "Shift+Z", zoom(1 / 1.5))
      .in("tree", {}, icon::minus)
      .flat()
      .offered_if(has_tree);
  controls.button("zoom-in", "Zoom in on the tree", "Z", zoom(1.5))
      .in("tree", {}, icon::plus)
      .flat()
      .offered_if(has_tree);
  controls.button("fit", "Fit the whole tree", "0", zoom(0)).in("tree", "Fit").flat().offered_if(has_tree);

  // For front ends that set the stack as text.
  controls.section({});
  controls.slider("call", "Look back at a call", 0, static_cast<int>(scene_.lanes.front().stack.size()),
                  [this](int call) {
                    transport_.player.steer();
                    lists_.selected_call = call == lists_.selected_call ? std::nullopt : std::optional(call);
                  });
  controls.section("Panels");
}

void SearchPage::show(View& view) const {
  const lesson::Lane& first = scene_.lanes.front();
  for (std::size_t lane = 0; lane < scene_.lanes.size(); ++lane) {
    view.panels.push_back(boards_[lane].panel(lane == 0 ? "Board" : "Second board"));
    view.captions.push_back(scene_.lanes[lane].caption);
    if (is_shown(tree) && is_comparing())
      view.panels.push_back(
          trees_[1 + lane].panel(scene_.lanes[lane].title + (scene_.lanes[lane].plot ? ": pairs" : "")));
  }
  if (is_shown(code)) {
    view.panels.push_back(lists_.code_panel());
    view.code = first.code;
  }
  if (is_shown(stack)) {
    view.panels.push_back(lists_.stack_panel());
    view.stack = first.stack;
    view.no_stack = first.no_stack;
    view.selected_call = lists_.selected_call;
  }
  if (is_shown(tree) && !is_comparing()) view.panels.push_back(trees_[0].panel(draw::tree_heading(first)));
  // Any faster, and the sentences would only interrupt each other.
  if (transport_.player.running() && transport_.pace() < lesson::default_pace) view.announcement = "Running.";
}

void SearchPage::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (panel.starts_with("board")) return boards_.at(panel == "board0" ? 0 : 1).paint(canvas);
  if (panel.starts_with("tree"))
    return trees_.at(panel == "tree" ? 0 : panel == "tree0" ? 1 : 2).paint(canvas);
  lists_.paint(panel, canvas);
}

bool SearchPage::input(const std::string& panel, const Input& input) {
  if (panel.starts_with("board")) {
    const std::optional<Gesture> gesture = boards_.at(panel == "board0" ? 0 : 1).input(input);
    if (gesture) choose_square(*gesture);
    return gesture.has_value();
  }
  if (panel.starts_with("tree")) {
    const auto wish = trees_.at(panel == "tree" ? 0 : panel == "tree0" ? 1 : 2).input(input);
    if (!wish) return false;
    std::set<lesson::Step>& toggled = viewing_.folding.toggled;
    if (!wish->fold) transport_.player.steer().show_step(panel == "tree1" ? 1 : 0, wish->node);
    if (wish->fold && toggled.erase(wish->node) == 0) toggled.insert(wish->node);
    return true;
  }
  if ((panel != "code" && panel != "stack") || input.kind == Input::Kind::move) return false;
  lists_.input(panel, input);
  if (lists_.selected_call) transport_.player.steer();
  return true;
}

}  // namespace queens::pages
