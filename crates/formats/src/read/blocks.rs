//! A stream of lines, cut into games. Text around them is passed over as a title, but only if it
//! cannot be a part of one.

use alloc::{format, string::String, vec::Vec};

use patience_cards::text::excerpt;
use patience_rules::{
    Deal, MAX_MOVES, PileId, PileKind, Position, RecordFault, Variant, internal::records::Lines,
};

use super::{
    Reader, json,
    line::{self, DEAL, Key, Kind, Line, MOVES, words},
    moves, position, sheet,
};
use crate::{Error, Fault, PartialGame, drawing::OWN_RULES, error::unreadable, shape};

/// The most lines that the heading of a table is wrapped over.
const HEADING_LINES: usize = 3;
/// No table has more lines than this, even with a card on each.
pub const MOST_LINES: usize = 1024;

/// The lines of one game.
pub struct Block<V> {
    /// The first line.
    pub line: usize,
    /// The game, if the text says, and its name as it was written.
    pub variant: Option<V>,
    pub name: String,
    /// The deal in a heading. A drawn table may show it after any number of moves.
    pub origin: Option<Deal>,
    pub lines: Vec<Line>,
}

pub struct Stream<P: Position, I> {
    reader: Reader<P>,
    lines: Lines<I>,
    /// The last few lines of prose since the last game.
    title: Vec<Line>,
    follows: Follows,
    /// The first line of the game last begun.
    start: usize,
}

/// What came before, which tells how much may pass for a title.
#[derive(Clone, Copy, PartialEq)]
enum Follows {
    Nothing,
    Record,
    /// A drawn table, under which the command prints all sorts of things.
    Table,
}

impl<V> Block<V> {
    fn new(line: usize, variant: Option<V>) -> Block<V> {
        Block { line, variant, name: String::new(), origin: None, lines: Vec::new() }
    }

    fn is_empty(&self) -> bool {
        self.lines.iter().all(|line| line.kind() == Kind::Blank)
    }
}

impl<P: Position, I: Iterator<Item = char>> Stream<P, I> {
    pub fn new(reader: Reader<P>, chars: I) -> Stream<P, I> {
        let lines = Lines::new(chars);
        Stream { reader, lines, title: Vec::new(), follows: Follows::Nothing, start: 1 }
    }

    /// A line of JSON ends with its object, so that a program that writes one and waits is answered.
    fn line(&mut self) -> Result<Option<Line>, Error> {
        let mut braces = json::Braces::default();
        let is_object = |text: &str| {
            text.ends_with(|c| braces.closes(c))
                && line::json_start(&Line::new(0, text).text).is_some()
        };
        Ok(self.lines.read_until(is_object)?.map(|raw| Line::new(self.lines.number, &raw)))
    }

    /// Reads the one game that the input should hold.
    pub fn only(mut self) -> Result<PartialGame<P>, Error> {
        let game = self.game()?.ok_or(RecordFault::NoRecord.at(1))?;
        match self.game()? {
            Some(_) => Err(RecordFault::SecondRecord.at(self.start).into()),
            None => Ok(game),
        }
    }

