#include "core/check/c_source/alterations.hpp"

namespace nimbell::check::c_source {

Alterations::Alterations(std::string_view language, std::string_view source)
    : dialect_(language == "c" ? Dialect::C : Dialect::Cpp),
      tokens_(language == "c" || language == "cpp" ? source : ""),
      variables_(unset_variables(tokens_)),
      calls_(unordered_calls(tokens_, dialect_)) {}

bool Alterations::uses_chance() const {
  return tokens_.has(tokens_.all(), {"srand", "random_device", "mt19937", "mt19937_64"});
}

std::string Alterations::source_with(const Alteration& alteration) const {
  const auto [zeroed, left_to_right] = alteration;
  Rewrite source(tokens_);
  for (std::size_t i = 0; zeroed && i < variables_.size(); ++i)
    fill(source, dialect_, variables_[i], i < *zeroed ? Fill::Zeros : Fill::Ones);
  for (std::size_t i = 0; left_to_right && i < calls_.size(); ++i)
    impose(source, dialect_, calls_[i],
           i < *left_to_right ? Order::LeftToRight : Order::RightToLeft);
  std::string text = source.text();
  if (text == tokens_.source()) text.clear();
  return text;
}

}  // namespace nimbell::check::c_source
