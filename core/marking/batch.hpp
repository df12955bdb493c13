// The files that are brought at one time. It reads nothing: a host lists them, and hands in what it
// asks for. A limit falls on the one file or hand-in that passes it.
//
//   for each file, and then for each entry of the zips:  offer(), and list or read it if asked
//   for each of to_read():                                take() or take_cells()
//   sheet.add(batch.rows())
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/marking/hand_in.hpp"
#include "core/marking/placement.hpp"
#include "core/marking/row.hpp"
#include "core/messages/diagnostic.hpp"

namespace nimbell::marking {

// Past one of these nothing is taken.
inline constexpr std::size_t kMostPrograms = 5'000;
inline constexpr std::uint64_t kMostMegabytes = 100;
inline constexpr std::size_t kMostFilesOnDisk = 200'000;

// What the host is to do with a file.
enum class Want : std::uint8_t { Nothing, Bytes, Cells, Entries };

struct Offer {
  std::optional<std::size_t> zip;  // the one that holds it, by the order of the offers
  std::string path;                // from the top of that zip, or else as it is to be shown
  std::uint64_t bytes = 0;         // as it claims
  std::uint32_t arrival = 0;       // among those of this batch
  bool is_loose = false;           // it was given by itself, and not in a folder
};

class Batch {
 public:
  // Files go by the order of their offers. A folder of tools on disk is offered as one file, and an
  // empty folder with a slash at its end.
  Want offer(const Offer& offer);

  // Nothing for a file or a zip that could not be read.
  void take(std::size_t file, std::optional<std::string_view> bytes);
  void take_cells(std::size_t file, std::span<const std::string> cells);

  // One for the homework that most of the programs are for, if their hand-ins say.
  std::optional<HandIn> record() const;

  struct Wanted {
    std::size_t file;
    Want want;
  };

  // Once all has been offered. The files of one zip come together.
  Result<std::vector<Wanted>> to_read(const Course& course);

  // By their arrival, and then by their paths.
  std::vector<Row> rows() const;

 private:
  struct File {
    Row row;
    FileKind kind;
    std::uint64_t bytes;
    std::size_t depth;  // in zips
    bool is_loose;
    bool is_listed = true;  // it gets a row
    bool is_named = false;  // its path or its record says what problem it is for
  };

  Want judge_by_name(File& file);
  void pass_over_environments();
  void place_all(const Course& course);
  void limit_hand_ins();
  const HandIn* record_for(const File& file) const;

  std::vector<File> files_;
  std::vector<std::size_t> order_;
  std::set<std::string> tool_folders_;
  std::map<std::string, HandIn> records_;  // by their folders
  std::size_t inner_zips_ = 0;
  std::size_t problems_ = 0;
};

}  // namespace nimbell::marking
