#include <cstdint>
#include <functional>
#include <string>
#include <utility>

#include "tests/mutants/mutants.hpp"

namespace nimbell::mutants {
namespace {

bool second_wins(int stones) {
  return stones % 4 == 3;
}

Program tower_program(std::function<bool(int)> loses) {
  return [loses = std::move(loses)](const Numbers& input) {
    return std::string_view(loses(input[0]) ? "2" : "1");
  };
}

}  // namespace

Programs stone_towers_programs() {
  using std::to_string;
  Programs programs{tower_program(second_wins), {}};
  const auto add = [&](std::string name, std::function<bool(int)> loses) {
    programs.wrong.push_back({std::move(name), tower_program(std::move(loses))});
  };
  add("the first player always wins", [](int) { return false; });
  add("the players are swapped", [](int n) { return !second_wins(n); });
  add("odd N loses", [](int n) { return n % 2 == 1; });
  add("odd N from 3 loses", [](int n) { return n > 1 && n % 2 == 1; });
  add("only 3 loses", [](int n) { return n == 3; });
  add("N = 1 loses", [](int n) { return n == 1 || second_wins(n); });
  add("N = 2 loses", [](int n) { return n == 2 || second_wins(n); });
  add("N up to 3 wins", [](int n) { return n > 3 && second_wins(n); });
  add("the parity of 1 + 2 + ... + N", [](int n) { return n % 4 == 3 || n % 4 == 0; });
  add("one less than a power of two loses", [](int n) { return n > 1 && (n & (n + 1)) == 0; });
  add("only the last digit is read", [](int n) { return second_wins(n % 10); });
  add("N in a signed byte", [](int n) { return second_wins(static_cast<std::int8_t>(n)); });
  add("N in a short", [](int n) { return second_wins(static_cast<std::int16_t>(n)); });
  for (const auto& rule : {std::pair(3, 0), {4, 1}, {4, 2}, {5, 3}, {8, 3}}) {
    add("N % " + to_string(rule.first) + " == " + to_string(rule.second) + " loses",
        [rule](int n) { return n % rule.first == rule.second; });
  }
  for (const int size : {101, 500'001, 1'000'001, 5'000'000}) {
    add("a table of wins of " + to_string(size),
        [size](int n) { return n >= size || second_wins(n); });
  }
  for (const int size : {14, 1001, 4'999'999}) {
    add("a table of losses of " + to_string(size),
        [size](int n) { return n < size && second_wins(n); });
  }
  return programs;
}

}  // namespace nimbell::mutants
