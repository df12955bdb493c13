// Dear ImGui's frame calls on its tables, tab bars, menus and saved settings, only to find that the
// stage has none. Linked ahead of ImGui's own, these keep all that code out of the first load.
// Remove a line before the stage begins to use that part.
#include <imgui.h>
#include <imgui_internal.h>

#include <cstdio>
#include <cstdlib>

namespace ImGui {

// Called in any case, with nothing to do.
void TableSettingsAddSettingsHandler() {}
void TableGcCompactSettings() {}

// Called only to close what was begun.
void EndColumns() {
  std::abort();
}
void EndMenuBar() {
  std::abort();
}
ImGuiMultiSelectIO* EndMultiSelect() {
  std::abort();
}
void EndTabBar() {
  std::abort();
}
void EndTable() {
  std::abort();
}
void TableEndRow(ImGuiTable* /*table*/) {
  std::abort();
}
void TreePop() {
  std::abort();
}

// The parts of windows that have a frame, and of the list for switching between them.
bool CloseButton(ImGuiID /*id*/, const ImVec2& /*pos*/) {
  return false;
}
bool CollapseButton(ImGuiID /*id*/, const ImVec2& /*pos*/) {
  return false;
}
void Scrollbar(ImGuiAxis /*axis*/) {}
bool Selectable(const char* /*label*/, bool /*selected*/, ImGuiSelectableFlags /*flags*/,
                const ImVec2& /*size*/) {
  return false;
}

}  // namespace ImGui

// The C library's reader of floats, which only ImGui's saved settings would need.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" long double __floatscan(FILE* /*file*/, int /*precision*/, int /*is_partial*/) {
  std::abort();
}
