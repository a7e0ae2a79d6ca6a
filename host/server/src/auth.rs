//! Decides who is let in, on every port.
//!
//! Invariant: only hashes of tokens are kept, each attempt is compared with all of them in constant time, and
//! an address that keeps failing has its attempts checked at a fixed rate.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use callboard_api::Error;
use callboard_runtime::Rights;
use http::HeaderMap;
use http::header::{AUTHORIZATION, HOST, ORIGIN};
use parking_lot::Mutex;
use subtle::{ConditionallySelectable, ConstantTimeEq};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const TOKEN_BYTES_MAX: usize = 1000;
/// Failures that an address may have at once. After them, it gets one attempt in each interval.
const FAILURES_AT_ONCE: u32 = 10;
const ATTEMPT_INTERVAL: Duration = Duration::from_millis(100);
/// An attempt that would have to wait longer for its turn is refused unchecked.
const ATTEMPT_WAIT_MAX: Duration = Duration::from_secs(1);
/// Addresses whose failures are counted apart. Any more share one count.
const ADDRESSES_MAX: usize = 10_000;

/// The tokens of a server. Without any, it lets everybody do everything.
#[derive(Default)]
pub struct Authenticator {
    tokens: Vec<Token>,
    /// For each address, when its failures so far will be forgiven.
    forgiven_at: Mutex<HashMap<IpAddr, Instant>>,
}

struct Token {
    hash: blake3::Hash,
    rights: Arc<Rights>,
    /// How many connections it may have, and those that are left.
    connections: Option<(usize, Arc<Semaphore>)>,
}

/// Proof that a connection was let in. It counts against its token's quota until it is dropped.
pub struct Permit {
    pub rights: Arc<Rights>,
    token: Option<usize>,
    _slot: Option<OwnedSemaphorePermit>,
}

impl Authenticator {
    /// Lets in whoever has `token`, with at most so many connections at once.
    pub fn add_token(&mut self, token: &str, rights: Rights, connections: Option<u32>) -> Result<(), Error> {
        let hash = blake3::hash(token.as_bytes());
        let problem = match token {
            "" => "is empty",
            _ if token.len() > TOKEN_BYTES_MAX => "is longer than 1000 bytes",
            _ if token.trim() != token || token.contains(char::is_control) => {
                "has a control character, or a space at an end"
            }
            _ if self.tokens.iter().any(|known| known.hash == hash) => "is given twice",
            _ => {
                let connections =
                    connections.map(|most| (most as usize, Arc::new(Semaphore::new(most as usize))));
                self.tokens.push(Token { hash, rights: Arc::new(rights), connections });
                return Ok(());
            }
        };
        Err(Error::invalid_argument(format!("the token {problem}")))
    }

    pub fn is_open(&self) -> bool {
        self.tokens.is_empty()
    }

    /// A permit that needs no token, if the server has none.
    pub(crate) fn anonymous_permit(&self) -> Option<Permit> {
        self.is_open().then(|| Permit { rights: Rights::unlimited().clone(), token: None, _slot: None })
    }

    pub async fn admit(&self, peer: IpAddr, token: &str) -> Result<Permit, Error> {
        if let Some(permit) = self.anonymous_permit() {
            return Ok(permit);
        }
        let index = self.check(peer, token).await?;
        let Token { rights, connections, .. } = &self.tokens[index];
        let slot = connections.as_ref().map(|(most, left)| {
            left.clone().try_acquire_owned().map_err(|_| {
                let holder = &rights.holder;
                Error::resource_exhausted(format!(
                    "the server's policy gives `{holder}` a quota of {most} connections"
                ))
            })
        });
        Ok(Permit { rights: rights.clone(), token: Some(index), _slot: slot.transpose()? })
    }

    /// Answers an `Auth` on a connection that has signed in already.
    pub(crate) async fn confirm(&self, permit: &Permit, peer: IpAddr, token: &str) -> Result<(), Error> {
        match permit.token {
            Some(index) if self.check(peer, token).await? != index => Err(Error::failed_precondition(
                "this connection has signed in with another token; open a new one for this token",
            )),
            _ => Ok(()),
        }
    }

