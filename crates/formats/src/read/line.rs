//! Text to cells: one line without the marks of a chat or a spreadsheet, and what kind of line it is.

use alloc::{string::String, vec, vec::Vec};

use csv_core::{ReadFieldResult, ReaderBuilder};
use patience_cards::text::number;
use patience_rules::{
    Action, Card, PileId, Rank,
    internal::{records, text::is_dash},
};

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];
/// How a code for a terminal starts.
const ESCAPE: &str = "\u{1b}[";

pub struct Line {
    /// Its place in the input, from 1.
    pub number: usize,
    /// All that is left of it, with its indentation and any comment.
    pub text: String,
    /// Where a comment starts, or else the end.
    comment: usize,
    /// Whether it goes on with the moves of the line above.
    pub is_more_moves: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    Blank,
    /// `end`, a Markdown fence or a ruled line.
    End,
    /// `game` and a name, and whether a colon stands between them.
    Game(&'a str, bool),
    /// Another key and its value.
    Keyed(Key, &'a str),
    /// The line of counts that closes a drawn table.
    Footer,
    /// Several piles, each with a colon at its label.
    Wings,
    /// Cards or labels alone.
    Cells,
    /// Cards or moves that are none of the above.
    Slip,
    Prose,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// A key of the record format.
    Own(records::Key),
    /// A colon alone: the next pile of the tableau.
    NextPile,
    /// All the cells on one line.
    Cells,
    /// The tops of all the foundations on one line.
    Foundations,
    /// The cards under those that a table shows.
    Under(PileId),
    /// `0:`, with which Klondike-Solver's diagram starts.
    Zero,
    /// What programs print for people to read, such as `status:`.
    Remark,
}

pub const DEAL: Key = Key::Own(records::Key::Deal);
pub const MOVES: Key = Key::Own(records::Key::Moves);

/// A word with its place on the line.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub word: &'a str,
    /// How many characters stand before it, and before its end.
    pub start: usize,
    pub end: usize,
    /// How many tabs, commas and semicolons stand before it.
    pub field: usize,
}

impl Key {
    fn parse(key: &str) -> Option<Key> {
        let key = key.trim().to_ascii_lowercase();
        let key = words(&key).collect::<Vec<_>>().join(" ");
        let key = key.strip_prefix("the ").unwrap_or(&key);
        let pile = |id| Key::Own(records::Key::Pile(id));
        let other_words = ["column", "col", "stack", "tableau"];
        Some(match key {
            "" => Key::NextPile,
            "0" => Key::Zero,
            "talon" | "deck" => pile(PileId::STOCK),
            "redeals left" => Key::Own(records::Key::Redeals),
            "cells" | "freecells" | "free cells" | "fc" => Key::Cells,
            "foundations" | "founds" => Key::Foundations,
            "status" | "legal" | "legal moves" | "hint" | "minimum moves needed" => Key::Remark,
            _ if key.starts_with("under ") => {
                Key::Under(PileId::from_label(&key["under ".len()..])?)
            }
            _ => {
                let own = other_words.iter().find_map(|word| key.strip_prefix(word)).unwrap_or(key);
                records::Key::parse(own).map(Key::Own).or(PileId::from_label(key).map(pile))?
            }
        })
    }
}

impl Line {
    pub fn new(number: usize, raw: &str) -> Line {
        let plain = without_colours(raw).replace('：', ":");
        let plain = plain.replace(['\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}'], "");
        let quote = plain.len() - plain.trim_start_matches([' ', '\t', '>']).len();
        let unquoted = plain[..quote].rfind('>').map_or(&*plain, |last| {
            plain[last + 1..].strip_prefix([' ', '\t']).unwrap_or(&plain[last + 1..])
        });
        let is_kept = is_end(unquoted.trim()) || json_start(unquoted).is_some();
        let text = if is_kept { unquoted.into() } else { without_markdown(&unquote(unquoted)) };
        Line { number, comment: comment_start(&text, false), text, is_more_moves: false }
    }

