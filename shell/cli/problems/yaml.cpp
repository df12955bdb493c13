#include "shell/cli/problems/yaml.hpp"

#include <yaml.h>

#include <memory>
#include <span>

namespace nimbell::cli {
namespace {

// NOLINTBEGIN(*-union-access, *-reinterpret-cast): libyaml's nodes are unions of unsigned text.
std::string scalar_in(const yaml_node_t& node) {
  if (node.type != YAML_SCALAR_NODE) return "";
  return {reinterpret_cast<const char*>(node.data.scalar.value), node.data.scalar.length};
}

// An alias may repeat its node without end, so only so many are visited.
void flatten(yaml_document_t& document, int index, const std::string& key, int& visits_left,
             check::Settings& settings) {
  const yaml_node_t* const node = yaml_document_get_node(&document, index);
  if (node == nullptr || --visits_left < 0) return;
  if (node->type == YAML_SEQUENCE_NODE) {
    for (const int item : std::span(node->data.sequence.items.start, node->data.sequence.items.top))
      flatten(document, item, key, visits_left, settings);
  } else if (node->type == YAML_MAPPING_NODE) {
    for (const auto& pair :
         std::span(node->data.mapping.pairs.start, node->data.mapping.pairs.top)) {
      std::string path = key.empty() ? "" : key + '/';
      path += scalar_in(*yaml_document_get_node(&document, pair.key));
      flatten(document, pair.value, path, visits_left, settings);
    }
  } else {
    settings.emplace_back(key, scalar_in(*node));
  }
}

}  // namespace

std::expected<check::Settings, std::string> read_yaml(const std::string& text) {
  yaml_parser_t parser{};
  yaml_parser_initialize(&parser);
  const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                               text.size());
  yaml_document_t document{};
  if (yaml_parser_load(&parser, &document) == 0) {
    return std::unexpected((parser.problem == nullptr ? "" : parser.problem) +
                           (" at line " + std::to_string(parser.problem_mark.line + 1)));
  }
  check::Settings settings;
  int visits_left = 2000;
  flatten(document, 1, "", visits_left, settings);
  yaml_document_delete(&document);
  if (visits_left < 0) return std::unexpected("too many values");
  return settings;
}
// NOLINTEND(*-union-access, *-reinterpret-cast)

}  // namespace nimbell::cli
