#include <iostream>
#include <nimbell/nimbell.hpp>

int main() {
  const auto report = nimbell::solve("2\n4 9\n");
  std::cout << (report ? report->answer : report.error().code) << '\n';
}
