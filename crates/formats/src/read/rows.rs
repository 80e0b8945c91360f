//! Cards in rows, as they lie on the screen. The game's layout says which piles share a row, and a
//! card's place on its line says which of them it is in.

use alloc::{collections::BTreeMap, string::String, vec, vec::Vec};

use patience_cards::text::excerpt;
use patience_rules::{Card, Fan, PileId, PileKind, Position, Rank, Setup, Spot, Variant};

use super::{
    columns::{lacks_stock, with_stock},
    line::{self, Cell},
    sheet::{Draft, Row, Sheet, Words},
};
use crate::{Error, Fault, error::unreadable, shape};

const ROWS: &str = "rows as on the screen";
/// The most characters from one pile to the next.
const WIDEST_PITCH: usize = 12;

/// Piles that lie side by side, and the lines of their cards.
type Band<'a> = (&'a [Spot], &'a [Row<'a>]);

/// What the cards of one pile have in common.
#[derive(Clone, Copy, PartialEq)]
enum Edge {
    /// The field of a spreadsheet.
    Field,
    Start,
    End,
}

impl Edge {
    fn of(self, cell: &Cell) -> usize {
        match self {
            Edge::Field => cell.field,
            Edge::Start => cell.start,
            Edge::End => cell.end,
        }
    }

    /// The edges to try. Fields come first, and count if they fit.
    fn all(rows: &[Row]) -> &'static [Edge] {
        let has_fields = rows.iter().any(|row| row.text.contains(line::DELIMITERS));
        &[Edge::Field, Edge::End, Edge::Start][usize::from(!has_fields)..]
    }
}

/// Whether a card stands beyond an empty place, which shows that the lines are rows.
pub fn has_holes(rows: &[Row]) -> bool {
    let pairs = || rows.iter().flat_map(|row| row.cells.windows(2)).map(|two| (two[0], two[1]));
    let firsts = || rows.iter().filter_map(|row| row.cells.first());
    let pitch = pairs().map(|(a, b)| b.start - a.start).min().unwrap_or(3).max(3);
    let space = pairs().map(|(a, b)| b.start - a.end).min().unwrap_or(1);
    let indent = firsts().map(|cell| cell.start).min().unwrap_or(0);
    let fields = firsts().map(|cell| cell.field).min().unwrap_or(0);
    pairs().any(|(a, b)| {
        b.field > a.field + 1 || (b.start - a.end > space + 1 && b.start - a.start + 2 > 2 * pitch)
    }) || firsts().any(|cell| cell.field > fields || cell.start >= indent + pitch)
}

/// Whether a short row can be trusted to lack only its last cards. Text that was squeezed in a chat,
/// or typed without a thought for the gaps, never has two separators in a row.
fn keeps_gaps(rows: &[Row]) -> bool {
    let is_wide = |row: &Row| {
        let text = row.text.trim_matches(' ');
        ["  ", "\t\t", ",,", ";;"].iter().any(|it| text.contains(it))
            || text.ends_with(line::DELIMITERS)
    };
    has_holes(rows) || rows.iter().any(is_wide)
}

/// The ways in which the tableau may lie: all in one row, or in the rows of the layout.
fn tableaus(variant: &impl Variant) -> Vec<Vec<Vec<Spot>>> {
    let mut bands = shape::rows(&variant.deal(0));
    bands.iter_mut().for_each(|band| band.retain(|spot| spot.pile.kind == PileKind::Tableau));
    bands.retain(|band| !band.is_empty());
    let in_line =
        |(place, _)| Spot::new(PileId::tableau(place), 0, 2 * usize::from(place), Fan::Down);
    let one_row = vec![(0..=u8::MAX).zip(bands.iter().flatten()).map(in_line).collect()];
    if bands.len() > 1 { vec![bands, one_row] } else { vec![one_row] }
}

