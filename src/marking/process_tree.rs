//! A process with all that it starts: a process group on Unix, and a job on Windows.
//!
//! Dropping a [`ProcessTree`] ends them all. Starting one uses up the command, and so closes this
//! process's own ends of the pipes that it was given.

use std::io;
use std::process::{Command, ExitStatus};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::support::logging::OrLog;

/// In bytes.
#[derive(Default)]
pub struct Usage {
    pub memory: u64,
    pub written: u64,
}

impl ProcessTree {
    /// It is watched and not capped, as a cap on addresses keeps Java and .NET from starting at all.
    pub fn usage(&self) -> Usage {
        let system = System::new().inspect_err(|error| log::warn!("could not look at memory: {error}"));
        let Ok(mut system) = system else { return Usage::default() };
        let first = Pid::from_u32(self.id());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_disk_usage();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = system.processes();
        // Windows reuses numbers, so a line of parents can be a circle.
        let line = |pid| std::iter::successors(Some(pid), |pid| all.get(pid)?.parent()).take(all.len());
        all.values().filter(|process| line(process.pid()).any(|pid| pid == first)).fold(
            Usage::default(),
            |sum, process| Usage {
                memory: sum.memory + process.memory(),
                written: sum.written + process.disk_usage().total_written_bytes,
            },
        )
    }
}

#[cfg(unix)]
pub struct ProcessTree(std::process::Child);

#[cfg(unix)]
impl ProcessTree {
    pub fn start(mut command: Command) -> io::Result<Self> {
        std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn().map(Self)
    }

    fn id(&self) -> u32 {
        self.0.id()
    }

    /// How the first process ended, if it has.
    pub fn first_ended(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

#[cfg(unix)]
impl Drop for ProcessTree {
    fn drop(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        match kill_process_group(Pid::from_child(&self.0), Signal::KILL) {
            // They have all ended by themselves.
            Err(rustix::io::Errno::SRCH) => {}
            result => result.or_log("end the solution's processes"),
        }
        // The first process may have left its group.
        if self.0.kill().is_ok() {
            self.0.wait().or_log("wait for the solution to end");
        }
    }
}

#[cfg(windows)]
pub struct ProcessTree(Box<dyn process_wrap::std::ChildWrapper>);

#[cfg(windows)]
impl ProcessTree {
    pub fn start(command: Command) -> io::Result<Self> {
        use process_wrap::std::{CommandWrap, CreationFlags, JobObject, KillOnDrop};
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let mut command = CommandWrap::from(command);
        // With `KillOnDrop`, Windows ends the job when Pakli ends, in whatever way that is.
        command.wrap(CreationFlags(CREATE_NO_WINDOW)).wrap(KillOnDrop).wrap(JobObject).spawn().map(Self)
    }

    fn id(&self) -> u32 {
        self.0.id()
    }

    /// How the first process ended, if it has.
    pub fn first_ended(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

#[cfg(windows)]
impl Drop for ProcessTree {
    fn drop(&mut self) {
        if self.0.start_kill().is_ok() {
            self.0.inner_mut().wait().or_log("wait for the solution to end");
        }
    }
}
