#include "core/messages/text.hpp"

#include <cassert>
#include <cstdint>

#include "core/support/utf8.hpp"

namespace nimbell {
namespace {

// ㄹ stands apart because it takes 로 like a vowel, and every other particle like a consonant.
enum class Ending : std::uint8_t { Vowel, Rieul, Consonant };

Ending ending_of_number(std::string_view digits) {
  std::size_t zeros = 0;
  for (; !digits.empty() && (digits.back() == '0' || digits.back() == ',');
       digits.remove_suffix(1)) {
    zeros += digits.back() == '0' ? 1 : 0;
  }
  // 영, 십, 백, 천, 만, 억 and 경 end in a consonant. 조, which is 10^12, does not.
  if (zeros > 0) return zeros >= 12 && zeros < 16 ? Ending::Vowel : Ending::Consonant;
  if (std::string_view("178").contains(digits.back())) return Ending::Rieul;
  return std::string_view("36").contains(digits.back()) ? Ending::Consonant : Ending::Vowel;
}

Ending ending_of(std::string_view word) {
  // What closes a piece of code is not spoken.
  word = word.substr(0, word.find_last_not_of("()]}'\"") + 1);
  char32_t last = 0;
  for (std::string_view rest = word; !rest.empty();) last = utf8::take(rest);

  if (last >= U'0' && last <= U'9') return ending_of_number(word);
  if (utf8::is_hangul(last)) {
    constexpr char32_t kFinals = 28;
    constexpr char32_t kRieul = 8;
    const char32_t final = (last - U'가') % kFinals;
    if (final == 0) return Ending::Vowel;
    return final == kRieul ? Ending::Rieul : Ending::Consonant;
  }
  if (last == U'l' || last == U'L' || last == U'R') return Ending::Rieul;
  return std::u32string_view(U"mMnN").contains(last) ? Ending::Consonant : Ending::Vowel;
}

}  // namespace

std::string_view agreeing_form(std::string_view forms, std::string_view word, Language language) {
  assert(forms.contains('/'));
  const std::string_view first = forms.substr(0, forms.find('/'));
  const std::string_view second = forms.substr(first.size() + 1);
  if (language == Language::English) return word == "1" ? first : second;

  const Ending ending = ending_of(word);
  if (ending == Ending::Rieul && first.starts_with("으로")) return second;
  return ending == Ending::Vowel ? second : first;
}

}  // namespace nimbell