    /// Passes over any title, and reads the game below it.
    pub fn game(&mut self) -> Result<Option<PartialGame<P>>, Error> {
        while let Some(line) = self.line()? {
            self.start = line.number;
            let mut block = match line.kind() {
                Kind::Blank | Kind::End => continue,
                _ if json::is_misquoted(line.content()) => return Err(stray(&line)),
                Kind::Game(name, _) if self.starts_record(&line) => {
                    self.lines.start_record(&line.text);
                    let name = &name.replace('\t', " ");
                    let variant = (self.reader.resolve)(name, self.lines.rule_file()?.as_deref());
                    let variant = variant.map_err(|error| Fault::from(error).at(line.number))?;
                    Block { name: name.into(), ..Block::new(line.number, Some(variant)) }
                }
                _ if self.starts_record(&line) || self.starts_board(&line)? => {
                    self.lines.start_record(&line.text);
                    self.lines.hold(line.text.clone());
                    self.headed(&line).unwrap_or(Block::new(line.number, None))
                }
                _ => {
                    self.add_to_title(line);
                    continue;
                }
            };
            self.title.clear();
            self.follows = Follows::Record;
            if let Some(Line { text, .. }) = self.line()? {
                if let Some(start) = line::json_start(&text) {
                    let object = json::object_from(&text[start..], &mut self.lines)?;
                    return json::read(&self.reader, &block, &object).map(Some);
                }
                self.lines.hold(text);
            }
            self.fill(&mut block)?;
            let was_title =
                matches!(line.kind(), Kind::Game(_, false)) && line.text.starts_with('G');
            if !(was_title && block.is_empty()) {
                return self.read(block).map(Some);
            }
        }
        let block = self.microsoft_deal().filter(|_| self.follows == Follows::Nothing);
        self.follows = Follows::Record;
        block.map(|block| self.read(block)).transpose()
    }

    fn read(&self, mut block: Block<P::Variant>) -> Result<PartialGame<P>, Error> {
        if block.lines.iter().any(Line::has_hash_cards) {
            block.lines.iter_mut().for_each(Line::expect_hash_cards);
        }
        self.reader.open(block.variant.as_ref(), block.line, |variant| {
            let variant = position::in_typed_suits(&self.reader, variant, &block);
            let (sheets, moves) = sheet::readings(&variant, &block)?;
            let mut game = position::choose(&variant, sheets)?;
            moves::play_all(&mut game, &block.name, &moves)?;
            Ok(game)
        })
    }

    /// Whether a line is `game:` or starts JSON. Without its colon, `Game over` is a title.
    fn starts_record(&self, line: &Line) -> bool {
        let Kind::Game(name, has_colon) = line.kind() else {
            return line::json_start(&line.text).is_some() || json::is_misquoted(line.content());
        };
        let is_key = line.text.trim_start().starts_with('g') && self.follows != Follows::Table;
        has_colon || is_key || (self.reader.resolve)(name, None).is_ok()
    }

    /// Whether a line that stands in no game starts a board without a `game:` line.
    fn starts_board(&self, line: &Line) -> Result<bool, Error> {
        let words = || words(line.content());
        let is_under_table = self.follows == Follows::Table;
        Ok(match line.kind() {
            Kind::Keyed(..) if is_under_table && !line.text.contains(':') => false,
            Kind::Keyed(DEAL, _) if !line.text.contains(':') => {
                line.text.starts_with('d') && self.headed(line).is_some()
            }
            Kind::Keyed(DEAL | MOVES, _) => {
                // A `game:` with a look-alike letter in it is the real cause.
                let above =
                    self.title.last().filter(|it| it.text.contains(':') && !it.text.is_ascii());
                if self.headed(line).is_none() && self.reader.only_game().is_none() {
                    return Err(stray(above.unwrap_or(line)));
                }
                true
            }
            Kind::Keyed(Key::Remark, _) => false,
            Kind::Keyed(Key::Foundations, _) | Kind::Wings => true,
            Kind::Keyed(_, value) => {
                line::is_pile(value) || words().last().is_some_and(line::is_face)
            }
            Kind::Slip if is_under_table => false,
            // `12-25` above the first game may be a date.
            Kind::Slip if self.follows == Follows::Nothing && words().count() == 1 => false,
            Kind::Slip | Kind::Footer => return Err(stray(line)),
            // Under a table, labels alone are an order that was typed in play.
            Kind::Cells if is_under_table => {
                words().any(line::is_face) || self.headed(line).is_some()
            }
            Kind::Cells => true,
            _ => false,
        })
    }

    fn add_to_title(&mut self, line: Line) {
        if self.title.len() == HEADING_LINES {
            self.title.remove(0);
        }
        self.title.push(line);
    }

