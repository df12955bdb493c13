#include "core/messages/json.hpp"

#include <cassert>

namespace nimbell {

Json::Json(std::string_view words) : text_("\"") {
  constexpr std::string_view kHex = "0123456789abcdef";
  for (const char c : words) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') {
      text_ += {'\\', c};
    } else if (c == '\n') {
      text_ += "\\n";
    } else if (byte < 0x20) {
      text_ += {'\\', 'u', '0', '0', kHex[byte >> 4], kHex[byte & 15]};
    } else {
      text_ += c;
    }
  }
  text_ += '"';
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json;
  json.text_ = "{}";
  for (const auto& [key, value] : members) json.add(key, value);
  return json;
}

Json& Json::add(std::string_view key, const Json& value) {
  assert(text_.starts_with('{'));
  insert(Json(key).text_ + ": " + value.text_);
  return *this;
}

Json& Json::add_all(const Json& other) {
  assert(text_.front() == other.text_.front() && (text_.front() == '{' || text_.front() == '['));
  insert(std::string_view(other.text_).substr(1, other.text_.size() - 2));
  return *this;
}

void Json::insert(std::string_view entry) {
  if (entry.empty()) return;
  if (text_.size() > 2) text_.insert(text_.size() - 1, ", ");
  text_.insert(text_.size() - 1, entry);
}

}  // namespace nimbell
