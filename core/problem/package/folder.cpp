#include "core/problem/package/folder.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "core/input/encoding.hpp"
#include "core/input/file_names.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/listing.hpp"
#include "core/problem/source_languages.hpp"
#include "core/support/characters.hpp"

namespace nimbell::check {
namespace {

std::string decoded(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::string text = to_utf8(bytes, detect_encoding(bytes));
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  if (text.ends_with('\x1A')) text.pop_back();  // the Ctrl-Z that ends a file typed into a console
  if (!text.contains('\r')) return text;
  if (!text.contains('\n')) std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\r');
  return text;
}

// With ".." taken out. Empty if it leads above the top.
std::string joined_path(std::string_view folder, std::string_view relative) {
  std::string path(folder);
  for (const auto piece : std::views::split(relative, '/')) {
    const std::string_view name(piece.begin(), piece.end());
    if (name.empty() || (name == ".." && path.empty())) return "";
    if (name == "..") {
      path.resize(folder_of(std::string_view(path).substr(0, path.size() - 1)).size());
    } else if (name != ".") {
      (path += name) += '/';
    }
  }
  return path.substr(0, path.size() - 1);
}

std::vector<std::string> includes_in(std::string_view source) {
  std::vector<std::string> names;
  for (const auto piece : std::views::split(source, '\n')) {
    const std::string_view line(piece.begin(), piece.end());
    const std::size_t open = line.find_first_of("\"<");
    const std::size_t close = line.find_first_of("\">", open + 1);
    std::string start(line.substr(0, open));
    std::erase_if(start, [](char c) { return c == ' ' || c == '\t'; });
    if (start == "#include" && open != std::string_view::npos && close != std::string_view::npos)
      names.emplace_back(line.substr(open + 1, close - open - 1));
  }
  return names;
}

// One in its own language is the best, and then one that names none, and then English.
int fit_of(std::string_view path, Language language) {
  const std::string_view name = base_name(path);
  if (name.contains(language == Language::Korean ? ".ko." : ".en.")) return 3;
  return std::ranges::count(name, '.') == 1 ? 2 : static_cast<int>(name.contains(".en."));
}

}  // namespace

std::vector<std::string> SettingsFile::all(std::string_view key) const {
  std::vector<std::string> values;
  for (const auto& [each, value] : settings) {
    if (each == key && !value.empty() && value != "~" && value != "null") values.push_back(value);
  }
  return values;
}

std::string SettingsFile::first(std::string_view key) const {
  const std::vector<std::string> values = all(key);
  return values.empty() ? "" : values.front();
}

Result<std::optional<double>> SettingsFile::number(std::string_view key, unsigned least,
                                                   unsigned most) const {
  const std::string text = first(key);
  if (text.empty() || text == "0") return std::nullopt;
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (*end == '\0' && value > 0 && value >= least && value <= most) return value;
  return failure("bad_problem", Text(msg::package::bad_limit, excerpt(path, 80), excerpt(key),
                                     least, most, excerpt(text)));
}

Folder::Folder(std::vector<PackageFile> files, std::string_view root, const YamlReader& read_yaml)
    : root_(root), read_yaml_(read_yaml) {
  // A link may lead to another, so each is followed only once its target is known.
  for (bool has_followed = true; std::exchange(has_followed, false);) {
    for (PackageFile& link : files | std::views::filter(&PackageFile::is_link)) {
      const std::string target = joined_path(folder_of(link.path), link.contents);
      const auto found = std::ranges::find(files, target, &PackageFile::path);
      if (found == files.end() || found->is_link) continue;
      used_.insert(target);
      link = {link.path, found->contents};
      has_followed = true;
    }
  }
  for (auto& [path, contents, is_link] : files) {
    if (base_name(path) == kTestlib && !is_link && (!testlib_ || folder_of(path) == root)) {
      testlib_ = decoded(contents);
      testlib_path_ = path;
    }
    if (!path.starts_with(root)) continue;
    if (is_link) {
      broken_links_.push_back(path.substr(root.size()));
      used_.insert(path);
    } else {
      files_[path.substr(root.size())] = std::move(contents);
    }
  }
}

std::vector<std::string> Folder::paths_under(std::string_view folder) const {
  std::vector<std::string> paths;
  for (const auto& [path, contents] : files_) {
    if (path.starts_with(folder)) paths.push_back(path);
  }
  std::ranges::sort(paths, comes_before);
  return paths;
}

std::string Folder::text(const std::string& path) const {
  use(path);
  return decoded(files_.at(path));
}

std::string Folder::take_input(const std::string& path) {
  use(path);
  return as_input(std::exchange(files_.at(path), {}));
}

std::string Folder::take_answer(const std::string& path) {
  use(path);
  std::string answer = decoded(std::exchange(files_.at(path), {}));
  answer.resize(trimmed(answer).size());
  return answer;
}

Result<SettingsFile> Folder::settings(const std::string& path) const {
  auto read = has(path) ? read_yaml_(text(path)) : Settings();
  if (read) return SettingsFile{path, std::move(*read)};
  return failure("bad_problem",
                 Text(msg::package::bad_yaml, excerpt(path, 80), excerpt(read.error(), 200)));
}

std::expected<JuryProgram, Text> Folder::program(JuryProgram::Role role,
                                                 const std::string& path) const {
  use(path);
  const auto kind = source_file_named(path);
  const std::string source = kind ? text(path) : "";
  if (!kind ||
      (source.starts_with("#!") && source.substr(0, source.find('\n')).contains("python2")))
    return std::unexpected(Text(msg::package::other_language, excerpt(path, 80)));

  JuryProgram program{role, path, std::string(kind->language), source};
  add_headers(source, folder_of(path), program.headers);
  if (!testlib_ && std::ranges::count(includes_in(source), kTestlib) > 0)
    return std::unexpected(Text(msg::package::no_testlib, excerpt(path, 80)));
  return program;
}

// A host writes each beside the source, so a name may not lead upwards.
void Folder::add_headers(const std::string& text, std::string_view folder,
                         std::vector<File>& headers) const {
  for (const std::string& name : includes_in(text)) {
    const std::string path = std::string(folder) + name;
    const bool is_testlib = name == kTestlib && testlib_;
    if (joined_path("", name) != name || std::ranges::count(headers, name, &File::path) > 0 ||
        !(is_testlib || (has(path) && name.contains(".h"))))
      continue;
    const std::string contents = is_testlib ? testlib_.value_or("") : this->text(path);
    headers.push_back({name, contents});
    if (is_testlib) used_.insert(testlib_path_);
    if (!is_testlib) add_headers(contents, folder, headers);
  }
}

std::map<Language, Statement> Folder::statements_among(
    const std::vector<std::string>& paths) const {
  using enum Statement::Format;
  std::map<Language, Statement> statements;
  if (paths.empty()) return statements;
  for (const Language language : {Language::English, Language::Korean}) {
    const std::string& path = *std::ranges::max_element(
        paths, {}, [&](const std::string& each) { return fit_of(each, language); });
    const std::string lower = in_lower_case(path);
    const Statement::Format unless_markdown = lower.ends_with(".tex") ? Latex : Plain;
    statements[language] = {lower.ends_with(".md") ? Markdown : unless_markdown, text(path),
                            root_ + std::string(folder_of(path))};
    for (const std::string& picture : paths_under(folder_of(path))) {
      if (is_picture(picture) && statements[language].text.contains(base_name(picture)))
        use(picture);
    }
  }
  return statements;
}

void note_files(std::vector<Text>& notes, const Message& sentence,
                const std::vector<std::string>& paths) {
  constexpr std::size_t kMostNamed = 3;
  std::vector<Text> names;
  for (const std::string& path : paths | std::views::take(kMostNamed))
    names.push_back(excerpt(path, 80));
  Text list = Text::join(std::move(names), ", ");
  if (paths.size() > kMostNamed) list = {msg::package::and_more, list, paths.size() - kMostNamed};
  if (!paths.empty()) notes.emplace_back(sentence, std::move(list));
}

std::string as_input(std::string_view bytes) {
  std::string input = decoded(bytes);
  if (!input.ends_with('\n')) input += '\n';
  return input;
}

}  // namespace nimbell::check
