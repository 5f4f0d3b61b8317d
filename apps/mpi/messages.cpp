#include "mpi/messages.hpp"

#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace queens::cluster {
namespace {

// Each type lists its fields once, for writing and for reading.
void fields(auto& visit, Square& square) { visit(square.row, square.column); }
void fields(auto& visit, Diagonal& diagonal) { visit(diagonal.direction, diagonal.index); }
void fields(auto& visit, Board& board) { visit(board.size, board.queens, board.blocked, board.excluded); }
void fields(auto& visit, counting::Tier& tier) {
  visit(tier.units.first, tier.units.count, tier.units_per_batch, tier.seconds_per_unit);
}
void fields(auto& visit, counting::Batch& batch) {
  auto& [version, target, commit, host, rank] = batch.origin;  // Rank 0 fills in the rank.
  visit(batch.number, batch.solutions, batch.microseconds, version, target, commit, host, batch.finished_at);
}
void fields(auto& visit, Report& report) {
  visit(report.finished, report.wanted, report.last, report.interrupted, report.failure);
}

class Writer {
 public:
  void operator()(auto... values) { (put(values), ...); }
  std::string text() const { return stream_.str(); }

 private:
  void put(std::string& text) { stream_ << std::quoted(text) << ' '; }
  void put(BigCount& count) { stream_ << count.to_string() << ' '; }
  void put(Diagonal::Direction& direction) { stream_ << static_cast<int>(direction) << ' '; }
  template <class Item>
  void put(std::vector<Item>& items) {
    stream_ << items.size() << ' ';
    for (Item& item : items) put(item);
  }
  template <class Value>
  void put(Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      stream_ << value << ' ';
    } else {
      fields(*this, value);
    }
  }

  std::ostringstream stream_;
};

class Reader {
 public:
  explicit Reader(const std::string& text) : stream_(text) {}

  void operator()(auto&... values) {
    (get(values), ...);
    if (!stream_)
      throw std::runtime_error("a rank's message makes no sense; run one version of queens-mpi on all");
  }

 private:
  void get(std::string& text) { stream_ >> std::quoted(text); }
  void get(BigCount& count) {
    std::string digits;
    stream_ >> digits;
    const std::optional<BigCount> parsed = BigCount::parse(digits);
    if (!parsed) stream_.setstate(std::ios::failbit);
    count = parsed.value_or(0);
  }
  void get(Diagonal::Direction& direction) {
    bool rising = false;
    stream_ >> rising;
    direction = rising ? Diagonal::Direction::rising : Diagonal::Direction::falling;
  }
  template <class Item>
  void get(std::vector<Item>& items) {
    std::size_t size = 0;
    stream_ >> size;
    while (stream_ && items.size() < size) get(items.emplace_back());
  }
  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      stream_ >> value;
    } else {
      fields(*this, value);
    }
  }

  std::istringstream stream_;
};

std::string encode_all(const auto&... values) {
  Writer write;
  write(values...);
  return write.text();
}

template <class Value>
Value decode(const std::string& text) {
  Value value;
  Reader read(text);
  read(value);
  return value;
}

}  // namespace

std::string encode(const Assignment& assignment) {
  const counting::Job& job = assignment.job;
  return encode_all(job.problem, job.fingerprint, job.layout.tiers(),
                    assignment.method == counting::CountMethod::plain, assignment.threads, assignment.memory);
}
std::string encode(const Grant& grant) { return encode_all(grant); }
std::string encode(const Report& report) { return encode_all(report); }

Assignment decode_assignment(const std::string& text) {
  Board problem;
  std::string fingerprint;
  std::vector<counting::Tier> tiers;
  bool is_plain = false;
  int threads = 0;
  std::uint64_t memory = 0;
  Reader read(text);
  read(problem, fingerprint, tiers, is_plain, threads, memory);
  return {{problem, fingerprint, counting::Layout(tiers)},
          is_plain ? counting::CountMethod::plain : counting::CountMethod::fast,
          threads,
          memory};
}
Grant decode_grant(const std::string& text) { return decode<Grant>(text); }
Report decode_report(const std::string& text) { return decode<Report>(text); }

}  // namespace queens::cluster
