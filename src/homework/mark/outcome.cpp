#include "mark/outcome.hpp"

#include "mark/archive.hpp"
#include "mark/pages.hpp"
#include "mark/report.hpp"
#include "mark/text.hpp"

namespace queens::mark {

std::vector<homework::File> files_to_return(std::span<const Marked> all, const Assignment& assignment,
                                            const std::optional<Gradebook>& gradebook,
                                            std::span<const std::string> notes) {
  const std::vector<std::string> pages = page_names(all);
  std::vector<homework::File> files = {{"index.html", page_for_lecturer(all, assignment, pages, notes)},
                                       {"marks.csv", as_csv(all, assignment)}};
  if (gradebook) files.push_back({"gradebook.csv", gradebook->filled_in(all, assignment)});
  if (all.size() == 1) files.push_back({"results.json", for_gradescope(all[0], assignment)});
  std::vector<homework::File> feedback;
  for (std::size_t index = 0; index < all.size(); ++index) {
    const std::string page = page_for_student(all[index], assignment);
    const std::string& prefix = all[index].student.prefix;
    files.push_back({pages[index], page});
    feedback.push_back(
        {prefix.empty() ? std::string(file_name_of(pages[index])) : prefix + "feedback.html", page});
  }
  files.push_back({"feedback.zip", zip(feedback)});
  return files;
}

}  // namespace queens::mark