    /// The block of the game that the title above a line names, as in `Sweet Sixteen, deal 42`.
    fn headed(&self, below: &Line) -> Option<Block<P::Variant>> {
        let is_drawn = match below.kind() {
            Kind::Keyed(MOVES, _) => return self.microsoft_deal(),
            Kind::Cells => words(below.content()).all(|word| PileId::from_label(word).is_some()),
            Kind::Wings => true,
            Kind::Keyed(..) => false,
            _ => return None,
        };
        (0..self.title.len()).rev().find_map(|first| {
            let parts = self.title[first..].iter().flat_map(|it| it.content().split_whitespace());
            let heading = parts.collect::<Vec<_>>().join(" ");
            let (name, origin) = match heading.to_ascii_lowercase().rfind(", deal ") {
                Some(at) => (&heading[..at], Some(heading[at + ", deal ".len()..].parse().ok()?)),
                None => (&*heading, None),
            };
            let variant = match &self.reader.games[..] {
                [only] if name.eq_ignore_ascii_case(&(only.title() + OWN_RULES)) => only.clone(),
                // A title that a person has typed may lack the settings that the caller gives.
                [_] if !is_drawn => return None,
                _ => (self.reader.resolve)(name, None).ok()?,
            };
            Some(Block { origin, ..Block::new(self.title[first].number, Some(variant)) })
        })
    }

    /// The block of a title such as `Microsoft FreeCell #11982`.
    fn microsoft_deal(&self) -> Option<Block<P::Variant>> {
        let title = self.title.last().filter(|it| it.text.to_lowercase().contains("microsoft"))?;
        title.text.trim().parse::<Deal>().ok()?;
        let freecell = || (self.reader.resolve)("freecell", None).ok();
        let variant = self.reader.only_game().cloned().or_else(freecell)?;
        let lines = [Line::new(title.number, &format!("deal: {}", title.text))].into();
        Some(Block { lines, ..Block::new(title.number, Some(variant)) })
    }

    /// Reads a block to its end.
    fn fill(&mut self, block: &mut Block<P::Variant>) -> Result<(), Error> {
        // Whether a blank line stands above, and whether the last other line was moves.
        let mut is_set_apart = false;
        let mut is_in_moves = false;
        while let Some(mut line) = self.line()? {
            line.is_more_moves = is_in_moves && self.continues_moves(block, &line, is_set_apart);
            let kind = line.kind();
            let is_under_table = self.follows == Follows::Table
                && !matches!(kind, Kind::Blank | Kind::Keyed(Key::Own(_), _));
            match kind {
                _ if line.is_more_moves => {}
                Kind::End => break,
                Kind::Blank if is_set_apart && block.lines.len() > MOST_LINES => continue,
                _ if self.starts_record(&line)
                    || is_under_table
                    || (is_set_apart && !is_in_moves && self.starts_again(block, &line)) =>
                {
                    self.lines.hold(line.text);
                    break;
                }
                Kind::Keyed(DEAL, _) if block.is_empty() => {}
                _ if is_prose(&line) => return self.title_below(block, line, is_set_apart),
                Kind::Footer => self.follows = Follows::Table,
                _ => {}
            }
            is_set_apart = kind == Kind::Blank;
            if !is_set_apart {
                is_in_moves = line.is_more_moves || matches!(kind, Kind::Keyed(MOVES, _));
            }
            if block.lines.len() > MAX_MOVES + MOST_LINES {
                return Err(RecordFault::TooManyMoves.at(line.number).into());
            }
            block.lines.push(line);
        }
        Ok(())
    }

    /// Passes over prose below a block. It has to be set apart or be the title of the next game, and
    /// no more of the block may follow it.
    fn title_below(
        &mut self,
        block: &Block<P::Variant>,
        first: Line,
        is_set_apart: bool,
    ) -> Result<(), Error> {
        let error = stray(&first);
        if !is_set_apart && first.content().contains(':') {
            return Err(error);
        }
        self.add_to_title(first);
        while let Some(line) = self.line()? {
            match line.kind() {
                Kind::End => break,
                Kind::Blank | Kind::Keyed(Key::Remark, _) => {}
                _ if self.starts_record(&line)
                    || self.headed(&line).is_some()
                    || self.starts_again(block, &line) =>
                {
                    self.lines.hold(line.text);
                    return Ok(());
                }
                _ if is_prose(&line) => self.add_to_title(line),
                _ => return Err(error),
            }
        }
        if is_set_apart { Ok(()) } else { Err(error) }
    }

