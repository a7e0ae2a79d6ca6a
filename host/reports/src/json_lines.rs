//! Results for programs: one JSON object a line, told apart by `type`.

use serde_json::{Value, json};

use callboard_runner::{PlannedTest, TestResult, Totals};

fn describe(test: &PlannedTest) -> Value {
    json!({ "type": "test", "file": test.file.path.to_string_lossy(), "name": test.name, "location": test.location })
}

pub fn listed(test: &PlannedTest) -> String {
    describe(test).to_string()
}

pub fn result(result: &TestResult) -> String {
    let mut line = describe(&result.test);
    line["status"] = result.status.as_str().into();
    line["seed"] = result.seed.into();
    line["wallSeconds"] = result.duration.as_secs_f64().into();
    line["message"] = result.message.clone().into();
    if result.tries.made > 1 {
        (line["tries"], line["failedTries"]) = (result.tries.made.into(), result.tries.failed.into());
    }
    if let Some(details) = &result.details {
        line["report"] = json!(details.report);
        if result.status.has_failure() {
            line["lastCommands"] = json!(details.last_commands);
            line["picture"] = json!(details.picture.as_ref().map(|file| file.to_string_lossy()));
            line["recording"] = json!(details.recording.as_ref().map(|file| file.to_string_lossy()));
            line["replay"] = json!(details.replay);
            line["rerun"] = json!(details.rerun);
        }
    }
    line.to_string()
}

pub fn totals(totals: &Totals) -> String {
    let mut line = json!(totals);
    line["type"] = "totals".into();
    line.to_string()
}
