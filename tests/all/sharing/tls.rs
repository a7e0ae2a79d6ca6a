//! TLS between our clients and the server, and with a client that shares no code with it.

use std::process::Command;

use rcgen::{BasicConstraints, CertificateParams, IsCa, Issuer, KeyPair, date_time_ymd};
use serde_json::{Value, json};

use super::{TOKEN, serve};
use crate::support::{Output, Project, Server, assert_error, assert_has, has_python};

const SECURED: &[&str] = &["--tls-cert", "cert.pem", "--tls-key", "key.pem", "--token-file", "tokens"];

fn parameters(name: &str, is_authority: bool) -> CertificateParams {
    let mut parameters = CertificateParams::new([name.to_owned()]).unwrap();
    parameters.distinguished_name.push(rcgen::DnType::CommonName, name);
    if is_authority {
        parameters.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    }
    parameters
}

fn serve_self_signed(parameters: &CertificateParams) -> (Server, Project) {
    let key = KeyPair::generate().unwrap();
    let saved_on_windows = format!("\u{feff}{}", key.serialize_pem().replace('\n', "\r\n"));
    serve(
        &[("cert.pem", &parameters.self_signed(&key).unwrap().pem()), ("key.pem", &saved_on_windows)],
        SECURED,
    )
}

fn call(server: &Server, project: &Project, trusted: &str, arguments: &[&str]) -> Output {
    let mut command = project.command();
    command.arg("call").args(arguments).args(["--connect", &format!("tls://{}", server.address)]);
    Output::of(command.env("CALLBOARD_TOKEN", TOKEN).env("CALLBOARD_TLS_CA", trusted))
}

#[test]
fn large_messages_pass_both_ways_under_an_authoritys_certificate() {
    let (authority, authority_key) = (parameters("authority", true), KeyPair::generate().unwrap());
    let (root, key) = (authority.self_signed(&authority_key).unwrap(), KeyPair::generate().unwrap());
    let leaf =
        parameters("127.0.0.1", false).signed_by(&key, &Issuer::new(authority, authority_key)).unwrap();
    let files = [("ca.pem", &*root.pem()), ("cert.pem", &leaf.pem()), ("key.pem", &key.serialize_pem())];
    let (server, project) = serve(&files, SECURED);
    let text = "é".repeat(3 << 20);
    project.write("echo.js", "export default (params) => params;");
    project.write("params.json", json!({ "text": text }).to_string());
    let address = format!("tls://{}", server.address);
    let run = ["run", "echo.js", "--json", "--params", "@params.json", "--connect", &address];
    let output = project.callboard(&[&run[..], &["--token-file", "tokens", "--tls-ca", "ca.pem"]].concat());
    assert!(output.exits(0).json()["result"]["text"] == text);
}

#[test]
fn a_self_signed_certificate_is_trusted_only_if_given_current_and_for_that_name() {
    for is_authority in [false, true] {
        let good = parameters("127.0.0.1", is_authority);
        let (server, project) = serve_self_signed(&good);
        call(&server, &project, "cert.pem", &["Ping"]).exits(0);
        project.write("other.pem", good.self_signed(&KeyPair::generate().unwrap()).unwrap().pem());
        assert_has(
            &call(&server, &project, "other.pem", &["Ping"]).exits(1).stderr,
            "invalid peer certificate",
        );

        let mut expired = good.clone();
        expired.not_after = date_time_ymd(2001, 1, 1);
        for (bad, cause) in
            [(expired, "expired"), (parameters("elsewhere.test", is_authority), "not valid for name")]
        {
            let (server, project) = serve_self_signed(&bad);
            assert_has(&call(&server, &project, "cert.pem", &["Ping"]).exits(1).stderr, cause);
        }
    }
}

#[test]
fn a_mismatch_is_explained_on_either_side() {
    let (server, project) = serve_self_signed(&parameters("127.0.0.1", false));
    assert_error(
        &server.client().attempt("Auth", json!({ "token": TOKEN })),
        "FAILED_PRECONDITION",
        "tls://",
    );
    assert_has(&call(&Server::start(), &project, "cert.pem", &["Ping"]).exits(1).stderr, "--tls-cert");
    project.write("other.pem", KeyPair::generate().unwrap().serialize_pem());
    for (key, cause) in
        [("other.pem", "does not go with cert.pem"), ("cert.pem", "no unencrypted private key")]
    {
        let arguments = ["serve", "--listen", "127.0.0.1:0", "--tls-cert", "cert.pem", "--tls-key", key];
        assert_has(&project.callboard(&arguments).exits(2).stderr, cause);
    }
}

#[test]
fn pythons_own_tls_client_pipelines_and_reads_late() {
    if !has_python() {
        return;
    }
    let (server, project) = serve_self_signed(&parameters("127.0.0.1", false));
    let script = r#"
import json, socket, ssl, sys
host, port = sys.argv[1].split(":")
context = ssl.create_default_context(cafile="cert.pem")
context.verify_flags = ssl.VERIFY_DEFAULT
stream = context.wrap_socket(socket.create_connection((host, int(port))), server_hostname=host).makefile("rw")
print(json.dumps({"id": 0, "command": "Auth", "parameters": {"token": sys.argv[2]}}), file=stream)
for id in range(1, 41):
    print(json.dumps({"id": id, "command": "ListCommands"}), file=stream)
stream.flush()
print(json.dumps([json.loads(stream.readline())["status"] for _ in range(41)]))
"#;
    let mut python = Command::new("python3");
    python.args(["-c", script, &server.address, TOKEN]).current_dir(project.path(""));
    assert_eq!(Output::of(&mut python).exits(0).json(), Value::from(vec!["success"; 41]));
}
