//! What the processes below one process are doing, read from `/proc`.
//! On a system without it there seem to be none.

use std::fs;
use std::time::Duration;

use super::os;

#[derive(Default)]
pub struct Tree {
    pub pids: Vec<u32>,
    pub cpu: Duration,
    pub resident_bytes: u64,
    /// Some thread is running or waiting for a core or the disk, rather than asleep.
    pub busy: bool,
}

/// The fields of a `stat` file after the program's name, which may hold anything.
fn stat(path: &str) -> Vec<String> {
    let text = fs::read(format!("{path}/stat")).unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    text.rsplit_once(") ")
        .map_or(Vec::new(), |(_, rest)| rest.split(' ').map(String::from).collect())
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn children(pid: u32) -> Vec<u32> {
    let list = |thread| fs::read_to_string(format!("/proc/{pid}/task/{thread}/children"));
    if list(pid).is_err() {
        // Some kernels are built without these lists.
        let is_child =
            |other: &u32| stat(&format!("/proc/{other}")).get(1) == Some(&pid.to_string());
        return numbered_entries("/proc").filter(is_child).collect();
    }
    let lists: String = numbered_entries(&format!("/proc/{pid}/task")).flat_map(list).collect();
    lists.split_whitespace().flat_map(str::parse).collect()
}

impl Tree {
    /// Everything below `root`, which is itself left out.
    pub fn below(root: u32) -> Self {
        // Counted from the state, which is field 3 in proc(5).
        const CPU_FIELDS: [usize; 4] = [11, 12, 13, 14];
        const RESIDENT_FIELD: usize = 21;
        let (ticks, page) = os::ticks_and_page_size();
        let mut tree = Self::default();
        let mut unvisited = children(root);
        while let Some(pid) = unvisited.pop() {
            let fields = stat(&format!("/proc/{pid}"));
            let number =
                |index: usize| fields.get(index).and_then(|field| field.parse().ok()).unwrap_or(0);
            tree.cpu +=
                Duration::from_millis(CPU_FIELDS.map(number).iter().sum::<u64>() * 1000 / ticks);
            tree.resident_bytes += number(RESIDENT_FIELD) * page;
            let is_busy = |thread| {
                stat(&format!("/proc/{pid}/task/{thread}"))
                    .first()
                    .is_some_and(|state| state == "R" || state == "D")
            };
            tree.busy = tree.busy || numbered_entries(&format!("/proc/{pid}/task")).any(is_busy);
            tree.pids.push(pid);
            unvisited.extend(children(pid));
        }
        tree
    }
}
