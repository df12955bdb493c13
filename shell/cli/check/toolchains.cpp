#include "shell/cli/check/toolchains.hpp"

#include <algorithm>
#include <csignal>
#include <iterator>
#include <utility>

#include "core/problem/source_languages.hpp"
#include "shell/cli/check/scratch.hpp"

namespace nimbell::cli {
namespace {

// Returns its name.
std::string supply(const Sources& sources, std::string_view helper) {
  write_file(sources.folder / helper, text_of(helper_files(), helper));
  return std::string(helper);
}

Command joined(Command first, const Command& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// The language is named, since a compiler takes ".C" for C++ and does not know ".CC". The options
// come after the judge's, and so override them.
BuildPlan compiled(const Sources& sources, std::string_view language, const Command& options) {
  const Command compiler =
      joined({sources.compiler, "-iquote", sources.home, "-x", language == "c" ? "c" : "c++"},
             check::judge_flags(language));
  const Command files{"./" + sources.name, "-o", "program", "-lm"};
  return {{joined(joined(compiler, sources.options), joined(options, files))},
          {sources.folder / "program"}};
}

// Newer compilers refuse what the judge's only warns of, such as calling gets().
std::vector<BuildPlan> as_c(const Sources& sources, const Command& options) {
  const Command lenient{"-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int",
                        "-Wno-error=int-conversion", "-Wno-error=incompatible-pointer-types"};
  return {compiled(sources, "c", joined(lenient, options))};
}

// The judge also offers older standards, which have gets() and fewer names to clash with.
std::vector<BuildPlan> as_cpp(const Sources& sources, const Command& options) {
  using enum check::SourceFix::Kind;
  const auto second_try = [&](std::string_view after, const Command& more, check::SourceFix why) {
    BuildPlan plan = compiled(sources, "cpp", joined(more, options));
    plan.only_after = after;
    plan.fixes = {std::move(why)};
    return plan;
  };
  return {
      compiled(sources, "cpp", options),
      second_try("gets", {"-include", supply(sources, "gets.h")}, {GetsSupplied}),
      second_try("is ambiguous", {"-std=gnu++17"}, {OlderStandard}),
      second_try("is ambiguous", {"-std=gnu++14"}, {OlderStandard}),
  };
}

using Dialect = std::vector<BuildPlan>(const Sources&, const Command& options);

template <Dialect As>
std::vector<BuildPlan> optimised(const Sources& sources) {
  return As(sources, {});
}

// More optimisation than -Og would merge the checks of different lines.
const Command kHardened{"-Og", "-g", "-w", "-D_GLIBCXX_DEBUG",
                        "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"};
const Command kSanitized =
    joined(kHardened, {"-fsanitize=address,bounds,integer-divide-by-zero,null,return",
                       "-fno-sanitize-recover=all", "-U_FORTIFY_SOURCE"});

// With the sanitizers if they are installed.
template <Dialect As>
std::vector<BuildPlan> checked(const Sources& sources) {
  const Command linked{
      supply(sources, "watch_files.c"),
      "-ldl",
#ifdef __linux__
      // The linker on PATH may be another's, such as conda's, and not find what the sanitizers link
      // to.
      "-Wl,--allow-shlib-undefined",
#endif
  };
  std::vector<BuildPlan> plans = As(sources, joined(kSanitized, linked));
  std::ranges::move(As(sources, kHardened), std::back_inserter(plans));
  return plans;
}

std::vector<BuildPlan> python_plans(const Sources& sources) {
  for (const auto* helper : {"late_site.py", "pypyjit.py", "newer_python.py", "nimbell_notes.py"})
    supply(sources, helper);
  return {{{{sources.compiler, "-S", supply(sources, "build.py")}},
           {sources.machine, "-B", "-S", sources.folder / "main.pyc"}}};
}

std::vector<BuildPlan> java_plans(const Sources& sources) {
  return {
      {{{sources.compiler, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-d", ".",
         supply(sources, "NimbellBuild.java"), supply(sources, "NewerJava.java")},
        {sources.machine, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", ".",
         "NimbellBuild"}},
       joined(joined({sources.machine}, check::judge_flags("java")),
              {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-jar", sources.folder / "program.jar"})}};
}

std::vector<BuildPlan> javascript_plans(const Sources& sources) {
  supply(sources, "newer-node.cjs");
  return {{{{sources.compiler, "--check", sources.name},
            {sources.compiler, "--expose-internals", supply(sources, "parse.cjs"), sources.name}},
           {sources.machine, "--require", sources.folder / supply(sources, "notes.cjs"),
            sources.folder / sources.name}}};
}

// LeakSanitizer adds no checks to the code, and is only there for its symbolizer.
template <Dialect As>
std::vector<BuildPlan> profiled(const Sources& sources) {
  Command options{"-g", "-w", "-fsanitize=leak", supply(sources, "profile.c")};
#ifdef __linux__
  options.emplace_back("-Wl,--allow-shlib-undefined");  // as for a checked build
#endif
  return As(sources, options);
}

std::vector<BuildPlan> profiled_python(const Sources& sources) {
  std::vector<BuildPlan> plans = python_plans(sources);
  plans[0].run.back() = sources.folder / supply(sources, "profiled.py");
  return plans;
}

// A thread is only seen at a safepoint, and a counted loop would have none.
std::vector<BuildPlan> profiled_java(const Sources& sources) {
  std::vector<BuildPlan> plans = java_plans(sources);
  plans[0].build[0].push_back(supply(sources, "NimbellProfile.java"));
  Command& run = plans[0].run;
  const std::string classes = run.back() + ':' + sources.folder.string();
  run.insert(run.erase(std::ranges::find(run, "-jar")),
             {"-XX:+UseCountedLoopSafepoints", "-cp", classes, "NimbellProfile"});
  return plans;
}

std::vector<BuildPlan> profiled_javascript(const Sources& sources) {
  std::vector<BuildPlan> plans = javascript_plans(sources);
  Command& run = plans[0].run;
  run.insert(run.begin() + 1, {"--require", sources.folder / supply(sources, "profile.cjs")});
  return plans;
}

constexpr ToolNames kPythons{"pypy3", "python3", "python"};

// GCC names itself, and Clang its folder.
constexpr PathQuery kWhereIsCompiler{{"-v"}, {"COLLECT_GCC=", "InstalledDir: "}};
constexpr PathQuery kWhereIsPython{
    {"-I", "-c",
     "import sys\nfor path in sys.executable, sys.prefix, sys.base_prefix: print(path)"}};
constexpr PathQuery kWhereIsNode{{"-p", "process.execPath"}};

constexpr auto kToolchains = std::to_array<Toolchain>({
    {.language = "cpp",
     .compilers = {"g++", "clang++", "c++"},
     .compiler_query = kWhereIsCompiler,
     .smallest_program = "#include <iostream>\nint main() { std::cout << 1; }",
     .plans = optimised<as_cpp>,
     .checked_plans = checked<as_cpp>,
     .profiled_plans = profiled<as_cpp>,
     .question = SIGABRT},
    {.language = "c",
     .compilers = {"gcc", "clang", "cc"},
     .compiler_query = kWhereIsCompiler,
     .smallest_program = "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
     .plans = optimised<as_c>,
     .checked_plans = checked<as_c>,
     .profiled_plans = profiled<as_c>,
     .question = SIGABRT},
    {.language = "python",
     .compilers = kPythons,
     .machines = kPythons,
     .compiler_query = kWhereIsPython,
     .machine_query = kWhereIsPython,
     .smallest_program = "import random",
     .stem = "main",
     .plans = python_plans,
     .profiled_plans = profiled_python,
     .is_machine = [](std::string_view name) { return name.starts_with("py"); },
     .question = SIGINT,
     .missing_feature = "No module named '__pypy__",
     .notes_uncaught = true},
    {.language = "java",
     .compilers = {"javac"},
     .machines = {"java"},
     .compiler_query = {{"-J-XshowSettings:properties", "-version"}, {"java.home = "}},
     .machine_query = {{"-XshowSettings:properties", "-version"}, {"java.home = "}},
     .smallest_program = "class Main { public static void main(String[] arguments) {} }",
     .stem = "Main",
     .plans = java_plans,
     .profiled_plans = profiled_java,
     .is_machine = [](std::string_view name) { return name == "java"; },
     // Garbage would otherwise pile up past the limit. New objects get 64 MB beside it. With
     // reserved pages, a stack overflow would take gigabytes to throw.
     .machine_options =
         [](unsigned megabytes) {
           return Command{"-Xmn64m", "-Xmx" + std::to_string(megabytes + 64) + "m",
                          "-XX:StackReservedPages=0"};
         },
     .machine_megabytes = 768,  // its stack included
     .question = SIGQUIT},
    {.language = "javascript",
     .compilers = {"node"},
     .machines = {"node"},
     .compiler_query = kWhereIsNode,
     .machine_query = kWhereIsNode,
     .smallest_program = "require('fs').readFileSync('/dev/stdin')",
     .stem = "main",
     .plans = javascript_plans,
     .profiled_plans = profiled_javascript,
     .is_machine = [](std::string_view name) { return name.starts_with("node"); },
     // Its stack overflows before it fills the memory, so that the error has a line.
     .machine_options =
         [](unsigned megabytes) {
           return Command{"--max-old-space-size=" + std::to_string(megabytes),
                          "--stack-size=" + std::to_string(std::min(megabytes / 2, 200U) * 1000),
                          "--trace-sigint"};
         },
     .question = SIGINT,
     .notes_uncaught = true},
});

static_assert(std::ranges::equal(kToolchains, check::kSourceLanguages, {}, &Toolchain::language,
                                 &check::SourceLanguage::id),
              "Each language needs a toolchain, in the same order.");

}  // namespace

std::array<Command, 2> cpp_options() {
  return {check::judge_flags("cpp"), joined(check::judge_flags("cpp"), kSanitized)};
}

std::span<const Toolchain> toolchains() {
  return kToolchains;
}

}  // namespace nimbell::cli