    /// Lets an HTTP request in by its bearer token, unless a web page sent it.
    pub async fn admit_http(&self, peer: IpAddr, headers: &HeaderMap) -> Result<Permit, Error> {
        let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
        // A page whose name was made to point at this machine sends no origin, but its name is the host.
        let is_rebound = self.is_open() && text(HOST).is_some_and(|host| !names_this_machine(&host));
        if is_rebound || headers.contains_key(ORIGIN) {
            return Err(Error::permission_denied(
                "requests from web pages are refused, and without a token the host has to be localhost or an IP address",
            ));
        }
        let authorization = text(AUTHORIZATION).unwrap_or_default();
        match authorization.split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                self.admit(peer, token.trim()).await
            }
            _ => self.anonymous_permit().ok_or_else(|| {
                Error::unauthenticated(
                    "this server needs a token; send the header `Authorization: Bearer TOKEN`",
                )
            }),
        }
    }

    /// An attempt counts as a failure from the start, so that many at once cannot outrun the limit.
    async fn check(&self, peer: IpAddr, token: &str) -> Result<usize, Error> {
        let (network, wait) = self.book_attempt(network_of(peer), Instant::now())?;
        if !wait.is_zero() {
            tokio::time::sleep(wait).await;
        }
        let (hash, mut found) = (blake3::hash(token.as_bytes()), u64::MAX);
        for (index, known) in self.tokens.iter().enumerate() {
            found.conditional_assign(&(index as u64), known.hash.as_bytes().ct_eq(hash.as_bytes()));
        }
        if found == u64::MAX {
            tracing::warn!(%peer, "refused a wrong token");
            return Err(Error::unauthenticated("this is not one of the server's tokens"));
        }
        self.forgiven_at.lock().entry(network).and_modify(|time| *time -= ATTEMPT_INTERVAL);
        Ok(found as usize)
    }

    /// Gives the address that the attempt is counted under, and how long it has to wait.
    fn book_attempt(&self, mut network: IpAddr, now: Instant) -> Result<(IpAddr, Duration), Error> {
        let mut all = self.forgiven_at.lock();
        if all.len() >= ADDRESSES_MAX && !all.contains_key(&network) {
            all.retain(|_, time| *time > now);
            if all.len() >= ADDRESSES_MAX {
                network = Ipv6Addr::UNSPECIFIED.into();
            }
        }
        let forgiven_at = all.entry(network).or_insert(now);
        let booked = (*forgiven_at).max(now) + ATTEMPT_INTERVAL;
        let wait = (booked - now).saturating_sub(FAILURES_AT_ONCE * ATTEMPT_INTERVAL);
        if wait > ATTEMPT_WAIT_MAX {
            return Err(Error::resource_exhausted(
                "too many wrong tokens came from this address, which now gets 10 attempts a second; try again later",
            ));
        }
        *forgiven_at = booked;
        Ok((network, wait))
    }
}

/// What limits count by. One IPv6 machine has a whole /64 to send from.
pub(crate) fn network_of(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

fn names_this_machine(host: &str) -> bool {
    host.parse::<http::uri::Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok()
    })
}

#[test]
fn an_address_gets_ten_attempts_at_once_and_then_ten_a_second() {
    let (authenticator, start) = (Authenticator::default(), Instant::now());
    let [guesser, other] = [[127, 0, 0, 1], [127, 0, 0, 2]].map(IpAddr::from);
    let wait = |peer, at_ms| {
        authenticator
            .book_attempt(peer, start + Duration::from_millis(at_ms))
            .ok()
            .map(|(_, wait)| wait.as_millis())
    };
    let waits: Vec<_> = (0..22).map(|_| wait(guesser, 0)).collect();
    assert_eq!(waits[..10], [Some(0); 10]);
    assert_eq!((waits[10], waits[19], waits[20], waits[21]), (Some(100), Some(1000), None, None));
    assert_eq!(wait(other, 0), Some(0));
    assert_eq!((wait(guesser, 100), wait(guesser, 100)), (Some(1000), None));
    assert_eq!(wait(guesser, 2100), Some(0));
}