    /// The line without its comment.
    pub fn content(&self) -> &str {
        &self.text[..self.comment]
    }

    /// Whether `#` stands for a face-down card here.
    pub fn has_hash_cards(&self) -> bool {
        words(self.content()).any(|word| word == "#")
    }

    /// Takes a lone `#` among cards for one of them, as other lines of the table do.
    pub fn expect_hash_cards(&mut self) {
        self.comment = comment_start(&self.text, true);
    }

    pub fn kind(&self) -> Kind<'_> {
        let text = self.content().trim_matches(is_separator);
        if text.is_empty() {
            return Kind::Blank;
        } else if text.starts_with("-=-=-=") {
            // Freecell Solver prints this above a solution.
            return Kind::Keyed(MOVES, "");
        } else if is_end(text) {
            return Kind::End;
        } else if words(text).all(|word| word.contains("---")) {
            // The rule under the head of a Markdown table.
            return Kind::Keyed(Key::Remark, "");
        } else if words(text).filter(|word| wing_label(word).is_some()).nth(1).is_some()
            && words(text).all(|word| wing_label(word).is_some() || is_cell(word))
        {
            return Kind::Wings;
        }
        let Some((key, value)) = text.split_once(':') else {
            return without_colon(text).unwrap_or_else(|| loose(text));
        };
        match Key::parse(key) {
            _ if is_footer(key, value) => Kind::Footer,
            Some(key) => Kind::Keyed(key, value),
            None if key.trim().eq_ignore_ascii_case("game") => {
                Kind::Game(value.trim_matches(is_separator), true)
            }
            // An empty pile that the game lacks does no harm, whatever its number.
            None if value.is_empty() && number(key).is_some() => Kind::Blank,
            None if loose(value) != Kind::Prose && words(value).any(is_play) => Kind::Slip,
            None => without_colon(text).unwrap_or(Kind::Prose),
        }
    }
}

fn is_footer(key: &str, value: &str) -> bool {
    ["stock", "cards left"].iter().any(|it| it.eq_ignore_ascii_case(key))
        && words(value).any(|word| word.eq_ignore_ascii_case("moves:"))
}

/// Reads `game golf`, `deal = 42`, `pile 3 9C 4C` or `3. 9C 4C`, unless it may as well be prose.
fn without_colon(text: &str) -> Option<Kind<'_>> {
    let is_gap = |c| is_separator(c) || c == '=';
    let split = |text| {
        let (word, rest): (&str, &str) = str::split_once(text, is_gap).unwrap_or((text, ""));
        (word, rest.trim_start_matches(is_gap))
    };
    let (first, rest) = split(text);
    if first.eq_ignore_ascii_case("game") && rest.starts_with(char::is_alphabetic) {
        return Some(Kind::Game(rest, false));
    }
    let (second, after_second) = split(rest);
    let two_words = text[..text.len() - after_second.len()].trim_end_matches(is_gap);
    let (key, value) = match (first.strip_suffix(['.', ')']), Key::parse(two_words)) {
        (Some(digits), _) if number(digits).is_some() => (Key::parse(digits)?, rest),
        // A label alone may as well be a rank, a part of a move or the head of a table.
        _ if PileId::from_label(first).is_some() => return None,
        (_, Some(key)) if number(second).is_some() => (key, after_second),
        _ => (Key::parse(first)?, rest),
    };
    let fits = match key {
        MOVES => matches!(loose(value), Kind::Slip | Kind::Cells),
        Key::Own(records::Key::Pile(_)) | Key::Cells => is_pile(value),
        Key::Foundations => {
            !value.is_empty() && words(value).all(|it| is_face(it) || it.contains(is_dash))
        }
        Key::Own(_) => value.parse::<patience_rules::Deal>().is_ok(),
        _ => false,
    };
    fits.then_some(Kind::Keyed(key, value))
}