/// The readings in which each line is as long as that row of a new deal, however it is spaced.
pub fn new_deals(variant: &impl Variant, base: &Sheet, rows: &[Row]) -> Vec<Sheet> {
    let dealt = variant.deal(0).setup();
    let read = |bands: Vec<Vec<Spot>>| {
        let mut screen: BTreeMap<(usize, usize), Vec<PileId>> = BTreeMap::new();
        for (band, spot) in
            bands.iter().enumerate().flat_map(|(at, band)| band.iter().map(move |it| (at, it)))
        {
            for depth in 0..shape::height(&dealt, spot.pile) {
                screen.entry((band, depth)).or_default().push(spot.pile);
            }
        }
        let (table, rest) = rows.split_at_checked(screen.len())?;
        let has_shape = screen.values().map(Vec::len).eq(table.iter().map(|row| row.cells.len()));
        let cells = || table.iter().flat_map(|row| &row.cells);
        if !has_shape
            || cells().any(|it| line::is_gap(it.word))
            || !(rest.is_empty() || lacks_stock(base, &dealt))
        {
            return None;
        }
        let mut sheet = Sheet { reading: ROWS, ..base.clone() };
        for spot in bands.iter().flatten() {
            let own = screen.values().flatten().zip(cells()).filter(|(id, _)| **id == spot.pile);
            sheet.add(spot.pile, rows[0].line, own.map(|(_, cell)| cell.word));
        }
        Some(with_stock(sheet, &dealt, rest))
    };
    tableaus(variant).into_iter().filter_map(read).collect()
}

/// The readings in which each card lines up with its pile.
pub fn aligned(variant: &impl Variant, draft: &Draft, base: &Sheet) -> Vec<Result<Sheet, Error>> {
    let rows = &draft.rows[..];
    let start = variant.deal(0);
    let dealt = start.setup();
    let mut layouts = tableaus(variant);
    // Only a line that is longer than the layout's rows shows that the tableau is in one.
    let longest = rows
        .iter()
        .flat_map(|row| row.cells.last().map(|it| it.field.max(row.cells.len() - 1)))
        .max();
    if layouts[0].iter().any(|band| Some(band.len()) > longest) {
        layouts.truncate(1);
    }
    let whole = shape::rows(&start);
    if whole.iter().flatten().any(|spot| spot.pile.kind != PileKind::Tableau) {
        layouts.push(whole);
    }
    let mut sheets = Vec::new();
    for layout in &layouts {
        // A last line that is longer than any row is the stock.
        let widest = layout.iter().map(Vec::len).max().unwrap_or(0);
        let is_stock = lacks_stock(base, &dealt)
            && rows.len() > 1
            && rows[rows.len() - 1].cells.len() > widest;
        let (table, rest) = rows.split_at(rows.len() - usize::from(is_stock));
        let Some(bands) = bands(layout, table) else { continue };
        let has_short_rows =
            |(spots, rows): &Band| rows.iter().any(|row| row.cells.len() < spots.len());
        // A cleared row of a pyramid needs no line. In other games any row may be the missing one.
        let is_lost = |(spots, rows): &Band| rows.is_empty() && !spots.iter().all(|it| it.overlaps);
        let may_lack_gaps =
            bands.iter().any(is_lost) || (bands.iter().any(has_short_rows) && !keeps_gaps(table));
        if bands.iter().any(is_lost) && !draft.blanks.contains(&(table[table.len() - 1].line + 1)) {
            continue;
        }
        for piles in placings(&bands, table) {
            let sheet = Sheet { reading: ROWS, may_lack_gaps, ..base.clone() };
            sheets.push(
                piles.map(|piles| with_stock(add_shown(sheet, draft, &dealt, piles), &dealt, rest)),
            );
        }
    }
    sheets
}

