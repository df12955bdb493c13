// A stage of a job is a coroutine, so that it reads as a plain sequence though it must pause
// whenever the host runs programs. One stage awaits another as it would call a function.
#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace nimbell::check {

class [[nodiscard]] Task {
 public:
  // The language fixes these names, and calls each function on an object.
  // NOLINTBEGIN(readability-identifier-naming, *-convert-member-functions-to-static)
  struct promise_type {
    struct ReturnToCaller : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> ended) noexcept {
        return ended.promise().caller;
      }
    };

    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    ReturnToCaller final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }

    std::coroutine_handle<> caller = std::noop_coroutine();
  };

  bool await_ready() const { return false; }
  void await_resume() const {}
  // NOLINTEND(readability-identifier-naming, *-convert-member-functions-to-static)

  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) const {
    handle_.promise().caller = caller;
    return handle_;
  }

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Task() {
    if (handle_) handle_.destroy();
  }

  // For the outermost stage, which nothing awaits. It returns at the first pause.
  void start() const { handle_.resume(); }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace nimbell::check
