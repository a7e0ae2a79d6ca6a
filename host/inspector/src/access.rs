//! Who may use the page, which can do all that its worlds can.
//!
//! Invariant: a request needs the secret, a loopback name as its host, and no origin but the page's own.

use std::net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use callboard_server::new_secret;
use http::header::{HOST, ORIGIN};
use http::request::Parts;
use http::uri::Authority;

pub(crate) struct Access {
    address: SocketAddr,
    secret: String,
    /// Leads to the secret once. A browser's command line, which other users can read, gets only this.
    ticket: String,
    is_ticket_valid: AtomicBool,
}

pub(crate) enum Admission<'a> {
    /// With the path after the secret.
    Granted(&'a str),
    Redirect(String),
    Refused(&'static str),
}

pub(crate) fn listen(address: &str) -> Result<TcpListener> {
    let cannot = || format!("cannot listen on {address}");
    let candidates =
        address.to_socket_addrs().context("an address looks like 127.0.0.1:9323").with_context(cannot)?;
    let candidates: Vec<_> = candidates.collect();
    ensure!(
        candidates.iter().all(|it| it.ip().to_canonical().is_loopback()),
        "the inspector listens only on loopback, such as 127.0.0.1:9323; reach it from elsewhere through an SSH tunnel"
    );
    let listener = TcpListener::bind(&candidates[..]).with_context(cannot)?;
    listener.set_nonblocking(true)?;
    Ok(listener)
}

/// In constant time.
fn is_same(one: &str, other: &str) -> bool {
    blake3::hash(one.as_bytes()) == blake3::hash(other.as_bytes())
}

/// Any other name may be somebody's own, which leads here by DNS. The port may be a tunnel's.
fn is_loopback(host: &str) -> bool {
    let name =
        host.parse::<Authority>().map(|it| it.host().trim_matches(['[', ']']).to_owned()).unwrap_or_default();
    name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|it| it.is_loopback())
}

impl Access {
    pub(crate) fn new(address: SocketAddr) -> Result<Self> {
        Ok(Self { address, secret: new_secret()?, ticket: new_secret()?, is_ticket_valid: false.into() })
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}/{}/", self.address, self.secret)
    }

    pub(crate) fn ticket_url(&self) -> String {
        self.is_ticket_valid.store(true, Ordering::Relaxed);
        format!("http://{}/{}", self.address, self.ticket)
    }

    pub(crate) fn admit<'a>(&self, request: &'a Parts) -> Admission<'a> {
        let header = |name| request.headers.get(name).map(|it| it.to_str().unwrap_or_default());
        let Some(host) = header(HOST).filter(|it| is_loopback(it)) else {
            return Admission::Refused("the inspector answers only under a loopback name, such as 127.0.0.1");
        };
        if header(ORIGIN).is_some_and(|origin| origin.strip_prefix("http://") != Some(host)) {
            return Admission::Refused("the inspector answers only its own page");
        }
        let path = request.uri.path().trim_start_matches('/');
        let is_ticket = || is_same(path, &self.ticket) && self.is_ticket_valid.swap(false, Ordering::Relaxed);
        match path.split_once('/') {
            Some((secret, rest)) if is_same(secret, &self.secret) => Admission::Granted(rest),
            None if is_same(path, &self.secret) || is_ticket() => {
                Admission::Redirect(format!("/{}/", self.secret))
            }
            _ => Admission::Refused("this address lacks the secret; open the one that Callboard printed"),
        }
    }
}

#[test]
fn a_ticket_leads_to_the_secret_only_once() {
    let access = Access::new(([127, 0, 0, 1], 1).into()).unwrap();
    let request = http::Request::get(format!("/{}", access.ticket)).header(HOST, "[::1]:1").body(()).unwrap();
    let leads = |request| matches!(access.admit(request), Admission::Redirect(_));
    let request = request.into_parts().0;
    let before = leads(&request);
    access.ticket_url();
    assert_eq!([before, leads(&request), leads(&request)], [false, true, false]);
}
