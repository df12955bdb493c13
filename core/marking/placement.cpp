#include "core/marking/placement.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/marking/path_names.hpp"
#include "core/support/characters.hpp"

namespace nimbell::marking {
namespace {

// A folder, a zip or a file. The paths that pass through it share it.
struct Part : PathName {
  const Part* parent = nullptr;
  bool holds_files = false;
  bool holds_known_student = false;   // so it is nobody's own
  bool holds_other_problems = false;  // than the one that it names
};

struct File {
  const PathToPlace* given;
  std::vector<Part*> parts{};
  std::vector<const Part*> people{};  // those of its parts that may name its student
  const Part* student = nullptr;
  std::set<std::string> problems{};

  bool is_program() const { return holds_program(given->kind); }
};

using Files = std::vector<File*>;

class Tree {
 public:
  explicit Tree(const NameReader& reader) : reader_(reader) {}

  std::vector<Part*> parts_of(const PathToPlace& file) {
    const std::string_view path = without_txt(file.path);
    std::vector<Part*> parts;
    for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
      end = std::min(path.find('/', start), path.size());
      std::string_view name = path.substr(start, end - start);
      const FileKind kind = kind_of(name);
      const bool is_file = end == path.size();
      if (is_file && (file.kind == FileKind::Other || file.kind == FileKind::Record)) break;
      if (is_file || kind == FileKind::Zip) name = name.substr(0, name.rfind('.'));

      const auto [known, is_new] = parts_.try_emplace(std::string(path.substr(0, end)));
      if (is_new) {
        known->second = {reader_.read(name), parts.empty() ? nullptr : parts.back(),
                         !is_file || kind == FileKind::Zip || kind == FileKind::Archive};
      }
      parts.push_back(&known->second);
    }
    return parts;
  }

  // Beside kim_9657, the number in kim_1158 is a problem's too.
  void read_numbers_like_their_neighbours() {
    std::set<std::pair<const Part*, std::string>> with_problem;
    for (const auto& [path, part] : parts_) {
      if (!part.problems.empty()) with_problem.emplace(part.parent, part.person);
    }
    for (auto& [path, part] : parts_) {
      if (part.number.empty() || !part.problems.empty() ||
          !with_problem.contains({part.parent, part.person_without_number}))
        continue;
      part.problems = {part.number};
      part.person = part.person_without_number;
    }
  }

 private:
  const NameReader& reader_;
  std::map<std::string, Part> parts_;
};

// The folders above the one that holds them all are the teacher's own, and say nothing.
void drop_outer_folders(std::span<File> files) {
  if (files.empty()) return;
  std::span<Part* const> shared = files[0].parts;
  for (const File& file : files) {
    const auto own = std::ranges::mismatch(shared, file.parts).in1;
    shared = {shared.begin(), own};
  }
  if (!shared.empty() && !shared.back()->holds_files) shared = shared.first(shared.size() - 1);
  if (shared.empty()) return;
  for (Part* outer : shared.first(shared.size() - 1)) outer->holds_other_problems = true;
}

// The innermost name counts.
void find_problems(std::span<File> files) {
  const auto innermost = [](const File& file) -> const Part* {
    for (const Part* part : file.parts | std::views::reverse) {
      if (!part->problems.empty()) return part;
    }
    return nullptr;
  };
  for (const File& file : files) {
    const Part* const named = file.is_program() ? innermost(file) : nullptr;
    for (Part* part : file.parts) {
      if (named != nullptr && part->problems != named->problems) part->holds_other_problems = true;
    }
  }
  for (File& file : files) {
    const Part* const named = innermost(file);
    if (named != nullptr && !named->holds_other_problems) file.problems = named->problems;
  }
}

// The files below one name, by their next names.
struct Folder {
  Files own;  // which have no further name
  std::map<std::string, Files> branches;

