// All that the user has chosen and made. The front end copies every change to the device at once.
//
// Several tabs or windows may share one device, with no lock. So no piece of work is ever written over: each
// version gets a key that nobody else can use, and the key of the version that it came from is removed. Two
// tabs that change the same version both remove that one, and both of their own remain.
#pragma once

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "pages/workspace/work.hpp"

namespace queens::pages {

/// Entries to store, or without a value, to remove once all the others are safely stored.
using Changes = std::map<std::string, std::optional<std::string>>;

class Workspace {
 public:
  /// `visit` must differ from that of any other tab or window.
  Workspace(Settings stored, std::uint32_t visit);

  const Settings& entries() const { return entries_; }
  /// Empty if there is no such entry.
  const std::string& get(const std::string& name) const;
  void set(const std::string& name, std::string value);
  void erase(const std::string& name);
  Changes take_changes() { return std::exchange(changes_, {}); }
  /// Takes what the device holds now, which another tab may have changed.
  void reload(Settings stored);

  /// In the order in which they were last saved.
  template <class Work>
  const std::vector<Work>& all() const {
    return std::get<std::vector<Work>>(shelves_);
  }

  /// In the order in which they were begun, which does not change while they are worked on.
  template <class Work>
  std::vector<const Work*> by_age() const {
    std::vector<const Work*> sorted;
    for (const Work& work : all<Work>()) {
      const auto id_of = [](const Work* other) -> const std::string& { return other->stamp.id; };
      sorted.insert(std::ranges::upper_bound(sorted, work.stamp.id, {}, id_of), &work);
    }
    return sorted;
  }

  /// Of those that pass the test, the one saved last. It stays valid until the next change.
  template <class Work, class Test>
  const Work* latest(const Test& test) const {
    const auto found = std::find_if(all<Work>().rbegin(), all<Work>().rend(), test);
    return found == all<Work>().rend() ? nullptr : &*found;
  }
  template <class Work>
  const Work* with_id(const std::string& id) const {
    return latest<Work>([&](const Work& work) { return work.stamp.id == id; });
  }

  /// The number that a new attempt at a quiz or a course gets.
  template <class Attempt>
  int next_attempt(const std::string& subject) const {
    int most = 0;
    for (const Attempt& each : all<Attempt>())
      most = each.subject == subject ? std::max(most, each.number) : most;
    return most + 1;
  }

  template <class Work>
  void save(Work& work) {
    remove(work);
    work.stamp.key = new_key(Work::kind);
    if (work.stamp.id.empty()) work.stamp.id = work.stamp.key;
    set(work.stamp.key, write_work(work));
    std::get<std::vector<Work>>(shelves_).push_back(work);
  }

  template <class Work>
  void remove(const Work& work) {
    erase(work.stamp.key);
    std::erase_if(std::get<std::vector<Work>>(shelves_),
                  [&](const Work& kept) { return kept.stamp.key == work.stamp.key; });
  }

  /// Brings a copy up to date if another tab has changed that work. Returns whether it has.
  template <class Work>
  bool catch_up(Work& work) const {
    const Work* later = entries_.contains(work.stamp.key) ? nullptr : with_id<Work>(work.stamp.id);
    if (later != nullptr) work = *later;
    return later != nullptr;
  }

 private:
  std::string new_key(std::string_view kind);
  template <class Work>
  void restock(std::vector<Work>& shelf);
  void carry_over_first_release();

  Settings entries_;
  Changes changes_;
  std::uint32_t visit_;
  std::uint64_t serial_ = 0;  ///< The highest in any key so far.
  std::tuple<std::vector<SavedGame>, std::vector<SavedProgram>, std::vector<QuizAttempt>,
             std::vector<CourseAttempt>>
      shelves_;
};

}  // namespace queens::pages
