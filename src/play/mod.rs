//! `tabuleiro play`: two people at one terminal, or one against the computer.

mod board;
mod computer;
mod input;
mod order;
mod screen;

use std::io;

use computer::Computer;
use input::Input;
use order::Order;
use screen::Screen;
use tabuleiro_engine::{Level, Opponent};
use tabuleiro_rules::{Color, Letters};
use tabuleiro_table::{Deed, Name, Setup, Sides, Table};
use tabuleiro_text::{Lang, say};

use crate::{cli::PlayOptions, failure::Failure};

pub fn run(options: &PlayOptions, lang: Lang) -> Result<(), Failure> {
    let name = |text: &Option<String>| {
        let name = Name::read(text.as_deref().unwrap_or_default());
        name.map_err(|error| Failure::Unusable(lang.bad_name(error)))
    };
    let mut names = Sides { white: name(&options.white)?, black: name(&options.black)? };
    // Whoever gives only Black's name means to play Black.
    let named =
        if names.white.is_none() && names.black.is_some() { Color::Black } else { Color::White };
    let person = options.side.unwrap_or(named);
    if let Some(level) = options.level.filter(|_| names[!person].is_none()) {
        names[!person] = name(&Some(say!(lang, "computer", level = level.to_string())))?;
    }
    let computer = options.level.map(|level| Computer::new(level, !person));
    let table = Table::new(Setup { names, ..options.start.setup() });
    let table = table.map_err(|error| Failure::Unusable(lang.bad_position(&error)))?;

    let mut session = Session { table, computer, screen: Screen::new(lang), lang };
    session.seat();
    session.screen.welcome(&session.table)?;
    session.let_computer_act()?;
    let mut input = Input::new(lang);
    while let Some(line) = input.next()? {
        match line.as_deref().map(Order::read) {
            Ok(Order::Quit) => break,
            Ok(order) => session.obey(order)?,
            Err(unreadable) => session.screen.line(unreadable)?,
        }
        session.let_computer_act()?;
    }
    Ok(())
}

struct Session {
    table: Table,
    computer: Option<Computer>,
    screen: Screen,
    lang: Lang,
}

impl Session {
    fn obey(&mut self, order: Order) -> io::Result<()> {
        let Self { table, computer, screen, lang } = self;
        match order {
            Order::Nothing | Order::Quit => Ok(()),
            Order::Help => screen.line(&say!(lang, "play-help")),
            Order::Moves => screen.moves(table),
            Order::Rule(number) => screen.clause(table, number),
            Order::Flip => screen.flip(table),
            Order::Hint | Order::TakeBack if computer.is_none() => {
                screen.line(&say!(lang, "play-practice-only"))
            }
            Order::Hint => self.hint(),
            Order::TakeBack => self.take_back(),
            Order::Rematch => match table.rematch() {
                Some(next) => {
                    (*table, *computer) = (next, computer.as_ref().map(Computer::for_rematch));
                    self.seat();
                    self.screen.position(&self.table)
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

    fn seat(&mut self) {
        if let Some(computer) = &self.computer {
            self.screen.seat_computer(computer.side);
        }
    }

    fn let_computer_act(&mut self) -> io::Result<()> {
        while let Some(computer) = &self.computer
            && let Some(deed) = computer.deed(&self.table)
        {
            self.table.act(computer.side, deed, Letters::English).map_err(io::Error::other)?;
            self.screen.last_event(&self.table)?;
        }
        Ok(())
    }

    fn hint(&mut self) -> io::Result<()> {
        let Self { table, screen, lang, .. } = self;
        let game = table.game();
        let text = table.outcome().is_none().then(|| Opponent::new(Level::FULL).action(game));
        match text.flatten().and_then(|text| game.read(&text, Letters::English).ok()) {
            Some(action) => screen.line(&say!(lang, "play-hint", action = lang.spoken(&action))),
            None => screen.line(&say!(lang, "play-again")),
        }
    }

    fn take_back(&mut self) -> io::Result<()> {
        let person = self.computer.as_ref().map(|computer| !computer.side);
        let Some(earlier) = person.and_then(|side| self.table.before_last_move(side)) else {
            return self.screen.line(&say!(self.lang, "play-nothing-to-undo"));
        };
        self.table = earlier;
        self.screen.position(&self.table)
    }

    /// Acts for the side to move, or for the side that has an offer to answer.
    fn act(&mut self, deed: Deed) -> io::Result<()> {
        let Self { table, screen, lang, .. } = self;
        let side = match (&deed, table.offer()) {
            (Deed::AcceptDraw | Deed::DeclineDraw, Some(offerer)) => !offerer,
            _ => table.game().turn(),
        };
        match table.act(side, deed, lang.letters()) {
            // The computer answers an offer at once, and need not be asked.
            Ok(()) if self.computer.is_some() && table.offer().is_some() => Ok(()),
            Ok(()) => screen.last_event(table),
            Err(rejection) => screen.rejection(table, &rejection),
        }
    }
}
