//! The small process between gridcheck and a user's program: `gridcheck` itself, started again.
//!
//! It exists for two reasons. A child's peak memory starts at its parent's, so the parent must be
//! small. And when its lifeline closes, for whatever reason, it ends everything below it, even if
//! gridcheck was killed outright.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{self, Command};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use super::os;
use super::tree::Tree;

/// The first argument that makes `gridcheck` a keeper. The mode, the stack's size in bytes (or
/// 0 for the usual) and the command follow.
pub const ARGUMENT: &str = "--keeper";
/// Start the command afresh for each request.
pub const FRESH: &str = "fresh";
/// Start the command once, and let it answer the requests itself.
pub const WARM: &str = "warm";

/// A last resort against a flood, which is normally noticed long before.
const MAX_FILE_BYTES: u64 = 256 << 20;

/// The running child, which leads its own process group. Held while one is being started.
static LEADER: Mutex<Option<u32>> = Mutex::new(None);

pub fn main(arguments: &[OsString]) -> io::Result<()> {
    let [mode, stack, program, arguments @ ..] = arguments else {
        return Err(io::Error::other("this option is for gridcheck's own use"));
    };
    let [mut requests, mut replies, lifeline] =
        os::take_channels(if mode == WARM { 2 } else { 0 })?;
    let stack_bytes =
        stack.to_str().and_then(|bytes| bytes.parse().ok()).filter(|&bytes| bytes > 0);
    os::prepare_to_keep(stack_bytes, MAX_FILE_BYTES);
    let watcher = thread::Builder::new().spawn(move || watch(lifeline))?;

    let mut command = Command::new(program);
    command.args(arguments).process_group(0);
    if mode == WARM {
        // If it cannot start, the channels close with no `ready`, which says as much.
        let started = start(&mut command);
        drop((requests, replies));
        while started.is_ok() && os::reap() {
            thread::sleep(Duration::from_millis(200));
        }
    } else {
        let mut answered = replies.write_all(b"ready\n");
        while answered.is_ok() && requests.read(&mut [0]).is_ok_and(|bytes| bytes == 1) {
            let reply = run_once(&mut command).unwrap_or_else(|error| format!("error {error}\n"));
            answered = replies.write_all(reply.as_bytes());
        }
    }
    drop(watcher.join());
    Ok(())
}

fn start(command: &mut Command) -> io::Result<u32> {
    let mut leader = LEADER.lock().expect("no holder of the lock panics");
    Ok(*leader.insert(command.spawn()?.id()))
}

fn run_once(command: &mut Command) -> io::Result<String> {
    let (status, cpu, peak_bytes) = os::wait_with_usage(start(command)?)?;
    end_all(LEADER.lock().expect("no holder of the lock panics").take());
    Ok(format!("ended {} {} {peak_bytes}\n", status.into_raw(), cpu.as_micros()))
}

fn watch(mut lifeline: File) {
    drop(lifeline.read(&mut [0]));
    let mut leader = LEADER.lock().expect("no holder of the lock panics");
    end_all(leader.take());
    process::exit(0);
}

/// Ends the leader's group, and then whatever has left the group.
fn end_all(leader: Option<u32>) {
    const MAX_ROUNDS: usize = 5000;
    leader.into_iter().for_each(os::kill_group);
    for _ in (0..MAX_ROUNDS).take_while(|_| os::reap()) {
        Tree::below(process::id()).pids.into_iter().for_each(os::kill);
        thread::sleep(Duration::from_micros(500));
    }
}
