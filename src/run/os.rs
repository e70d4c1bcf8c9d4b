//! The system calls that the standard library lacks. All of the crate's `unsafe` is here.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// The first of the three descriptors that a keeper finds open beyond the standard ones.
const FIRST_CHANNEL: RawFd = 3;

fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// Makes the command start a session of its own, out of reach of the terminal's Ctrl-C, with
/// `channels` as descriptors 3, 4 and 5. They must stay open until it is spawned.
pub fn detach_with_channels(command: &mut Command, channels: [RawFd; 3]) {
    let prepare = move || {
        // SAFETY: only async-signal-safe calls, on descriptors that the caller keeps open.
        unsafe {
            checked(libc::setsid())?;
            // Out of the way first, since one may already have another's number.
            let moved = channels.map(|fd| libc::fcntl(fd, libc::F_DUPFD_CLOEXEC, 10));
            for (fd, number) in moved.into_iter().zip(FIRST_CHANNEL..) {
                checked(libc::dup2(checked(fd)?, number))?;
            }
        }
        Ok(())
    };
    // SAFETY: `prepare` neither allocates nor takes a lock.
    unsafe { command.pre_exec(prepare) };
}

/// The keeper's end of [`detach_with_channels`]. Its children inherit the first `shared`.
pub fn take_channels(shared: usize) -> io::Result<[File; 3]> {
    for (index, fd) in (FIRST_CHANNEL..FIRST_CHANNEL + 3).enumerate() {
        let flags = if index < shared { 0 } else { libc::FD_CLOEXEC };
        // SAFETY: a descriptor that is not open gives an error.
        checked(unsafe { libc::fcntl(fd, libc::F_SETFD, flags) })?;
    }
    // SAFETY: they are open, and the keeper calls this once, before it opens anything itself.
    Ok([0, 1, 2].map(|index| unsafe { File::from_raw_fd(FIRST_CHANNEL + index) }))
}

/// A file with no name, in memory where the system offers that.
pub fn anonymous_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    // SAFETY: the name is a C string, and nothing else owns the new descriptor.
    if let Ok(fd) = checked(unsafe { libc::memfd_create(c"gridcheck".as_ptr(), libc::MFD_CLOEXEC) })
    {
        return Ok(unsafe { File::from_raw_fd(fd) });
    }
    tempfile::tempfile()
}

pub fn set_append(file: &File) -> io::Result<()> {
    // SAFETY: the descriptor is open for as long as `file` is borrowed.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND) }).map(drop)
}

/// Which descriptors can be read without waiting. A signal counts as a time-out.
pub fn readable<const N: usize>(fds: [BorrowedFd; N], timeout: Duration) -> [bool; N] {
    let mut polled =
        fds.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    // SAFETY: the pointer and the length are those of one live array.
    unsafe {
        libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis() as libc::c_int)
    };
    polled.map(|entry| entry.revents != 0)
}

/// Sets the limits that children inherit, each as far as the hard limit allows, and adopts
/// their orphans so that none can escape. Address space is never limited: a JVM needs it.
pub fn prepare_to_keep(stack_bytes: Option<u64>, file_bytes: u64) {
    let wanted = [
        (libc::RLIMIT_STACK, stack_bytes),
        (libc::RLIMIT_FSIZE, Some(file_bytes)),
        (libc::RLIMIT_CORE, Some(0)),
    ];
    for (resource, bytes) in wanted {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`.
        unsafe {
            if let (Some(bytes), 0) = (bytes, libc::getrlimit(resource, &mut limit)) {
                limit.rlim_cur = (bytes as libc::rlim_t).min(limit.rlim_max);
                libc::setrlimit(resource, &limit);
            }
        }
    }
    #[cfg(target_os = "linux")]
    // SAFETY: the option takes a plain number.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
    }
}

/// Waits for a child. Returns its status, its CPU time and its peak memory in bytes.
pub fn wait_with_usage(pid: u32) -> io::Result<(ExitStatus, Duration, u64)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, for which zeros are valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values.
    checked(unsafe { libc::wait4(pid as libc::pid_t, &mut status, 0, &mut usage) })?;
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((
        ExitStatus::from_raw(status),
        time(usage.ru_utime) + time(usage.ru_stime),
        usage.ru_maxrss as u64 * unit,
    ))
}

/// Collects the children that have ended, and says whether any is still running.
pub fn reap() -> bool {
    loop {
        // SAFETY: a null status pointer is allowed.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            0 => return true,
            ..0 => return false,
            _ => {}
        }
    }
}

pub fn kill(pid: u32) {
    // SAFETY: takes plain numbers.
    unsafe { libc::kill(pid as libc::pid_t, libc::SIGKILL) };
}

pub fn kill_group(leader: u32) {
    // SAFETY: takes plain numbers.
    unsafe { libc::killpg(leader as libc::pid_t, libc::SIGKILL) };
}

/// The units of `/proc`: clock ticks in a second, and bytes in a page.
pub fn ticks_and_page_size() -> (u64, u64) {
    // SAFETY: takes a plain number.
    [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE]
        .map(|name| unsafe { libc::sysconf(name) }.max(1) as u64)
        .into()
}
