// What the stepper shows of a comparison, as text in both languages. The checker writes it and the
// page reads it, so that the code that compares is no part of the page's first load.
//
// It has a record a line, with tabs between the fields. Each WORDS is two fields, and AT is the
// index of a trace step.
//
//   s  AT...                            the steps
//   p  AT                               the next picture holds from this trace step on
//   d  AT WORDS WORDS WORDS             the difference, which the next picture is of
//   t  WORDS WORDS [FIRST_INDEX]        a picture's title and note
//   r  EMPHASIS WORDS VARIABLE          a strip of it
//   =  CELL...                          that strip by the rules
//   ~  CELL...                          and in the program
#pragma once

#include <string>
#include <string_view>

#include "core/trace/comparison.hpp"

namespace nimbell::trace {

std::string as_text(const Comparison& comparison);

// The text must be as_text() some comparison, or empty.
Comparison comparison_in(std::string_view text);

}  // namespace nimbell::trace
