#pragma once

#include <pybind11/pybind11.h>

#include <chrono>
#include <future>
#include <stop_token>
#include <thread>

namespace queens::python {

namespace py = pybind11;

/// Returns `work(stop_token)`, which runs on a thread of its own and must not touch Python. The calling
/// thread waits without the interpreter's lock. Twenty times a second, and at the end, it takes the lock to
/// heed Ctrl-C and to call `tick`. An exception from either stops the work.
template <class Work, class Tick>
auto long_call(Work work, Tick tick) {
  std::packaged_task<decltype(work(std::stop_token()))(std::stop_token)> task(std::move(work));
  auto result = task.get_future();
  const std::jthread worker(std::move(task));
  for (bool is_done = false; !is_done;) {
    // Not gil_scoped_release: when Python exits, taking the lock back ends a daemon thread by unwinding,
    // which would abort the process from within a destructor.
    PyThreadState* const state = PyEval_SaveThread();
    is_done = result.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    PyEval_RestoreThread(state);
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    tick();
  }
  return result.get();
}

}  // namespace queens::python
