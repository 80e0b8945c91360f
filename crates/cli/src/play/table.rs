//! Draws any game from its view and its layout.
//!
//! The table can be pasted back as a record, so `patience-rules` reads what is written here.

use std::collections::BTreeMap;

use anstyle::{AnsiColor, Style};
use patience_rules::{Card, Color, Fan, Game, PileId, PileKind, PileView, Position, Variant, View};

use crate::output::{WIDTH, spaced, wrap};

/// The width of a card or a label, which is also half the distance between two piles.
const CELL: usize = 3;
/// How many of a layout's half columns fit across the screen. A wider row is folded.
const HALF_COLUMNS: usize = WIDTH / CELL;
/// How many buried cards are listed on a line.
const BURIED_A_LINE: usize = 16;

const LABEL: Style = Style::new().dimmed();

/// One pile's label and cards from the top of the screen down, and the half column they stand in.
struct Column {
    place: usize,
    cells: Vec<String>,
}

pub fn draw<P: Position>(game: &Game<P>) -> String {
    let view = game.view();
    let mut bands: BTreeMap<(usize, usize), Vec<Column>> = BTreeMap::new();
    let mut buried = String::new();
    for spot in game.position().layout() {
        let Some(pile) = view.pile(spot.pile).filter(|pile| pile.id.kind != PileKind::Discard)
        else {
            continue;
        };
        let mut cards = faces(pile);
        if spot.fan != Fan::Down || cards.len() == 1 {
            let top = cards.split_off(cards.len().saturating_sub(1));
            buried += &list_buried(pile, &cards);
            cards = top;
        }
        if cards.is_empty() {
            cards.push(dim("·"));
        }
        let cells = [vec![dim(&pile.id.label())], cards].concat();
        let band = bands.entry((spot.row, spot.column / HALF_COLUMNS)).or_default();
        band.push(Column { place: spot.column % HALF_COLUMNS, cells });
    }

    let bold = Style::new().bold();
    let bands: String = bands.into_values().map(draw_band).collect();
    let (left, moves) = (cards_left(&view), game.moves().len());
    format!("\n{bold}{}{bold:#}\n{bands}\n{buried}{left}   Moves: {moves}\n", wrap(&heading(game)))
}

fn heading<P: Position>(game: &Game<P>) -> String {
    let variant = game.variant();
    let title = variant.title();
    let reads_back = title.parse().as_ref() == Ok(&variant);
    let name = if reads_back { title } else { variant.to_string() };
    match game.deal() {
        Some(deal) => format!("{name}, deal {deal}"),
        None => name,
    }
}

/// Piles side by side, under a blank line.
fn draw_band(mut columns: Vec<Column>) -> String {
    columns.sort_by_key(|column| column.place);
    let height = columns.iter().map(|column| column.cells.len()).max().unwrap_or(0);
    let mut text = String::from("\n");
    for depth in 0..height {
        let (mut line, mut filled) = (String::new(), 0);
        for column in &columns {
            // Piles that the layout lets overlap are moved apart.
            let gap = column.place.saturating_sub(filled).max(filled.min(1));
            line += &" ".repeat(gap * CELL);
            line += column.cells.get(depth).unwrap_or(&" ".repeat(CELL));
            filled += gap + 1;
        }
        text += line.trim_end();
        text += "\n";
    }
    text
}

/// Every card of a pile, from the base up.
fn faces(pile: &PileView) -> Vec<String> {
    let face_up =
        (1..).zip(&pile.cards).map(|(count, &card)| paint(card, count == pile.cards.len()));
    vec![dim("??"); pile.face_down].into_iter().chain(face_up).collect()
}

/// Lists the cards under the top of a squared pile, unless they go without saying.
fn list_buried(pile: &PileView, buried: &[String]) -> String {
    let is_from_ace = || {
        let in_order = |(value, card): (u8, &Card)| {
            card.rank().value() == value && card.suit() == pile.cards[0].suit()
        };
        pile.face_down == 0 && (1..=u8::MAX).zip(&pile.cards).all(in_order)
    };
    let line = |cards: &str| format!("{LABEL}Under {}:{LABEL:#} {cards}\n", pile.id.label());
    match pile.id.kind {
        _ if pile.id == PileId::STOCK && pile.cards.len() <= 1 => String::new(),
        PileKind::Foundation if is_from_ace() => String::new(),
        PileKind::Foundation if buried.is_empty() => line("nothing"),
        _ => buried.chunks(BURIED_A_LINE).map(|cards| line(&spaced(cards))).collect(),
    }
}

fn cards_left(view: &View) -> String {
    if let Some(stock) = view.pile(PileId::STOCK) {
        let open = stock.top().map(|card| format!(", next (s): {}", paint(card, true)));
        return format!("Stock: {}{}", stock.len(), open.unwrap_or_default());
    }
    let is_in_play =
        |pile: &&PileView| !matches!(pile.id.kind, PileKind::Foundation | PileKind::Discard);
    format!(
        "Cards left: {}",
        view.piles.iter().filter(is_in_play).map(PileView::len).sum::<usize>()
    )
}

fn dim(text: &str) -> String {
    format!("{LABEL}{text:>CELL$}{LABEL:#}")
}

/// Black suits keep the terminal's own colour, which shows on any background.
fn paint(card: Card, is_top: bool) -> String {
    let style =
        Style::new().fg_color((card.color() == Color::Red).then_some(AnsiColor::Red.into()));
    let style = if is_top { style.bold() } else { style };
    format!("{style}{card:>#CELL$}{style:#}")
}
