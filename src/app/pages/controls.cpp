#include "pages/controls.hpp"

#include <algorithm>
#include <charconv>

namespace queens::pages {
namespace {

using Kind = Control::Kind;

constexpr int widest_number = 9999;  ///< Only to size a field.

std::optional<std::uint64_t> typed_number(std::string text) {
  text.erase(0, text.find_first_not_of(' '));
  text.erase(text.find_last_not_of(' ') + 1);
  std::uint64_t number = 0;
  std::string digits = text;
  std::erase(digits, ',');
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const bool is_whole = error == std::errc{} && end == digits.data() + digits.size();
  return is_whole && (text == digits || text == with_commas(digits)) ? std::optional(number) : std::nullopt;
}

int typed_position(const std::string& text, int most) {
  return static_cast<int>(std::min<std::uint64_t>(typed_number(text).value_or(0), most));
}

}  // namespace

std::uint64_t typed_in_range(const std::string& name, const std::string& text, std::uint64_t least,
                             std::uint64_t most) {
  const auto typed = typed_number(text);
  if (typed && *typed >= least && *typed <= most) return *typed;
  throw InputError(name + " must be a whole number from " + with_commas(least) + " to " + with_commas(most) +
                   ".");
}

Controls::Entry& Controls::Entry::in(std::string bar, std::string label, std::string_view icon) {
  control.bar = std::move(bar);
  control.label = label.empty() && icon.empty() ? control.name : std::move(label);
  control.icon = icon;
  return *this;
}

Controls::Entry& Controls::add(const std::string& id, Kind kind, std::string name, std::string_view keys) {
  Entry& entry = entries.emplace_back(Entry{{prefix_ + id, kind, std::move(name), {}, menu_}});
  for (std::size_t at = 0; at < keys.size(); at += entry.control.keys.back().size() + 2) {
    entry.control.keys.emplace_back(keys.substr(at, keys.find("; ", at) - at));
  }
  return entry;
}

Controls::Entry& Controls::button(const std::string& id, std::string name, std::string_view keys,
                                  std::function<void()> act) {
  Entry& entry = add(id, Kind::button, std::move(name), keys);
  entry.act = [act = std::move(act)](const std::string&) { act(); };
  return entry;
}

Controls::Entry& Controls::toggle(const std::string& id, std::string name, std::string_view keys, bool on,
                                  std::function<void(bool)> act) {
  Entry& entry = add(id, Kind::toggle, std::move(name), keys);
  entry.control.checked = on;
  entry.act = [on, act = std::move(act)](const std::string&) { act(!on); };
  return entry;
}

Controls::Entry& Controls::choice(const std::string& id, std::string name, std::string_view keys,
                                  std::vector<std::string> options, int chosen,
                                  std::function<void(int)> act) {
  Entry& entry = add(id, Kind::choice, std::move(name), keys);
  const int count = static_cast<int>(options.size());
  entry.control.options = std::move(options);
  entry.control.position = chosen;
  entry.act = [chosen, count, act = std::move(act)](const std::string& text) {
    act(text.empty() ? (chosen + 1) % count : typed_position(text, count - 1));
  };
  return entry;
}

Controls::Entry& Controls::number(const std::string& id, std::string name, std::uint64_t value,
                                  std::uint64_t least, std::uint64_t most,
                                  std::function<void(std::uint64_t)> act) {
  Entry& entry = add(id, Kind::number, name);
  entry.control.value = std::to_string(value);
  entry.control.most = static_cast<int>(std::min<std::uint64_t>(most, widest_number));
  entry.act = [=, name = std::move(name), act = std::move(act)](const std::string& text) {
    if (const std::uint64_t typed = typed_in_range(name, text, least, most); typed != value) act(typed);
  };
  return entry;
}

Controls::Entry& Controls::field(const std::string& id, std::string name, std::string& text) {
  Entry& entry = add(id, Kind::number, std::move(name));
  entry.control.value = text;
  entry.control.most = widest_number;
  entry.act = [&text](const std::string& typed) { text = typed; };
  return entry;
}

Controls::Entry& Controls::slider(const std::string& id, std::string name, int position, int most,
                                  std::function<void(int)> act) {
  Entry& entry = add(id, Kind::slider, std::move(name));
  entry.control.position = position;
  entry.control.most = most;
  entry.act = [most, act = std::move(act)](const std::string& text) { act(typed_position(text, most)); };
  return entry;
}

Controls::Entry& Controls::text(const std::string& id, std::string name, std::string bar, std::string text,
                                std::string widest) {
  Entry& entry = add(id, Kind::text, std::move(name));
  entry.control.bar = std::move(bar);
  entry.control.label = std::move(text);
  entry.control.value = std::move(widest);
  return entry;
}

Controls::Entry& Controls::progress(const std::string& id, std::string name, double fraction) {
  Entry& entry = add(id, Kind::progress, std::move(name));
  entry.control.most = 1000;
  entry.control.position = static_cast<int>(fraction * entry.control.most);
  return entry;
}

void Controls::gap(const std::string& id, std::string bar) { add(id, Kind::gap, {}).in(std::move(bar)); }

void Controls::offer(std::string sentence, const std::string& label, std::function<void()> accept,
                     std::function<void()> dismiss) {
  text("offer-text", {}, "offer", std::move(sentence));
  button("offer", label, {}, std::move(accept)).in("offer").offered_if(!label.empty());
  gap("offer-gap", "offer");
  button("offer-close", "Put this away", {}, std::move(dismiss)).in("offer", {}, icon::close).flat();
}

void Controls::size_picker(int size, const std::function<void(int)>& act) {
  text("size-label", {}, "top", "Size");
  button("smaller", "Smaller board", "[", [=] { act(size - 1); })
      .in("top", {}, icon::minus)
      .flat()
      .enabled_if(size > 1);
  Entry& field = number("size", "Size", size, 1, lesson::max_size,
                        [=](std::uint64_t typed) { act(static_cast<int>(typed)); });
  field.in("top").control.label.clear();
  button("larger", "Larger board", "]", [=] { act(size + 1); })
      .in("top", {}, icon::plus)
      .flat()
      .enabled_if(size < lesson::max_size);
}

}  // namespace queens::pages
