//! A server's budget of memory.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// `mib` is the flag's. By default the server gets half of what the machine, or its container, has.
pub(crate) fn set_budget(mib: Option<u64>) {
    if let Some(bytes) = mib.map(|mib| mib << 20).or_else(|| Some(available()? / 2)) {
        tracing::debug!(mib = bytes >> 20, "the budget of memory is set");
        callboard_runtime::memory::set_budget(bytes, release);
    }
}

/// None where the system does not tell.
fn available() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let own = sysinfo::get_current_pid().ok().and_then(|pid| {
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[pid]),
            false,
            ProcessRefreshKind::nothing(),
        );
        system.process(pid)?.cgroup_limits()
    });
    let limits = own.into_iter().chain(system.cgroup_limits()).map(|it| it.total_memory);
    Some(limits.fold(system.total_memory(), u64::min)).filter(|bytes| *bytes > 0)
}

#[expect(unsafe_code, reason = "it is a C function")]
fn release() {
    // SAFETY: any thread may call it at any time.
    unsafe { libmimalloc_sys::mi_collect(true) };
}