    /// The game of a block, as far as it is known before the block is read.
    fn game_of<'a>(&'a self, block: &'a Block<P::Variant>) -> Option<&'a P::Variant> {
        block.variant.as_ref().or(self.reader.only_game())
    }

    fn continues_moves(&self, block: &Block<P::Variant>, line: &Line, is_set_apart: bool) -> bool {
        let text = line.content().trim();
        let is_loose = match line.kind() {
            Kind::Keyed(key, _) => {
                !text.contains(':') && key != MOVES && key != DEAL && !text.starts_with("-=-")
            }
            kind => matches!(kind, Kind::Cells | Kind::Slip | Kind::Prose) && !text.contains(':'),
        };
        // Straight under the moves, a slip of the keys is likelier than a title in lower case.
        let is_slip = !is_set_apart && !text.starts_with(char::is_uppercase);
        let are_moves = || self.game_of(block).is_none_or(|it| moves::are_all_moves(it, text));
        is_loose && !self.starts_record(line) && (is_slip || are_moves())
    }

    /// Whether a line starts another board that names no game, since this one has all its piles.
    fn starts_again(&self, block: &Block<P::Variant>, line: &Line) -> bool {
        let Some(variant) = self.game_of(block).filter(|_| block.variant.is_none()) else {
            return false;
        };
        let lines = || block.lines.iter().take(MOST_LINES);
        let is_column =
            |line: &Line| matches!(line.kind(), Kind::Cells | Kind::Keyed(Key::NextPile, _));
        let is_repeated =
            |key| lines().any(|it| matches!(it.kind(), Kind::Keyed(given, _) if given == key));
        let is_whole = || {
            let columns = shape::of_kind(&variant.deal(0).setup(), PileKind::Tableau).count();
            let cards =
                lines().flat_map(|line| words(line.content())).filter(|it| line::is_face(it));
            cards.count() >= variant.cards().len()
                || (lines().filter(|line| is_column(line)).count() == columns
                    && lines().any(|line| !is_column(line) && line.kind() != Kind::Blank))
        };
        match line.kind() {
            Kind::Keyed(Key::Remark | Key::Under(_), _) => false,
            Kind::Keyed(key, _) => is_repeated(key) && is_whole(),
            kind => {
                kind == Kind::Cells
                    && words(line.content()).all(|it| line::card(it).is_some())
                    && is_whole()
            }
        }
    }
}

/// Whether a line inside a block can be the title of the next, as `Deal 42` can.
fn is_prose(line: &Line) -> bool {
    match line.kind() {
        Kind::Keyed(DEAL, _) => line.text.starts_with('D') && !line.text.contains(':'),
        kind => matches!(kind, Kind::Prose | Kind::Game(_, false)),
    }
}

/// The error for a line that no game can take.
pub fn stray(line: &Line) -> Error {
    let text = line.content().trim();
    let key = text.split_once(':').map(|(key, _)| excerpt(&key.trim().to_ascii_lowercase()));
    let fault = match (line.kind(), key) {
        _ if json::is_misquoted(text) => unreadable!(
            "this looks like JSON, which is no record: to be read as a saved game, it has to start \
             its line with `{{` and have straight double quotes"
        ),
        (Kind::Keyed(..) | Kind::Footer, Some(key)) => RecordFault::BeforeGame { key }.into(),
        (_, Some(key)) => RecordFault::UnknownKey { key }.into(),
        (_, None) => RecordFault::NoKey { text: excerpt(text) }.into(),
    };
    fault.at(line.number)
}
