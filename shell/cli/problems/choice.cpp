#include "shell/cli/problems/choice.hpp"

#include <filesystem>
#include <ranges>
#include <system_error>
#include <utility>

#include "core/games/labels.hpp"
#include "core/input/encoding.hpp"
#include "core/input/file_names.hpp"
#include "core/messages/catalogue/command.hpp"
#include "core/messages/catalogue/reading.hpp"
#include "core/problem/package/listing.hpp"
#include "core/support/characters.hpp"
#include "shell/cli/problems/collection.hpp"
#include "shell/cli/problems/files.hpp"
#include "shell/cli/problems/yaml.hpp"

namespace nimbell::cli {
namespace {

namespace fs = std::filesystem;

// The ids of all that go by that name.
std::vector<std::string> ids_for(const std::string& name, const Collection& collection) {
  std::vector<std::string> ids;
  for (const auto& [id, path] : collection.members) {
    if (id == name) return {id};
    if (("/" + file_name_from(path.native())).ends_with('/' + name)) ids.push_back(id);
  }
  if (!ids.empty()) return ids;
  for (const auto& [id, title] : titles_in(collection)) {
    const auto is_named = [&](Language in) {
      return in_lower_case(title.in(in)) == in_lower_case(name);
    };
    if (is_named(Language::English) || is_named(Language::Korean)) ids.push_back(id);
  }
  return ids;
}

// Empty if the name is nobody's.
Result<fs::path> path_for(const std::string& name, const Collection& collection) {
  std::error_code unknown;
  if (fs::exists(name, unknown)) return name;
  const std::vector<std::string> ids = ids_for(file_name_from(name), collection);
  if (ids.empty()) return name.contains('/') || is_zip(name) ? name : "";
  if (ids.size() == 1)
    return std::ranges::find(collection.members, ids[0], &Collection::Member::id)->path;
  std::vector<Text> shown;
  for (const std::string& id : ids | std::views::take(10)) shown.push_back(excerpt(id, 200));
  return failure("unknown_game",
                 Text(msg::ambiguous_problem, excerpt(name), Text::join(shown, ", ")));
}

// The page looks for testlib.h itself.
std::optional<Json> for_link(const fs::path& path, const Collection& collection,
                             const check::Package& package) {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  const auto member = std::ranges::find(collection.members, path, &Collection::Member::path);
  if (member != collection.members.end()) return Json("problem/" + member->id);
  std::size_t bytes = 0;
  for (const check::GivenTest& test : package.tests)
    bytes += test.input.size() + test.answer.value_or("").size();
  if (bytes > kMostBytes) return std::nullopt;
  Json files = Json::object();
  for (const auto& [name, contents, is_link] :
       files_of_problem(path, collection.root).value_or(std::vector<check::PackageFile>())) {
    if (!package.paths_used.contains(name) || base_name(name) == check::kTestlib ||
        check::is_picture(name))
      continue;
    files.add(name, is_link ? Json::object({{"link", contents}})
                            : Json(to_utf8(contents, detect_encoding(contents))));
  }
  return Json::object({{"name", package.title.in(Language::English)}, {"files", files}});
}

}  // namespace

Text ChosenProblem::title() const {
  return variant ? Text(variant->game().title) : jury->package().title;
}

marking::Label ChosenProblem::label() const {
  if (variant) return label_of(*variant);
  return {id, "", title(), {"own/" + jury->package().digest, "problem/" + id, "example/" + id}};
}

std::shared_ptr<check::Problem> ChosenProblem::for_job() const {
  if (variant) return problem_for(*variant);
  return jury;
}

Result<ChosenProblem> choose_problem(const std::string& name, const ChosenRules& rules) {
  const auto game = find_game(name, kGames);
  if (game) {
    auto variant = Variant::of(**game, rules.variant());
    if (!variant) return std::unexpected(variant.error());
    return ChosenProblem{std::move(*variant)};
  }

  const auto collection = users_collection();
  if (!collection) return std::unexpected(collection.error());
  const auto path = path_for(name, *collection);
  if (!path) return std::unexpected(path.error());
  if (path->empty()) return std::unexpected(game.error());
  auto files = files_with_testlib(*path, *collection);
  if (!files) return std::unexpected(files.error());
  auto package = check::read_package(name_of_problem(*path), std::move(*files), read_yaml);
  if (!package) return std::unexpected(package.error());
  if (!rules.variant().empty())
    return failure("bad_moves", Text(msg::no_move_sets, package->title));
  std::optional<Json> linked = for_link(*path, *collection, *package);
  const auto member = std::ranges::find(collection->members, *path, &Collection::Member::path);
  return ChosenProblem{
      .jury = std::make_shared<check::Jury>(std::move(*package)),
      .for_link = std::move(linked),
      .id = member == collection->members.end() ? name_of_problem(*path) : member->id};
}

}  // namespace nimbell::cli
