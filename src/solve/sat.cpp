#include "solve/sat.hpp"

#include <cadical.hpp>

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

Completion sat_search(const Remainder& remainder, std::span<const Square> squares, const Deadline& deadline,
                      int max_conflicts) {
  StopAtDeadline terminator(deadline);
  CaDiCaL::Solver solver;
  solver.set("quiet", 1);
  solver.connect_terminator(&terminator);
  encode_rules(squares, remainder.rows(), remainder.columns(), [&](std::span<const int> clause) {
    for (const int literal : clause) solver.add(literal);
    solver.add(0);
  });
  solver.limit("conflicts", max_conflicts);

  const int verdict = solver.solve();
  if (verdict != satisfiable) return {verdict == unsatisfiable ? Outcome::impossible : Outcome::gave_up};
  Completion completion{Outcome::solved};
  for (int i = 0; i < std::ssize(squares); ++i) {
    if (solver.val(i + 1) > 0) completion.columns.push_back(squares[i].column);
  }
  return completion;
}

}  // namespace queens
