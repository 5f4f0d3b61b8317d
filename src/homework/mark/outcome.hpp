// The folder of all that goes back to the lecturer, the students and the course system.
#pragma once

#include "mark/gradebook.hpp"

namespace queens::mark {

/// The files, by their names within the folder. Those names depend only on who the students are. `notes` are
/// sentences for the lecturer.
std::vector<homework::File> files_to_return(std::span<const Marked> all, const Assignment& assignment,
                                            const std::optional<Gradebook>& gradebook,
                                            std::span<const std::string> notes);

}  // namespace queens::mark
