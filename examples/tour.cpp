// Solves a position, counts with progress, and cancels a count that would never end.
#include <chrono>
#include <iostream>
#include <queens/count.hpp>
#include <queens/notation.hpp>
#include <queens/solve.hpp>
#include <thread>

int main() try {
  const queens::Board position{.size = 8, .queens = {{4, 1}, {3, 3}}};
  const queens::SolveResult result = queens::solve(position, {.method = queens::Method::first});
  if (result.outcome == queens::Outcome::solved) {
    std::cout << "solved: " << queens::to_text(queens::to_board(result.solution), queens::Format::list);
  }

  const auto show = [](const queens::CountProgress& progress) {
    std::cerr << static_cast<int>(100 * progress.fraction) << "%\r";
  };
  std::cout << "12 queens: " << queens::count({.size = 12}, {.on_progress = show})->to_string() << '\n';

  std::jthread counter([](const std::stop_token& stop) {
    const auto total = queens::count({.size = 28}, {.stop = stop});
    std::cout << "28 queens: " << (total ? total->to_string() : "cancelled") << '\n';
  });
  std::this_thread::sleep_for(std::chrono::milliseconds(200));
  counter.request_stop();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
