//! The rules once more, as plainly as possible, on cards that are mere text.

use patience_fourteens::{Fourteens, FourteensPosition, Pack, Pairing, prelude::*};
use patience_laws::{config, proptest::prelude::*, strategy};

#[derive(Clone)]
struct Model(Vec<Vec<String>>, Pairing);

impl Model {
    fn deal(mut pack: Vec<String>, piles: usize, extra: usize, pairing: Pairing) -> Model {
        let mut table = vec![Vec::new(); piles];
        for _ in 0..extra {
            table[0].push(pack.pop().unwrap());
        }
        for (turn, card) in pack.into_iter().rev().enumerate() {
            table[turn % piles].push(card);
        }
        Model(table, pairing)
    }

    fn pairs(&self) -> Vec<(usize, usize)> {
        let rank = |pile: usize| {
            self.0[pile].last().map_or(99, |card| " A23456789TJQK".find(&card[..1]).unwrap())
        };
        let all = (0..self.0.len()).flat_map(|a| (a + 1..self.0.len()).map(move |b| (a, b)));
        let pair = |a: usize, b: usize| match self.1 {
            Pairing::Fourteen => a + b == 14,
            Pairing::Tens => a + b == 10 || (a == b && (10..=13).contains(&a)),
            _ => a == b && a <= 13,
        };
        all.filter(|&(a, b)| pair(rank(a), rank(b))).collect()
    }

    fn after(&self, (a, b): (usize, usize)) -> Model {
        let mut next = self.clone();
        next.0[a].pop();
        next.0[b].pop();
        next
    }

    fn status(&self) -> &'static str {
        match (self.0.concat().len(), self.pairs().len()) {
            (0, _) => "won",
            (_, 0) => "stuck",
            _ => "playing",
        }
    }

    fn lines(&self, depth: u32) -> usize {
        if depth == 0 {
            1
        } else {
            self.pairs().into_iter().map(|pair| self.after(pair).lines(depth - 1)).sum()
        }
    }
}

fn model_of(variant: Fourteens, pack: &Pack) -> Model {
    Model::deal(
        pack.cards().iter().map(ToString::to_string).collect(),
        variant.piles().into(),
        variant.extra().into(),
        variant.pairs(),
    )
}

fn lines(position: &FourteensPosition, depth: u32) -> usize {
    let after = |pair| {
        let mut next = position.clone();
        next.play(pair).unwrap();
        lines(&next, depth - 1)
    };
    if depth == 0 { 1 } else { position.legal_moves().map(after).sum() }
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn games_follow_the_model(game in strategy::games(crate::common::variants())) {
        let variant = game.variant();
        let mut model = model_of(variant, &Pack::numbered(variant.decks(), game.deal().unwrap()));
        for played in 0..=game.moves().len() {
            let position = game.position_after(played);
            let piles: Vec<Vec<String>> = position.piles().map(|pile| pile.iter().map(ToString::to_string).collect()).collect();
            prop_assert_eq!(&piles, &model.0);
            prop_assert_eq!(position.status().to_string(), model.status());
            let legal: Vec<String> = position.legal_moves().map(|pair| pair.to_string()).collect();
            let pairs: Vec<String> = model.pairs().iter().map(|(a, b)| format!("{}+{}", a + 1, b + 1)).collect();
            prop_assert_eq!(&legal, &pairs);
            if let Some(pair) = game.moves().get(played) {
                model = model.after(model.pairs()[pairs.iter().position(|text| *text == pair.to_string()).unwrap()]);
            }
        }
    }
}

#[test]
fn move_counts_to_depth_three() {
    let counts: Vec<usize> =
        Fourteens::presets().map(|variant| lines(&variant.deal(1), 3)).collect();
    let modelled = Fourteens::presets()
        .map(|variant| model_of(variant, &Pack::numbered(variant.decks(), 1.into())).lines(3));
    assert_eq!(counts, modelled.collect::<Vec<_>>());
    assert_eq!(counts, [175, 325, 13_325, 165, 171, 75]);
}
