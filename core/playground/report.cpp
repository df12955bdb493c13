#include "core/playground/report.hpp"

namespace nimbell {

Json Report::to_json(Language language) const {
  Json json = Json::object({{"game", game}, {"answer", answer}});
  json.add_all(fields).add("reason", reason.in(language));
  if (!working.empty()) {
    json.add("working", Json::array(working, [&](const Text& line) { return line.in(language); }));
  }
  json.add("warnings", Json::array(warnings, [&](const Diagnostic& warning) {
             return warning.to_json(language);
           }));
  return json;
}

}  // namespace nimbell
