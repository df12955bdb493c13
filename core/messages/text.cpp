#include "core/messages/text.hpp"

#include <algorithm>

namespace nimbell {
namespace {

void append(std::vector<Span>& out, std::string_view words, Emphasis emphasis) {
  if (words.empty()) return;
  if (out.empty() || out.back().emphasis != emphasis) out.push_back({"", emphasis});
  out.back().text += words;
}

Emphasis emphasis_of_tag(char tag, Emphasis outer) {
  switch (tag) {
    case 'b': return Emphasis::Strong;
    case '1': return Emphasis::FirstPlayer;
    case '2': return Emphasis::SecondPlayer;
    default: return outer;
  }
}

}  // namespace

std::string with_separators(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

Text Text::literal(std::string words) {
  Text text;
  text.literal_ = std::move(words);
  return text;
}

Text Text::translated(std::string english, std::string korean) {
  if (english.empty()) return {};
  Text text = join({literal(std::move(english)), literal(std::move(korean))}, "");
  text.is_translated_ = true;
  return text;
}

Text Text::join(std::vector<Text> parts, std::string separator) {
  if (parts.empty()) return {};
  Text text = literal(std::move(separator));
  text.parts_ = std::move(parts);
  return text;
}

Text Text::emphasised(Emphasis emphasis) const {
  Text text = *this;
  text.emphasis_ = emphasis;
  return text;
}

std::string Text::in(Language language) const {
  std::string plain;
  for (const Span& span : spans(language)) plain += span.text;
  return plain;
}

std::vector<Span> Text::spans(Language language) const {
  std::vector<Span> out;
  render(language, Emphasis::None, out);
  return out;
}

void Text::render(Language language, Emphasis outer, std::vector<Span>& out) const {
  if (emphasis_ != Emphasis::None) outer = emphasis_;
  if (is_translated_) {
    parts_[static_cast<std::size_t>(language)].render(language, outer, out);
    return;
  }
  if (message_ == nullptr) {
    if (parts_.empty()) append(out, literal_, outer);
    for (const Text& part : parts_) {
      if (&part != parts_.data()) append(out, literal_, outer);
      part.render(language, outer, out);
    }
    return;
  }

  Emphasis emphasis = outer;
  for (std::string_view rest = message_->pattern(language); !rest.empty();) {
    std::size_t length = 0;
    if (rest[0] == '<') {
      emphasis = emphasis_of_tag(rest[1], outer);
      length = 3;
    } else if (rest[0] == '{') {
      const Text& argument = parts_.at(static_cast<std::size_t>(rest[1] - '0'));
      length = rest.find('}') + 1;
      if (rest[2] == ':') {
        const std::string_view forms = rest.substr(3, length - 4);
        append(out, agreeing_form(forms, argument.in(language), language), emphasis);
      } else {
        argument.render(language, emphasis, out);
      }
    } else {
      length = std::min(rest.find_first_of("<{"), rest.size());
      append(out, rest.substr(0, length), emphasis);
    }
    rest.remove_prefix(length);
  }
}

}  // namespace nimbell
