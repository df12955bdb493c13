// Tells the lines that surround a pasted input from the input itself.
#pragma once

#include <string_view>

namespace nimbell {

// ``` or ~~~, with or without the name of a language.
bool is_fence(std::string_view line);

// "예제 출력 1", "Sample Output": what follows is an answer.
bool is_output_heading(std::string_view line);

// "예제 입력 1 복사", "# notes", or any words with no digit among them. A line such as
// "Input: 3" is none, since its number may well be the input's first.
bool is_input_heading(std::string_view line);

}  // namespace nimbell
