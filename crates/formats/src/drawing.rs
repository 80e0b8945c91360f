//! Draws any game from its view and its layout. The reader takes back what is written here.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;

use anstyle::{AnsiColor, Style};
use patience_rules::{
    Card, Color, Fan, Game, PileId, PileKind, PileView, Position, Spot, Variant, View, naming::Name,
};

use crate::{
    PartialGame,
    shape::{self, is_spread},
};

/// The columns that a table fits in.
const WIDTH: usize = 80;
/// What stands before each row. A row that has lost its spaces in a chat then lines up with no pile,
/// where it would else pass for cards of the first.
const MARGIN: usize = 2;
/// The width of a card or a label.
const CELL: usize = 3;
/// The distances between piles, of which the widest that fits is used.
const PITCHES: [usize; 3] = [6, 5, 4];
/// How many buried cards are listed on a line.
const BURIED_A_LINE: usize = 16;
/// A row with less room than this for each pile that spreads sideways is better drawn in columns.
const SHORTEST_WING: usize = 3;

/// What follows the title of a game from a rule file, so that it cannot pass for a built-in one.
pub(crate) const OWN_RULES: &str = " (own rules)";

/// A table as text: a heading, the piles as the layout places them, and a line of counts.
///
/// It shows only what the player sees, and a [`Reader`](crate::Reader) reads it back.
///
/// ```
/// # use patience::{AnyVariant, prelude::*};
/// # use patience_formats::{Drawing, Reader};
/// let game = "klondike".parse::<AnyVariant>()?.game(1);
/// let table = Drawing::from(&game).to_string();
/// assert!(table.starts_with("Klondike, deal 1\n"));
/// assert_eq!(Reader::new().read(&table)?.into_game()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Drawing<'a, P: Position> {
    game: &'a Game<P>,
    view: View,
    has_color: bool,
}

impl<'a, P: Position> From<&'a Game<P>> for Drawing<'a, P> {
    fn from(game: &'a Game<P>) -> Drawing<'a, P> {
        Drawing { game, view: game.view(), has_color: false }
    }
}

impl<'a, P: Position> From<&'a PartialGame<P>> for Drawing<'a, P> {
    fn from(game: &'a PartialGame<P>) -> Drawing<'a, P> {
        Drawing { game: game.stand_in_game(), view: game.view(), has_color: false }
    }
}

impl<P: Position> fmt::Display for Drawing<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.styled(Style::new().bold(), &self.heading()))?;
        let rows = shape::rows(self.game.position());
        let last_column = rows.iter().flatten().map(|spot| spot.column).max().unwrap_or(0);
        let fits = |pitch: &usize| MARGIN + last_column * pitch / 2 + CELL <= WIDTH;
        let pitch = PITCHES.into_iter().find(fits).unwrap_or(PITCHES[0]);

        let mut buried = String::new();
        let mut is_under_wings = false;
        for row in &rows {
            let room = wing_room(row);
            let is_joined = room.is_some() && is_under_wings;
            if !is_joined && !row.iter().any(|spot| spot.overlaps) {
                writeln!(f)?;
            }
            is_under_wings = room.is_some();
            f.write_str(&match room {
                Some(room) => self.wings(row, room, &mut buried),
                None => self.columns(row, pitch, &mut buried),
            })?;
        }
        write!(f, "\n{buried}{}", self.footer())
    }
}

