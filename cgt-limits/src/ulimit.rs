//! The limits on the address space: `ulimit -v` and `ulimit -d`.

/// The limit in bytes on all of the addresses, and on those of the data.
#[derive(Clone, Copy)]
pub struct Ulimit([Option<u64>; 2]);

impl Ulimit {
    #[cfg(unix)]
    pub fn now() -> Ulimit {
        Ulimit([libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: the pointer is to a live local.
            let known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
            (known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as _)
        }))
    }

    #[cfg(not(unix))]
    pub fn now() -> Ulimit {
        Ulimit([None; 2])
    }

    pub fn least(self) -> Option<u64> {
        self.0.into_iter().flatten().min()
    }

    /// How many more bytes the process may map, if there is a limit and the system tells what is mapped.
    pub fn addresses_left(self) -> Option<usize> {
        self.least()?;
        let left = self.0.into_iter().zip(mapped()?).filter_map(|(limit, used)| Some(limit?.saturating_sub(used)));
        left.min()?.try_into().ok()
    }
}

/// The bytes that count against each limit.
fn mapped() -> Option<[u64; 2]> {
    let pages = std::fs::read_to_string("/proc/self/statm").ok()?;
    let bytes = |field| pages.split(' ').nth(field)?.parse::<u64>().ok()?.checked_mul(crate::machine::page_size()?);
    Some([bytes(0)?, bytes(5)?])
}