  Folder(const Files& files, std::size_t depth) {
    for (File* file : files)
      (depth < file->people.size() ? branches[file->people[depth]->person] : own).push_back(file);
  }
};

class StudentFinder {
 public:
  explicit StudentFinder(const Course& course) : course_(course) {}

  // Goes down through the folders that only wrap the class.
  void start(const Files& files) {
    for (std::size_t depth = 0; !files.empty(); ++depth) {
      const Folder folder(files, depth);
      if (wraps_one(folder, depth)) continue;
      if (depth == 0 || is_class(folder, depth)) {
        share_out(folder, depth);
      } else {
        give(files, depth - 1);
      }
      return;
    }
  }

 private:
  static void give(const Files& files, std::size_t depth) {
    for (File* file : files) {
      if (depth < file->people.size()) file->student = file->people[depth];
    }
  }

  static bool is_folder(const Files& branch, std::size_t depth) {
    return std::ranges::any_of(branch,
                               [&](File* file) { return file->people[depth]->holds_files; });
  }

  static std::size_t count_of_folders(const Folder& folder, std::size_t depth) {
    if (std::ranges::any_of(folder.own, &File::is_program)) return 0;
    return static_cast<std::size_t>(std::ranges::count_if(
        folder.branches, [&](const auto& each) { return is_folder(each.second, depth); }));
  }

  // The one file of a folder is named after its method more often than after its author.
  bool wraps_one(const Folder& folder, std::size_t depth) const {
    if (folder.branches.size() != 1 || std::ranges::any_of(folder.own, &File::is_program))
      return false;
    const auto& [name, files] = *folder.branches.begin();
    const bool is_known =
        depth > 0 && course_.students.contains(files[0]->people[depth - 1]->person);
    return !is_known && (is_folder(files, depth) || files[0]->given->is_loose ||
                         course_.students.contains(name));
  }

  // The most different names that one problem's programs have. Only those count that `counts`
  // takes.
  template <class Counts>
  std::size_t rivals_in(const Folder& folder, Counts counts) const {
    std::map<std::set<std::string>, std::set<std::string>> names;
    for (const auto& [name, files] : folder.branches) {
      for (const File* file : files) {
        if (!file->is_program() || !counts(*file)) continue;
        const bool is_plain = course_.problems.size() == 1 && file->problems.empty();
        names[is_plain ? std::set{course_.problems[0].id} : file->problems].insert(name);
      }
    }
    std::size_t most = 0;
    for (const auto& [problem, each] : names) most = std::max(most, each.size());
    return most;
  }

  // Of all that was brought. In doubt it is a class: a student who is split shows in the table,
  // and two who are merged may not.
  bool is_class(const Folder& folder, std::size_t depth) const {
    const File& any = folder.own.empty() ? *folder.branches.begin()->second[0] : *folder.own[0];
    if (any.people.size() >= depth && course_.students.contains(any.people[depth - 1]->person))
      return false;
    std::map<std::set<std::string>, std::size_t> copies;
    for (const File* file : folder.own) {
      if (file->is_program() && !file->problems.empty() && ++copies[file->problems] > 2)
        return true;
    }
    return count_of_folders(folder, depth) > 1 ||
           rivals_in(folder, [](const File&) { return true; }) > 1;
  }

  // Of one folder in a class, which is more likely a student's. Files that name no problem may be
  // the parts of one program.
  bool is_group(const Folder& folder, std::size_t depth) const {
    const bool has_own = std::ranges::any_of(folder.own, &File::is_program);
    const auto is_in_folder = [&](const File& file) { return file.people[depth]->holds_files; };
    const auto is_telling = [&](const File& file) {
      return !file.problems.empty() || (!has_own && course_.problems.size() == 1);
    };
    return rivals_in(folder, is_in_folder) > (has_own ? 2 : 1) || rivals_in(folder, is_telling) > 2;
  }