impl<P: Position> Drawing<'_, P> {
    /// Adds a terminal's codes for red suits, bold top cards and dim labels.
    #[must_use]
    pub fn in_color(self) -> Self {
        Drawing { has_color: true, ..self }
    }

    fn heading(&self) -> String {
        let variant = self.game.variant();
        let title = variant.title();
        let name = match variant.rule_file() {
            Some(_) => title + OWN_RULES,
            None if Name::new(&title).is(Name::new(&variant.to_string()).preset()) => title,
            None if title.parse().as_ref() == Ok(&variant) => title,
            None => variant.to_string(),
        };
        let deal = self.game.deal().map(|deal| format!(", deal {deal}")).unwrap_or_default();
        let heading = name.replace(char::is_control, " ") + &deal;
        match heading.rmatch_indices(' ').find(|&(at, _)| at <= WIDTH) {
            Some((at, _)) if heading.len() > WIDTH => {
                format!("{}\n{}", &heading[..at], &heading[at + 1..])
            }
            _ => heading,
        }
    }

    /// A row of piles that each hang down from their label. A row that is too wide is folded.
    fn columns(&self, row: &[Spot], pitch: usize, buried: &mut String) -> String {
        let fold = ((WIDTH - MARGIN - CELL) / pitch + 1) * 2;
        let mut bands = Vec::new();
        for band in row.chunk_by(|a, b| a.column / fold == b.column / fold) {
            // Each line with the width that it has so far, which its colours are no part of.
            let mut lines: Vec<(String, usize)> = Vec::new();
            let mut free = MARGIN;
            for spot in band {
                // Piles that the layout lets overlap are moved apart.
                let left = free.max(MARGIN + spot.column % fold * pitch / 2);
                free = left + CELL + 1;
                let most = if is_spread(spot) { usize::MAX } else { 1 };
                let mut cells = self.uppermost(spot.pile, most, buried);
                cells.insert(0, self.dim(&spot.pile.label()));
                lines.resize(lines.len().max(cells.len()), (String::new(), 0));
                for ((line, width), cell) in lines.iter_mut().zip(cells) {
                    line.extend([" ".repeat(left - *width), cell]);
                    *width = left + CELL;
                }
            }
            bands.push(lines.into_iter().map(|(line, _)| line + "\n").collect::<String>());
        }
        bands.join("\n")
    }

    /// A row of piles that spread sideways, on one line. Each label's colon points at its cards:
    /// `9♦  K♠  4♦ :1    f1:  A♣    5:  3♣ 10♥  7♠`.
    fn wings(&self, row: &[Spot], room: usize, buried: &mut String) -> String {
        let mut line = " ".repeat(MARGIN);
        for spot in row {
            let most = if is_spread(spot) { room } else { 1 };
            let mut cards = self.uppermost(spot.pile, most, buried);
            let unused = " ".repeat((most - cards.len()) * (CELL + 1));
            let label = spot.pile.label();
            line += &if spot.fan == Fan::Left {
                cards.reverse();
                format!("{unused}{} {} ", cards.join(" "), self.dim(&format!(":{label:<CELL$}")))
            } else {
                format!(" {} {}{unused}", self.dim(&format!("{label:>CELL$}:")), cards.join(" "))
            };
        }
        format!("{}\n", line.trim_end())
    }

    /// At most so many cards of a pile, ending with its top, or a dot if it is empty. Those under
    /// them are added to the `buried` list, unless they go without saying.
    fn uppermost(&self, id: PileId, most: usize, buried: &mut String) -> Vec<String> {
        let Some(pile) = self.view.pile(id).filter(|pile| !pile.is_empty()) else {
            return vec![self.dim("·")];
        };
        let paint = |index| match self.view.card_at(id.at(index)) {
            Some(card) => self.card(card, index + 1 == pile.len()),
            None => self.dim("??"),
        };
        let mut cards: Vec<String> = (0..pile.len()).map(paint).collect();
        let drawn = cards.split_off(cards.len().saturating_sub(most));

        let under = self.dim(&format!("Under {}:", id.label()));
        let is_top_only = id.kind == PileKind::Foundation && drawn.len() == 1;
        let is_dealt = |&card: &Card| shape::is_base(&self.game.variant(), id, card);
        if is_top_only && cards.is_empty() && !is_from_ace(pile) && !pile.cards.iter().any(is_dealt)
        {
            *buried += &format!("{under} nothing\n");
        }
        let is_counted = id == PileId::STOCK && pile.cards.len() <= 1;
        if !(is_counted || is_top_only && is_from_ace(pile)) {
            let line = |cards: &[String]| format!("{under} {}\n", cards.join(" "));
            buried.extend(cards.chunks(BURIED_A_LINE).map(line));
        }
        drawn
    }

    /// `Stock: 21   Pass 2 of 3   Score: 15   Moves: 12`. Scores that do not fit go below.
    fn footer(&self) -> String {
        let is_in_play =
            |pile: &&PileView| !matches!(pile.id.kind, PileKind::Foundation | PileKind::Discard);
        let in_play: usize = self.view.piles.iter().filter(is_in_play).map(PileView::len).sum();
        let mut counts = match self.view.pile(PileId::STOCK) {
            Some(stock) => {
                let open = stock.top().map(|card| format!(", next (s): {card:#}"));
                format!("Stock: {}{}", stock.len(), open.unwrap_or_default())
            }
            None => format!("Cards left: {in_play}"),
        };
        if let Some(left) = self.view.redeals {
            let passes = self.game.variant().deal(0).view().redeals.unwrap_or(0).max(left) + 1;
            counts += &format!("   Pass {} of {passes}", passes - left);
        }
        if let Some(left) = self.view.draws {
            counts += &format!("   Draws: {left}");
        }
        let scores: String = self.game.scores().iter().map(|it| format!("   {it}")).collect();
        let scores = scores.replace(char::is_control, " ");
        let moves = format!("   Moves: {}", self.game.moves().len());
        if counts.len() + scores.len() + moves.len() <= WIDTH {
            format!("{counts}{scores}{moves}\n")
        } else {
            format!("{counts}{moves}\n{}\n", scores.trim_start())
        }
    }

    /// Black suits keep the terminal's own colour, which shows on any background.
    fn card(&self, card: Card, is_top: bool) -> String {
        let red = (card.color() == Color::Red).then_some(AnsiColor::Red.into());
        let style = Style::new().fg_color(red);
        self.styled(if is_top { style.bold() } else { style }, &format!("{card:>#CELL$}"))
    }

    fn dim(&self, text: &str) -> String {
        self.styled(Style::new().dimmed(), &format!("{text:>CELL$}"))
    }

    fn styled(&self, style: Style, text: &str) -> String {
        if self.has_color { format!("{style}{text}{style:#}") } else { text.into() }
    }
}

/// How many cards of each sideways pile fit, if a row can be drawn on one line and read back. Only
/// its first pile can spread to the left, since a later one's cards would run into those before it.
fn wing_room(row: &[Spot]) -> Option<usize> {
    let spread = row.iter().filter(|spot| is_spread(spot)).count();
    let taken = MARGIN + row.len() * (CELL + 2) + (row.len() - spread) * (CELL + 1);
    let room = (WIDTH.saturating_sub(taken) / (CELL + 1)).checked_div(spread)?;
    let suits = row.len() > 1
        && row.iter().all(|spot| spot.fan != Fan::Down)
        && row[1..].iter().all(|spot| spot.fan != Fan::Left);
    (suits && room >= SHORTEST_WING).then_some(room)
}

fn is_from_ace(pile: &PileView) -> bool {
    let in_order = |(value, card): (u8, &Card)| {
        card.rank().value() == value && card.suit() == pile.cards[0].suit()
    };
    pile.face_down == 0 && (1..=u8::MAX).zip(&pile.cards).all(in_order)
}
