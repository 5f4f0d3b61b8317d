#include "pages/learn/exports.hpp"

#include "pages/export/sheets.hpp"
#include "pages/export/worksheet.hpp"

namespace queens::pages {
namespace {

using lesson::Step;

constexpr auto make_a_handout = "Make a handout";

}  // namespace

SearchExports::Steps SearchExports::record(const ExportOptions& options, lesson::Viewing viewing) {
  lesson::Session& session = transport_.player.steer();
  const lesson::Lesson before = session.lesson();
  const Step first = options.first.value_or(before.step);
  if (options.last < first) throw InputError("the last step comes before the first");
  viewing.call.reset();
  viewing.quiz = false;
  Steps steps;
  session.seek(first);
  for (session.finish_jump(); session.step() <= options.last; session.finish_jump()) {
    steps.cut_short = std::ssize(steps.scenes) == options.frames;
    if (steps.cut_short) break;
    steps.scenes.push_back(session.scene(viewing));
    if (session.at_end()) break;
    session.jump(lesson::Jump::forward);
  }
  session.seek(before.step, before.inside);
  return steps;
}

Document SearchExports::document(const ExportOptions& options) {
  lesson::Session& session = transport_.player.session();
  const Subject subject = options.subject;
  if (subject == Subject::worksheet) return worksheet(session.lesson(), options.seed, context_.labels);
  if (subject == Subject::chart) throw InputError("the chart is on Learn");

  lesson::Viewing viewing = viewing_;
  viewing.tree = subject != Subject::board && subject != Subject::grid;
  const bool is_handout = subject == Subject::slides || subject == Subject::grid;
  if (!is_handout && !options.animated) return sheets(subject, {session.scene(viewing)}, context_.theme);

  auto [scenes, cut_short] = record(options, viewing);
  Document document = subject == Subject::grid
                          ? grid_sheets(std::move(scenes))
                          : sheets(is_handout ? Subject::lesson : subject, std::move(scenes), context_.theme);
  document.stem = is_handout ? subject_names.at(static_cast<std::size_t>(subject)) : "run";
  document.formats = {is_handout ? "pdf" : "gif"};
  document.pace = options.pace.value_or(transport_.pace());
  document.cut_short = cut_short;
  return document;
}

void SearchExports::add_controls(Controls& controls, const lesson::Scene& scene) {
  const auto add = [&](const char* id, const char* name, const char* keys, const ExportOptions& options) {
    controls.button(id, name, keys, [this, options] { context_.save(document(options)); });
  };
  controls.section("File");
  add("export-tree", "Export the tree…", "Ctrl+Shift+E", {Subject::tree});
  add("export-lesson", "Export all views…", "Ctrl+P", {Subject::lesson});
  add("export-run", "Export an animation…", "Ctrl+Shift+G",
      {.subject = Subject::lesson, .animated = true, .first = scene.at_end() ? 0 : scene.step()});
  controls.button("handout", "Make a handout…", "Shift+H", [this, &scene] {
    const Step first = scene.at_end() ? 0 : scene.step();
    first_ = std::to_string(first);
    last_ = std::to_string(std::min(first + 23, scene.horizon));
    context_.dialog = make_a_handout;
  });
  add_handout_dialog(controls, scene);
}

void SearchExports::make_handout(Step horizon) {
  ExportOptions options{handout_};
  if (handout_ == Subject::worksheet) {
    options.seed = typed_in_range("The worksheet's number", worksheet_number_, 0, UINT64_MAX);
  } else {
    options.first = typed_in_range("The first step", first_, 0, horizon);
    options.last = typed_in_range("The last step", last_, *options.first, horizon);
  }
  context_.save(document(options));
  context_.dialog.clear();
}

void SearchExports::add_handout_dialog(Controls& controls, const lesson::Scene& scene) {
  const bool open = context_.dialog == make_a_handout;
  const bool of_steps = handout_ != Subject::worksheet;
  constexpr auto first_kind = static_cast<int>(Subject::slides);
  controls.section({});
  controls
      .choice("handout-kind", "Kind of handout", {},
              {"Slides, a step each", "A grid of steps", "A worksheet, with answers"},
              static_cast<int>(handout_) - first_kind,
              [this](int kind) { handout_ = static_cast<Subject>(first_kind + kind); })
      .in("dialog")
      .offered_if(open);
  controls.field("handout-first", "From step", first_).in("dialog").offered_if(open && of_steps);
  controls.field("handout-last", "To step", last_).in("dialog").offered_if(open && of_steps);
  controls.field("handout-seed", "Worksheet number", worksheet_number_)
      .in("dialog")
      .offered_if(open && !of_steps);
  controls
      .button("handout-make", context_.host.browser ? "Print, or save as PDF" : "Save as PDF…", {},
              [this, horizon = scene.horizon] { make_handout(horizon); })
      .in("dialog")
      .primary()
      .offered_if(open);
}

}  // namespace queens::pages
