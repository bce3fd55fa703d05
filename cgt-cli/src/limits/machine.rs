//! The default memory limit: most of what the machine, the process's control group and its `ulimit` allow.

use std::path::Path;

/// Where the system does not say how much there is.
const FALLBACK: u64 = 4 << 30;

/// The limit in bytes where the user sets none.
pub fn default_memory_limit() -> usize {
    let memory = [physical_memory(), control_group_limit()].into_iter().flatten().map(|bytes| bytes / 4 * 3);
    // Stacks, the allocator's reserves and a table that is being moved all take address space besides:
    // a quarter, or up to half of a small space.
    let addresses = address_space_limit().map(|bytes| bytes - (bytes / 4).max((bytes / 2).min(1 << 29)));
    usize::try_from(memory.chain(addresses).min().unwrap_or(FALLBACK)).unwrap_or(usize::MAX / 2)
}

/// The least limit on this process's group or any above it, in either version of Linux's control groups.
fn control_group_limit() -> Option<u64> {
    least_group_limit(&std::fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

fn least_group_limit(memberships: &str, root: &Path) -> Option<u64> {
    let limit = |membership: &str| {
        let (controllers, group) = membership.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => (root.to_owned(), "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => (root.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        let read = |group| std::fs::read_to_string(root.join(group).join(file)).ok()?.trim().parse::<u64>().ok();
        Path::new(group).ancestors().filter_map(read).min()
    };
    memberships.lines().filter_map(limit).min()
}

#[cfg(unix)]
fn physical_memory() -> Option<u64> {
    // SAFETY: `sysconf` only reads a setting.
    let setting = |name| u64::try_from(unsafe { libc::sysconf(name) }).ok();
    setting(libc::_SC_PHYS_PAGES)?.checked_mul(setting(libc::_SC_PAGESIZE)?)
}

#[cfg(unix)]
fn address_space_limit() -> Option<u64> {
    let limit = |resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the pointer is to a live local.
        let known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
        (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as _)
    };
    [libc::RLIMIT_AS, libc::RLIMIT_DATA].into_iter().filter_map(limit).min()
}

#[cfg(not(unix))]
fn physical_memory() -> Option<u64> {
    None
}

#[cfg(not(unix))]
fn address_space_limit() -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::least_group_limit;

    #[test]
    fn the_least_limit_of_the_enclosing_groups_counts() {
        let root = tempfile::tempdir().unwrap();
        let files = [
            ("a/b/memory.max", "max\n"),
            ("a/memory.max", "3000\n"),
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
    }
}
