// Watching a textbook's search, comparing two, and predicting their moves.
#pragma once

#include "pages/learn/experiment_panel.hpp"
#include "pages/learn/quiz_attempts.hpp"
#include "pages/learn/search_page.hpp"
#include "pages/learn/work_chart.hpp"

namespace queens::pages {

class LearnPage final : public SearchPage {
 public:
  explicit LearnPage(Context& context);

  void open(const lesson::Lesson& lesson, const Arrival& arrival) override;
  lesson::Lesson lesson() const override;
  void open_board(const Board& board) override;
  void follow_size(int size) override;
  Document document(const ExportOptions& options) override;

  void update() override;
  void add_controls(Controls& controls) override;
  void show(View& view) const override;
  void paint(const std::string& panel, draw::Canvas& canvas) const override;
  bool input(const std::string& panel, const Input& input) override;

  void catch_up() override { attempts_.catch_up(); }
  bool has_reached(lesson::Until until) const override;
  lesson::Score score() const override { return session().score(); }

 private:
  void annotate(lesson::Scene& scene) override;
  void choose_square(const Gesture& gesture) override;

  /// Opens the current lesson afresh, with a change.
  void restart(const std::function<void(lesson::Lesson&)>& change);
  void add_search_controls(Controls& controls);
  void add_settings(Controls& controls);
  void add_panel_controls(Controls& controls);

  std::pair<Square, Time> last_guess_ = {{-1, -1}, {}};
  WorkChart chart_{context_};
  ExperimentPanel experiment_{context_};
  QuizAttempts attempts_{context_, transport_};
};

}  // namespace queens::pages