/// The kind of text that has no key.
fn loose(text: &str) -> Kind<'static> {
    let count = |test: fn(&str) -> bool| words(text).filter(|word| test(word)).count();
    let all = count(|_| true);
    let is_table = count(|word| is_cell(word) || PileId::from_label(word).is_some()) == all;
    if is_table || 2 * count(is_face) > all || (all == 1 && is_digit_pack(text.trim())) {
        Kind::Cells
    } else if 2 * count(is_play) >= all && (count(is_play) > count(is_face) || all > 2) {
        Kind::Slip
    } else {
        Kind::Prose
    }
}

/// Whether a key's value is a pile, though perhaps with a slip, and not prose.
pub fn is_pile(value: &str) -> bool {
    let is_count = |word: &str| number(word).is_some() || is_hidden(word);
    words(value).all(|word| is_cell(word) || is_count(word))
        || 2 * words(value).filter(|word| is_face(word)).count() > words(value).count()
}

/// Whether a word makes the number before it a count of unknown cards.
pub fn is_hidden(word: &str) -> bool {
    ["hidden", "cards"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a word is a whole pack at three digits a card, though perhaps with a slip.
pub fn is_digit_pack(word: &str) -> bool {
    word.len() > 100 && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word stands for a card that its writer cannot see.
pub fn is_unknown(word: &str) -> bool {
    let is_run_of = |sign: char| (1..=2).contains(&word.len()) && word.chars().all(|c| c == sign);
    ['?', '*', '#', 'x', 'X'].into_iter().any(is_run_of) || matches!(word, "[]" | "🂠")
}

/// Whether a word stands for an empty place.
pub fn is_gap(word: &str) -> bool {
    let is_sign = |c| is_dash(c) || matches!(c, '·' | '.' | '_');
    (word.chars().count() <= 2 && word.chars().all(is_sign))
        || ["none", "empty"].iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Other programs print a face-down card as `<4H>`.
pub fn in_angles(word: &str) -> Option<&str> {
    word.strip_prefix('<')?.strip_suffix('>')
}

/// The card of a word that has its suit.
pub fn card(word: &str) -> Option<Card> {
    in_angles(word).unwrap_or(word).parse().ok()
}

pub fn is_face(word: &str) -> bool {
    card(word).is_some() || is_unknown(word)
}

pub fn is_cell(word: &str) -> bool {
    is_face(word) || is_gap(word) || word == "|" || word.parse::<Rank>().is_ok()
}

fn is_play(word: &str) -> bool {
    is_face(word) || matches!(word.parse(), Ok(Action::Drag { .. }))
}

/// The pile of `5:` or `:1`.
pub fn wing_label(word: &str) -> Option<PileId> {
    PileId::from_label(word.strip_prefix(':').or(word.strip_suffix(':'))?)
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || DELIMITERS.contains(&c)
}

/// Splits text at anything that people put between cards or moves.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The same words with their places.
pub fn cells(text: &str) -> impl Iterator<Item = Cell<'_>> {
    let (mut start, mut field) = (0, 0);
    let place = move |piece| {
        let word = str::trim_end_matches(piece, is_separator);
        let cell = Cell { word, start, end: start + word.chars().count(), field };
        start = cell.end + 1;
        field += usize::from(piece.ends_with(DELIMITERS));
        cell
    };
    text.split_inclusive(is_separator).map(place).filter(|cell| !cell.word.is_empty())
}

/// Where a JSON object starts, behind nothing but the marks of a list. A title may start with a
/// brace too, but not with a brace and a quote.
pub fn json_start(text: &str) -> Option<usize> {
    let object = text.trim_start_matches(|c| is_separator(c) || matches!(c, '[' | '`'));
    let inside = object.strip_prefix('{')?.trim_start();
    (inside.is_empty() || inside.starts_with(['"', '}'])).then(|| text.len() - object.len())
}

/// Where a comment starts. `#` is none as the number sign of a deal, or as a face-down card: that
/// is among cards, and doubled, repeated or first in its pile.
fn comment_start(text: &str, expects_cards: bool) -> usize {
    let Some(hash) = text.find('#') else { return text.len() };
    let (before, rest) = text.split_at(hash);
    let lower = before.to_ascii_lowercase();
    let awaits_deal = lower.contains("deal") || lower.contains("microsoft");
    let is_digit = |c: char| c.is_ascii_digit();
    if awaits_deal && !before.contains(is_digit) && rest[1..].starts_with(is_digit) {
        return rest[1..].find('#').map_or(text.len(), |next| hash + 1 + next);
    }
    let cards = words(rest).take_while(|word| is_cell(word)).count();
    let hashes = words(rest).take(cards).flat_map(|word| word.matches('#')).count();
    let starts_pile = before.trim_end().ends_with(':') && cards > 0;
    if before.contains(':') && words(rest).all(|word| is_face(word.trim_start_matches('#'))) {
        // A mark that has run into its card is a slip to name.
        return text.len();
    }
    if !(hashes > 1 || (hashes == 1 && (expects_cards || starts_pile))) {
        return hash;
    }
    let last = text.rfind('#').unwrap_or(hash);
    match words(&text[last..]).all(is_cell) {
        true => text.len(),
        // Other words after a lone `#` are a comment, and at the start of a line a heading.
        false if !text[..last].ends_with('#') => last,
        false if words(before).next().is_none() && !is_pile(rest) => hash,
        false => text.len(),
    }
}

fn is_end(text: &str) -> bool {
    let is_ruled = text.len() >= 3 && text.chars().all(|c| "-=_*".contains(c));
    let is_fence = ["```", "~~~"].into_iter().filter_map(|it| text.strip_prefix(it)).any(|rest| {
        rest.trim_start_matches(['`', '~', ' ']).chars().all(|c| c.is_ascii_lowercase())
    });
    (is_ruled && !text.starts_with("-=-=-=")) || is_fence || text.eq_ignore_ascii_case("end")
}

/// Takes out the codes for colours, which text that was captured from a terminal has.
fn without_colours(text: &str) -> String {
    let mut parts = text.split(ESCAPE);
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => plain.push_str(rest),
            None => plain.extend([ESCAPE, part]),
        }
    }
    plain
}

/// Takes the quotes off a spreadsheet's cells.
fn unquote(text: &str) -> String {
    if !text.trim_start_matches(is_separator).starts_with('"') && !text.ends_with('"') {
        return text.into();
    }
    let delimiter = DELIMITERS.into_iter().find(|&it| text.contains(it)).unwrap_or(',');
    let mut csv = ReaderBuilder::new().delimiter(delimiter as u8).build();
    let (mut input, mut field) = (text.as_bytes(), vec![0; text.len() + 1]);
    let mut plain = Vec::new();
    while !input.is_empty() {
        let (result, read, written) = csv.read_field(input, &mut field);
        plain.extend(&field[..written]);
        if matches!(result, ReadFieldResult::Field { .. }) {
            plain.push(delimiter as u8);
        }
        input = &input[read..];
    }
    String::from_utf8_lossy(&plain).into()
}

/// Takes out Markdown's code, bold, bullets and table bars. Stars and dashes that may stand for
/// cards or gaps stay.
fn without_markdown(text: &str) -> String {
    let text = text.replace('`', "");
    let parts: Vec<&str> = text.split("**").collect();
    let is_edge = |c| is_separator(c) || c == '*';
    let is_bold =
        |part: &&str| !(part.is_empty() || part.starts_with(is_edge) || part.ends_with(is_edge));
    let has_bold = parts.len() % 2 == 1 && parts.iter().skip(1).step_by(2).all(is_bold);
    let text = if has_bold { parts.concat() } else { text };

    let trimmed = text.trim();
    if let Some(row) = trimmed.strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
        return row.replace('|', ",");
    }
    let is_item = |rest: &&str| rest.contains(':') || loose(rest) != Kind::Cells;
    let item = ["- ", "* "].into_iter().find_map(|it| trimmed.strip_prefix(it)).filter(is_item);
    item.or(trimmed.strip_prefix("• ")).unwrap_or(&text).into()
}
