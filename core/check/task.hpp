// A stage of a job is a coroutine, so that it reads as a plain sequence though it must pause
// whenever the host runs programs. One stage awaits another as it would call a function.
#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace nimbell::check {

// The language fixes these names, and calls each function on an object.
// NOLINTBEGIN(readability-identifier-naming, *-convert-member-functions-to-static)
template <class Value>
struct Returned {
  void return_value(Value returned) { value = std::move(returned); }
  Value take() { return std::move(value); }

  Value value{};
};

template <>
struct Returned<void> {
  void return_void() {}
  void take() {}
};

template <class Value>
class [[nodiscard]] TaskOf {
 public:
  struct promise_type : Returned<Value> {
    struct ReturnToCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept {
        return ended.promise().caller;
      }
    };

    TaskOf get_return_object() { return TaskOf(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    ReturnToCaller final_suspend() noexcept { return {}; }
    void unhandled_exception() { std::terminate(); }

    std::coroutine_handle<> caller = std::noop_coroutine();
  };

  bool await_ready() const { return false; }
  Value await_resume() const { return handle_.promise().take(); }
  // NOLINTEND(readability-identifier-naming, *-convert-member-functions-to-static)

  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) const {
    handle_.promise().caller = caller;
    return handle_;
  }

  TaskOf(TaskOf&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~TaskOf() {
    if (handle_) handle_.destroy();
  }

  // For the outermost stage, which nothing awaits. It returns at the first pause.
  void start() const { handle_.resume(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit TaskOf(Handle handle) : handle_(handle) {}

  Handle handle_;
};

using Task = TaskOf<void>;

}  // namespace nimbell::check
