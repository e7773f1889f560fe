//! Who can get to the server, and by what address.

use std::net::{IpAddr, Ipv4Addr};

use axum::http::uri::Authority;
use url::Url;

/// Endings of names that nobody can register on the internet.
const LOCAL_SUFFIXES: [&str; 8] =
    [".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test"];
/// Parts of the names of interfaces that lead to containers, virtual machines and tunnels.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tailscale"];

/// Who can get to a server.
#[derive(Clone, Debug)]
pub enum Reach {
    /// Only its own machine.
    Machine,
    /// The local network, at this port.
    Lan(u16),
    /// Anybody, through a proxy. No visitor is then taken for the server's own machine.
    Public(PublicUrl),
}

/// The address of a server behind a proxy.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// Reads an HTTP or HTTPS address that has nothing after its host and port.
    pub fn read(text: &str) -> Option<Self> {
        let url = Self(Url::parse(text).ok()?);
        let is_bare = url.0.as_str() == format!("{}/", url.origin());
        (is_bare && ["http", "https"].contains(&url.0.scheme())).then_some(url)
    }

    /// As a browser sends it in `Origin`.
    pub fn origin(&self) -> String {
        self.0.origin().ascii_serialization()
    }
}

impl Reach {
    /// The origins that other devices can use, the likeliest first. A laptop changes networks, so
    /// they are looked up each time.
    pub fn origins(&self) -> Vec<String> {
        match self {
            Self::Machine => Vec::new(),
            Self::Lan(port) => {
                let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
                let addresses = interfaces.into_iter().filter_map(|it| match it.ip() {
                    IpAddr::V4(address) => Some((it.name, address)),
                    IpAddr::V6(_) => None,
                });
                likeliest_first(addresses).map(|it| format!("http://{it}:{port}")).collect()
            }
            Self::Public(url) => vec![url.origin()],
        }
    }

    pub(crate) fn public_url(&self) -> Option<&PublicUrl> {
        match self {
            Self::Public(url) => Some(url),
            _ => None,
        }
    }

    pub(crate) fn is_secure(&self) -> bool {
        self.public_url().is_some_and(|url| url.0.scheme() == "https")
    }

    /// A site that points its own name at this machine would count as our origin, so no public
    /// name is ours but the one that we were given.
    pub(crate) fn answers_to(&self, host: &Authority) -> bool {
        let name = name_of(host);
        !name.contains('.')
            || name.parse::<IpAddr>().is_ok()
            || LOCAL_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
            || self.public_url().is_some_and(|url| url.0.host_str() == Some(&name))
    }
}

/// Whether a host means nothing to another device.
pub fn is_own_machine(host: &Authority) -> bool {
    let name = name_of(host);
    let is_own = |address: IpAddr| address.is_loopback() || address.is_unspecified();
    name.rsplit('.').next() == Some("localhost") || name.parse().is_ok_and(is_own)
}

fn name_of(host: &Authority) -> String {
    host.host().trim_matches(['[', ']']).to_ascii_lowercase()
}

fn likeliest_first(
    interfaces: impl Iterator<Item = (String, Ipv4Addr)>,
) -> impl Iterator<Item = Ipv4Addr> {
    let mut shared: Vec<_> = interfaces.filter(|(_, address)| !address.is_loopback()).collect();
    shared.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
        (address.is_link_local(), is_virtual, !address.is_private())
    });
    shared.into_iter().map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_school_s_network_comes_before_virtual_ones_and_one_that_gave_no_address() {
        let interfaces = [
            ("lo", [127, 0, 0, 1]),
            ("eth0", [169, 254, 3, 4]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("Wi-Fi", [192, 168, 0, 7]),
        ];
        let named = interfaces.into_iter().map(|(name, address)| (name.into(), address.into()));
        let firsts: Vec<_> = likeliest_first(named).map(|address| address.octets()[0]).collect();
        assert_eq!(firsts, [192, 172, 169]);
    }

    #[test]
    fn a_public_address_is_only_an_origin() {
        let origin = |text| PublicUrl::read(text).map(|url| url.origin());
        assert_eq!(origin("HTTPS://Jogos.Example.org:443/").unwrap(), "https://jogos.example.org");
        for text in ["example.org", "ftp://example.org", "https://example.org/a", "https://a@b.org"]
        {
            assert_eq!(origin(text), None, "{text}");
        }
    }
}
