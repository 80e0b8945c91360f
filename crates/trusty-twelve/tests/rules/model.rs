//! The rules once more, as plainly as possible, on cards that are mere text.

use std::collections::HashSet;

use patience_laws::{config, proptest::prelude::*, strategy};
use patience_trusty_twelve::{Deal, Pack, Status, TrustyTwelve, TrustyTwelvePosition, prelude::*};

type Card = [u8; 2];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Model {
    piles: Vec<Vec<Card>>,
    stock: Vec<Card>,
}

/// The variant's settings, as words.
struct Rules(String);

/// From a pile, or else from the stock, to a pile.
type Move = (Option<usize>, usize);

fn text(card: impl ToString) -> Card {
    card.to_string().as_bytes().try_into().unwrap()
}

impl Rules {
    fn of(variant: TrustyTwelve) -> Rules {
        Rules(match variant.to_string().as_str() {
            "sweet-sixteen" => "alternate-colors".into(),
            "up-and-up" => "direction=up wrap=yes stock=open".into(),
            name => name.into(),
        })
    }

    fn fits(&self, card: Card, under: Card) -> bool {
        let rank = |card: Card| b"A23456789TJQK".iter().position(|&rank| rank == card[0]).unwrap();
        let is_red = |card: Card| b"DH".contains(&card[1]);
        let (low, high) =
            if self.0.contains("direction=up") { (under, card) } else { (card, under) };
        (rank(low) + 1 == rank(high)
            || (self.0.contains("wrap=yes") && (low[0], high[0]) == (b'K', b'A')))
            && (is_red(card) != is_red(under) || !self.0.contains("alternate-colors"))
            && (card[1] == under[1] || !self.0.contains("same-suit"))
    }

    fn moves(&self, model: &Model) -> Vec<Move> {
        let Some(&next) = model.stock.last() else { return Vec::new() };
        let tops: Vec<Card> = model.piles.iter().map(|pile| *pile.last().unwrap()).collect();
        let open = self.0.contains("stock=open").then_some((None, next));
        let sources = (0..).map(Some).zip(tops.clone()).chain(open);
        let tops = &tops;
        sources
            .flat_map(|(from, card)| {
                (0..tops.len())
                    .filter(move |&to| self.fits(card, tops[to]))
                    .map(move |to| (from, to))
            })
            .collect()
    }

    /// Tries every series of moves, unless there are too many.
    fn can_draw(&self, start: &Model) -> Option<bool> {
        let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
        while let Some(model) = waiting.pop().filter(|_| seen.len() < 2_000) {
            for next in self.moves(&model).into_iter().map(|mv| model.after(mv)) {
                if next.stock.len() < start.stock.len() {
                    return Some(true);
                } else if seen.insert(next.clone()) {
                    waiting.push(next);
                }
            }
        }
        (seen.len() < 2_000).then_some(false)
    }

    fn lines(&self, model: &Model, depth: u32) -> usize {
        if depth == 0 {
            1
        } else {
            self.moves(model).into_iter().map(|mv| self.lines(&model.after(mv), depth - 1)).sum()
        }
    }
}

impl Model {
    fn deal(variant: TrustyTwelve, deal: Deal) -> Model {
        let mut stock: Vec<Card> =
            Pack::numbered(variant.decks(), deal).cards().iter().map(text).collect();
        Model { piles: (0..variant.piles()).map(|_| vec![stock.pop().unwrap()]).collect(), stock }
    }

    fn after(&self, (from, to): Move) -> Model {
        let mut next = self.clone();
        let card = from.map_or(&mut next.stock, |from| &mut next.piles[from]).pop().unwrap();
        next.piles[to].push(card);
        if let Some(empty) = next.piles.iter_mut().find(|pile| pile.is_empty()) {
            empty.push(next.stock.pop().unwrap());
        }
        next
    }
}

fn notation((from, to): Move) -> String {
    format!("{}-{}", from.map_or("s".into(), |from| (from + 1).to_string()), to + 1)
}

fn lines(position: &TrustyTwelvePosition, depth: u32) -> usize {
    let after = |shift| {
        let mut next = position.clone();
        next.play(shift).unwrap();
        lines(&next, depth - 1)
    };
    if depth == 0 { 1 } else { position.legal_moves().map(after).sum() }
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn games_follow_the_model_and_stuck_is_exact(game in strategy::games(crate::common::variants())) {
        let rules = Rules::of(game.variant());
        let mut model = Model::deal(game.variant(), game.deal().unwrap());
        let mut searched = None;
        for played in 0..=game.moves().len() {
            let position = game.position_after(played);
            let mut piles: Vec<Vec<Card>> = position.setup().piles.iter().map(|pile| pile.cards.iter().map(text).collect()).collect();
            prop_assert_eq!((piles.pop().unwrap(), &piles), (model.stock.clone(), &model.piles));
            let moves = rules.moves(&model);
            let legal: Vec<String> = position.legal_moves().map(|shift| shift.to_string()).collect();
            prop_assert_eq!(&legal, &moves.iter().copied().map(notation).collect::<Vec<_>>());

            // Hops can be undone, so the answer holds until the next draw.
            if searched.is_none_or(|(stock, _)| stock != model.stock.len()) {
                searched = Some((model.stock.len(), rules.can_draw(&model)));
            }
            match searched.unwrap() {
                (0, _) => prop_assert_eq!(position.status(), Status::Won),
                (_, Some(can_draw)) => prop_assert_eq!(position.status(), if can_draw { Status::Playing } else { Status::Stuck }),
                (_, None) => {}
            }
            if let Some(shift) = game.moves().get(played) {
                model = model.after(moves[legal.iter().position(|text| *text == shift.to_string()).unwrap()]);
            }
        }
    }
}

#[test]
fn every_rule_of_building_follows_the_model() {
    for build in ["any-suit", "alternate-colors", "same-suit"] {
        for (direction, wrap) in [("down", "no"), ("down", "yes"), ("up", "no"), ("up", "yes")] {
            let name = format!(
                "trusty-twelve:piles=3,build={build},direction={direction},wrap={wrap},stock=open"
            );
            let variant: TrustyTwelve = name.parse().unwrap();
            for deal in (0..800).map(Deal::from) {
                let (position, moves) =
                    (variant.deal(deal), Rules::of(variant).moves(&Model::deal(variant, deal)));
                assert_eq!(position.status() == Status::Stuck, moves.is_empty(), "{position}");
                assert!(
                    position
                        .legal_moves()
                        .map(|shift| shift.to_string())
                        .eq(moves.into_iter().map(notation)),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn move_counts_to_depth_four() {
    let counts: Vec<usize> =
        TrustyTwelve::presets().map(|variant| lines(&variant.deal(1), 4)).collect();
    let modelled = TrustyTwelve::presets()
        .map(|variant| Rules::of(variant).lines(&Model::deal(variant, 1.into()), 4));
    assert_eq!(counts, modelled.collect::<Vec<_>>());
    assert_eq!(counts, [21_705, 3_723, 11_444, 7_358, 1_461_901]);
}
