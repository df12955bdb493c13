// C++ values as plain JavaScript ones, with TypeScript types that the build writes from them.
//
// Embind alone would type a string field as "a string or any buffer", hand over a vector as an
// object to be deleted, and make an enum something that cannot be sent to a worker.
#pragma once

#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/messages/message.hpp"

namespace nimbell::js {

using emscripten::val;

// Embind would first look at each byte in JavaScript, which takes most of a long text's time.
inline val string_out(const std::string& text) {
  constexpr std::size_t kLong = 1 << 12;
  if (text.size() < kLong) return val(text);
  const auto bytes = emscripten::typed_memory_view(text.size(), text.data());
  return val::global("TextDecoder").new_().call<val>("decode", bytes);
}

// How a type crosses: its name in TypeScript, and both conversions. This one is for numbers,
// booleans, strings and records, which Embind converts itself.
template <class T>
struct Crossing {
  static inline const char* record_name = nullptr;

  static std::string type() {
    if constexpr (std::is_same_v<T, std::string>) return "string";
    if constexpr (std::is_arithmetic_v<T>) return std::is_same_v<T, bool> ? "boolean" : "number";
    assert(record_name != nullptr);
    return record_name;
  }
  static val out(const T& value) {
    if constexpr (std::is_same_v<T, std::string>) return string_out(value);
    return val(value);
  }
  static T in(const val& value) { return value.as<T>(); }
};

template <class T>
struct Crossing<std::optional<T>> {
  static std::string type() { return Crossing<T>::type() + " | null"; }
  static val out(const std::optional<T>& value) {
    return value ? Crossing<T>::out(*value) : val::null();
  }
  static std::optional<T> in(const val& value) {
    return value.isNull() ? std::nullopt : std::optional(Crossing<T>::in(value));
  }
};

template <class T>
struct Crossing<std::vector<T>> {
  static std::string type() { return "Array<" + Crossing<T>::type() + ">"; }
  static val out(const std::vector<T>& items) {
    const val array = val::array();
    for (const T& item : items) array.call<void>("push", Crossing<T>::out(item));
    return array;
  }
  static std::vector<T> in(const val& array) {
    std::vector<T> items(array["length"].as<std::size_t>());
    for (std::size_t i = 0; i < items.size(); ++i) items[i] = Crossing<T>::in(array[i]);
    return items;
  }
};

// A TypeScript type of just these strings.
template <class Items, class NameOf>
std::string union_of(const Items& items, NameOf name_of) {
  std::string type;
  for (const auto& item : items)
    type += (type.empty() ? "\"" : " | \"") + std::string(name_of(item)) + '"';
  return type;
}

// An enum crosses as a string. Each has a specialisation of kNames, with all its values.
template <class Enum>
struct Named {
  Enum value;
  std::string_view name;
};

template <class Enum>
inline constexpr auto kNames = nullptr;

template <>
inline constexpr auto kNames<Language> =
    std::to_array<Named<Language>>({{Language::English, "en"}, {Language::Korean, "ko"}});

template <class Enum>
  requires std::is_enum_v<Enum>
struct Crossing<Enum> {
  static std::string type() {
    return union_of(kNames<Enum>, [](const Named<Enum>& named) { return named.name; });
  }
  static val out(Enum value) { return val(std::string(find(value, &Named<Enum>::value).name)); }
  static Enum in(const val& name) { return find(name.as<std::string>(), &Named<Enum>::name).value; }

 private:
  static const Named<Enum>& find(const auto& wanted, auto member) {
    const auto found = std::ranges::find(kNames<Enum>, wanted, member);
    return kNames<Enum>.at(static_cast<std::size_t>(found - kNames<Enum>.begin()));
  }
};

// A T on the JavaScript side, for the arguments and results of bound functions.
template <class T>
struct Typed : val {
  explicit Typed(const val& value) : val(value) {}
  Typed(const T& value) : val(Crossing<T>::out(value)) {}

  T get() const { return Crossing<T>::in(*this); }
};

// The build fails for a Typed<T> that is not declared. A record's fields declare themselves.
template <class T>
void declare() {
  static bool declared = false;
  if (!std::exchange(declared, true))
    emscripten::register_type<Typed<T>>(Crossing<T>::type().c_str());
}

// A struct as an object type of the same fields. Records that it holds must come before it.
template <class Struct>
class Record {
 public:
  explicit Record(const char* name) : object_(name) { Crossing<Struct>::record_name = name; }

  template <auto Member>
  Record& field(const char* name) {
    using Field = std::remove_cvref_t<decltype(std::declval<Struct>().*Member)>;
    declare<Field>();
    object_.field(
        name, +[](const Struct& record) { return Typed<Field>(record.*Member); },
        +[](Struct& record, const Typed<Field>& value) { record.*Member = value.get(); });
    return *this;
  }

 private:
  emscripten::value_object<Struct> object_;
};

}  // namespace nimbell::js
