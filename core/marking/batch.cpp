#include "core/marking/batch.hpp"

#include <algorithm>
#include <utility>

#include "core/input/file_names.hpp"
#include "core/input/source.hpp"
#include "core/marking/messages.hpp"
#include "core/marking/notebook.hpp"
#include "core/problem/source_languages.hpp"

namespace nimbell::marking {
namespace {

using State = Row::State;

// Zips are opened from the outside in, so these fall on one that unpacks without end.
constexpr std::size_t kDeepestZip = 4;
constexpr std::size_t kMostInnerZips = 2'000;

std::string_view without_slash(std::string_view folder) {
  return folder.substr(0, folder.size() - (folder.ends_with('/') ? 1 : 0));
}

void set_source(Row& row, std::string_view source) {
  if (source.contains('\0')) {
    row.state = State::NotText;
  } else if (source.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    row.state = State::Empty;
  } else if (source.size() > kMostMegabytesOfProgram * kMegabyte) {
    row.state = State::TooLarge;
  } else {
    row.source = source;
  }
}

void assign_by_names(Row& row, const std::set<std::string>& named, std::span<const Label> set) {
  const auto is_set = [&](const std::string& id) {
    return std::ranges::count(set, id, &Label::id) > 0;
  };
  if (named.empty() && set.size() == 1) row.problem = set[0].id;
  if (named.size() == 1 && is_set(*named.begin())) row.problem = *named.begin();
  if (!named.empty() && std::ranges::none_of(named, is_set)) row.other_problem = *named.begin();
}

// A teacher's own problem gets a new id when a test is mended, so there the file's name decides.
void assign_by_record(Row& row, const HandedIn& program, const std::set<std::string>& named,
                      std::span<const Label> set) {
  const auto label = std::ranges::find_if(set, [&](const Label& each) {
    return each.variant == program.variant && each.goes_by(program.problem);
  });
  if (label != set.end()) {
    row.problem = label->id;
  } else if (!program.problem.contains('/')) {
    row.other_problem =
        program.problem + (program.variant.empty() ? "" : " (" + program.variant + ')');
  } else if (!named.empty()) {
    assign_by_names(row, named, set);
  } else {
    row.other_problem = program.file.substr(0, program.file.rfind('.'));
  }
}

// Gives whether the path or the record names a problem.
bool assign(Row& row, const std::set<std::string>& named, const HandIn* record,
            const Course& course) {
  const std::span programs = record == nullptr ? std::span<const HandedIn>() : record->programs;
  const auto program = std::ranges::find(programs, base_name(row.file), &HandedIn::file);
  if (program == programs.end()) {
    assign_by_names(row, named, course.problems);
  } else {
    assign_by_record(row, *program, named, course.problems);
  }
  // People know a problem by its number.
  const std::string id = row.other_problem.substr(0, row.other_problem.find(" ("));
  const auto other = std::ranges::find(course.others, id, &Label::id);
  if (other != course.others.end()) row.other_problem.replace(0, id.size(), other->aliases.at(0));
  return program != programs.end() || !named.empty();
}

}  // namespace

Want Batch::offer(const Offer& offer) {
  const auto& [zip, path, bytes, arrival, is_loose] = offer;
  File file{{.file = path, .arrival = arrival}, kind_of(path), bytes, 0, is_loose};
  // The user may well keep the files under a hidden folder.
  std::string tools = is_tools(base_name(path)) ? path : "";
  if (zip) {
    File& outer = files_.at(*zip);
    outer.is_listed = false;
    file.row = {.file = outer.row.file + '/' + path, .arrival = outer.row.arrival};
    file.depth = outer.depth + 1;
    const std::string_view part = path_up_to(path, is_tools);
    tools = part.empty() ? "" : outer.row.file + '/' + std::string(part);
  }
  Want want = Want::Nothing;
  if (tools.empty()) {
    want = judge_by_name(file);
  } else {
    file.row.file = tools;
    file.row.state = State::Tools;
    file.kind = FileKind::Other;
    file.is_listed = tool_folders_.insert(tools).second;
  }
  files_.push_back(std::move(file));
  return want;
}

Want Batch::judge_by_name(File& file) {
  Row& row = file.row;
  if (file.kind == FileKind::Zip) {
    const bool fits = file.depth == 0 || (file.bytes <= kMostMegabytesOfInnerZip * kMegabyte &&
                                          file.depth < kDeepestZip && inner_zips_ < kMostInnerZips);
    if (file.depth > 0) ++inner_zips_;
    row.state = fits ? State::NoFile : State::ZipNotOpened;
    return fits ? Want::Entries : Want::Nothing;
  }
  if (holds_program(file.kind)) {
    const auto known = check::source_file_named(without_txt(row.file));
    row.language = known ? known->language : "python";
    if (file.bytes > (known ? kMostMegabytesOfProgram : kMostMegabytesOfNotebook) * kMegabyte)
      row.state = State::TooLarge;
    return Want::Nothing;
  }
  row.state = file.kind == FileKind::Archive ? State::Archive : State::NotProgram;
  if (file.kind == FileKind::Folder) row.state = State::NoFile;
  return file.kind == FileKind::Record && file.bytes <= kMegabyte ? Want::Bytes : Want::Nothing;
}

void Batch::take(std::size_t file, std::optional<std::string_view> bytes) {
  Row& row = files_.at(file).row;
  if (!bytes) {
    row.state = State::Unreadable;
  } else if (files_[file].kind == FileKind::Record) {
    const std::optional<HandIn> record = read_record(*bytes);
    if (!record) return;
    records_.emplace(folder_of(row.file), *record);
    row.state = State::NoFile;
  } else if (const auto source = Source::decode(*bytes)) {
    set_source(row, source->text());
  } else {
    row.state = State::NotText;
  }
}

void Batch::take_cells(std::size_t file, std::span<const std::string> cells) {
  Row& row = files_.at(file).row;
  const NotebookProgram program = program_in(cells);
  row.language = program.language;
  row.is_doubtful = program.is_doubtful;
  set_source(row, program.source);
}

// One student may have sent last week's.
std::optional<HandIn> Batch::record() const {
  std::map<std::string, std::ptrdiff_t> programs_for;
  const auto programs = std::ranges::count_if(files_, holds_program, &File::kind);
  for (const auto& [folder, record] : records_) {
    std::ptrdiff_t& count = programs_for[record.homework];
    count += std::ranges::count_if(record.programs,
                                   [](const HandedIn& each) { return !each.file.empty(); });
    if (2 * count > programs) return record;
  }
  return std::nullopt;
}

// A Python environment may have any name, and is known by this file.
void Batch::pass_over_environments() {
  for (File& marker : files_) {
    if (!marker.is_listed || !marker.row.file.ends_with("/pyvenv.cfg")) continue;
    const std::string folder(folder_of(marker.row.file));
    for (File& file : files_) {
      // A student may have made the project's own folder the environment.
      const bool is_below = file.row.file.starts_with(folder) &&
                            folder_of(without_slash(file.row.file)).size() > folder.size();
      if (is_below) file.is_listed = false;
    }
    marker.row = {.file = std::string(without_slash(folder)),
                  .state = State::Tools,
                  .arrival = marker.row.arrival};
  }
}

// One hand-in may have been unpacked among the others, so a record speaks for no work but its own.
const HandIn* Batch::record_for(const File& file) const {
  const bool is_clutter = file.kind == FileKind::Other || file.kind == FileKind::Record;
  const auto found = records_.find(std::string(folder_of(file.row.file)));
  if (found == records_.end()) return nullptr;
  const auto& programs = found->second.programs;
  const bool is_its_own =
      std::ranges::count(programs, base_name(file.row.file), &HandedIn::file) > 0;
  return is_clutter || (is_its_own && file.kind != FileKind::Folder) ? &found->second : nullptr;
}

void Batch::place_all(const Course& course) {
  std::vector<PathToPlace> paths;
  paths.reserve(order_.size());
  for (const std::size_t at : order_)
    paths.push_back({files_[at].row.file, files_[at].kind, files_[at].is_loose});
  std::vector<Placement> placed = place(paths, course);

  // The same name in a later arrival is a later hand-in.
  std::map<std::pair<std::string, std::uint32_t>, std::set<std::string>> tags;
  for (std::size_t at = 0; at < placed.size(); ++at) {
    Row& row = files_[order_[at]].row;
    const HandIn* const record = record_for(files_[order_[at]]);
    row.student = record == nullptr ? placed[at].student : record->student;
    if (record != nullptr) {
      row.time = record->time;
      row.browser = record->browser;
      if (!placed[at].is_from_course_site) placed[at].tag.clear();
    }
    if (!placed[at].tag.empty()) tags[{row.student, row.arrival}].insert(placed[at].tag);
    if (!holds_program(paths[at].kind)) continue;
    files_[order_[at]].is_named = assign(row, placed[at].problems, record, course);
  }
  for (std::size_t at = 0; at < placed.size(); ++at) {
    Row& row = files_[order_[at]].row;
    if (placed[at].tag.empty()) continue;
    const std::string tagged = row.student + " (" + placed[at].tag + ')';
    if (tags[{row.student, row.arrival}].size() > 1 || course.students.contains(tagged))
      row.student = tagged;
  }
}

void Batch::limit_hand_ins() {
  std::map<std::string, std::vector<File*>> programs;
  for (const std::size_t at : order_) {
    const Row& row = files_[at].row;
    if (row.state == State::Program) programs[row.student].push_back(&files_[at]);
  }
  for (const auto& [student, files] : programs) {
    std::uint64_t bytes = 0;
    std::string_view folder = files[0]->row.file;
    for (const File* file : files) {
      bytes += std::min(file->bytes, kMostMegabytesOfProgram * kMegabyte);
      folder = {folder.begin(), std::ranges::mismatch(folder, file->row.file).in1};
    }
    const bool fits =
        files.size() <= kMostProgramsOfStudent && bytes <= kMostMegabytesOfStudent * kMegabyte;
    if (fits || student.empty()) continue;
    for (File* file : files) file->is_listed = file == files[0];
    Row& row = files[0]->row;
    row = {.file = std::string(without_slash(folder_of(folder))),
           .state = State::TooMuch,
           .student = student,
           .arrival = row.arrival};
  }
}

Result<std::vector<Batch::Wanted>> Batch::to_read(const Course& course) {
  problems_ = course.problems.size();
  pass_over_environments();
  for (std::size_t at = 0; at < files_.size(); ++at) {
    if (files_[at].is_listed) order_.push_back(at);
  }
  std::ranges::stable_sort(order_, [&](std::size_t a, std::size_t b) {
    const Row& one = files_[a].row;
    const Row& other = files_[b].row;
    return one.arrival != other.arrival ? one.arrival < other.arrival
                                        : comes_before(one.file, other.file);
  });
  place_all(course);
  limit_hand_ins();

  std::vector<Wanted> wanted;
  std::uint64_t bytes = 0;
  for (std::size_t at = 0; at < files_.size(); ++at) {
    const File& file = files_[at];
    if (!file.is_listed || file.row.state != State::Program) continue;
    wanted.push_back({at, file.kind == FileKind::Notebook ? Want::Cells : Want::Bytes});
    bytes += std::min(file.bytes, kMostMegabytesOfProgram * kMegabyte);
  }
  if (wanted.size() > kMostPrograms)
    return failure("too_many_files", Text(say::too_many_programs, kMostPrograms));
  if (bytes > kMostMegabytes * kMegabyte)
    return failure("too_many_bytes", Text(say::too_many_bytes, kMostMegabytes));
  return wanted;
}

std::vector<Row> Batch::rows() const {
  // A folder or a zip is a row only where nothing else shows its student.
  std::set<std::string> shown{""};
  for (const std::size_t at : order_) {
    if (files_[at].row.state != State::NoFile) shown.insert(files_[at].row.student);
  }
  std::map<std::pair<std::string, std::uint32_t>, std::set<std::string>> named;
  for (const std::size_t at : order_) {
    const Row& row = files_[at].row;
    if (files_[at].is_named && !row.problem.empty() && !row.student.empty())
      named[{row.student, row.arrival}].insert(row.problem);
  }
  std::vector<Row> rows;
  for (const std::size_t at : order_) {
    Row row = files_[at].row;
    // Such as the main.py that an editor makes.
    if (row.state == State::Program && !files_[at].is_named &&
        named[{row.student, row.arrival}].size() == problems_) {
      row.state = State::Spare;
      row.problem.clear();
    }
    if (files_[at].is_listed && (row.state != State::NoFile || shown.insert(row.student).second))
      rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace nimbell::marking
