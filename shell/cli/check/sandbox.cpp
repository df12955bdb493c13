#include "shell/cli/check/sandbox.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#include "core/messages/catalogue/checking.hpp"
#include "shell/cli/check/seccomp.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;
using Rights = std::uint64_t;

// What later versions of Landlock added, which the headers of a build may predate. See landlock(7).
constexpr Rights kRefer = Rights{1} << 13;     // version 2
constexpr Rights kTruncate = Rights{1} << 14;  // version 3
constexpr std::uint64_t kScopeSignal = 2;      // version 6
struct RulesetAttributes {
  Rights handled_access_fs;
  Rights handled_access_net;
  std::uint64_t scoped;
};

constexpr Rights kFirstRights = (Rights{LANDLOCK_ACCESS_FS_MAKE_SYM} << 1) - 1;
constexpr Rights kReading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights kAllButDevices =
    ~Rights{LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK};
constexpr Rights kRightsOfFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                 LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

// Not all of /usr, since people keep their work in /usr/src and /usr/local.
constexpr std::array kSystemPaths{"/bin",
                                  "/lib",
                                  "/lib64",
                                  "/usr/bin",
                                  "/usr/include",
                                  "/usr/lib",
                                  "/usr/lib64",
                                  "/usr/libexec",
                                  "/usr/share",
                                  "/usr/local/lib",
                                  "/usr/local/include",
                                  "/nix/store",
                                  "/gnu/store",
                                  "/home/linuxbrew/.linuxbrew",
                                  "/dev/zero",
                                  "/dev/random",
                                  "/dev/urandom",
                                  "/proc/cpuinfo",
                                  "/proc/meminfo",
                                  "/proc/stat",
                                  "/sys/devices/system/cpu"};

// The beginnings of the names in /etc that toolchains read. The rest of it may hold secrets.
constexpr auto kSettings = std::to_array<std::string_view>(
    {"ld.so.", "ld-musl", "localtime", "clang", "java", "crypto-policies", "python", "pypy"});

long landlock_version() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

Paths system_paths() {
  Paths paths(kSystemPaths.begin(), kSystemPaths.end());
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unreadable)) {
    const std::string name = entry.path().filename();
    if (std::ranges::any_of(kSettings, [&](auto start) { return name.starts_with(start); }))
      paths.push_back(entry.path());
  }
  return paths;
}

// Whatever else the user has set may be a secret.
void replace_environment(const Paths& readable, const fs::path& writable) {
  std::string path;
  for (const fs::path& each : readable) {
    if (each.filename() == "bin") path += each.string() + ':';
  }
  const char* const libraries = std::getenv("LD_LIBRARY_PATH");
  const std::string library_path = libraries == nullptr ? "" : libraries;

  clearenv();
  setenv("PATH", (path + "/usr/bin:/bin").c_str(), 1);
  setenv("TMPDIR", writable.c_str(), 1);
  if (!library_path.empty()) setenv("LD_LIBRARY_PATH", library_path.c_str(), 1);
  setenv("CCACHE_DISABLE", "1", 1);        // a compiler may be a link to ccache
  setenv("OPENSSL_CONF", "/dev/null", 1);  // Node stops if it cannot read the usual one
}

// Its descriptor closes when the program starts.
class Ruleset {
 public:
  explicit Ruleset(long version)
      : attributes_{kFirstRights | (version >= 2 ? kRefer : 0) | (version >= 3 ? kTruncate : 0), 0,
                    version >= 6 ? kScopeSignal : 0},
        descriptor_(syscall(SYS_landlock_create_ruleset, &attributes_, sizeof attributes_, 0)) {}

  bool limits_signals() const { return attributes_.scoped != 0; }

  // A path that is missing is left out.
  void allow(const fs::path& path, Rights rights) const {
    std::error_code missing;
    rights &= attributes_.handled_access_fs;
    const landlock_path_beneath_attr rule{
        fs::is_directory(path, missing) ? rights : rights & kRightsOfFile,
        ::open(path.c_str(), O_PATH | O_CLOEXEC)};
    syscall(SYS_landlock_add_rule, descriptor_, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
  }

  bool enforce() const { return syscall(SYS_landlock_restrict_self, descriptor_, 0) == 0; }

 private:
  RulesetAttributes attributes_;
  long descriptor_;
};

}  // namespace

std::optional<Text> why_no_sandbox() {
  if (landlock_version() >= 1 && has_seccomp()) return std::nullopt;
  return Text(msg::sandbox_needs_landlock, Text::literal(std::strerror(errno)));
}

bool confine(const Paths& readable, const fs::path& writable) {
  replace_environment(readable, writable);

  const Ruleset ruleset(landlock_version());
  for (const fs::path& path : system_paths()) ruleset.allow(path, kReading);
  for (const fs::path& path : readable) ruleset.allow(path, kReading);
  ruleset.allow(writable, kAllButDevices);
  ruleset.allow("/dev/null", kRightsOfFile);

  // The sanitizers and Java read their own memory's map. The folder is left open, or the kernel
  // could drop it from its cache and make it anew, without the rule.
  static_cast<void>(::open("/proc/self", O_PATH));
  ruleset.allow("/proc/self", kReading);

  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && ruleset.enforce() &&
         limit_system_calls(ruleset.limits_signals() ? Signals::Any : Signals::ToItself);
}

}  // namespace nimbell::cli
