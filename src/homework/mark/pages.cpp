#include "mark/pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>
#include <set>

#include "mark/report.hpp"
#include "mark/text.hpp"
#include "words/phrases.hpp"

namespace queens::mark {
namespace {

constexpr std::string_view page_style = R"(
:root{color-scheme:light dark;--ink:#1d2330;--soft:#586174;--paper:#fff;--panel:#f4f5f8;--rule:#d9dce4;
--pass:#17703f;--fail:#b3261e;--look:#8a5a00;--lit:#fde7c2;--link:#1f55b5}
@media(prefers-color-scheme:dark){:root{--ink:#e6e8ee;--soft:#a3abbd;--paper:#15181f;--panel:#20242e;--rule:#39404f;
--pass:#6fd39b;--fail:#ff9a90;--look:#f2c060;--lit:#54401a;--link:#96b9ff}}
body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);max-width:54rem;margin:0 auto;
padding:1.5rem 1rem 3rem;overflow-wrap:anywhere}
h1{font-size:1.7rem;margin:0}h2{font-size:1.25rem;margin:2rem 0 .5rem}h3{font-size:1.05rem;margin:0}
p{margin:.5rem 0}a{color:var(--link)}li{margin:.4rem 0}small,.soft{color:var(--soft)}
.score{font-size:2rem;font-weight:600}.pass{color:var(--pass)}.fail{color:var(--fail)}.look{color:var(--look)}
section{border:1px solid var(--rule);border-radius:8px;padding:.8rem 1rem;margin:1rem 0}
section>header{display:flex;flex-wrap:wrap;gap:0 1rem;justify-content:space-between;align-items:baseline}
figure{margin:.7rem 0}figcaption{color:var(--soft);font-size:.85rem}
pre{background:var(--panel);border-radius:6px;margin:0;padding:.5rem 0;white-space:pre-wrap;font-size:.85rem}
pre span,pre mark{display:block;padding:0 .7rem 0 3.5em}pre mark{background:var(--lit);color:inherit}
pre i{display:inline-block;width:2.5em;margin:0 1em 0 -3.5em;text-align:right;font-style:normal;color:var(--soft);
user-select:none}
table{border-collapse:collapse}.wide{overflow-x:auto}
.list{width:100%;overflow-wrap:normal}.list th,.list td{border-bottom:1px solid var(--rule);padding:.35rem .6rem;text-align:left}
.list .n{text-align:right;white-space:nowrap}
.board th{color:var(--soft);font-weight:400;font-size:.75rem;padding:0 .3rem;white-space:nowrap}
.board td{width:2rem;min-width:1.3rem;height:2rem;padding:0;text-align:center;font-size:1.35rem;line-height:1;
color:#1d2330;background:#efe6d5}.board .dark{background:#cdb893}.board .wrong{background:#b3261e;color:#fff}
)";

std::string escaped(std::string_view bytes) {
  std::string html;
  for (const char c : as_text(bytes)) {
    html += notation::is_one_of(c, "&<>\"'") ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

/// What a sentence has between backquotes is code.
std::string prose(std::string_view sentence) {
  std::string html = escaped(sentence);
  for (std::size_t from = 0, to = 0;
       (from = html.find('`', to)) != html.npos && (to = html.find('`', from + 1)) != html.npos;)
    html.replace(to, 1, "</code>").replace(from, 1, "<code>");
  return html;
}

std::string link_to(std::string_view page, std::string_view words) {
  std::string address;
  for (const char c : page) {
    const bool is_plain =
        notation::is_letter(notation::to_lower(c)) || notation::is_digit(c) || notation::is_one_of(c, "/.-_");
    address += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return fmt::format(R"(<a href="{}">{}</a>)", address, escaped(words));
}

std::string whole_page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
<main>
{}</main>
</html>
)",
                     escaped(title), page_style, body);
}

std::string code_figure(const Remark& remark) {
  if (remark.line == 0) return "";
  std::string html = fmt::format("<figure><figcaption>{}</figcaption><pre><code>", escaped(remark.file));
  int number = remark.first_line;
  for (std::string line : remark.code) {
    for (std::size_t tab = 0; (tab = line.find('\t', tab)) != line.npos;) line.replace(tab, 1, "    ");
    html += fmt::format("<{0}><i>{1}</i>{2}</{0}>", number == remark.line ? "mark" : "span", number,
                        escaped(line));
    ++number;
  }
  return html + "</code></pre></figure>\n";
}

std::string board_figure(const Mark& mark) {
  const Board& board = mark.board;
  if (board.size == 0) return "";
  std::string html = R"(<figure class="wide"><table class="board"><tr><th>)";
  for (int column = 0; column < board.size; ++column) html += fmt::format(R"(<th scope="col">{})", column);
  for (int row = 0; row < board.size; ++row) {
    html += fmt::format(R"(<tr><th scope="row">{})", row);
    for (int column = 0; column < board.size; ++column) {
      const auto is_in = [&](const std::vector<Square>& squares) {
        return std::ranges::count(squares, Square{row, column}) > 0;
      };
      const bool is_wrong = is_in(mark.at_fault);
      html += is_wrong ? R"(<td class="wrong">)" : (row + column) % 2 == 1 ? R"(<td class="dark">)" : "<td>";
      html += is_in(board.queens) ? "♛" : is_wrong ? "?" : is_in(board.blocked) ? "×" : "";
    }
  }
  return html + fmt::format("</table><figcaption>The board at that moment{}.</figcaption></figure>\n",
                            mark.at_fault.empty() ? "" : ", with the squares in question in red");
}

/// The board belongs to the first remark. Code that the next one shows too is shown once.
std::string mark_in_full(const Mark& mark) {
  std::string html = fmt::format("<p>{}</p>\n", prose(mark.reason));
  for (const Remark& remark : mark.remarks) {
    if (!remark.sentence.empty()) html += fmt::format("<p>{}</p>\n", prose(remark.sentence));
    if (&remark == &mark.remarks.front()) html += board_figure(mark);
    const Remark& last = mark.remarks.back();
    if (&remark == &last || remark.line != last.line || remark.file != last.file) html += code_figure(remark);
  }
  return html;
}

std::string question_of(const Test& test) {
  constexpr std::array<std::string_view, expect_names.size()> wanted = {
      "All solutions", "One solution", "All solutions but for turns and flips", "The number of solutions",
      "A solution as the last board"};
  const Board& problem = test.task.problem;
  std::string text =
      fmt::format("{} for {}", wanted.at(static_cast<int>(test.task.expect)), counted(problem.size, "queen"));
  if (!problem.queens.empty()) text += ", with " + counted(problem.queens.size(), "pinned queen");
  if (!problem.blocked.empty())
    text +=
        (problem.queens.empty() ? ", with " : " and ") + counted(problem.blocked.size(), "blocked square");
  return text + (test.needs_recursion ? ", by recursion" : "");
}

std::string_view tone_of(const Mark& mark) {
  return mark.passes() ? "pass" : mark.needs_a_person() ? "look" : "fail";
}

std::string test_section(const Mark& whole, const Test& test) {
  const Mark mark = as_the_student_sees(whole, test);
  const std::string points = points_text(test.points);
  const std::string outcome = mark.needs_a_person() ? fmt::format("Not marked yet: ? / {}", points)
                              : mark.passes()       ? fmt::format("Passed: {0} / {0}", points)
                                                    : fmt::format("Failed: 0 / {}", points);
  std::string html = fmt::format("<section><header><h3>{}</h3><b class=\"{}\">{}</b></header>\n",
                                 escaped(test.name), tone_of(mark), outcome);
  if (!test.is_hidden) {
    html += fmt::format("<p class=\"soft\">{}.</p>\n", question_of(test));
    if (test.input && !mark.passes()) {
      html += "<figure><figcaption>Input</figcaption><pre><code>";
      for (std::string_view rest = *test.input; !rest.empty();)
        html += fmt::format("<span>{}</span>", escaped(notation::take_word(rest, "\r\n")));
      html += "</code></pre></figure>\n";
    }
    if (!test.arguments.empty())
      html += fmt::format("<p class=\"soft\">Arguments: <code>{}</code></p>\n",
                          escaped(fmt::to_string(fmt::join(test.arguments, " "))));
  }
  return html + mark_in_full(mark) + "</section>\n";
}

std::string title_of(const Assignment& assignment) {
  return assignment.title.empty() ? "N-Queens" : assignment.title;
}

class LecturersPage {
 public:
  LecturersPage(std::span<const Marked> all, const Assignment& assignment, std::span<const std::string> pages)
      : all_(all), assignment_(assignment), pages_(pages) {}

  std::string overview() const {
    std::vector<double> scores;
    for (const Marked& marked : all_) {
      if (!marked.telling_mark().needs_a_person()) scores.push_back(marked.score(assignment_));
    }
    const auto passes =
        std::ranges::count_if(all_, [](const Marked& marked) { return marked.telling_mark().passes(); });
    std::string text =
        fmt::format("{}, {} with every test passed.", counted(all_.size(), "submission"), passes);
    if (!scores.empty()) {
      text += fmt::format(
          " The mean of those that are marked is {} out of {}.",
          points_text(std::reduce(scores.begin(), scores.end()) / static_cast<double>(scores.size())),
          points_text(assignment_.points()));
    }
    return fmt::format(
        "<h1>{}</h1>\n<p class=\"soft\">{} This page shows the hidden tests, so it is not for "
        "students.</p>\n",
        escaped(title_of(assignment_)), text);
  }

  std::string for_a_person(std::span<const std::string> notes) const {
    std::string items;
    for (const Fault fault : {Fault::not_marked, Fault::no_program}) {
      for (const Marked& marked : all_) {
        if (marked.telling_mark().fault != fault) continue;
        items +=
            fmt::format("<li>{}, <b class=\"{}\">{}</b>. {} <br><small>{}</small></li>\n", link(marked),
                        tone_of(marked.telling_mark()), fault == Fault::not_marked ? "not marked" : "given 0",
                        prose(summary_of(marked, assignment_)), escaped(marked.file));
      }
    }
    for (const std::string& note : notes) items += fmt::format("<li>{}</li>\n", escaped(note));
    return "<h2>For you to look at</h2>\n" +
           (items.empty() ? "<p>Nothing: every submission is marked.</p>\n" : "<ul>\n" + items + "</ul>\n");
  }

  std::string mistakes() const {
    std::string html;
    for (const auto [fault, count] : count_faults(all_)) {
      if (fault == Fault::not_marked || fault == Fault::no_program) continue;
      const Marked& example = *std::ranges::max_element(all_, {}, [wanted = fault](const Marked& marked) {
        return std::pair(marked.telling_mark().fault == wanted, marked.telling_mark().remarks.size());
      });
      const Test& test = assignment_.tests[example.telling_test()];
      html += fmt::format(
          "<section><header><h3>{}</h3><b>{}</b></header>\n<p class=\"soft\">As from {}, on "
          "{}.</p>\n{}</section>\n",
          capitalised(std::string(description_of(fault))), counted(count, "submission"), link(example),
          escaped(test.name), mark_in_full(example.telling_mark()));
    }
    return html.empty() ? "" : "<h2>The commonest mistakes</h2>\n" + html;
  }

  std::string scores() const {
    std::string html =
        R"(<h2>Scores</h2><div class="wide"><table class="list"><tr><th>Student<th class="n">Score)";
    for (const Test& test : assignment_.tests) {
      html += fmt::format(R"(<th class="n" title="{}">{}<br><small>n = {}{}</small>)", question_of(test),
                          escaped(test.name), test.task.problem.size, test.is_hidden ? ", hidden" : "");
    }
    html += "<th>Fault\n";
    for (const Marked& marked : all_) {
      const Mark& telling = marked.telling_mark();
      html += fmt::format(R"(<tr><td>{}{}<td class="n"><b>{}</b>)", link(marked),
                          marked.student.late ? R"( <b class="look">late</b>)" : "",
                          telling.needs_a_person() ? "?" : points_text(marked.score(assignment_)));
      for (std::size_t test = 0; test < marked.marks.size(); ++test) {
        const Mark& mark = marked.marks[test];
        html += fmt::format(
            R"(<td class="n {}" title="{}">{})", tone_of(mark), escaped(mark.in_full()),
            mark.needs_a_person() ? "?" : points_text(mark.passes() ? assignment_.tests[test].points : 0));
      }
      html +=
          fmt::format("<td>{}\n", telling.needs_a_person() ? "not marked" : description_of(telling.fault));
    }
    return html + "</table></div>\n";
  }

 private:
  std::string link(const Marked& marked) const {
    return link_to(pages_[&marked - all_.data()], marked.student.name);
  }

  std::span<const Marked> all_;
  const Assignment& assignment_;
  std::span<const std::string> pages_;
};

}  // namespace

std::string page_for_student(const Marked& marked, const Assignment& assignment) {
  const bool is_final = !marked.telling_mark().needs_a_person();
  std::string body =
      fmt::format("<h1>{}</h1>\n<p class=\"soft\">{}{}</p>\n<p class=\"score\">{} / {}{}</p>\n",
                  escaped(title_of(assignment)), escaped(marked.student.name),
                  marked.student.late ? ", handed in late" : "", points_text(marked.score(assignment)),
                  points_text(assignment.points()), is_final ? "" : " so far");
  if (!is_final)
    body +=
        "<p class=\"look\">This is not your final score. A person will look at what could not be "
        "marked.</p>\n";
  for (std::size_t test = 0; test < marked.marks.size(); ++test)
    body += test_section(marked.marks[test], assignment.tests[test]);
  return whole_page(title_of(assignment) + ": " + marked.student.name, body);
}

std::vector<std::string> page_names(std::span<const Marked> all) {
  constexpr std::size_t longest_name = 150;
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Marked& marked : all) {
    const Student& student = marked.student;
    std::string stem = as_text(student.name.substr(0, longest_name)) +
                       (student.id.empty() ? "" : "_" + student.id.substr(0, 20));
    std::ranges::replace_if(stem, [](char c) { return notation::is_one_of(c, R"(/\:*?"<>|.)"); }, '_');
    std::string name = stem;
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy)
      name = fmt::format("{} ({})", stem, copy);
    names.push_back("students/" + name + ".html");
  }
  return names;
}

std::string page_for_lecturer(std::span<const Marked> all, const Assignment& assignment,
                              std::span<const std::string> pages, std::span<const std::string> notes) {
  const LecturersPage page(all, assignment, pages);
  return whole_page(title_of(assignment) + ": the class",
                    page.overview() + page.for_a_person(notes) + page.mistakes() + page.scores());
}

}  // namespace queens::mark