/// Shares the lines out among the rows of a layout. Squared piles take one line, and spread ones
/// all up to a blank line.
fn bands<'a>(layout: &'a [Vec<Spot>], mut rows: &'a [Row]) -> Option<Vec<Band<'a>>> {
    let mut bands = Vec::new();
    for (number, spots) in (1..).zip(layout) {
        let count = match spots.iter().any(shape::is_spread) {
            false => rows.len().min(1),
            true if number == layout.len() => rows.len(),
            true => rows.chunk_by(|a, b| a.line + 1 == b.line).next().map_or(0, <[_]>::len),
        };
        bands.push((&spots[..], rows.split_off(..count)?));
    }
    rows.is_empty().then_some(bands)
}

/// Every different way to put the cards of the bands into their piles, or else why there is none.
///
/// A band's first line tells where its piles are, if it is full. Otherwise the piles are taken to be
/// evenly spaced as in the layout, at any distance and with the first card in any of them.
fn placings(bands: &[Band], rows: &[Row]) -> Vec<Result<Vec<Words>, Error>> {
    let leftmost =
        bands.iter().flat_map(|(spots, _)| *spots).map(|it| it.column).min().unwrap_or(0);
    let mut found = Vec::new();
    let mut error = None;
    let Some(first) = rows[0].cells.first() else { return Vec::new() };
    for &edge in Edge::all(rows) {
        let pitches = if edge == Edge::Field { 0..=2 } else { 2..=WIDEST_PITCH };
        for (pitch, spot) in
            pitches.flat_map(|pitch| bands[0].0.iter().map(move |spot| (pitch, spot)))
        {
            let offset = |spot: &Spot| (spot.column - leftmost) * pitch / 2;
            let origin = match edge {
                Edge::Field => 0,
                _ if offset(spot) > first.start => continue,
                _ => edge.of(first) - offset(spot),
            };
            let place_band = |&(spots, rows): &Band| {
                let anchors: Vec<usize> = match rows.first() {
                    Some(row) if row.cells.len() == spots.len() => {
                        row.cells.iter().map(|it| edge.of(it)).collect()
                    }
                    // A spreadsheet may have a field for each pile of the row, whatever the layout.
                    _ if pitch == 0 => (0..spots.len()).collect(),
                    _ => spots.iter().map(|spot| origin + offset(spot)).collect(),
                };
                let ids: Vec<PileId> = spots.iter().map(|spot| spot.pile).collect();
                place(&ids, &anchors, edge, rows, bands[0].1[0].line)
            };
            match bands.iter().map(place_band).collect::<Result<Vec<_>, _>>().map(|it| it.concat())
            {
                Ok(piles) if !found.contains(&piles) => found.push(piles),
                Ok(_) => {}
                // The way that gets furthest is the likeliest.
                Err(new) => {
                    error =
                        [error, Some(new)].into_iter().flatten().max_by_key(|it: &Error| it.line)
                }
            }
        }
        if edge == Edge::Field && !found.is_empty() {
            break;
        }
    }
    if found.is_empty() {
        error.map(Err).into_iter().collect()
    } else {
        found.into_iter().map(Ok).collect()
    }
}

/// A full row goes by the order of its cells, and a shorter one by their places.
fn place(
    ids: &[PileId],
    anchors: &[usize],
    edge: Edge,
    rows: &[Row],
    line: usize,
) -> Result<Vec<Words>, Error> {
    let mut piles: Vec<Words> =
        ids.iter().map(|&id| Words { id, line, words: Vec::new() }).collect();
    for (depth, row) in rows.iter().enumerate() {
        for (order, cell) in row.cells.iter().enumerate().filter(|(_, it)| !line::is_gap(it.word)) {
            let by_place = || anchors.iter().position(|&anchor| anchor == edge.of(cell));
            let index = if row.cells.len() == ids.len() { Some(order) } else { by_place() };
            // No card lies on a gap.
            let Some(index) = index.filter(|&index| piles[index].words.len() == depth) else {
                // A word that is no card is the likelier cause.
                let slip = row.cells.iter().find(|it| !line::is_cell(it.word));
                return Err(match slip.and_then(|it| it.word.parse::<Card>().err()) {
                    Some(error) => Fault::from(error).at(row.line),
                    None => unaligned(cell.word, row.line),
                });
            };
            piles[index].words.push(cell.word.into());
        }
    }
    Ok(piles)
}

