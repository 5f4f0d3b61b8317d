#pragma once

#include <gtest/gtest.h>

#include <cstdlib>

#include "toolchain/run.hpp"

/// Skips the test on a machine that forbids the sandbox, but never in CI.
#define NEEDS_SANDBOX()                                        \
  if (const auto fault = queens::toolchain::sandbox_fault()) { \
    ASSERT_EQ(std::getenv("CI"), nullptr) << *fault;           \
    GTEST_SKIP() << *fault;                                    \
  }
