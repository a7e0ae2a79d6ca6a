//! `Stats`, and the same figures for Prometheus.

use serde_json::{Value, json};

use super::{TOKEN, http_get, serve, signed_in};
use crate::support::{Server, assert_has};

#[test]
fn stats_follow_what_worlds_and_clients_do() {
    let server = Server::with(&["--clock", "manual"]);
    let mut client = server.client();
    let before = client.call("Stats", Value::Null)["worlds"][0].take();
    let walker = client.spawn("Character", [0.0, 0.0, 88.0]);
    (1..100).for_each(|row| drop(client.spawn("Cube", [0.0, 200.0 * f64::from(row), 50.0])));
    client.start("MoveTowards", json!({ "actor": walker, "target": [5000, 0, 88] }));
    client.call("Step", json!({ "frames": 7 }));
    client.attempt("DestroyActor", json!({ "actor": "nobody" }));
    client.attempt("Nonsense", Value::Null);

    let stats = client.call("Stats", Value::Null);
    let world = &stats["worlds"][0];
    let grown = |world: &Value, field: &str| world[field].as_u64().unwrap() - before[field].as_u64().unwrap();
    assert_eq!(
        ["actors", "reactors", "tasks", "scripts", "queued"].map(|it| grown(world, it)),
        [100, 1, 1, 0, 0]
    );
    assert!((30_000..300_000).contains(&grown(world, "memoryBytes")), "{world}");
    assert_eq!((&stats["clients"], &world["frameTimes"]["count"]), (&json!(1), &json!(7)));
    for (command, code, count) in
        [("SpawnActor", "OK", 100), ("DestroyActor", "NOT_FOUND", 1), ("other", "UNIMPLEMENTED", 1)]
    {
        let row = json!({ "command": command, "code": code, "count": count });
        assert!(stats["requests"].as_array().unwrap().contains(&row), "{row} is not in {stats}");
    }

    // A script that keeps its world is counted, with what waits behind it.
    client.upload_js(
        "hog",
        "export default () => { const kept = new Uint8Array(50 << 20); for (;;) kept[0]++; };",
    );
    let run = client.start("InvokeScenario", json!({ "name": "hog" }));
    (0..3).for_each(|_| _ = client.start("QueryState", Value::Null));
    crate::support::wait_until("the script shows", || {
        let world = client.call("Stats", Value::Null)["worlds"][0].take();
        assert!(!client.has_reply(run), "{world}");
        world["scripts"] == 1 && world["queued"] == 3 && grown(&world, "memoryBytes") > 50 << 20
    });
}

#[test]
fn prometheus_needs_the_token_and_gets_names_as_text() {
    let (mut server, _project) = serve(&[], &["--token-file", "tokens", "--metrics", "127.0.0.1:0"]);
    let address = server.next_address("metrics");
    let mut client = signed_in(&server, TOKEN);
    client.call("CreateWorld", json!({ "name": "é\"} 1\n\\" }));
    client.call("Step", json!({ "frames": 5 }));
    let bearer = format!("Authorization: Bearer {TOKEN}");
    let page = http_get(&address, "/metrics", &["Host: callboard.test", &bearer]);
    for part in [
        "HTTP/1.1 200",
        "# TYPE callboard_world_frame_seconds histogram\n",
        "\ncallboard_world_frame_seconds_bucket{le=\"+Inf\",world=\"main\"} 5\n",
        "\ncallboard_requests_total{command=\"Step\",code=\"OK\"} 1\n",
        "\ncallboard_world_reactors{world=\"é\\\"} 1\\n\\\\\"} 0",
        "\ncallboard_world_queued_requests{world=\"main\"} 0",
        "\ncallboard_world_memory_bytes{world=\"main\"} ",
        "\n# EOF\n",
    ] {
        assert_has(&page, part);
    }
    for (path, header, status) in [
        ("/metrics", "Accept: */*", 401),
        ("/metrics", "Authorization: Bearer guess", 401),
        ("/", &bearer, 404),
    ] {
        assert_has(&http_get(&address, path, &["Host: localhost", header]), &format!("HTTP/1.1 {status}"));
    }
}

#[test]
fn a_web_page_cannot_read_the_metrics() {
    let mut server = Server::with(&["--metrics", "127.0.0.1:0"]);
    let address = server.next_address("metrics");
    for (headers, status) in [
        (&["Host: localhost:9"][..], 200),
        (&["Host: [::1]:9"], 200),
        (&["Host: 127.0.0.1", "Origin: null"], 403),
        (&["Host: localhost.rebound.test:9"], 403),
    ] {
        assert_has(&http_get(&address, "/metrics", headers), &format!("HTTP/1.1 {status}"));
    }
}
