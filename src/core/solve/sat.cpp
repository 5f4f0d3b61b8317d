#include "solve/sat.hpp"

#include <cadical.hpp>
#include <limits>

#include "board/cnf.hpp"

namespace queens {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;

class StopAtDeadline : public CaDiCaL::Terminator {
 public:
  explicit StopAtDeadline(const Deadline& deadline) : deadline_(deadline) {}
  bool terminate() override { return deadline_.passed(); }

 private:
  const Deadline& deadline_;
};

}  // namespace

SatSearch::SatSearch(const Remainder& remainder, const Cover& cover)
    : cover_(cover), solver_(std::make_unique<CaDiCaL::Solver>()) {
  solver_->set("quiet", 1);
  encode_rules(cover.squares, remainder.rows(), remainder.columns(), [&](std::span<const int> clause) {
    for (const int literal : clause) solver_->add(literal);
    solver_->add(0);
  });
}

SatSearch::~SatSearch() = default;

Completion SatSearch::run(std::int64_t conflicts, const Deadline& deadline) {
  StopAtDeadline terminator(deadline);
  solver_->connect_terminator(&terminator);
  solver_->limit("conflicts",
                 static_cast<int>(std::min<std::int64_t>(conflicts, std::numeric_limits<int>::max())));
  const int verdict = solver_->solve();
  solver_->disconnect_terminator();

  if (verdict != satisfiable) return {verdict == unsatisfiable ? Outcome::impossible : Outcome::gave_up};
  Completion completion{Outcome::solved};
  for (int i = 0; i < std::ssize(cover_.squares); ++i) {
    if (solver_->val(i + 1) > 0) completion.columns.push_back(cover_.squares[i].column);
  }
  return completion;
}

}  // namespace queens
