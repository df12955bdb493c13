#include "shell/cli/problems/yaml.hpp"

#include <yaml.h>

#include <memory>
#include <span>
#include <utility>

namespace nimbell::cli {
namespace {

// NOLINTBEGIN(*-union-access, *-reinterpret-cast): libyaml's nodes are unions of unsigned text.
class Document {
 public:
  static constexpr int kRoot = 1;

  explicit Document(const std::string& text) {
    yaml_parser_t parser{};
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()),
                                 text.size());
    if (yaml_parser_load(&parser, document_.get()) == 0) {
      error = (parser.problem == nullptr ? "" : parser.problem) +
              (" at line " + std::to_string(parser.problem_mark.line + 1));
    }
    yaml_parser_delete(&parser);
  }

  bool is(int node, yaml_node_type_t type) const {
    return at(node) != nullptr && at(node)->type == type;
  }

  // Each of these is empty for a node of another type.
  std::string scalar(int node) const {
    if (!is(node, YAML_SCALAR_NODE)) return "";
    return {reinterpret_cast<const char*>(at(node)->data.scalar.value),
            at(node)->data.scalar.length};
  }
  std::span<const int> items(int node) const {
    if (!is(node, YAML_SEQUENCE_NODE)) return {};
    return {at(node)->data.sequence.items.start, at(node)->data.sequence.items.top};
  }
  std::span<const yaml_node_pair_t> pairs(int node) const {
    if (!is(node, YAML_MAPPING_NODE)) return {};
    return {at(node)->data.mapping.pairs.start, at(node)->data.mapping.pairs.top};
  }

  // 0 is no node.
  int member(int node, std::string_view key) const {
    for (const auto& pair : pairs(node)) {
      if (scalar(pair.key) == key) return pair.value;
    }
    return 0;
  }

  std::string error;

 private:
  static void close(yaml_document_t* document) {
    yaml_document_delete(std::unique_ptr<yaml_document_t>(document).get());
  }
  const yaml_node_t* at(int node) const { return yaml_document_get_node(document_.get(), node); }

  std::unique_ptr<yaml_document_t, void (*)(yaml_document_t*)> document_{
      std::make_unique<yaml_document_t>().release(), close};
};
// NOLINTEND(*-union-access, *-reinterpret-cast)

// An alias may repeat its node without end, so only so many are visited.
void flatten(const Document& document, int node, const std::string& key, int& visits_left,
             check::Settings& settings) {
  if (--visits_left < 0) return;
  for (const int item : document.items(node)) flatten(document, item, key, visits_left, settings);
  for (const auto& pair : document.pairs(node)) {
    std::string path = key.empty() ? "" : key + '/';
    path += document.scalar(pair.key);
    flatten(document, pair.value, path, visits_left, settings);
  }
  if (document.is(node, YAML_SCALAR_NODE)) settings.emplace_back(key, document.scalar(node));
}

}  // namespace

std::expected<check::Settings, std::string> read_yaml(const std::string& text) {
  const Document document(text);
  if (!document.error.empty()) return std::unexpected(document.error);
  check::Settings settings;
  int visits_left = 2000;
  flatten(document, Document::kRoot, "", visits_left, settings);
  if (visits_left < 0) return std::unexpected("too many values");
  return settings;
}

std::optional<std::vector<std::string>> code_cells_in(const std::string& notebook) {
  const Document document(notebook);
  const int cells = document.member(Document::kRoot, "cells");
  if (cells == 0) return std::nullopt;
  std::vector<std::string> code;
  std::size_t length = 0;
  for (const int cell : document.items(cells)) {
    if (document.scalar(document.member(cell, "cell_type")) != "code") continue;
    const int source = document.member(cell, "source");
    const bool is_list = document.is(source, YAML_SEQUENCE_NODE);
    code.emplace_back();
    for (const int line : is_list ? document.items(source) : std::span(&source, 1)) {
      const std::string text = document.scalar(line);
      // Only aliases could make it longer than its file, and JSON has none.
      length += text.size() + 1;
      if (length > notebook.size()) return std::nullopt;
      code.back() += text;
    }
  }
  return code;
}

}  // namespace nimbell::cli
