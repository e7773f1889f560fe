//! `tabuleiro play`: two people at one terminal.

mod board;
mod input;
mod order;
mod screen;

use std::io;

use input::Input;
use order::Order;
use screen::Screen;
use tabuleiro_table::{Deed, Name, Setup, Sides, Table};
use tabuleiro_text::{Lang, say};

use crate::{cli::PlayOptions, failure::Failure};

pub fn run(options: &PlayOptions, lang: Lang) -> Result<(), Failure> {
    let name = |text: &Option<String>| {
        let name = Name::read(text.as_deref().unwrap_or_default());
        name.map_err(|error| Failure::Unusable(lang.bad_name(error)))
    };
    let names = Sides { white: name(&options.white)?, black: name(&options.black)? };
    let table = Table::new(Setup { names, ..options.start.setup() });
    let table = table.map_err(|error| Failure::Unusable(lang.bad_position(&error)))?;

    let mut session = Session { table, screen: Screen::new(lang), lang };
    session.screen.welcome(&session.table)?;
    let mut input = Input::new(lang);
    while let Some(line) = input.next()? {
        match line.as_deref().map(Order::read) {
            Ok(Order::Quit) => break,
            Ok(order) => session.obey(order)?,
            Err(unreadable) => session.screen.line(unreadable)?,
        }
    }
    Ok(())
}

struct Session {
    table: Table,
    screen: Screen,
    lang: Lang,
}

impl Session {
    fn obey(&mut self, order: Order) -> io::Result<()> {
        let Self { table, screen, lang } = self;
        match order {
            Order::Nothing | Order::Quit => Ok(()),
            Order::Help => screen.line(&say!(lang, "play-help")),
            Order::Moves => screen.moves(table),
            Order::Rule(number) => screen.clause(table, number),
            Order::Flip => screen.flip(table),
            Order::Rematch => match table.rematch() {
                Some(next) => {
                    *table = next;
                    screen.position(table)
                }
                None => screen.line(&say!(lang, "play-not-over")),
            },
            Order::Draw => {
                let claim = table.claims().first().copied();
                self.act(claim.map_or(Deed::OfferDraw, Deed::Claim))
            }
            Order::Deed(deed) => self.act(deed),
        }
    }

    /// Acts for the side to move, or for the side that has an offer to answer.
    fn act(&mut self, deed: Deed) -> io::Result<()> {
        let Self { table, screen, lang } = self;
        let side = match (&deed, table.offer()) {
            (Deed::AcceptDraw | Deed::DeclineDraw, Some(offerer)) => !offerer,
            _ => table.game().turn(),
        };
        match table.act(side, deed, lang.letters()) {
            Ok(()) => screen.last_event(table),
            Err(rejection) => screen.rejection(table, &rejection),
        }
    }
}
