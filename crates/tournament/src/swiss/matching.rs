//! Perfect matchings that are best by a list of criteria, each of which outweighs all later ones.

use std::ops::{Add, AddAssign, Sub, SubAssign};

use ethnum::I256;
use integer_blossom::{Weight, max_weight_matching};

/// The solver needs the rest for its own sums.
const BITS: u32 = 248;
/// This leaves room for some players' own choices. A criterion past it is dropped, which takes a
/// bracket with dozens of different scores.
const BITS_OF_CRITERIA: u32 = 220;

/// Some players, and what each pair of them costs.
pub struct Matching {
    size: usize,
    /// At `a * size + b`, with `a < b`. A pair that is forbidden has none.
    costs: Vec<Option<I256>>,
    /// No matching costs as much as 2 to this power.
    bits: u32,
    /// Each one's partner, when it was last solved.
    pub mates: Vec<usize>,
}

impl Matching {
    pub fn new(size: usize, may_meet: impl Fn(usize, usize) -> bool) -> Self {
        let cost =
            |at| (at / size < at % size && may_meet(at / size, at % size)).then_some(I256::ZERO);
        Self { size, costs: (0..size * size).map(cost).collect(), bits: 0, mates: Vec::new() }
    }

    /// Adds a criterion: the sum of a cost over the pairs. The lower index comes first in each.
    pub fn minimise<T: Into<u64>>(&mut self, cost: impl Fn(usize, usize) -> T) {
        let dearest = |a| self.partners(a).filter(|&b| a < b).map(|b| cost(a, b).into()).max();
        let bits = width((0..self.size).filter_map(dearest).sum());
        if bits == 0 || self.bits + bits > BITS_OF_CRITERIA {
            return;
        }
        self.bits += bits;
        for (at, total) in self.costs.iter_mut().enumerate() {
            if let Some(total) = total {
                *total = (*total << bits) + I256::from(cost(at / self.size, at % self.size).into());
            }
        }
    }

    /// Finds a best matching, and tells whether it leaves nobody out.
    pub fn solve(&mut self) -> bool {
        self.solve_with(self.costs.clone(), self.bits)
    }

    /// Among the best matchings, gives each of some players in turn the partner that costs them
    /// least, and holds them to that cost. It must have been solved.
    pub fn choose(&mut self, mut players: &[usize], cost: impl Fn(usize, usize) -> u64) {
        while let [first, ..] = *players {
            let least = self.partners(first).map(|other| cost(first, other)).min();
            let is_content = least == Some(cost(first, self.mates[first]));
            let (served, rest) =
                players.split_at(if is_content { 1 } else { self.serve(players, &cost) });
            for &player in served {
                let agreed = cost(player, self.mates[player]);
                for other in (0..self.size).filter(|&other| cost(player, other) != agreed) {
                    let at = self.place(player, other);
                    self.costs[at] = None;
                }
            }
            players = rest;
        }
    }

    /// Solves for as many players' choices as the weights have room for, and tells how many.
    fn serve(&mut self, players: &[usize], cost: impl Fn(usize, usize) -> u64) -> usize {
        let room = BITS - self.bits;
        let mut costs: Vec<_> = self.costs.iter().map(|it| it.map(|it| it << room)).collect();
        let (mut left, mut served) = (room, 0);
        for &player in players {
            let dearest = self.partners(player).map(|other| cost(player, other)).max();
            let Some(shift) = left.checked_sub(width(dearest.unwrap_or(0))) else { break };
            for other in 0..self.size {
                if let Some(total) = &mut costs[self.place(player, other)] {
                    *total += I256::from(cost(player, other)) << shift;
                }
            }
            (left, served) = (shift, served + 1);
        }
        self.solve_with(costs, BITS);
        served
    }

    fn solve_with(&mut self, costs: Vec<Option<I256>>, bits: u32) -> bool {
        // One more pair is worth more than any costs.
        let weight =
            |cost: Option<_>| Wide(cost.map_or(I256::ZERO, |it: I256| (I256::ONE << bits) - it));
        let weights: Vec<_> = costs.into_iter().map(weight).collect();
        self.mates = max_weight_matching(&weights, self.size).into_iter().flatten().collect();
        self.mates.len() == self.size
    }

    fn partners(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.size).filter(move |&other| self.costs[self.place(player, other)].is_some())
    }

    fn place(&self, a: usize, b: usize) -> usize {
        a.min(b) * self.size + a.max(b)
    }
}

fn width(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

/// The solver's own weights stop at 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Wide(I256);

macro_rules! operators {
    ($($kind:ident $method:ident $assigning_kind:ident $assigning:ident,)*) => {$(
        impl $kind for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning_kind for Wide {
            fn $assigning(&mut self, other: Self) {
                self.0.$assigning(other.0);
            }
        }
    )*};
}

operators! {
    Add add AddAssign add_assign,
    Sub sub SubAssign sub_assign,
}

impl Weight for Wide {
    const ZERO: Self = Self(I256::ZERO);
    const ONE: Self = Self(I256::ONE);

    fn inf() -> Self {
        Self(I256::MAX >> 2)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Self(self.0 >> 1)
    }
}