fn unaligned(word: &str, line: usize) -> Error {
    let fault = unreadable!(
        "`{}` lines up with no pile: keep all the spaces of a table's rows, write - for each gap, or \
         write a pile a line, as in `1: 9C 8H`",
        excerpt(word)
    );
    fault.at(line)
}

/// Adds piles as the screen shows them. It shows only the top of a heap, so any number of unknown
/// cards may lie under that, unless a line says more.
fn add_shown(mut sheet: Sheet, draft: &Draft, dealt: &Setup, piles: Vec<Words>) -> Sheet {
    for mut pile in piles {
        let is_stock = pile.id.kind == PileKind::Stock;
        let is_back = pile.words.iter().all(|word| line::is_unknown(word));
        if is_stock && sheet.has(pile.id) && (is_back || draft.is_drawn) {
            continue;
        }
        let is_heap = is_stock
            || pile.id.kind == PileKind::Waste
            || (pile.id.kind == PileKind::Reserve && shape::height(dealt, pile.id) > 1);
        if is_heap && pile.words.len() == 1 && !draft.is_drawn && !draft.lists_under(pile.id) {
            pile.words.retain(|_| !is_back);
            pile.words.insert(if is_stock { pile.words.len() } else { 0 }, String::from("?"));
        }
        sheet.piles.push(pile);
    }
    sheet
}

/// The piles that a row names, if it is all labels of piles that the game has.
fn labels(row: &Row, dealt: &Setup) -> Option<Vec<PileId>> {
    let is_known = |id: &PileId| dealt.piles.iter().any(|pile| pile.id == *id);
    row.cells.iter().map(|cell| PileId::from_label(cell.word).filter(is_known)).collect()
}

/// Whether the first row is labels. Numbers from 2 to 10 alone may be ranks.
pub fn has_labels(variant: &impl Variant, draft: &Draft) -> bool {
    let first = &draft.rows[0];
    let is_sure = draft.is_drawn || first.cells.iter().any(|it| it.word.parse::<Rank>().is_err());
    is_sure && !first.cells.is_empty() && labels(first, &variant.deal(0).setup()).is_some()
}

/// A table whose piles hang down from rows of labels, as the command draws it.
pub fn labelled(variant: &impl Variant, draft: &Draft) -> Result<Sheet, Error> {
    let dealt = variant.deal(0).setup();
    let mut sheet = Sheet { reading: ROWS, hides_as_dealt: !draft.is_drawn, ..draft.sheet.clone() };
    let mut rows = &draft.rows[..];
    while let Some(head) = rows.split_off_first() {
        let ids = labels(head, &dealt).unwrap_or_default();
        // Ranks without suits look like labels, but of piles that have had theirs.
        let is_head = |row: &Row| {
            let is_new =
                |id: &PileId| id.kind != PileKind::Tableau || !(ids.contains(id) || sheet.has(*id));
            labels(row, &dealt).is_some_and(|next| next.iter().all(is_new))
        };
        let count = rows.iter().position(is_head).unwrap_or(rows.len());
        let cards = rows.split_off(..count).unwrap_or_default();
        let short_row = cards.iter().find(|row| row.cells.len() < ids.len());
        if let Some(row) = short_row.filter(|_| !keeps_gaps(&draft.rows)) {
            return Err(unaligned(row.text.trim(), row.line));
        }
        let by_edge = |&edge: &Edge| {
            let anchors: Vec<usize> = head.cells.iter().map(|cell| edge.of(cell)).collect();
            place(&ids, &anchors, edge, cards, head.line)
        };
        let piles = Edge::all(&draft.rows)
            .iter()
            .map(by_edge)
            .reduce(Result::or)
            .unwrap_or(Ok(Vec::new()))?;
        sheet = add_shown(sheet, draft, &dealt, piles);
    }
    Ok(sheet)
}
