//! A limit on the requests from each address.

use std::{net::IpAddr, num::NonZeroU32, time::Duration};

use governor::{DefaultKeyedRateLimiter, RateLimiter, clock::Clock};

/// Past this many, addresses that have gone quiet are forgotten.
const MOST_ADDRESSES: usize = 10_000;

pub struct Quota(DefaultKeyedRateLimiter<IpAddr>);

impl Quota {
    /// A minute's requests may all come at once, as they do when a class opens the page.
    pub fn per_minute(requests: NonZeroU32) -> Self {
        Self(RateLimiter::keyed(governor::Quota::per_minute(requests)))
    }

    /// Counts a request, or says how long the address must wait.
    pub fn admit(&self, address: IpAddr) -> Result<(), Duration> {
        if self.0.len() > MOST_ADDRESSES {
            self.0.retain_recent();
        }
        self.0.check_key(&address).map_err(|until| until.wait_time_from(self.0.clock().now()))
    }
}
