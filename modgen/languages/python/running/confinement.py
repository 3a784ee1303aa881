"""Shut a process in, just before it becomes a student's Python. None of it can be undone.

nono keeps it to its own files, by Landlock on Linux and by Seatbelt on macOS. Landlock leaves
sockets, signals and files' permissions open, so on Linux libseccomp admits only listed calls.
"""

import errno
import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

MOST_FILE_MB, _ADDRESS_SPACE_MB, _MOST_OPEN_FILES, _MOST_TASKS = 20, 8_000, 128, 512
NOBODY = 65_534
_MODGEN = Path(__file__).resolve().parents[3]
_SYSTEM = """/bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/local/lib /usr/share/fonts
/usr/share/zoneinfo /etc/ld.so.cache /etc/localtime /dev/urandom /proc/cpuinfo /proc/meminfo
/proc/self /sys/devices/system/cpu /System/Library /Library/Apple /opt/homebrew/Cellar
/opt/homebrew/opt /usr/local/Cellar /usr/local/opt /private/var/db/dyld"""
_CALLS = """access arch_prctl brk chdir clock_getres clock_gettime clock_nanosleep close
close_range dup dup2 dup3 epoll_create1 epoll_ctl epoll_pwait epoll_wait eventfd2 execve exit
exit_group faccessat faccessat2 fadvise64 fchdir fdatasync fstat fstatfs fsync ftruncate futex
getcpu getcwd getdents64 getegid geteuid getgid getgroups getitimer getpgrp getpid getppid
getpriority getrandom getresgid getresuid getrlimit getrusage gettid gettimeofday getuid lseek
lstat madvise membarrier mkdir mkdirat mmap mprotect mremap munmap nanosleep newfstatat pause
pipe pipe2 poll ppoll pread64 pselect6 pwrite64 read readlink readlinkat readv rename renameat
renameat2 restart_syscall rmdir rseq rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend
sched_getaffinity sched_yield select set_robust_list set_tid_address setitimer alarm sigaltstack
stat statfs statx sysinfo time times umask uname unlink unlinkat vfork wait4 waitid write writev"""
_IGNORED_CALLS = "chmod fchmod fchmodat utimensat"
"""These report success and do nothing, so that a script can still copy a file."""
_NEW_NAMESPACES = 0x7E02_0080


def _around(path: Path) -> Iterator[Path]:
    """Yield a path, or else all that is in it apart from modgen, which holds reference models."""
    if _MODGEN.is_relative_to(path.resolve()) and path.resolve() != _MODGEN:
        for child in path.iterdir():
            yield from _around(child)
    elif path.exists() and path.resolve() != _MODGEN:
        yield path


@cache
def _system_paths() -> list[Path]:
    python_paths = (
        Path(sys.base_prefix, "lib"),
        Path(sys.base_prefix, "Python"),
        Path(sys.executable),
    )
    paths = (*map(Path, _SYSTEM.split()), *(path.resolve() for path in python_paths))
    return [path for root in paths for path in _around(root)]


@cache
def _filter() -> Any:
    import fcntl
    import termios

    import pyseccomp

    rules, equal = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.ENOSYS)), pyseccomp.EQ

    def masked(place: int, mask: int, value: int) -> Any:
        return pyseccomp.Arg(place, pyseccomp.MASKED_EQ, mask, value)

    allowed = [(name, []) for name in _CALLS.split()]  # type: list[tuple[str, list[Any]]]
    allowed += [("clone", [masked(0, _NEW_NAMESPACES, 0)])]
    allowed += [("prlimit64", [pyseccomp.Arg(2, equal, 0)])]
    controls = (termios.TCGETS, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO)
    allowed += [("ioctl", [pyseccomp.Arg(1, equal, control)]) for control in controls]
    commands = (*range(fcntl.F_SETFL + 1), fcntl.F_DUPFD_CLOEXEC)
    allowed += [("fcntl", [pyseccomp.Arg(1, equal, command)]) for command in commands]
    # Before Linux 6.2, Landlock lets a file that may be read be emptied too.
    ways = ((os.O_TRUNC, 0), (os.O_ACCMODE, os.O_WRONLY), (os.O_ACCMODE, os.O_RDWR))
    for name, place in (("open", 1), ("openat", 2)):
        allowed += [(name, [masked(place, *way)]) for way in ways]
    for name, conditions in allowed:
        if pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(pyseccomp.ALLOW, name, *conditions)
    for name in _IGNORED_CALLS.split():
        rules.add_rule(pyseccomp.ERRNO(0), name)
    return rules


@cache
def why_no_sandbox() -> str:
    """Return what this machine lacks, or nothing. It also loads all that `confine` needs."""
    if sys.platform not in ("linux", "darwin"):
        return "this system has none"
    try:
        import nono_py

        if sys.platform == "linux":
            _filter()
    except ImportError as error:
        return f"the package {error.name} is not installed"
    except (OSError, RuntimeError):
        return "the library libseccomp is not installed"
    return "" if nono_py.is_supported() and _system_paths() else "its kernel has no Landlock"


def _keep_to(readable: Iterable[Path], writable: Iterable[Path]) -> None:
    import nono_py

    rights, modes = nono_py.CapabilitySet(), nono_py.AccessMode
    for paths, mode in ((readable, modes.READ), (writable, modes.READ_WRITE)):
        for path in paths:
            (rights.allow_path if path.is_dir() else rights.allow_file)(str(path), mode)
    if sys.platform == "darwin":
        rights.block_network()
    nono_py.apply(rights)


def limit(seconds: float) -> None:
    """Limit each process by itself. The warden limits them together."""
    import resource

    limits = {
        resource.RLIMIT_AS: _ADDRESS_SPACE_MB * 2**20,
        resource.RLIMIT_CPU: int(seconds) + 2,
        resource.RLIMIT_FSIZE: MOST_FILE_MB * 2**20,
        resource.RLIMIT_NOFILE: _MOST_OPEN_FILES,
    }
    for kind, most in limits.items():
        _, ceiling = resource.getrlimit(kind)
        most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
        if kind != resource.RLIMIT_AS or sys.platform == "linux":
            resource.setrlimit(kind, (most, most))


def confine(libraries: Path, scratch: Path, *, as_nobody: bool) -> None:
    """`as_nobody` is for a machine without a sandbox, whose secrets only root can read."""
    if as_nobody:
        import resource

        resource.setrlimit(resource.RLIMIT_NPROC, (_MOST_TASKS, _MOST_TASKS))
        rules = _filter()
        os.setgroups([])
        os.setgid(NOBODY)
        os.setuid(NOBODY)
        rules.load()
        return
    if reason := why_no_sandbox():
        raise OSError(f"there is no sandbox, since {reason}")
    _keep_to([libraries, *_system_paths()], [scratch, Path(os.devnull)])
    if sys.platform == "linux":
        _filter().load()
