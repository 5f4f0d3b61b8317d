// What `runs audit` prints.
#pragma once

#include <string>

#include "audit/audit.hpp"

namespace queens::app {

struct AuditOutcome {
  const std::string& file;
  const audit::Request& request;
  const audit::Audit& audit;
  const audit::AuditReport& report;

  std::size_t wrong_slices() const;
};

/// "8 batches by the fast method, and 64 slices by both".
std::string describe_choice(const audit::Choice& choice);
void print_audit_estimate(const audit::Audit& audit, int threads, bool json);
void print_audit_words(const AuditOutcome& outcome);
void print_audit_json(const AuditOutcome& outcome);

}  // namespace queens::app
