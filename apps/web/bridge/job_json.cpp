// A request or a reply is the list of its fields, after the index of its kind.
#include "web/bridge/json.hpp"

namespace queens::web {
namespace {

using namespace pages;

auto fields(Square& square) { return std::tie(square.row, square.column); }
auto fields(Diagonal& diagonal) { return std::tie(diagonal.direction, diagonal.index); }
auto fields(Board& board) { return std::tie(board.size, board.queens, board.blocked, board.excluded); }
auto fields(FindOutlook& it) { return std::tie(it.problem, it.queens); }
auto fields(MakePuzzle& it) { return std::tie(it.size, it.difficulty, it.seed); }
auto fields(CountShare& it) { return std::tie(it.board, it.share, it.shares); }
auto fields(CountFamilies& it) { return std::tie(it.size, it.solutions); }
auto fields(ListSolutions& it) { return std::tie(it.board, it.grouped, it.first, it.most); }
auto fields(MeasureWork& it) {
  return std::tie(it.first_size, it.last_size, it.goal, it.seed, it.most_steps, it.local_search, it.tuning);
}
auto fields(MakeRuns& it) { return std::tie(it.board, it.algorithm, it.tuning, it.first_seed, it.runs); }
auto fields(Failed& it) { return std::tie(it.cause); }
auto fields(game::Outlook& it) { return std::tie(it.completion, it.spoilers); }
auto fields(Puzzle& it) { return std::tie(it.board); }
auto fields(Counted& it) { return std::tie(it.fraction, it.total); }
auto fields(Listed& it) { return std::tie(it.columns, it.complete); }
auto fields(Measured& it) { return std::tie(it.work); }
auto fields(lesson::Run& it) { return std::tie(it.solved, it.moves, it.steps); }
auto fields(RunsMade& it) { return std::tie(it.runs); }

template <class Value>
constexpr bool is_optional = requires(Value value) { value.has_value(); };
template <class Value>
constexpr bool is_record = requires(Value value) { fields(value); };
template <class Value>
constexpr bool is_list_of_records = requires(Value value) { fields(value.front()); };

template <class Value>
Json written(const Value& value) {
  if constexpr (std::is_same_v<Value, BigCount>) {
    return value.to_string();
  } else if constexpr (is_optional<Value>) {
    return value ? written(*value) : Json();
  } else if constexpr (is_record<Value>) {
    Json list = Json::array();
    Value copy = value;  // The lists of fields are for reading into as well, so they are not const.
    std::apply([&](const auto&... each) { (list.push_back(written(each)), ...); }, fields(copy));
    return list;
  } else if constexpr (is_list_of_records<Value>) {
    Json list = Json::array();
    for (const auto& each : value) list.push_back(written(each));
    return list;
  } else {
    return value;
  }
}

template <class Value>
void read(const Json& json, Value& value) {
  if constexpr (std::is_same_v<Value, BigCount>) {
    value = BigCount::parse(json.get<std::string>()).value();
  } else if constexpr (is_optional<Value>) {
    if (!json.is_null()) read(json, value.emplace());
  } else if constexpr (is_record<Value>) {
    std::apply([&, index = 0](auto&... each) mutable { (read(json.at(index++), each), ...); }, fields(value));
  } else if constexpr (is_list_of_records<Value>) {
    for (const Json& each : json) read(each, value.emplace_back());
  } else {
    json.get_to(value);
  }
}

template <class Variant>
std::string packed(const Variant& variant) {
  return text_of(
      Json::array({variant.index(), std::visit([](const auto& kind) { return written(kind); }, variant)}));
}

template <class Variant, std::size_t index = 0>
Variant unpacked(const Json& json) {
  if constexpr (index + 1 < std::variant_size_v<Variant>) {
    if (json.at(0) != index) return unpacked<Variant, index + 1>(json);
  }
  std::variant_alternative_t<index, Variant> kind;
  read(json.at(1), kind);
  return kind;
}

}  // namespace

std::string pack(const Request& request) { return packed(request); }
std::string pack(const Reply& reply) { return packed(reply); }
Request unpack_request(std::string_view text) { return unpacked<Request>(Json::parse(text)); }
Reply unpack_reply(std::string_view text) { return unpacked<Reply>(Json::parse(text)); }

}  // namespace queens::web
