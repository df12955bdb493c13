#include "web/bindings/packages.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/input/file_names.hpp"
#include "core/messages/catalogue/check_panel.hpp"
#include "core/messages/catalogue/packages.hpp"
#include "core/problem/package/listing.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

using Format = check::Statement::Format;
using Role = check::JuryProgram::Role;

template <>
inline constexpr auto kNames<Format> = std::to_array<Named<Format>>(
    {{Format::Plain, "plain"}, {Format::Markdown, "markdown"}, {Format::Latex, "latex"}});

template <>
inline constexpr auto kNames<Role> = std::to_array<Named<Role>>({
    {Role::Solution, "solution"},
    {Role::Generator, "generator"},
    {Role::SingleGenerator, "singleGenerator"},
    {Role::Validator, "validator"},
    {Role::Checker, "checker"},
});

}  // namespace nimbell::js

namespace nimbell::check {
namespace {

using js::Record;
using js::Typed;
using std::string;
using In = const Typed<Language>&;

// It gives the keys and values in turn, or else the words of an error.
EMSCRIPTEN_DECLARE_VAL_TYPE(YamlParser);

struct Sample {
  string input;
  string answer;
};

// What the page shows of it.
struct Outline {
  string title;
  Statement statement;
  string link;
  string limits;
  std::vector<Sample> samples;
  std::vector<string> notes;
};

// A size as JavaScript has it.
struct Listed {
  string path;
  double bytes = 0;
};

std::expected<Settings, string> settings_from(const emscripten::val& parsed) {
  if (parsed.isString()) return std::unexpected(parsed.as<string>());
  const auto words = Typed<std::vector<string>>(parsed).get();
  Settings settings;
  for (std::size_t at = 0; at + 1 < words.size(); at += 2)
    settings.emplace_back(words[at], words[at + 1]);
  return settings;
}

class PackageFiles {
 public:
  void add(const string& path, const string& contents, bool is_link) {
    files_.push_back({file_name_from(path), contents, is_link});
  }

  bool lacks_testlib() const { return check::lacks_testlib(files_); }

  // The files are then gone.
  OpenPackage open(const string& name, const YamlParser& parse) {
    auto package = read_package(file_name_from(name), std::exchange(files_, {}),
                                [&](const string& text) { return settings_from(parse(text)); });
    if (!package) return {nullptr, package.error().cause};
    return {std::make_shared<Jury>(std::move(*package)), {}};
  }

 private:
  std::vector<PackageFile> files_;
};

Outline outline_of(const OpenPackage& open, In in) {
  constexpr std::size_t kMostSamples = 10;
  const Package& package = open.jury->package();
  const Language language = in.get();
  Outline outline{
      .title = package.title.in(language),
      .statement = package.statements.empty() ? Statement() : package.statements.at(language),
      .link = package.link,
      .limits =
          package.limits.is_stated
              ? msg::limits_in_brief(package.limits.seconds, package.limits.megabytes).in(language)
              : Text(msg::package::no_limits).in(language),
      .samples = {},
      .notes = {}};
  for (const GivenTest& test : package.tests) {
    if (test.is_sample && outline.samples.size() < kMostSamples)
      outline.samples.push_back({test.input, test.answer.value_or("")});
  }
  for (const auto* texts : {&package.gaps, &package.notes}) {
    for (const Text& text : *texts) outline.notes.push_back(text.in(language));
  }
  return outline;
}

// Empty if they are within the limits.
string refusal_of(const Typed<std::vector<Listed>>& files, In language) {
  constexpr double kBeyondAnyLimit = 1e15;
  std::vector<ListedFile> listed;
  for (const auto& [path, bytes] : files.get())
    listed.push_back({path, static_cast<std::uint64_t>(std::min(bytes, kBeyondAnyLimit))});
  const auto fits = require_within_limits(listed);
  return fits ? "" : fits.error().cause.in(language.get());
}

void declare_package_records() {
  Record<JuryProgram>("JuryProgram")
      .field<&JuryProgram::role>("role")
      .field<&JuryProgram::language>("language")
      .field<&JuryProgram::source>("source")
      .field<&JuryProgram::headers>("headers");
  Record<Sample>("Sample").field<&Sample::input>("input").field<&Sample::answer>("answer");
  Record<Statement>("Statement")
      .field<&Statement::format>("format")
      .field<&Statement::text>("text")
      .field<&Statement::folder>("folder");
  Record<Outline>("Outline")
      .field<&Outline::title>("title")
      .field<&Outline::statement>("statement")
      .field<&Outline::link>("link")
      .field<&Outline::limits>("limits")
      .field<&Outline::samples>("samples")
      .field<&Outline::notes>("notes");
  Record<Listed>("Listed").field<&Listed::path>("path").field<&Listed::bytes>("bytes");
  js::declare<std::vector<Listed>>();
  js::declare<std::vector<JuryProgram>>();
  js::declare<std::vector<std::size_t>>();
  emscripten::register_type<YamlParser>("(text: string) => string[] | string");
}

}  // namespace

void declare_packages() {
  using emscripten::function;
  using Open = const OpenPackage&;
  declare_package_records();

  emscripten::class_<OpenPackage>("OpenPackage")
      .function(
          "error", +[](Open self, In language) { return self.error.in(language.get()); })
      .function("outline", outline_of)
      .function(
          "digest", +[](Open self) { return self.jury->package().digest; })
      .function(
          "hasSeveralAnswers", +[](Open self) { return self.jury->package().has_several_answers; })
      .function(
          "programs", +[](Open self) { return Typed(self.jury->package().programs); })
      .function(
          "programsToBuild", +[](Open self) { return Typed(self.jury->programs_to_build()); })
      .function(
          "pathsUsed", +[](Open self) {
            const std::set<string>& paths = self.jury->package().paths_used;
            return Typed(std::vector(paths.begin(), paths.end()));
          });
  emscripten::class_<PackageFiles>("PackageFiles")
      .constructor<>()
      .function("add", &PackageFiles::add)
      .function("lacksTestlib", &PackageFiles::lacks_testlib)
      .function("open", &PackageFiles::open);

  function("fileNameFrom", +[](const string& bytes) { return file_name_from(bytes); });
  function("unflaggedNameFrom", +[](const string& bytes) { return unflagged_name_from(bytes); });
  function("isHidden", +[](const string& path) { return is_hidden(path); });
  function("isWanted", +[](const string& path) { return is_wanted(path); });
  function(
      "isProblem",
      +[](const Typed<std::vector<string>>& paths) { return is_problem(paths.get()); });
  function("refusalOf", refusal_of);
  function(
      "unreadable", +[](const string& path, In language) {
        return Text(msg::package::unreadable, excerpt(path, 200)).in(language.get());
      });
  emscripten::constant("MOST_FILES", kMostPackageFiles);
}

}  // namespace nimbell::check
