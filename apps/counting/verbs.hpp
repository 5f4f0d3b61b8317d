// The verbs that count and that look after saved counts. `queens` and `queens-mpi` differ only in the crew.
#pragma once

#include "common/command.hpp"
#include "count/crew.hpp"

namespace queens::app {

Command count_command(const counting::HireCrew& hire = counting::local_crew);
Command audit_command(const counting::HireCrew& hire = counting::local_crew);
Command report_command();
Command recount_command();
/// Groups status, merge, audit, report and recount.
Command runs_command();

}  // namespace queens::app
