//! `callboard completions`, in the real shells, and `callboard notices`.

use std::process::Command;

use crate::support::{Output, Project, assert_has, available, callboard};

#[test]
fn each_shell_completes_a_subcommands_flag() {
    let bash = "source ./script; COMP_WORDS=(callboard test --jun); COMP_CWORD=2
        _callboard callboard --jun test; echo $COMPREPLY";
    // Zsh completes only on a terminal.
    let zsh = r#"zmodload zsh/zpty; zpty shell zsh -f -i
        zpty -w shell 'autoload compinit; compinit -u -D; source ./script; callboard() { echo "got $2" > out; exit }'
        zpty -w shell $'callboard test --jun\t'; zpty -r shell > /dev/null; cat out"#;
    let fish = "source ./script; complete --do-complete 'callboard test --jun'";
    for (shell, program) in [("bash", bash), ("zsh", zsh), ("fish", fish)] {
        if available(shell, Command::new(shell).arg("--version").output().is_ok()) {
            let project = Project::new(&[("script", &callboard(&["completions", shell]).exits(0).stdout)]);
            let mut command = Command::new(shell);
            command.args(["-c", program]).current_dir(project.path("")).env("HOME", project.path(""));
            assert_has(&Output::of(&mut command).stdout, "--junit");
        }
    }
    assert_has(&callboard(&["completions", "csh"]).exits(2).stderr, "powershell");
}

#[test]
fn the_notices_cover_crates_and_what_is_embedded() {
    let notices = callboard(&["notices"]).exits(0).stdout;
    for part in [
        "\nwasmtime\n",
        "\nparry3d",
        "\nQuickJS\n",
        "\nthree\n",
        "\npreact\n",
        "Permission is hereby granted",
    ] {
        assert!(notices.contains(part), "{part}");
    }
}
