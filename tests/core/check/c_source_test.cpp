// What is found in a C or C++ source, and the sources that are made of it.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/check/c_source/addresses.hpp"
#include "core/check/c_source/alterations.hpp"
#include "core/check/c_source/streams.hpp"
#include "core/support/random.hpp"

namespace nimbell::check::c_source {
namespace {

std::string unset_in(const std::string& source) {
  const Alterations alterations("cpp", source);
  std::string names;
  for (const UnsetVariable& variable : alterations.variables()) names += variable.name;
  return names;
}

TEST(CSource, FindsTheLocalsThatMayBeUsedUnset) {
  for (const auto& [body, names] : {
           std::pair("int a, b = 0, c[3][4]; a++;", "ac"),
           {"for (int i; i < 9; i++) {}", "i"},
           {"ll a; u64 b; num c; f(a, b, c);", "abc"},
           {"Deck d; struct Deck e[2]; std::array<int, 3> f; string g; vector<int> h(3);", "def"},
           {"int* p = new int[n]; q = (int*)malloc(8); int* r = new int[n]();", "pq"},
           {"int a; if (n) a = 1; f(a);", "a"},
           {"int a; if (n) { a = 1; } f(a);", "a"},
           {"int a; a = a + 1;", "a"},
           {"int a; count(&a);", "a"},
           {"int a, b, c, i; cin >> a; scanf(\"%d\", &b); for (i = 0; i < a; i++) f(b);", ""},
           {"int a; while (n--) { cin >> a; f(a); }", ""},
           {"static int a[3]; extern int b[3]; int c(); struct S { int d[3]; };", ""},
           {"// int a[1];\n/* int b[1]; */ f(\"; int c[1];\", R\"x(\"; int d[1];)x\", '\"');", ""},
       }) {
    const std::string types =
        "typedef long long ll; using u64 = unsigned long;\n#define num int\n"
        "struct Deck { int cards[9]; }; namespace own { int global[9]; }\n";
    EXPECT_EQ(unset_in(types + "int main() { " + body + " }"), names) << body;
  }
}

TEST(CSource, FillsEachVariableAsItIsAsked) {
  const std::string source = "int main() { int a,\n b[2]; return a; }";
  EXPECT_EQ(Alterations("c", source).source_with({.zeroed = 1}),
            "int main() { int a = ({ 0; }),\n b[2]; __builtin_memset((void*)&b, 1, sizeof b); "
            "return a; }");
  EXPECT_EQ(Alterations("c", source).source_with({}), "");
  EXPECT_EQ(Alterations("java", source).source_with({.zeroed = 1}), "");
}

std::string with_calls(std::string_view body) {
  return "#define BOTH(a, b) a\nint top; int pop() { return top--; }\nint main() { " +
         std::string(body) + " }";
}

TEST(CSource, FindsTheCallsWhoseArgumentsMayInterfere) {
  for (const auto& [body, count] : {
           std::pair("f(pop(), pop());", 1U),
           {"q[1].push(std::make_pair<int, int>(pop(), q.front()));", 1},
           {"printf(\"%d %d\", i++, i);", 1},
           {"printf(\"%d %d\", top, pop());", 1},
           {"pair<int, int> p(pop(), pop());", 1},
           {"f(g(pop(), pop()), getchar());", 2},
           {"printf(\"%d %d\", pop(), local); swap(a[i++], a[j--]); max(abs(a), abs(b));", 0},
           {"if (pop(), pop()) BOTH(pop(), pop());", 0},
           {"at(pop(), pop()).clear(); f(name().c_str(), pop());", 0},
       }) {
    EXPECT_EQ(Alterations("cpp", with_calls(body)).calls().size(), count) << body;
  }
}

TEST(CSource, ImposesEitherOrderAndKeepsTheLines) {
  const std::string source = with_calls("f(pop() + 1, // one\n 7, pop() + 2);");
  const Alterations alterations("c", source);
  for (const std::size_t left_to_right : {0, 1}) {
    const std::string text = alterations.source_with({.left_to_right = left_to_right});
    EXPECT_EQ(text.find("+ 1") < text.find("+ 2"), left_to_right == 1) << text;
    EXPECT_LT(text.rfind("pop()"), text.find("f(")) << text;
    EXPECT_EQ(std::ranges::count(text, '\n'), 3);
  }
}

TEST(CSource, FindsStreamsThatAreMixedAfterTheyAreParted) {
  const auto found = mixed_streams(
                         "\n#define fast ios::sync_with_stdio(0)\nint main() { fast; getchar(); "
                         "cin >> n; puts(s); }")
                         .value_or(MixedStreams{});
  EXPECT_EQ(std::tuple(found.line, found.reader, found.writer, found.cin_reads_first),
            std::tuple(2, "getchar", "", false));
  EXPECT_TRUE(found.synchronised.contains("sync_with_stdio(true || 0)"));
  EXPECT_FALSE(mixed_streams("sync_with_stdio(false); cin >> n; printf(s); // scanf"));
  EXPECT_FALSE(mixed_streams("sync_with_stdio(true); cin >> n; scanf(s);"));
}

TEST(CSource, TellsAnAddressFromAnAccess) {
  const auto is_excused = [](std::string_view line, std::int64_t index) {
    return may_only_take_address(Tokens(line), {Fault::Kind::Misuse, {}, 1, BadIndex{index, 4}});
  };
  EXPECT_TRUE(is_excused("sort(&v[0], &v[n]);", 4));
  EXPECT_TRUE(is_excused("fill(t[0], t[0] + 12, 0);", 12));
  EXPECT_TRUE(is_excused("int* from_one = a - 1;", -1));
  EXPECT_FALSE(is_excused("sort(&v[0], &v[n]);", 5));
  EXPECT_FALSE(is_excused("scanf(\"%d\", &v[n]);", 4));
  EXPECT_FALSE(is_excused("x = bits & v[n];", 4));
  EXPECT_FALSE(is_excused("t[n] = t[0] + 1;", 12));
  EXPECT_FALSE(is_excused("t[n - 1] = 1;", -1));
  EXPECT_FALSE(is_excused("v[n] = 1;\nf(&v[n]);", 4));
}

// A job looks at a source before anyone knows that it builds.
TEST(CSource, MayBeAnyText) {
  const std::vector<std::string> pieces{"int main() {",
                                        "int ",
                                        "a",
                                        "pop(",
                                        "pop()",
                                        "(",
                                        ")",
                                        "[",
                                        "]",
                                        "{",
                                        "}",
                                        ",",
                                        ";",
                                        "<",
                                        ">",
                                        "=",
                                        "\"",
                                        "R\"",
                                        "/*",
                                        "\\",
                                        "#",
                                        "\n",
                                        "a++",
                                        "new ",
                                        "malloc(",
                                        "array<",
                                        "typedef ",
                                        ".",
                                        "::"};
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    std::string source = trial % 2 == 0 ? "int pop() {} int main() {" : "";
    for (int i = 0; i < 24; ++i) source += pieces[random.below(pieces.size())];
    const std::string text =
        Alterations("cpp", source).source_with({.zeroed = 0, .left_to_right = 0});
    EXPECT_TRUE(text.empty() || text.size() > source.size()) << source;
  }
}

}  // namespace
}  // namespace nimbell::check::c_source
