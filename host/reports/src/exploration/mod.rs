//! The explorer's report, as text, as JUnit XML and as a page.

pub mod junit;
pub mod page;

use std::fmt::Write;

use callboard_explore::{Finding, Report};
use callboard_runner::text::{counted, indented};

fn summary(report: &Report) -> String {
    let Report { frames, states, wall_seconds, findings, levels, controls, .. } = report;
    let mut reached = vec![counted(*states as u64, "state"), counted(levels.len() as u64, "level")];
    if !controls.is_empty() {
        reached.push(format!(
            "{} of {}",
            controls.values().filter(|it| **it).count(),
            counted(controls.len() as u64, "control")
        ));
    }
    format!(
        "{}{} in {frames} frames and {wall_seconds:.1} s; reached {}",
        if report.interrupted { "interrupted: " } else { "" },
        counted(findings.len() as u64, "finding"),
        reached.join(", ")
    )
}

fn explanation(finding: &Finding) -> String {
    let Finding { message, frames, actions, test, replay, rerun, difference, .. } = finding;
    let mut text = format!(
        "{message}\n\nafter {} and {}",
        counted(*actions as u64, "action"),
        counted(*frames, "frame")
    );
    difference.iter().for_each(|it| _ = write!(text, "\nit does not repeat: {it}"));
    _ = write!(text, "\ntest:   {}", test.display());
    rerun.iter().for_each(|it| _ = write!(text, "\nrun:    {it}"));
    replay.iter().for_each(|it| _ = write!(text, "\nreplay: {it}"));
    text
}

pub fn findings(findings: &[Finding]) -> String {
    let one =
        |it: &Finding| format!("\n{}\n{}\n", it.kind.as_str().to_uppercase(), indented(&explanation(it), 2));
    findings.iter().map(one).collect()
}

pub fn text(report: &Report) -> String {
    let mut text = findings(&report.findings) + "\n";
    for goal in &report.goals {
        _ = writeln!(text, "{} the goal `{}`", if goal.reached { "reached" } else { "missed " }, goal.name);
    }
    text + &summary(report)
}
