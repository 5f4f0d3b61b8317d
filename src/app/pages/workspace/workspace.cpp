#include "pages/workspace/workspace.hpp"

#include <charconv>

namespace queens::pages {
namespace {

/// A key is "work/KIND/SERIAL-VISIT". Serials are of one length, so that keys sort in the order of saving.
std::string key_prefix(std::string_view kind) { return "work/" + std::string(kind) + "/"; }
constexpr std::size_t serial_digits = 12;

}  // namespace

Workspace::Workspace(Settings stored, std::uint32_t visit) : visit_(visit) {
  reload(std::move(stored));
  carry_over_first_release();
}

const std::string& Workspace::get(const std::string& name) const {
  static const std::string none;
  const auto entry = entries_.find(name);
  return entry == entries_.end() ? none : entry->second;
}

void Workspace::set(const std::string& name, std::string value) {
  if (entries_.contains(name) && entries_[name] == value) return;
  changes_[name] = value;
  entries_[name] = std::move(value);
}

void Workspace::erase(const std::string& name) {
  if (entries_.erase(name) > 0) changes_[name] = std::nullopt;
}

std::string Workspace::new_key(std::string_view kind) {
  std::string serial = std::to_string(++serial_);
  serial.insert(0, serial_digits - std::min(serial_digits, serial.size()), '0');
  return key_prefix(kind) + serial + "-" + std::to_string(visit_);
}

/// What cannot be read is left on the device, for the release that wrote it.
template <class Work>
void Workspace::restock(std::vector<Work>& shelf) {
  const std::string prefix = key_prefix(Work::kind);
  std::vector<Work> known = std::exchange(shelf, {});
  auto next_known = known.begin();
  for (auto entry = entries_.lower_bound(prefix); entry != entries_.end() && entry->first.starts_with(prefix);
       ++entry) {
    const auto& [key, text] = *entry;
    std::uint64_t serial = 0;
    std::from_chars(key.data() + prefix.size(),
                    key.data() + std::min(key.size(), prefix.size() + serial_digits), serial);
    serial_ = std::max(serial_, serial);
    while (next_known != known.end() && next_known->stamp.key < key) ++next_known;
    if (next_known != known.end() && next_known->stamp.key == key) {
      shelf.push_back(std::move(*next_known++));
    } else if (Work work{.stamp = {key}}; read_work(text, work)) {
      shelf.push_back(std::move(work));
    }
  }
}

void Workspace::reload(Settings stored) {
  entries_ = std::move(stored);
  for (const auto& [name, value] : changes_) {
    if (value) entries_[name] = *value;
    if (!value) entries_.erase(name);
  }
  std::apply([this](auto&... shelf) { (restock(shelf), ...); }, shelves_);
}

/// The site kept two entries: all settings in one, and the one program in the other.
void Workspace::carry_over_first_release() {
  const Settings settings = read_strings(get("settings-1"));
  for (const auto& [name, value] : settings) {
    if (!entries_.contains(name)) set(name, value);
  }
  if (!settings.empty()) erase("settings-1");
  if (Settings draft = read_strings(get("program-1")); draft.contains("source")) {
    SavedProgram program{.source = draft["source"], .input = draft["input"]};
    save(program);
    erase("program-1");
  }
}

}  // namespace queens::pages
