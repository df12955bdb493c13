// What the names of files tell of a problem, before any of them is read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/messages/diagnostic.hpp"
#include "core/problem/package/package.hpp"

namespace nimbell::check {

inline constexpr std::size_t kMostPackageFiles = 10'000;
inline constexpr std::uint64_t kMostFileMegabytes = 100;
inline constexpr std::uint64_t kMostPackageMegabytes = 300;

inline constexpr std::string_view kTestlib = "testlib.h";

struct ListedFile {
  std::string path;
  std::uint64_t bytes = 0;
};

// Whether a host is to read it. Only these count towards the limits on size.
bool is_wanted(std::string_view path);

// If such a file is not used, the user is told.
bool may_hold_test(std::string_view path);

bool is_picture(std::string_view path);

Result<void> require_within_limits(std::span<const ListedFile> files);

// Whether these are a problem, and not a class's programs.
bool is_problem(std::span<const std::string> paths);

// Whether a file makes the folder that holds it a problem's.
bool marks_problem(std::string_view path);

// The problem's own folder among any that wrap it: empty, or with its final slash.
Result<std::string> root_of(std::span<const std::string> paths);

// By testcase.ac's names, in any language.
std::optional<JuryProgram::Role> role_of(std::string_view path);

// A file of a test. Its input and its answer have the same key.
struct TestPart {
  bool is_input;
  std::string key;
};

std::optional<TestPart> test_part(std::string_view path);

}  // namespace nimbell::check
