#include "pages/learn/lists.hpp"

namespace queens::pages {
namespace {

draw::Rows scrolled(draw::Rows rows, int first, std::size_t count) {
  rows.first = std::clamp(first, 0, std::max(0, static_cast<int>(count) - rows.visible()));
  return rows;
}

Panel::Scroll scroll_of(const draw::Rows& rows, std::size_t count) {
  return {rows.first * rows.height,
          rows.area.height + (static_cast<int>(count) - rows.visible()) * rows.height};
}

}  // namespace

draw::Rows Lists::code_rows() const {
  return scrolled(draw::code_rows(context_.area("code"), lane_->code, context_.theme), first_line_,
                  lane_->code.lines.size());
}

draw::Rows Lists::stack_rows() const {
  return scrolled(draw::stack_rows(context_.area("stack"), *lane_, context_.theme), first_call_,
                  lane_->stack.size());
}

void Lists::show(const lesson::Lane& lane, bool follow) {
  lane_ = &lane;
  if (!follow) return;
  first_line_ = 0;
  draw::Rows code = code_rows();
  code.reveal(std::min(lane.code.marked + 1, static_cast<int>(lane.code.lines.size()) - 1));
  first_line_ = code.first;
  draw::Rows stack = stack_rows();
  stack.reveal(selected_call.value_or(draw::running_call(lane)));
  first_call_ = stack.first;
}

Panel Lists::code_panel() const {
  const lesson::Code& code = lane_->code;
  std::string marked = code.marked < 0 ? "" : code.lines[code.marked];
  marked.erase(0, marked.find_first_not_of(' '));
  return {"code", "Code", marked, context_.revision, {}, scroll_of(code_rows(), code.lines.size())};
}

Panel Lists::stack_panel() const {
  std::string calls;
  for (const lesson::Call& call : lane_->stack)
    calls += call.name + " " + call.variables + ", " + call.status + ". ";
  return {"stack",           "Call stack",   calls,
          context_.revision, {"Up", "Down"}, scroll_of(stack_rows(), lane_->stack.size())};
}

void Lists::paint(const std::string& panel, draw::Canvas& canvas) const {
  if (panel == "code") return paint_code(canvas, code_rows(), lane_->code, context_.theme);
  paint_stack(canvas, stack_rows(), *lane_, selected_call, context_.theme);
}

void Lists::input(const std::string& panel, const Input& input) {
  const draw::Rows rows = panel == "code" ? code_rows() : stack_rows();
  if (input.kind == Input::Kind::scroll) {
    (panel == "code" ? first_line_ : first_call_) = static_cast<int>(std::lround(input.amount / rows.height));
  }
  if (panel == "code") return;
  const auto calls = static_cast<int>(lane_->stack.size());
  if (input.kind == Input::Kind::press) {
    const int call = rows.first + static_cast<int>(std::max(0.0, input.at.y) / rows.height);
    selected_call = call < calls && call != selected_call ? std::optional(call) : std::nullopt;
  } else if (input.kind == Input::Kind::key) {
    const int call = std::max(0, selected_call.value_or(calls) + (input.key == "Up" ? -1 : 1));
    selected_call = call < calls ? std::optional(call) : std::nullopt;
  }
}

}  // namespace queens::pages
