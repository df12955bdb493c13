#include "core/marking/path_names.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <ranges>
#include <utility>
#include <vector>

#include "core/support/characters.hpp"

namespace nimbell::marking {
namespace {

// A run of digits, of Hangul or of other letters.
struct Word {
  enum class Kind : std::uint8_t { None, Number, Hangul, Letters };

  Kind kind;
  std::string_view text;
  bool is_used = false;  // it is then no part of a person's name
};

Word::Kind kind_of_character(char32_t c) {
  if (is_digit(c)) return Word::Kind::Number;
  if (utf8::is_hangul(c)) return Word::Kind::Hangul;
  const bool is_mark = c >= 0x2000 && c < 0x3040;
  const bool is_letter = c < 0x80 ? (c | 0x20) >= 'a' && (c | 0x20) <= 'z' : c >= 0xC0 && !is_mark;
  return is_letter ? Word::Kind::Letters : Word::Kind::None;
}

std::vector<Word> words_of(std::string_view text) {
  std::vector<Word> words;
  for (Word::Kind last = Word::Kind::None; !text.empty();) {
    const std::string_view::iterator start = text.begin();
    const Word::Kind kind = kind_of_character(utf8::take(text));
    if (kind != Word::Kind::None && kind != last) words.push_back({kind, {start, start}});
    if (kind != Word::Kind::None) words.back().text = {words.back().text.begin(), text.begin()};
    last = kind;
  }
  return words;
}

// "stonegame3". A Mac stores an accent apart from its letter, and it is then left out.
std::string key_of(std::span<const Word> words) {
  std::string key;
  for (const Word& word : words) {
    for (std::string_view rest = word.text; !rest.empty();) {
      const std::string_view::iterator start = rest.begin();
      const char32_t c = utf8::take(rest);
      if (c < 0x300 || c > 0x36F) key += in_lower_case({start, rest.begin()});
    }
  }
  return key;
}

constexpr auto kJudgesWords =
    std::to_array<std::string_view>({"baekjoon", "boj", "problem", "문제", "백준"});

// clang-format off
constexpr auto kCommonWords = std::to_array<std::string_view>({
    "all", "answer", "application", "assignment", "backup", "class", "code", "console", "copy",
    "cpp", "desktop", "documents", "downloads", "file", "files", "final", "fixed", "homework", "hw",
    "index", "java", "lab", "late", "main", "new", "old", "problems", "program", "project",
    "python", "solution", "solutions", "solve", "source", "src", "students", "submission",
    "submissions", "test", "tests", "try", "untitled", "v", "ver", "version", "week",
    "과제", "답안", "번", "복사본", "사본", "소스", "수정", "숙제", "제출", "제출물", "주", "주차", "지각",
    "자바", "재제출", "최종", "코드", "파이썬", "풀이", "프로젝트"});
// clang-format on

// "main", and "pythonproject" or "주차과제" too.
bool is_common(std::string_view key) {
  const auto leads = [&](std::string_view word) {
    return key == word || (key.starts_with(word) && is_common(key.substr(word.size())));
  };
  return std::ranges::any_of(kCommonWords, leads) || std::ranges::any_of(kJudgesWords, leads);
}

bool is_number(const Word& word, std::size_t fewest, std::size_t most) {
  return word.kind == Word::Kind::Number && word.text.size() >= fewest && word.text.size() <= most;
}

bool touch(const Word& word, const Word& next) {
  return word.text.end() == next.text.begin();
}

// With them go the numbers of "week 3", "3주차", "9657-2" and "kim (1)".
void use_common_words(std::string_view text, std::span<Word> words) {
  // 주 is also a family name.
  const auto is_common_at = [&](std::size_t at) {
    const bool is_counted = at > 0 && is_number(words[at - 1], 1, 2);
    return at < words.size() && is_common(key_of(words.subspan(at, 1))) &&
           (words[at].text != "주" || is_counted);
  };
  for (std::size_t at = 0; at < words.size(); ++at) {
    Word& word = words[at];
    if (is_common_at(at)) word.is_used = true;
    if (!is_number(word, 1, 2)) continue;
    const auto start = static_cast<std::size_t>(word.text.data() - text.data());
    const bool follows =
        at > 0 && (is_common_at(at - 1) || (words[at - 1].is_used && is_number(word, 1, 1)));
    const bool leads = is_common_at(at + 1) && touch(word, words[at + 1]);
    if (follows || leads || text.substr(0, start).ends_with('(')) word.is_used = true;
  }
}

// 2026-12-30
void use_dates(std::span<Word> words) {
  for (std::size_t at = 0; at + 2 < words.size(); ++at) {
    const bool is_year = is_number(words[at], 4, 4) && words[at].text.starts_with("20");
    if (!is_year || !is_number(words[at + 1], 2, 2) || !is_number(words[at + 2], 2, 2)) continue;
    for (Word& word : words.subspan(at, 3)) word.is_used = true;
  }
}

// Before a name, "5번" is a place in the class. After one it is a problem's.
void keep_roll_numbers(std::span<Word> words) {
  for (std::size_t at = 0; at + 2 < words.size(); ++at) {
    if (is_number(words[at], 1, 2) && words[at + 1].text == "번" && !words[at + 2].is_used)
      words[at].is_used = words[at + 1].is_used = false;
  }
}

// As in 김철수_9657_dp: a Korean name, the problem, and a word on the method.
void use_method(std::span<Word> words, std::size_t after_problem) {
  const auto is_name = [](const Word& word) {
    return word.kind == Word::Kind::Hangul && !word.is_used;
  };
  if (std::ranges::none_of(words.first(after_problem), is_name)) return;
  for (Word& word : words.subspan(after_problem))
    word.is_used = word.is_used || word.kind == Word::Kind::Letters;
}

// "1반", "3학년 2반", "team A": a part of the class, with nobody's name beside it.
bool is_group(std::span<const Word> words) {
  constexpr auto kGroups = std::to_array<std::string_view>(
      {"group", "section", "team", "반", "분반", "조", "팀", "학년"});
  std::size_t groups = 0;
  std::size_t counters = 0;
  for (const Word& word : words) {
    if (word.is_used) continue;
    const bool is_counter = is_number(word, 1, 3) || word.text.size() == 1;
    if (!is_counter && std::ranges::count(kGroups, in_lower_case(word.text)) == 0) return false;
    ++(is_counter ? counters : groups);
  }
  return groups > 0 && counters > 0;
}

// The words that are left, each with what stood before it.
std::string person_in(std::span<const Word> words) {
  std::string person;
  const Word* last = nullptr;
  for (const Word& word : words) {
    if (word.is_used) continue;
    if (last != nullptr) {
      const std::string_view gap(last->text.end(), word.text.begin());
      person += last + 1 == &word ? gap : "_";
    }
    person += word.text;
    last = &word;
  }
  if (std::ranges::count(person, '(') > std::ranges::count(person, ')')) person += ')';
  return person;
}

// The longest name counts, as "Stone game" begins "Stone game 3". A number outweighs a title.
std::set<std::string> take_problems(std::span<Word> words,
                                    const std::map<std::string, std::string>& ids) {
  constexpr std::size_t kMostWords = 12;
  std::set<std::string> titled;
  std::set<std::string> numbered;
  for (std::size_t at = 0; at < words.size(); ++at) {
    for (std::size_t count = std::min(words.size() - at, kMostWords); count > 0; --count) {
      const auto found = ids.find(key_of(words.subspan(at, count)));
      if (found == ids.end()) continue;
      (count == 1 && is_number(words[at], 4, 5) ? numbered : titled).insert(found->second);
      for (Word& word : words.subspan(at, count)) word.is_used = true;
      at += count - 1;
      break;
    }
    if (at == 0 || words[at].is_used || !is_number(words[at], 4, 5)) continue;
    words[at].is_used = std::ranges::count(kJudgesWords, key_of(words.subspan(at - 1, 1))) > 0;
    if (words[at].is_used) numbered.emplace(words[at].text);
  }
  return numbered.empty() ? titled : numbered;
}

struct CoursePrefix {
  std::string_view person;
  std::string_view id;
  std::string_view rest;
  bool is_guess = false;  // no word of the site's own is in it
};

// Moodle's NAME_ID_assignsubmission_file_REST, Blackboard's TITLE_NAME_attempt_TIME_REST, or
// Canvas's NAME_ID_UPLOAD_REST, in which LATE may follow the name.
std::optional<CoursePrefix> course_prefix_of(std::string_view name) {
  std::vector<std::string_view> parts;
  for (const auto part : std::views::split(name, '_')) parts.emplace_back(part.begin(), part.end());
  if (parts.size() > 1 && in_lower_case(parts[1]) == "late") parts.erase(parts.begin() + 1);
  const auto is_id = [](std::string_view part) {
    return !part.empty() && std::ranges::all_of(part, is_digit);
  };
  const auto from = [&](std::size_t at) { return std::string_view(parts[at].begin(), name.end()); };
  for (std::size_t at = 2; at + 1 < parts.size(); ++at) {
    if (parts[at] == "assignsubmission" && is_id(parts[at - 1]))
      return CoursePrefix{{name.begin(), parts[at - 2].end()}, parts[at - 1], from(at + 1)};
    if (parts[at] == "attempt")
      return CoursePrefix{parts[at - 1], "", at + 2 < parts.size() ? from(at + 2) : ""};
  }
  // Students name their own files much like that, with a problem's number or a common word first.
  const bool is_canvas = parts.size() > 3 && !is_id(parts[0]) &&
                         !is_common(in_lower_case(parts[0])) && is_id(parts[1]) &&
                         is_id(parts[2]) && parts[2].size() > 5;
  if (is_canvas) return CoursePrefix{parts[0], parts[1], from(3), true};
  return std::nullopt;
}

}  // namespace

bool may_be_one_person(std::string_view name, std::string_view other) {
  const auto keys_in = [](std::string_view text) {
    std::set<std::string> keys;
    for (const Word& word : words_of(text)) keys.insert(in_lower_case(word.text));
    return keys;
  };
  const std::set<std::string> one = keys_in(name);
  const std::set<std::string> two = keys_in(other);
  return !one.empty() && !two.empty() &&
         (std::ranges::includes(one, two) || std::ranges::includes(two, one));
}

NameReader::NameReader(std::span<const Label> labels) {
  for (const Label& label : labels) {
    std::vector<std::string> names = label.aliases;
    names.insert(names.end(),
                 {label.id, label.title.in(Language::English), label.title.in(Language::Korean)});
    for (const std::string& name : names) ids_.emplace(key_of(words_of(name)), label.id);
  }
}

PathName NameReader::read(std::string_view name) const {
  std::optional<CoursePrefix> prefix = course_prefix_of(name);
  if (prefix && prefix->is_guess && ids_.contains(std::string(prefix->id))) prefix.reset();
  if (prefix) name = prefix->rest;
  std::vector<Word> all = words_of(name);
  const std::span<Word> words(all);

  PathName read{.problems = take_problems(words, ids_)};
  const auto problem = std::ranges::find_if(words, &Word::is_used);
  use_dates(words);
  use_common_words(name, words);
  keep_roll_numbers(words);
  use_method(words, static_cast<std::size_t>(problem - words.begin()));
  read.person = prefix ? std::string(prefix->person) : person_in(words);
  read.is_from_course_site = prefix.has_value();
  if (prefix) read.tag = prefix->id;
  if (!prefix && is_group(words)) read.tag = std::exchange(read.person, "");
  const auto number = std::ranges::find_if(
      words, [](const Word& word) { return !word.is_used && is_number(word, 4, 5); });
  if (number == words.end()) return read;
  number->is_used = true;
  read.number = number->text;
  read.person_without_number = prefix ? read.person : person_in(words);
  return read;
}

}  // namespace nimbell::marking
