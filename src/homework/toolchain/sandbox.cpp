#include "toolchain/sandbox.hpp"

#include <algorithm>
#include <array>

namespace queens::toolchain {
namespace {

namespace fs = std::filesystem;

/// The beginnings of the names in /etc that the tools need. The rest may be secret, and root could read it.
constexpr std::array needed_settings = {
    "alternatives", "ld.so.",          "passwd", "group",        "nsswitch.conf", "localtime", "hosts",
    "java",         "crypto-policies", "python", "matplotlibrc", "timezone",      "fonts"};

bool lies_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

std::vector<fs::path> system_paths(const fs::path& tool) {
  std::vector<fs::path> paths = {"/usr", "/bin", "/lib", "/lib64"};
  std::error_code unknown;
  for (const fs::path& setting : fs::directory_iterator("/etc", unknown)) {
    const std::string name = setting.filename();
    if (!name.ends_with('-') &&
        std::ranges::any_of(needed_settings, [&](const char* start) { return name.starts_with(start); }))
      paths.push_back(setting);
  }
  // A tool that was installed by hand, as in /opt/jdk/bin/java, needs its own folder.
  const fs::path home = fs::weakly_canonical(tool, unknown).parent_path().parent_path();
  if (lies_within(home.parent_path(), "/opt")) paths.push_back(home);
  return paths;
}

}  // namespace

std::vector<fs::path> Sandbox::private_folders() const {
  std::vector<fs::path> folders = {"/tmp", "/dev/shm"};
  if (!only_writable.empty()) folders.push_back(work);
  return folders;
}

std::vector<std::string> Sandbox::arguments(const std::vector<std::string>& command) const {
  std::vector<std::string> words = {
      "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--dev", "/dev", "--proc", "/proc"};
  const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
  const auto add_private = [&](const fs::path& folder) {
    add({"--size", std::to_string(room_bytes), "--tmpfs", folder});
  };
  const std::vector<fs::path> shown =
      system_paths(lies_within(command.front(), scratch) ? "" : command.front());
  for (const fs::path& path : shown) add({"--ro-bind-try", path, path});
  for (const fs::path& secret : hidden) {
    std::error_code missing;
    const fs::path path = fs::canonical(secret, missing);
    if (std::ranges::none_of(shown, [&](const fs::path& folder) { return lies_within(path, folder); }))
      continue;
    is_directory(path) ? add({"--tmpfs", path, "--remount-ro", path}) : add({"--ro-bind", "/dev/null", path});
  }
  add_private("/tmp");
  add_private("/dev/shm");
  std::string script;
  if (only_writable.empty()) {
    add({"--bind", scratch, scratch});
  } else {
    add({"--ro-bind", scratch, scratch, "--bind", only_writable, only_writable, "--ro-bind", work,
         "/original"});
    add_private(work);
    script = "cp -R /original/. . || exit; ";
  }
  for (const char* folder : {"/", "/dev", "/proc"}) add({"--remount-ro", folder});
  // A shell names the signal that ends its child, and here it has nothing else to say.
  script += R"(exec 4>&2 2>&3 3>&-; (exec "$@" 2>&4 4>&-); status=$?; )";
  // The copy of `work` ends with the sandbox, so an answer that went into the one new file is taken from it
  // here.
  if (!only_writable.empty()) {
    script +=
        R"([ -s /dev/stdout ] || { set --; for file in ./*; do [ ! -f "$file" ] || cmp -s "$file" "/original/$file" ||)"
        R"( set -- "$@" "$file"; done; [ $# != 1 ] || grep -I '' "$1"; } 2>&-; )";
  }
  script += "exit $status";
  add({"--chdir", work, "--", "/bin/sh", "-c", script, "sh"});
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

}  // namespace queens::toolchain
