#include "core/check/logs/python_errors.hpp"

#include <array>

#include "core/check/logs/readers.hpp"
#include "core/messages/catalogue/exceptions.hpp"
#include "core/messages/catalogue/faults.hpp"

namespace nimbell::check::logs {
namespace {

struct Meaning {
  std::string_view name;
  std::string_view detail;  // a part of it
  const Message& words;
};

// The first that fits is taken.
constexpr auto kMeanings = std::to_array<Meaning>({
    {"IndexError", "empty", msg::python::empty},
    {"IndexError", "", msg::python::index},
    {"KeyError", "", msg::python::key},
    {"ValueError", "invalid literal", msg::python::no_number},
    {"ValueError", "to unpack", msg::python::unpacking},
    {"ValueError", "empty", msg::python::empty},
    {"ValueError", "", msg::python::value},
    {"TypeError", "'NoneType'", msg::python::none},
    {"TypeError", "not callable", msg::python::not_callable},
    {"TypeError", "'str'", msg::python::text_for_number},
    {"TypeError", "concatenate str", msg::python::text_for_number},
    {"TypeError", "string formatting", msg::python::text_for_number},
    {"TypeError", "'float'", msg::python::float_for_integer},
    {"TypeError", "not float", msg::python::float_for_integer},
    {"TypeError", "", msg::python::type},
    {"AttributeError", "'NoneType'", msg::python::none},
    {"AttributeError", "", msg::python::attribute},
    {"NameError", "", msg::python::name},
    {"UnboundLocalError", "", msg::python::local},
    {"ZeroDivisionError", "", msg::fault::division},
    {"EOFError", "", msg::python::end_of_input},
    {"RecursionError", "", msg::python::recursion},
    {"OverflowError", "", msg::python::overflow},
    {"AssertionError", "", msg::python::assertion},
    {"ModuleNotFoundError", "", msg::python::module},
    {"ImportError", "", msg::python::module},
    {"IndentationError", "", msg::python::indentation},
    {"TabError", "", msg::python::tabs},
    {"SyntaxError", "", msg::python::syntax},
});

}  // namespace

std::optional<Text> meaning_in_python(std::string_view exception) {
  const std::string_view detail = after(exception, ": ");
  // The text that int() was given is in quotes.
  if (detail.starts_with("invalid literal") && between(detail, "'", "'").contains(' '))
    return Text(msg::python::several_numbers);
  for (const Meaning& meaning : kMeanings) {
    if (before(exception, ":") == meaning.name && detail.contains(meaning.detail))
      return Text(meaning.words);
  }
  return std::nullopt;
}

}  // namespace nimbell::check::logs
