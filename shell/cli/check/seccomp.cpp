#include "shell/cli/check/seccomp.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <vector>

namespace nimbell::cli {
namespace {

#ifdef __x86_64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif

// From this number on a call is refused as unknown, so that the C library tries an older one.
constexpr std::uint32_t kFirstRecentCall = 424;

// clang-format off
constexpr auto kAllowedCalls = std::to_array<std::uint32_t>({
    // Files, whose paths Landlock checks.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2, SYS_sendfile, SYS_splice,
    SYS_copy_file_range, SYS_ftruncate, SYS_fallocate, SYS_fsync, SYS_fdatasync, SYS_fadvise64,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_readlinkat,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat,
    SYS_renameat2, SYS_symlinkat, SYS_linkat, SYS_umask,
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier, SYS_memfd_create, SYS_pkey_alloc, SYS_pkey_mprotect, SYS_pkey_free,
    // Its own threads and processes.
    SYS_clone, SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_set_tid_address,
    SYS_set_robust_list, SYS_rseq, SYS_futex, SYS_prctl, SYS_personality, SYS_setsid, SYS_setpgid,
    SYS_setrlimit, SYS_sched_yield,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrlimit,
    SYS_getrusage, SYS_getpriority, SYS_getcpu, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_uname,
    SYS_sysinfo, SYS_getrandom,
    // Receiving signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_restart_syscall,
    // Time and waiting.
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_eventfd2,
    // For a pair of sockets, which is the only kind that it can make.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_getsockname, SYS_getsockopt,
    SYS_setsockopt, SYS_shutdown,
#ifdef __x86_64__
    // Older forms of the above.
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_symlink, SYS_link, SYS_pipe, SYS_dup2, SYS_fork, SYS_vfork, SYS_arch_prctl,
    SYS_getpgrp, SYS_time, SYS_alarm, SYS_pause, SYS_poll, SYS_select, SYS_epoll_create,
    SYS_epoll_wait,
#endif
});
// clang-format on

// A call that is allowed where the masked bits of one argument have this value.
struct Condition {
  std::uint32_t call;
  std::size_t argument;
  int value;
  int mask = ~0;
};

std::vector<Condition> conditions(Signals signals) {
  std::vector<Condition> allowed{
      {SYS_prlimit64, 0, 0},  // of itself
      // A datagram could be addressed to any socket.
      {SYS_socketpair, 1, SOCK_STREAM, ~(SOCK_CLOEXEC | SOCK_NONBLOCK)},
  };
  for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    allowed.push_back({SYS_ioctl, 1, request});
  // F_SETOWN would have the kernel send a signal for it.
  for (const int command :
       {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ, F_SETPIPE_SZ})
    allowed.push_back({SYS_fcntl, 1, command});

  // Before its third version, Landlock lets O_TRUNC empty a file that is not opened for writing.
  const auto allow_opening = [&](std::uint32_t call, std::size_t flags) {
    allowed.push_back({call, flags, 0, O_TRUNC});
    for (const int mode : {O_WRONLY, O_RDWR}) allowed.push_back({call, flags, mode, O_ACCMODE});
  };
  allow_opening(SYS_openat, 2);
#ifdef __x86_64__
  allow_opening(SYS_open, 1);
#endif

  for (const std::uint32_t call : {SYS_kill, SYS_tkill, SYS_tgkill})
    allowed.push_back(signals == Signals::Any ? Condition{call, 0, 0, 0}
                                              : Condition{call, 0, getpid()});
  return allowed;
}

// The instructions of a filter. See seccomp(2).
sock_filter load(std::size_t offset) {
  return {BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)};
}

sock_filter keep_bits(int mask) {
  return {BPF_ALU | BPF_AND | BPF_K, 0, 0, static_cast<std::uint32_t>(mask)};
}

sock_filter skip_unless_equal(std::uint32_t value, std::uint8_t count = 1) {
  return {BPF_JMP | BPF_JEQ | BPF_K, 0, count, value};
}

sock_filter skip_if_equal(std::uint32_t value) {
  return {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, value};
}

sock_filter skip_if_below(std::uint32_t value) {
  return {BPF_JMP | BPF_JGE | BPF_K, 0, 1, value};
}

sock_filter refuse_with(int error) {
  return {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | static_cast<std::uint32_t>(error)};
}

constexpr sock_filter kAllow{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW};

}  // namespace

bool has_seccomp() {
  const std::uint32_t action = SECCOMP_RET_ERRNO;
  return syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0;
}

bool limit_system_calls(Signals signals) {
  const sock_filter load_call = load(offsetof(seccomp_data, nr));
  std::vector filter{load(offsetof(seccomp_data, arch)), skip_if_equal(kArchitecture),
                     refuse_with(ENOSYS), load_call};
  for (const std::uint32_t call : kAllowedCalls)
    filter.insert(filter.end(), {skip_unless_equal(call), kAllow});
  for (const auto& [call, argument, value, mask] : conditions(signals)) {
    // The kernel reads only the low half of each of these arguments.
    const std::size_t offset = offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t);
    filter.insert(filter.end(), {skip_unless_equal(call, 5), load(offset), keep_bits(mask),
                                 skip_unless_equal(value), kAllow, load_call});
  }
  filter.insert(filter.end(),
                {skip_if_below(kFirstRecentCall), refuse_with(ENOSYS), refuse_with(EPERM)});

  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  // Without the flag, older kernels slow a filtered process down to guard it against speculation.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
         0;
}

}  // namespace nimbell::cli
