// The program in a Jupyter notebook. A host reads the JSON, and gives the cells of code.
#pragma once

#include <span>
#include <string>

namespace nimbell::marking {

struct NotebookProgram {
  std::string language;
  std::string source;

  // Its cells may be several programs, or not Python. A failure is then not to be trusted.
  bool is_doubtful = false;
};

NotebookProgram program_in(std::span<const std::string> cells);

}  // namespace nimbell::marking
