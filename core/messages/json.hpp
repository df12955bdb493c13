// Writes JSON. The core never reads it, and depends on nothing but the standard library.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace nimbell {

class Json {
 public:
  Json() = default;  // null
  Json(std::string_view words);
  Json(const std::string& words) : Json(std::string_view(words)) {}
  Json(const char* words) : Json(std::string_view(words)) {}
  Json(bool flag) : text_(flag ? "true" : "false") {}

  // From 2^53 up a number is written as a string, because JavaScript would round it.
  template <std::integral Number>
  Json(Number number) : text_(std::to_string(number)) {
    if (std::cmp_greater_equal(number, std::uint64_t{1} << 53)) text_ = '"' + text_ + '"';
  }

  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});

  template <class Items, class Convert = std::identity>
  static Json array(const Items& items, Convert convert = {}) {
    Json json;
    json.text_ = "[]";
    for (const auto& item : items) json.insert(Json(std::invoke(convert, item)).text_);
    return json;
  }

  // Neither looks for a key that is there already. The second also joins two arrays.
  Json& add(std::string_view key, const Json& value);
  Json& add_all(const Json& other);

  const std::string& text() const { return text_; }

 private:
  void insert(std::string_view entry);

  std::string text_ = "null";
};

}  // namespace nimbell
