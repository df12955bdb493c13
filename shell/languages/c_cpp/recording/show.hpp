// Shows a C++ value of any type to watcher.ts, part by part. It includes nothing, and knows the
// library's containers by what they offer.
#pragma once

#include <record.h>

namespace __nimbell {

// As in memory.ts.
enum Kind { kSigned, kUnsigned, kTruth, kReal, kText };
constexpr unsigned kFirstCells = 256;
constexpr unsigned kMostParts = 12;
constexpr int kDeepestPart = 3;

using Size = unsigned long;
using Address = const volatile void*;

__NIMBELL_IMPORT("scalar") void scalar(Address, Size bytes, Kind);
__NIMBELL_IMPORT("array") void array(Address, Size bytes, Kind, Size length);
__NIMBELL_IMPORT("item") void item(Size index, Address, Size bytes, Kind);
__NIMBELL_IMPORT("items") void items(Size length);
__NIMBELL_IMPORT("openField") void open_field(const char* name);
__NIMBELL_IMPORT("openIndex") void open_index(long index);
__NIMBELL_IMPORT("openKey") void open_key(const char* text);
__NIMBELL_IMPORT("close") void close();
__NIMBELL_IMPORT("arrayAt") void array_at(Address, Size bytes);
__NIMBELL_IMPORT("blockAt") unsigned block_at(Address);

template <class T>
concept Scalar = (__is_arithmetic(T) || __is_enum(T)) && sizeof(T) <= 8;

template <class T>
constexpr Kind kKind = __is_same(const T, const bool) ? kTruth
                       : __is_floating_point(T)       ? kReal
                       : __is_unsigned(T)             ? kUnsigned
                                                      : kSigned;

template <int Depth, class T>
void show(const T& value);

template <int Depth, class T>
void show_at(long index, const T& value) {
  open_index(index);
  show<Depth + 1>(value);
  close();
}

template <int Depth, class T>
void show_field(const char* name, const T& value) {
  open_field(name);
  show<Depth + 1>(value);
  close();
}

template <int Depth, class T>
void show_array(const T* first, Size length) {
  if constexpr (Scalar<T>) {
    array(first, sizeof(T), kKind<T>, length);
  } else {
    for (Size index = 0; index < length && index < kMostParts; ++index)
      show_at<Depth>(index, first[index]);
  }
}

template <int Depth, class T>
void show_range(const T& range) {
  using Item = typename T::value_type;
  Size index = 0;
  for (auto each = range.begin(); each != range.end() && index < kFirstCells; ++each, ++index) {
    if constexpr (Scalar<Item>) {
      const Item copy = *each;
      item(index, &copy, sizeof copy, kKind<Item>);
    } else if (index < kMostParts) {
      show_at<Depth>(index, *each);
    }
  }
  if constexpr (Scalar<Item>) items(range.size());
}

// A map from small numbers to numbers is shown as an array.
template <int Depth, class T>
void show_map(const T& map) {
  using Key = typename T::key_type;
  using Item = typename T::mapped_type;
  Size count = 0;
  Size length = 0;
  for (const auto& [key, value] : map) {
    if (++count > (Scalar<Item> ? kFirstCells : kMostParts)) break;
    if constexpr (Scalar<Key> && Scalar<Item>) {
      const auto index = static_cast<Size>(key);
      if (index >= kFirstCells) continue;
      item(index, &value, sizeof value, kKind<Item>);
      length = index < length ? length : index + 1;
    } else if constexpr (Scalar<Key>) {
      show_at<Depth>(static_cast<long>(key), value);
    } else if constexpr (requires { open_key(key.c_str()); }) {
      open_key(key.c_str());
      show<Depth + 1>(value);
      close();
    }
  }
  if constexpr (Scalar<Key> && Scalar<Item>) items(length);
}

// The container inside a queue or a stack is protected.
template <class Adaptor>
struct Inside : Adaptor {
  static const auto& of(const Adaptor& adaptor) { return adaptor.*&Inside::c; }
};

// Takes the calls of __builtin_dump_struct, which are meant for printf.
template <int Depth>
struct Fields {
  static bool has(const char* format, char mark) { return __builtin_strchr(format, mark) != 0; }

  static void take(const char*) {}
  static void take(const char* format, const char*) {
    if (has(format, '}')) close();
  }
  static void take(const char*, const char*, const char*) { open_field(""); }
  static void take(const char*, const char*, const char*, const char* name) { open_field(name); }

  // What printf could not print comes by its address. The library's own fields are passed over.
  template <class T>
  static void take(const char* format, const char*, const char*, const char* name, T value) {
    const bool is_librarys = name[0] == '_' && (name[1] == '_' || name[1] == 'M');
    if (is_librarys && __builtin_strcmp(name, "_M_elems") != 0) return;
    if constexpr (__is_pointer(T) && requires { sizeof(*value); }) {
      if (has(format, '*')) return show_field<Depth>(name, *value);
    }
    show_field<Depth>(name, value);
  }

  template <class T>
  static void take(const char*, const char*, const char*, const char* name, Size, T bits) {
    show_field<Depth>(name, bits);
  }
};

template <int Depth, class T>
void show(const T& value) {
  if constexpr (Scalar<T>) {
    scalar(&value, sizeof value, kKind<T>);
  } else if constexpr (Depth > kDeepestPart || __is_function(T)) {
    return;
  } else if constexpr (__is_bounded_array(T)) {
    show_array<Depth>(value, sizeof value / sizeof value[0]);
  } else if constexpr (__is_pointer(T)) {
    if constexpr (requires { sizeof(*value); }) {
      const Size length = block_at(value) / sizeof(*value);
      if (length == 1) show<Depth + 1>(*value);
      if (length > 1) show_array<Depth>(value, length);
    }
  } else if constexpr (requires { array(value.c_str(), 1, kText, value.size()); }) {
    array(value.c_str(), 1, kText, value.size());
  } else if constexpr (requires { typename T::mapped_type; }) {
    show_map<Depth>(value);
  } else if constexpr (requires { typename T::container_type; }) {
    show<Depth>(Inside<T>::of(value));
  } else if constexpr (requires(typename T::value_type) {
                         show_array<Depth>(value.data(), value.size());
                       }) {
    show_array<Depth>(value.data(), value.size());
  } else if constexpr (requires(typename T::value_type) {
                         value.begin() != value.end() && value.size();
                       }) {
    show_range<Depth>(value);
  } else if constexpr (requires { value.test(0) && value.to_ullong(); }) {
    for (Size index = 0; index < value.size() && index < kFirstCells; ++index) {
      const bool bit = value[index];
      item(index, &bit, 1, kTruth);
    }
    items(value.size());
  } else if constexpr (__is_class(T) && !requires { value.rdbuf(); }) {
    __builtin_dump_struct(&value, Fields<Depth>::take);
  }
}

template <class T>
void show_from(const void* address) {
  show<0>(*static_cast<const __remove_cv(T)*>(address));
}

template <class T>
void bind(unsigned variable, T& value) {
  if constexpr (__is_bounded_array(T)) {
    if (!__nimbell_is_skipping) array_at(value, sizeof value);
  }
  if constexpr (!__is_function(T))
    __nimbell_bind(variable, __builtin_addressof(value),
                   reinterpret_cast<const void*>(show_from<T>));
}

extern "C" __attribute__((export_name("__nimbell_show"))) void __nimbell_show(
    void (*how)(const void*), const void* address) {
  how(address);
}

}  // namespace __nimbell
