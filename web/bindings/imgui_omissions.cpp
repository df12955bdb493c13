// Dear ImGui's frame calls on its tables, menus, key navigation and saved settings, only to find
// that the stage has none. Linked ahead of ImGui's own, these keep all that code out of the first
// load. Remove a line before the stage begins to use that part.
#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>

namespace ImGui {

// Called in any case, with nothing to do.
void TableSettingsAddSettingsHandler() {}
void TableGcCompactSettings() {}
void StyleColorsDark(ImGuiStyle* /*style*/) {}
void AddSettingsHandler(const ImGuiSettingsHandler* /*handler*/) {}
void Shutdown() {}

// Only for a stage that leaves something open, which its native tests would show.
void ErrorRecoveryTryToRecoverState(const ImGuiErrorRecoveryState* /*state*/) {}
void ErrorRecoveryTryToRecoverWindowState(const ImGuiErrorRecoveryState* /*state*/) {}
void ErrorCheckEndFrameFinalizeErrorTooltip() {}

// Keys never reach ImGui, and the browser draws the pointer.
void NavMoveRequestApplyResult() {}
bool SetShortcutRouting(ImGuiKeyChord /*keys*/, ImGuiInputFlags /*flags*/, ImGuiID /*owner*/) {
  return false;
}
ImVec2 ScrollToRectEx(ImGuiWindow* /*window*/, const ImRect& /*rect*/, ImGuiScrollFlags /*flags*/) {
  return {};
}
void RenderMouseCursor(ImVec2 /*pos*/, float /*scale*/, ImGuiMouseCursor /*cursor*/, ImU32 /*fill*/,
                       ImU32 /*border*/, ImU32 /*shadow*/) {}

// The stage writes straight into the draw list, and has no pop-ups.
void TextEx(const char* /*text*/, const char* /*end*/, ImGuiTextFlags /*flags*/) {}
void SeparatorTextEx(ImGuiID /*id*/, const char* /*label*/, const char* /*end*/, float /*width*/) {}
void RenderTextClipped(const ImVec2& /*min*/, const ImVec2& /*max*/, const char* /*text*/,
                       const char* /*end*/, const ImVec2* /*size*/, const ImVec2& /*align*/,
                       const ImRect* /*clip*/) {}
bool BeginTooltipEx(ImGuiTooltipFlags /*flags*/, ImGuiWindowFlags /*window_flags*/) {
  return false;
}
ImVec2 FindBestWindowPosForPopup(ImGuiWindow* /*window*/) {
  return {};
}

// Called only to close what was begun.
void EndColumns() {
  std::abort();
}
void TableEndRow(ImGuiTable* /*table*/) {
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

// Its reduction of angles above a million radians. Those of the stage are within a few turns.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __rem_pio2_large(double* /*angle*/, double* /*rest*/, int /*exponent*/,
                                int /*parts*/, int /*precision*/) {
  std::abort();
}

// Its writer of floats. ImGui prints only names and whole numbers, as this twin of vsnprintf can.
extern "C" int vsniprintf(char* buffer, std::size_t size, const char* fmt, va_list args);

int ImFormatStringV(char* buffer, std::size_t size, const char* fmt, va_list args) {
  const int length = vsniprintf(buffer, size, fmt, args);
  return buffer == nullptr ? length : std::min(length, static_cast<int>(size) - 1);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ImGui declares it so
int ImFormatString(char* buffer, std::size_t size, const char* fmt, ...) {
  va_list args;
  va_start(args, fmt);
  const int length = ImFormatStringV(buffer, size, fmt, args);
  va_end(args);
  return length;
}

// For saved settings and the log.
void ImGuiTextBuffer::appendfv(const char* /*format*/, va_list /*values*/) {}
