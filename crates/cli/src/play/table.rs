//! Draws a game in columns, from its view alone.

use anstyle::{AnsiColor, Style};
use patience::{AnyGame, Card, Color, PileId, PileKind, PileView, prelude::*};

use crate::output::{WIDTH, wrap};

/// The width of a pile's column.
const COLUMN: usize = 6;

const LABEL: Style = Style::new().dimmed();

pub fn draw(game: &AnyGame) -> String {
    let view = game.view();
    let deal = game.deal().map(|deal| format!(", deal {deal}")).unwrap_or_default();
    let bold = Style::new().bold();
    let mut text =
        format!("\n{bold}{}{bold:#}\n", wrap(&format!("{}{deal}", game.variant().title())));

    let piles: Vec<&PileView> =
        view.piles.iter().filter(|pile| pile.id.kind == PileKind::Tableau).collect();
    let bands = piles.len().div_ceil(WIDTH / COLUMN);
    for band in piles.chunks(piles.len().div_ceil(bands)) {
        text += "\n";
        text += &row(band, |pile| format!("{LABEL}{:>3}{LABEL:#}", pile.id.number()));
        for depth in 0..band.iter().map(|pile| pile.cards.len()).max().unwrap_or(0).max(1) {
            text += &row(band, |pile| match pile.cards.get(depth) {
                Some(&card) => paint(card, depth + 1 == pile.cards.len()),
                None if depth == 0 => format!("{LABEL}  ·{LABEL:#}"),
                None => "   ".into(),
            });
        }
    }

    let left = match view.pile(PileId::STOCK) {
        Some(stock) => {
            let open = stock
                .top()
                .map(|card| format!(", next (s): {}", paint(card, true)))
                .unwrap_or_default();
            format!("Stock: {}{open}", stock.len())
        }
        None => format!("Cards left: {}", piles.iter().map(|pile| pile.len()).sum::<usize>()),
    };
    text + &format!("\n{left}   Moves: {}\n", game.moves().len())
}

/// One line across a band of piles. Each cell is three columns wide.
fn row(band: &[&PileView], cell: impl Fn(&PileView) -> String) -> String {
    let cells: Vec<String> = band.iter().map(|pile| cell(pile)).collect();
    format!("{}\n", cells.join(&" ".repeat(COLUMN - 3)).trim_end())
}

/// Black suits keep the terminal's own colour, which shows on any background.
fn paint(card: Card, is_top: bool) -> String {
    let style =
        Style::new().fg_color((card.color() == Color::Red).then_some(AnsiColor::Red.into()));
    let style = if is_top { style.bold() } else { style };
    format!("{style}{card:>#3}{style:#}")
}
