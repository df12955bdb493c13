// Keeps the executables of problems' own programs from one command to the next, since testlib.h
// takes seconds to compile. No program can write there, and any entry may be deleted.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace nimbell::cli {

// It may not exist yet. Empty if the user has no folder for caches.
std::filesystem::path cache_folder(std::string_view name);

void drop_oldest(const std::filesystem::path& cache, std::size_t most_kept);

// The key is all that the build depends on. Gives whether there was one to copy.
bool restore_build(const std::string& key, const std::filesystem::path& executable);

// Where that is not possible, it is only built again next time.
void keep_build(const std::string& key, const std::filesystem::path& executable);

}  // namespace nimbell::cli
