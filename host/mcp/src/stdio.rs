//! Standard input and output, with an answer to each line that is not JSON. rmcp would pass over it.

use std::io;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream, Stdout};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;

const PARSE_ERROR: i32 = -32700;
const BUFFER_BYTES: usize = 64 << 10;
/// A longer line is passed on in parts, unchecked. rmcp has a limit of its own.
const LINE_BYTES_MAX: u64 = 16 << 20;

/// Gives rmcp's end, and a task that ends once all that was written to that has gone out.
pub(crate) fn open() -> (DuplexStream, JoinHandle<io::Result<()>>) {
    let (ours, theirs) = tokio::io::duplex(BUFFER_BYTES);
    let (replies, mut requests) = tokio::io::split(ours);
    let output = Arc::new(Mutex::new(tokio::io::stdout()));
    let errors = output.clone();
    tokio::spawn(async move {
        let _either_way_input_has_ended = pass_on_requests(&mut requests, &errors).await;
        requests.shutdown().await
    });
    let writing = tokio::spawn(async move {
        let mut lines = BufReader::new(replies).split(b'\n');
        while let Some(line) = lines.next_segment().await? {
            write_line(&output, line).await?;
        }
        Ok(())
    });
    (theirs, writing)
}

async fn pass_on_requests(
    requests: &mut (impl AsyncWriteExt + Unpin),
    errors: &Mutex<Stdout>,
) -> io::Result<()> {
    let (mut input, mut is_continued) = (BufReader::new(tokio::io::stdin()), false);
    loop {
        let mut line = Vec::new();
        let length = (&mut input).take(LINE_BYTES_MAX).read_until(b'\n', &mut line).await?;
        if length == 0 {
            return Ok(());
        }
        let is_cut = length as u64 == LINE_BYTES_MAX && !line.ends_with(b"\n");
        let is_whole = !std::mem::replace(&mut is_continued, is_cut) && !is_cut;
        let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        match problem_with(text).filter(|_| is_whole && !text.is_empty()) {
            Some(problem) => {
                let error = json!({"code": PARSE_ERROR, "message": format!("this is not JSON: {problem}")});
                write_line(errors, json!({"jsonrpc": "2.0", "id": null, "error": error}).to_string().into())
                    .await?;
            }
            None => requests.write_all(&line).await?,
        }
    }
}

fn problem_with(text: &[u8]) -> Option<String> {
    match str::from_utf8(text) {
        Ok(text) => serde_json::from_str::<IgnoredAny>(text).err().map(|error| error.to_string()),
        Err(error) => Some(error.to_string()),
    }
}

async fn write_line(output: &Mutex<Stdout>, mut line: Vec<u8>) -> io::Result<()> {
    line.push(b'\n');
    let mut output = output.lock().await;
    output.write_all(&line).await?;
    output.flush().await
}
