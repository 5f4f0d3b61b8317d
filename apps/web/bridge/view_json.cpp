#include "draw/rows.hpp"
#include "web/bridge/json.hpp"

namespace queens::web {
namespace {

template <class Choice>
const char* name_of(Choice choice, std::initializer_list<const char*> names) {
  return names.begin()[static_cast<std::size_t>(choice)];
}

const char* name_of(lesson::Tone tone) { return name_of(tone, {"plain", "good", "bad"}); }

/// Several times cheaper than Json's own lists of pairs, in time and in code.
class Object {
 public:
  template <class Value>
  Object& operator()(const char* name, Value&& value) {
    json_[name] = std::forward<Value>(value);
    return *this;
  }
  Json take() { return std::move(json_); }

 private:
  Json json_ = Json::object();
};

template <class Items, class Write>
Json list_of(const Items& items, Write write) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(write(item));
  return list;
}

// clang-format off
Json of_control(const pages::Control& it) {
  return Object()
      ("id", it.id)("name", it.name)("keys", it.keys)("menu", it.menu)("label", it.label)("icon", it.icon)
      ("kind", name_of(it.kind, {"button", "toggle", "choice", "number", "slider", "text", "progress", "gap"}))
      ("look", name_of(it.look, {"outlined", "flat", "primary"}))
      ("bar", it.in_bar ? it.bar : "")("enabled", it.enabled)("checked", it.checked)
      ("value", it.value)("options", it.options)("position", it.position)("most", it.most).take();
}

Json of_panel(const pages::Panel& it) {
  return Object()
      ("id", it.id)("name", it.name)("description", it.description)("revision", it.revision)("keys", it.keys)
      ("scroll", it.scroll ? Json(Object()("position", it.scroll->position)("extent", it.scroll->extent).take()) : Json())
      ("tip", it.tip)("drags", it.drags).take();
}

Json of_caption(const lesson::Caption& it) {
  const auto of_figure = [](const auto& figure) { return Object()("name", figure.name)("value", figure.value).take(); };
  return Object()
      ("badge", it.badge)("tone", name_of(it.tone))("text", it.text)("note", it.note)
      ("figures", list_of(it.figures, of_figure)).take();
}

Json of_code(const lesson::Code& it) {
  const auto of_token = [](const draw::Token& token) {
    return Json::array({name_of(token.kind, {"plain", "keyword", "literal", "comment"}), token.text});
  };
  return Object()
      ("lines", list_of(it.lines, [&](const std::string& line) { return list_of(draw::tokens_of(line), of_token); }))
      ("marked", it.marked)("tone", name_of(it.tone))("waiting", it.waiting).take();
}

Json of_call(const lesson::Call& it) {
  return Object()
      ("name", it.name)("variables", it.variables)("status", it.status)("tone", name_of(it.tone))
      ("standing", name_of(it.standing, {"waiting", "running", "returned"})).take();
}

Json of_editor(const pages::Editor& it) {
  return Object()
      ("file", it.file)("language", std::string(it.language))("source", it.source)("input", it.input)
      ("arguments", it.arguments)("marked", it.marked)("tone", name_of(it.tone))("cause", it.cause).take();
}

Json of_guide(const pages::GuideCard& it) {
  return Object()("heading", it.heading)("note", it.note)("task", it.task)("done", it.done).take();
}
// clang-format on

/// In hundredths.
void append(std::string& text, std::initializer_list<double> numbers) {
  for (const double number : numbers) text += "," + std::to_string(std::llround(100 * number));
}

}  // namespace

Json json_of(const pages::View& view) {
  Json colours;
  for (const auto& [name, colour] : view.theme.palette()) colours[name] = colour.hex();
  std::vector<pages::Control> offered = view.controls;
  std::erase_if(offered, [](const pages::Control& control) { return !control.offered; });
  // clang-format off
  return Object()
      ("page", view.page)("title", view.title)("link", view.link)("place", view.place)
      ("theme", Object()("colours", colours)("dark", view.theme.is_dark)("scale", view.theme.scale).take())
      ("controls", list_of(offered, of_control))("panels", list_of(view.panels, of_panel))
      ("captions", list_of(view.captions, of_caption))("code", of_code(view.code))
      ("stack", list_of(view.stack, of_call))("noStack", view.no_stack)("selectedCall", view.selected_call.value_or(-1))
      ("guide", view.guide ? of_guide(*view.guide) : Json())
      ("editor", view.editor ? of_editor(*view.editor) : Json())("dialogText", view.dialog_text)
      ("dialog", view.dialog)("help", view.help)("notice", view.notice)("announcement", view.announcement).take();
  // clang-format on
}

std::string text_of(const std::vector<draw::Mark>& marks) {
  const auto colour = [](draw::Colour it) {
    return std::to_string(it.rgb * 256LL + std::llround(255 * it.alpha));
  };
  std::string text = "[";
  for (const draw::Mark& mark : marks) {
    text += text.size() == 1 ? "[" : ",[";
    text += std::to_string(static_cast<int>(mark.kind)) + "," +
            (mark.text.empty() ? R"("")" : text_of(Json(mark.text))) + "," + colour(mark.fill);
    if (mark.kind == draw::Mark::Kind::text) {
      text += "," + std::to_string(static_cast<int>(mark.align)) + (mark.font.bold ? ",1" : ",0") +
              (mark.font.mono ? ",1" : ",0");
      append(text, {mark.font.pixels});
    } else {
      text += "," + colour(mark.edge.colour);
      append(text, {mark.edge.width, mark.edge.dash, mark.radius});
    }
    if (mark.kind == draw::Mark::Kind::box)
      append(text, {mark.box.left, mark.box.top, mark.box.width, mark.box.height});
    for (const auto [x, y] : mark.points) append(text, {x, y});
    text += "]";
  }
  return text + "]";
}

}  // namespace queens::web
