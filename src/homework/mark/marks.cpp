#include "mark/marks.hpp"

#include <fmt/format.h>

#include <atomic>
#include <thread>

#include "count/machine.hpp"
#include "mark/archive.hpp"

namespace queens::mark {

std::string Mark::in_full() const {
  std::string text = reason;
  for (const Remark& remark : remarks) {
    if (!remark.sentence.empty()) text.append(" ").append(remark.sentence);
  }
  return text;
}

std::size_t Marked::telling_test() const {
  return std::ranges::min_element(marks, {},
                                  [](const Mark& mark) {
                                    return std::tuple(!mark.needs_a_person(), mark.passes(),
                                                      mark.verdict.empty());
                                  }) -
         marks.begin();
}

double Marked::score(const Assignment& assignment) const {
  double sum = 0;
  for (std::size_t test = 0; test < marks.size(); ++test)
    sum += marks[test].passes() ? assignment.tests[test].points : 0;
  return sum;
}

Mark judge_output(const Task& task, std::string_view output) {
  homework::Judgement judgement = judge(task, output);
  return {judgement.fault, std::move(judgement.reason)};
}

Mark judge_output(const Task& task, const Submission& submission) {
  const std::vector<Item>& items = submission.items;
  try {
    if (items.size() == 1 && !items[0].is_folder() && archive_suffix(items[0].name).empty())
      return judge_output(task, items[0].read(max_output_bytes(task)));
  } catch (const InputError& error) {
    return {Fault::unreadable, error.what()};
  }
  const Opened opened = open(submission, max_output_bytes(task));
  std::vector<Mark> marks;
  if (!opened.trouble.empty()) marks.push_back({Fault::not_marked, opened.trouble});
  for (const homework::File& file : opened.files) marks.push_back(judge_output(task, file.text));
  marks.push_back({Fault::no_output, "Nothing was handed in."});
  return std::ranges::min(marks, {}, [](const Mark& mark) {
    const bool is_no_answer =
        mark.fault == Fault::unreadable || mark.fault == Fault::no_output || mark.fault == Fault::no_board;
    return std::tuple(!mark.passes(), !mark.needs_a_person(), is_no_answer);
  });
}

std::vector<Marked> mark_all(const std::vector<Submission>& submissions, std::size_t tests,
                             const Marker& marker, const std::function<void()>& after_each, int threads,
                             const std::stop_token& stop) {
  std::vector<Marked> all(submissions.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < all.size() && !stop.stop_requested(); i = next++) {
      all[i] = {submissions[i].file, submissions[i].student, {}};
      try {
        all[i].marks = marker(submissions[i]);
      } catch (const std::exception& error) {
        all[i].marks.assign(tests,
                            {Fault::not_marked, fmt::format("It could not be marked: {}.", error.what())});
      }
      if (stop.stop_requested()) all[i].marks.clear();  // It may have been cut short.
      after_each();
    }
  };
  {
    std::vector<std::jthread> helpers(
        std::min<std::size_t>(threads > 0 ? threads : counting::usable_cores(), all.size()));
    for (std::jthread& helper : helpers) helper = std::jthread(work);
  }
  std::erase_if(all, [](const Marked& marked) { return marked.marks.empty(); });
  return all;
}

}  // namespace queens::mark
