#include "web/app/document.hpp"

#include "core/intake/recognition.hpp"

namespace nimbell::app {

Document document_of(const Problem& problem, const Example& example) {
  return {problem.text_of(example), std::string(example.moves)};
}

ParsedDocument parse_document(const Result<Source>& source, std::string_view variant,
                              const Problem& problem, Problems problems) {
  if (!source) return {std::unexpected(source.error())};
  ParsedDocument document{problem.engine.read(problem, *source, variant, false)};
  if (document.parsed) return document;

  const Problem* const other = shaped_for(*source, {}, problems).value_or(&problem);
  if (other != &problem && other->engine.read(*other, *source, {}, false))
    document.better_problem = other;
  return document;
}

}  // namespace nimbell::app