  // Each name is a student's, unless the folders here are mostly groups of students in their turn.
  void share_out(const Folder& folder, std::size_t depth) {
    constexpr std::size_t kLargestGroup = 100;
    std::size_t folders = 0;
    bool has_loose_programs = false;
    std::map<std::string, Folder> groups;
    for (const auto& [name, files] : folder.branches) {
      if (!is_folder(files, depth)) {
        has_loose_programs = has_loose_programs || std::ranges::any_of(files, &File::is_program);
        continue;
      }
      ++folders;
      if (Folder inner(files, depth + 1); is_group(inner, depth + 1))
        groups.emplace(name, std::move(inner));
    }
    for (const auto& [name, files] : folder.branches) {
      const auto group = groups.find(name);
      const bool has_students =
          group != groups.end() &&
          2 * groups.size() + (group->second.branches.size() <= kLargestGroup ? 1 : 0) > folders;
      if (has_students) {
        share_out(group->second, depth + 1);
      } else if (has_loose_programs || is_folder(files, depth)) {
        give(files, depth);
      }
    }
  }

  const Course& course_;
};

// In kim/1158.py the number is a problem's, and in 10203.py among others a student's.
std::string unknown_number_in(const File& file, bool is_alone) {
  const auto inner = std::ranges::find(file.parts, file.student);
  if (inner == file.parts.end()) return "";
  const std::string& student = file.student->person;
  for (const Part* part : std::span(inner, file.parts.end())) {
    if (part->number.empty()) continue;
    const bool is_students = part->person.contains(student) || student.contains(part->number);
    const bool is_all_it_says = !part->holds_files && part->person == part->number;
    if (!is_students || (is_alone && is_all_it_says)) return part->number;
  }
  return "";
}

// Gives a file the student that a course site has named, and returns the others.
Files without_known_students(std::span<File> files) {
  for (File& file : files) {
    const auto known = std::ranges::find_if(file.parts, &Part::is_from_course_site);
    if (known == file.parts.end()) continue;
    file.student = *known;
    for (Part* outer : std::span(file.parts.begin(), known)) outer->holds_known_student = true;
  }
  Files others;
  for (File& file : files) {
    for (const Part* part : file.parts) {
      if (!part->person.empty() && !part->holds_known_student) file.people.push_back(part);
    }
    if (file.student == nullptr) others.push_back(&file);
  }
  return others;
}

// A team that hands in as one is the student. Otherwise what lies above the name tags it.
Placement placement_of(const File& file) {
  Placement placed{.student = "", .tag = "", .problems = file.problems};
  for (const Part* part : file.parts) {
    if (part == file.student) break;
    if (!part->tag.empty()) placed.tag = part->tag;
    if (file.student != nullptr && !part->person.empty()) placed.tag = part->person;
  }
  if (file.student == nullptr) {
    if (file.is_program()) placed.student = placed.tag;
    placed.tag.clear();
  } else {
    placed.student = file.student->person;
    placed.is_from_course_site = file.student->is_from_course_site;
    if (placed.is_from_course_site) placed.tag = file.student->tag;
  }
  return placed;
}

}  // namespace

std::vector<Placement> place(std::span<const PathToPlace> files, const Course& course) {
  std::vector<Label> labels(course.problems.begin(), course.problems.end());
  labels.insert(labels.end(), course.others.begin(), course.others.end());
  const NameReader reader(labels);
  Tree tree(reader);
  std::vector<File> all;
  all.reserve(files.size());
  for (const PathToPlace& file : files) all.push_back({&file, tree.parts_of(file)});
  tree.read_numbers_like_their_neighbours();
  drop_outer_folders(all);
  find_problems(all);

  StudentFinder(course).start(without_known_students(all));

  const bool is_alone = std::ranges::count_if(all, &File::is_program) == 1;
  std::vector<Placement> placed;
  placed.reserve(all.size());
  for (File& file : all) {
    const std::string number = file.problems.empty() ? unknown_number_in(file, is_alone) : "";
    if (!number.empty()) file.problems = {number};
    placed.push_back(placement_of(file));
  }
  return placed;
}

}  // namespace nimbell::marking
