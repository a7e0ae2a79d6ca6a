//! The `callboard` binary: flags, wiring and printing.
//!
//! Invariant: results go to standard output, and logs and progress to standard error.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod about;
mod call;
mod conform;
mod console;
mod engines;
mod exit;
mod explore;
mod level_files;
mod logging;
mod mcp;
mod memory;
mod open;
mod options;
mod policy;
mod project;
mod python_interpreter;
mod replay;
mod run;
mod serve;
mod shrink;
mod signals;
mod stand_ins;
mod terminal;
mod test;
mod test_reports;
mod tokens;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::exit::Verdict;

/// Requests are made on one thread and freed on another, which the system's allocator is slow at. Built by MinGW,
/// mimalloc never hears that a thread has ended, and would keep 1.6 MB for each.
#[cfg(not(all(windows, target_env = "gnu")))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Drives games and simulators from sandboxed scripts. The same script and seed give the same frames.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Exit status: 0 if all passed, 1 if a scenario, test, command or replay failed, 2 for bad usage or unreadable input.
RUST_LOG=info logs every request."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,

    /// How Callboard's own log is written to standard error
    #[arg(
        long,
        global = true,
        value_enum,
        default_value_t,
        env = "CALLBOARD_LOG_FORMAT",
        display_order = 100
    )]
    log_format: logging::Format,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Test(test::Test),
    Open(open::Open),
    Explore(explore::Explore),
    Shrink(shrink::Shrink),
    Serve(serve::Serve),
    Call(call::CallCommand),
    Replay(replay::Replay),
    Conform(conform::Conform),
    Mcp(mcp::Mcp),
    New(project::New),
    Build(project::Build),
    Completions(about::Completions),
    Notices(about::Notices),
    LevelFiles(level_files::LevelFiles),
    PythonInterpreter(python_interpreter::PythonInterpreter),
}

/// What Unix gives a main thread. Windows gives an eighth of it, and scenarios are parsed there.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    if !cfg!(windows) {
        return execute();
    }
    let thread = std::thread::Builder::new().name("main".into()).stack_size(STACK_BYTES).spawn(execute);
    thread
        .expect("a process can start a thread")
        .join()
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

fn execute() -> ExitCode {
    callboard_sandbox::compile_in_child_processes();
    signals::survive_file_size_limit();
    let arguments = Arguments::try_parse().unwrap_or_else(|error| {
        if error.use_stderr() {
            test_reports::withdraw_after_bad_usage(std::env::args_os());
        }
        error.exit()
    });
    logging::start(arguments.log_format);
    exit::status(match arguments.command {
        Command::Run(run) => run.execute(),
        Command::Test(test) => test.execute(),
        Command::Open(open) => open.execute().map(|()| Verdict::Passed),
        Command::Explore(explore) => explore.execute(),
        Command::Shrink(shrink) => shrink.execute(),
        Command::Serve(serve) => serve.execute().map(|()| Verdict::Passed),
        Command::Call(call) => call.execute(),
        Command::Replay(replay) => replay.execute(),
        Command::Conform(conform) => conform.execute(),
        Command::Mcp(mcp) => mcp.execute().map(|()| Verdict::Passed),
        Command::New(new) => new.execute(),
        Command::Build(build) => build.execute(),
        Command::Completions(completions) => completions.execute(Arguments::command()),
        Command::LevelFiles(files) => files.execute(),
        Command::PythonInterpreter(interpreter) => interpreter.execute(),
        Command::Notices(notices) => notices.execute(),
    })
}
