//! What an operating system gives: cores, memory and pages. `browser.rs` has the same for WebAssembly.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapOptions, MmapRaw};
use sysinfo::{MemoryRefreshKind, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::allotment::Machine;

pub(super) fn machine() -> Machine {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    Machine {
        cores,
        // Far more threads than cores take so long to give way to each other that no time limit holds.
        most_threads: 4 * cores.max(4),
        memory: allowed_memory().map_or(4_000_000_000, |bytes| usize::try_from(bytes).unwrap_or(usize::MAX)),
        address_space: address_space(),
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
#[cfg(feature = "cli")]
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
    cfg_select! {
        all(unix, not(target_os = "openbsd")) => {
            use rustix::process::{Resource, getrlimit};
            let limits = [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current);
            limits.filter_map(|bytes| usize::try_from(bytes).ok()).min().unwrap_or(usize::MAX)
        }
        _ => usize::MAX,
    }
}

/// glibc gives each thread an arena, which takes 64 MiB of address space however little it holds. This keeps them
/// to an eighth of a limited space. It acts on the whole process, and must come before its first thread.
#[cfg(feature = "cli")]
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

/// Zeroed, page-aligned memory.
pub(super) struct Pages(MmapRaw);

impl Pages {
    /// Windows charges a whole mapping to the system's commit limit, touched or not.
    pub const ARE_FREE_UNTIL_TOUCHED: bool = !cfg!(windows);

    pub fn new(bytes: usize) -> Option<Self> {
        MmapOptions::new().len(bytes).no_reserve_swap().map_anon().ok().map(|map| Self(map.into()))
    }

    #[inline]
    pub fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is ours, page-aligned, zeroed and writable, and is reached only through these atomics.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }

    pub fn use_huge_pages(&self) {
        #[cfg(target_os = "linux")]
        if self.0.len() >= 2 << 20 {
            // This is only advice, and the table works the same without it.
            let _ = self.0.advise(memmap2::Advice::HugePage);
        }
    }
}
