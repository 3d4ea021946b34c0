//! What this machine can spare.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// Deep searches recurse; the memory is only reserved.
const STACK_BYTES: usize = 16 << 20;
/// What the process may take besides the memory that it is given.
const SPARE_BYTES: usize = 64_000_000;
/// The most that a thread works with, besides the tables. Hex and Y on their largest boards come nearest.
const THREAD_BYTES: usize = 6_000_000;
/// So many threads work in the spare memory.
const FREE_THREADS: usize = 8;

/// The threads of a run, and the bytes that all its tables may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allotment {
    pub threads: usize,
    pub memory: usize,
}

/// As much of what is asked for as fits. The defaults are all cores, and a quarter of the memory.
pub fn allot(threads: Option<usize>, memory: Option<usize>) -> Allotment {
    static MACHINE: LazyLock<Machine> = LazyLock::new(|| Machine {
        cores: std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        memory: allowed_memory().map_or(4_000_000_000, |bytes| usize::try_from(bytes).unwrap_or(usize::MAX)),
        address_space: address_space(),
    });
    MACHINE.allot(threads, memory)
}

struct Machine {
    cores: usize,
    memory: usize,
    address_space: usize,
}

impl Machine {
    fn allot(&self, threads: Option<usize>, memory: Option<usize>) -> Allotment {
        // A third each for tables and for threads. The last is for the allocator, and for lists while they double.
        let third = self.address_space.saturating_sub(SPARE_BYTES) / 3;
        let usable = self.memory.saturating_sub(SPARE_BYTES).max(self.memory / 4);
        let memory = memory.unwrap_or(self.memory / 4).min(usable).min(third.max(1 << 20));
        let most_threads = [
            FREE_THREADS + memory / 2 / THREAD_BYTES,
            self.memory / 2 / THREAD_BYTES,
            third / (STACK_BYTES + THREAD_BYTES),
            // Far more threads than cores take so long to give way to each other that no time limit holds.
            4 * self.cores.max(4),
        ];
        let threads = most_threads.into_iter().fold(threads.unwrap_or(self.cores), usize::min).max(1);
        Allotment { threads, memory: memory - threads.saturating_sub(FREE_THREADS) * THREAD_BYTES }
    }
}

/// The most memory that this thread may spend on the line of play that it is looking at.
pub fn line_bytes() -> usize {
    let threads = rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads());
    (FREE_THREADS * THREAD_BYTES / 3 * 2 / threads).clamp(THREAD_BYTES / 2, 16_000_000)
}

/// A pool of `threads`, or of half as many, and so on, where the system refuses.
pub fn pool(threads: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    let built = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    built.or_else(|error| if threads > 1 { pool(threads / 2) } else { Err(error) })
}

/// Runs `search` in the caller's pool, if there is one. Any other thread, whose stack may be small, keeps a pool
/// of its own, so that no caller waits for another.
pub fn on_deep_stacks<T: Send>(threads: usize, search: impl FnOnce() -> T + Send) -> T {
    thread_local!(static OWN_POOL: Cell<Option<ThreadPool>> = const { Cell::new(None) });
    if rayon::current_thread_index().is_some() {
        return search();
    }
    let kept = OWN_POOL.take().filter(|pool| pool.current_num_threads() == threads);
    let Ok(pool) = kept.map_or_else(|| pool(threads), Ok) else { return search() };
    let result = pool.install(search);
    OWN_POOL.set(Some(pool));
    result
}

/// glibc gives each thread an arena, which takes 64 MiB of address space however little it holds. This keeps them
/// to an eighth of a limited space. It acts on the whole process, and must come before its first thread.
pub fn limit_arenas() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::ffi::c_int;
        const M_ARENA_MAX: c_int = -8;
        unsafe extern "C" {
            safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        }
        if let Ok(arenas) = u8::try_from(address_space() / 8 / (64 << 20)) {
            mallopt(M_ARENA_MAX, 1 + c_int::from(arenas));
        }
    }
}

/// What the machine has, or less where the cgroup of this process, or one above it, says so.
fn allowed_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let own = own_process(&mut system, ProcessRefreshKind::nothing());
    let of_cgroup = own.and_then(Process::cgroup_limits).map(|limits| limits.total_memory);
    of_cgroup.into_iter().chain([system.total_memory()]).filter(|&bytes| bytes > 0).min()
}

/// The bytes that this process has in memory now.
pub fn memory_in_use() -> Option<u64> {
    own_process(&mut System::new().ok()?, ProcessRefreshKind::nothing().with_memory()).map(Process::memory)
}

fn own_process(system: &mut System, facts: ProcessRefreshKind) -> Option<&Process> {
    let pid = sysinfo::get_current_pid().ok()?;
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, facts.without_tasks());
    system.process(pid)
}

/// What `ulimit -v` and `ulimit -d` allow. Both count memory that is only reserved.
fn address_space() -> usize {
    #[cfg(all(unix, not(target_os = "openbsd")))]
    let limits = {
        use rustix::process::{Resource, getrlimit};
        [Resource::As, Resource::Data].map(|resource| getrlimit(resource).current)
    };
    #[cfg(not(all(unix, not(target_os = "openbsd"))))]
    let limits = [None::<u64>];
    limits.into_iter().flatten().filter_map(|bytes| usize::try_from(bytes).ok()).min().unwrap_or(usize::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LARGE: Machine = Machine { cores: 64, memory: 4_000_000_000, address_space: usize::MAX };

    #[test]
    fn threads_past_the_first_few_are_paid_for_from_the_memory() {
        assert_eq!(LARGE.allot(Some(8), Some(1 << 20)), Allotment { threads: 8, memory: 1 << 20 });
        assert_eq!(LARGE.allot(None, None), Allotment { threads: 64, memory: 664_000_000 });
        assert_eq!(LARGE.allot(None, Some(60_000_000)), Allotment { threads: 13, memory: 30_000_000 });
    }

    #[test]
    fn no_more_is_allotted_than_the_system_allows() {
        assert!(LARGE.allot(Some(1), Some(usize::MAX)).memory < LARGE.memory);
        for address_space in [100 << 20, 280 << 20, 2 << 30] {
            let Allotment { threads, memory } = Machine { address_space, ..LARGE }.allot(Some(1024), Some(usize::MAX));
            assert!(SPARE_BYTES + memory + threads * (STACK_BYTES + THREAD_BYTES) < address_space);
        }
    }
}
