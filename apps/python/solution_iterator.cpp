#include "python/solution_iterator.hpp"

#include <memory>
#include <vector>

#include "python/casters.hpp"
#include "python/long_call.hpp"
#include "queens/solve.hpp"

namespace queens::python {
namespace {

/// Finds many solutions at a time, since one costs far less than leaving the interpreter and coming back.
class SolutionIterator {
 public:
  SolutionIterator(const Board& problem, bool unique, py::object tuple_type, py::object tick)
      : solutions_(problem, unique),
        size_(problem.size),
        tuple_type_(std::move(tuple_type)),
        tick_(std::move(tick)) {}

  /// Null at the end.
  py::object next() {
    if (is_searching_) throw py::value_error("this iterator is already running");
    if (taken_ == found_.size() && !solutions_.finished()) {
      is_searching_ = true;
      const std::unique_ptr<bool, void (*)(bool*)> reset(&is_searching_, [](bool* flag) { *flag = false; });
      long_call([this](const std::stop_token& stop) { find_some(stop); }, [this] { tick_(); });
    }
    if (taken_ == found_.size()) return {};

    const py::tuple columns(size_);
    for (int row = 0; row < size_; ++row)
      PyTuple_SET_ITEM(columns.ptr(), row, py::int_(found_[taken_ + row]).release().ptr());
    taken_ += size_;
    auto solution = py::reinterpret_steal<py::object>(PyObject_CallOneArg(tuple_type_.ptr(), columns.ptr()));
    if (!solution) throw py::error_already_set();
    PyObject_GC_UnTrack(solution.ptr());  // Numbers make no cycles. Python sees that only for plain tuples.
    return solution;
  }

 private:
  /// Waits as long as it takes for one, and then takes those that come at once.
  void find_some(const std::stop_token& stop) {
    constexpr std::size_t enough_columns = 1 << 14;
    const Patience at_once{stop, std::chrono::microseconds(100)};
    found_.clear();
    taken_ = 0;
    for (auto solution = solutions_.next({stop}); solution; solution = solutions_.next(at_once)) {
      found_.insert(found_.end(), solution->begin(), solution->end());
      if (found_.size() >= enough_columns) break;
    }
  }

  Solutions solutions_;
  int size_;
  py::object tuple_type_;
  py::object tick_;
  std::vector<int> found_;  ///< One solution after another.
  std::size_t taken_ = 0;
  bool is_searching_ = false;
};

/// As a method, __next__ would take longer to call than a solution takes to find.
PyObject* next_solution(PyObject* self) {
  try {
    return py::handle(self).cast<SolutionIterator&>().next().release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    PyErr_SetString(PyExc_RuntimeError, error.what());
  }
  return nullptr;
}

}  // namespace

void define_solution_iterator(py::module_& module) {
  const py::custom_type_setup as_iterator([](PyHeapTypeObject* type) {
    type->ht_type.tp_iter = PyObject_SelfIter;
    type->ht_type.tp_iternext = next_solution;
  });
  py::class_<SolutionIterator>(module, "Solutions", as_iterator)
      .def(py::init<const Board&, bool, py::object, py::object>());
}

}  // namespace queens::python
