#pragma once

#include <gmock/gmock.h>

#include "store/count_file.hpp"
#include "store/drill.hpp"

namespace queens::store {

using test::refused;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class SavedCount : public ::testing::Test, protected test::Shell {
 protected:
  /// The standard output of a command that must succeed.
  std::string output(const std::string& command) const {
    const test::Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 0) << command << ": " << outcome.err;
    return outcome.out;
  }

  void alter(const std::string& file, const std::string& sql) const {
    Database(path(file)).execute_script(sql);
  }

  /// Makes a batch's result one too high, with a checksum to match, as a faulty processor would.
  void miscount(const std::string& name, std::uint64_t number) const {
    CountFile file(path(name), CountFile::Access::write);
    Batch batch = file.find(number).value();
    batch.solutions += 1;
    file.update({}, [&] {
      file.erase(static_cast<std::int64_t>(number));
      file.add(batch);
    });
  }
};

}  // namespace queens::store
