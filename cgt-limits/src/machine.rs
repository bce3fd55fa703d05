//! The memory that the machine, the process's control group and its Slurm job allow.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Reading the files takes longer than most calculations, so an answer is kept for this long.
const FRESH_FOR: Duration = Duration::from_millis(100);

/// The least of them, in bytes.
pub fn memory() -> Option<u64> {
    static LATEST: Mutex<Option<(Instant, Option<u64>)>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    latest.take_if(|(read_at, _)| read_at.elapsed() > FRESH_FOR);
    let read = || {
        let limits = [physical_memory(), control_group_limit(), slurm_limit(|name| std::env::var(name).ok())];
        (Instant::now(), limits.into_iter().flatten().min())
    };
    latest.get_or_insert_with(read).1
}

/// The least limit on this process's group or any above it, in either version of Linux's control groups.
fn control_group_limit() -> Option<u64> {
    least_group_limit(&std::fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

fn least_group_limit(memberships: &str, root: &Path) -> Option<u64> {
    let limit = |membership: &str| {
        let (controllers, group) = membership.split_once(':')?.1.split_once(":/")?;
        let (root, files): (_, &[&str]) = match controllers {
            // Past `memory.high` a process is not killed, but is slowed almost to a halt.
            "" => (root.to_owned(), &["memory.max", "memory.high"]),
            _ if controllers.split(',').any(|name| name == "memory") => {
                (root.join("memory"), &["memory.limit_in_bytes"])
            }
            _ => return None,
        };
        let folders = Path::new(group).ancestors().map(|group| root.join(group));
        let paths = folders.flat_map(|folder| files.iter().map(move |file| folder.join(file)));
        paths.filter_map(|path| std::fs::read_to_string(path).ok()?.trim().parse::<u64>().ok()).min()
    };
    memberships.lines().filter_map(limit).min()
}

/// What a Slurm job asked for on this node. Many clusters enforce that with no control group. Zero means all there is.
fn slurm_limit(variable: impl Fn(&str) -> Option<String>) -> Option<u64> {
    let count = |name| variable(name)?.trim().parse::<u64>().ok();
    let size = |name| slurm_size(&variable(name)?);
    let cpus = count("SLURM_CPUS_ON_NODE").or(count("SLURM_CPUS_PER_TASK")).unwrap_or(1);
    let limits = [
        size("SLURM_MEM_PER_NODE"),
        size("SLURM_MEM_PER_CPU").map(|bytes| bytes.saturating_mul(cpus)),
        size("SLURM_MEM_PER_GPU").map(|bytes| bytes.saturating_mul(count("SLURM_GPUS_ON_NODE").unwrap_or(1))),
    ];
    limits.into_iter().flatten().filter(|&bytes| bytes > 0).min()
}

/// Megabytes, unless the number ends in K, M, G or T.
fn slurm_size(text: &str) -> Option<u64> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let power = ["K", "M", "G", "T"].iter().position(|&name| name == if unit.is_empty() { "M" } else { unit })?;
    number.parse::<u64>().ok()?.checked_mul(1024 << (10 * power))
}

#[cfg(unix)]
fn setting(name: libc::c_int) -> Option<u64> {
    // SAFETY: `sysconf` only reads a setting.
    u64::try_from(unsafe { libc::sysconf(name) }).ok()
}

pub fn page_size() -> Option<u64> {
    cfg_select! {
        unix => { setting(libc::_SC_PAGESIZE) }
        _ => { None }
    }
}

fn physical_memory() -> Option<u64> {
    cfg_select! {
        unix => { setting(libc::_SC_PHYS_PAGES)?.checked_mul(page_size()?) }
        _ => { None }
    }
}

#[cfg(test)]
mod tests {
    use super::{least_group_limit, slurm_limit};

    #[test]
    fn the_least_limit_of_the_enclosing_groups_counts() {
        let root = tempfile::tempdir().unwrap();
        let files = [
            ("a/b/memory.max", "max\n"),
            ("a/memory.max", "3000\n"),
            ("a/b/memory.high", "max\n"),
            ("a/slowed/memory.high", "2000\n"),
            ("memory.max", "5000\n"),
            ("memory/old/memory.limit_in_bytes", "700\n"),
        ];
        for (name, text) in files {
            std::fs::create_dir_all(root.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(root.path().join(name), text).unwrap();
        }
        assert_eq!(least_group_limit("0::/a/b\n", root.path()), Some(3000));
        assert_eq!(least_group_limit("0::/\n", root.path()), Some(5000));
        assert_eq!(least_group_limit("5:cpu:/a\n4:memory:/old\n", root.path()), Some(700));
        assert_eq!(least_group_limit("5:cpu:/a\n", root.path()), None);
        assert_eq!(least_group_limit("0::/a/slowed/job\n", root.path()), Some(2000));
    }

    #[test]
    fn a_slurm_job_has_what_it_asked_for() {
        let megabytes = |variables: &str| {
            let value = |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            slurm_limit(|name| value(name).map(String::from)).map(|bytes| bytes >> 20)
        };
        assert_eq!(megabytes("SLURM_MEM_PER_NODE=4000 SLURM_CPUS_ON_NODE=8"), Some(4000));
        assert_eq!(megabytes("SLURM_MEM_PER_NODE=2g"), Some(2048));
        assert_eq!(megabytes("SLURM_MEM_PER_CPU=500 SLURM_CPUS_ON_NODE=8"), Some(4000));
        assert_eq!(megabytes("SLURM_MEM_PER_CPU=500 SLURM_CPUS_PER_TASK=2"), Some(1000));
        assert_eq!(megabytes("SLURM_MEM_PER_CPU=500"), Some(500));
        assert_eq!(megabytes("SLURM_MEM_PER_GPU=500 SLURM_GPUS_ON_NODE=3"), Some(1500));
        for no_limit in ["", "SLURM_MEM_PER_NODE=0", "SLURM_MEM_PER_NODE=lots", "SLURM_MEM_PER_NODE=99999999999999T"] {
            assert_eq!(megabytes(no_limit), None);
        }
    }
}
