//! The guided search against the plain one, which prunes nothing, on random small games.

use patience_kit::{
    Card, Fit, Lift, Pack,
    PileKind::*,
    Piles, Rules, Status, Suit, Table, Tap, Win,
    prelude::*,
    solver::{BestFirst, Budget, Outcome, RulesGuide, Search, Solver, Tally, Verdict},
};
use patience_laws::config;

use crate::game;

const BUILD: Fit = Fit::DOWN_IN_ALTERNATE_COLORS;
const KLONDIKE: Piles =
    Piles::tableau(3).dealt(9).face_down().takes(BUILD).space(Fit::KING).lift(Lift::run(BUILD));
const OPEN: Piles = Piles::tableau(3).dealt(9).takes(BUILD).space(Fit::ANY);
/// Holds the cards that a small game leaves out.
const BOX: Piles = Piles::reserves(1).dealt(40).lift(Lift::NOTHING);

// Each game leans on another set of the facts that the guide derives.
game!(
    TurnOne,
    [
        KLONDIKE,
        Piles::foundations(4).lift(Lift::TOP),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(1).redealing())
    ]
);
game!(
    TurnThree,
    [
        KLONDIKE,
        Piles::foundations(4),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(3).redealing())
    ]
);
game!(
    OnceThrough,
    [KLONDIKE, Piles::foundations(4), Piles::waste(), Piles::stock().on_tap(Tap::turn(2))]
);
game!(
    AnySuit,
    [
        KLONDIKE.takes(Fit::DOWN).lift(Lift::run(Fit::DOWN)),
        Piles::foundations(4),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(1)),
    ]
);
game!(
    OneCell,
    [
        Piles::tableau(2)
            .dealt(26)
            .takes(BUILD)
            .space(Fit::ANY)
            .lift(Lift::run(BUILD).as_room_allows()),
        Piles::cells(1),
        Piles::foundations(4),
    ]
);
game!(Rows, [OPEN, Piles::foundations(4), Piles::stock().on_tap(Tap::DEAL_A_ROW)]);
game!(
    Refills,
    [
        OPEN.refilled_from(Reserve),
        Piles::reserves(2).dealt(9),
        Piles::foundations(4),
        Piles::stock().on_tap(Tap::DEAL_A_ROW)
    ]
);
game!(
    FirstPileIsSpecial,
    [
        OPEN.space(Fit::when_table("go to pile 1", |_, to, _| to.index == 0)),
        Piles::foundations(4),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(1)),
    ]
);
game!(
    Golf,
    [
        Piles::tableau(3).dealt(3),
        Piles::waste().takes(Fit::ONE_RANK_EITHER_WAY).lift(Lift::NOTHING),
        Piles::stock().on_tap(Tap::turn(1)),
        BOX,
    ],
    const WIN: Win = Win::when_empty(&[Tableau]);
);
game!(
    Bunker,
    [
        Piles::tableau(2).dealt(1).takes(Fit::any(&[Fit::UP, Fit::SAME_RANK])),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(1)),
        BOX,
    ],
    const WIN: Win = Win::when_empty(&[Stock, Waste]);
);
game!(
    Pairs,
    [
        Piles::tableau(4).dealt(3),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(2).redealing()),
        Piles::discard().pairs(Fit::SAME_RANK),
    ]
);

/// A random position with only the cards from `lowest` to the Kings in play. The others are on the
/// foundations, in the box or discarded.
fn small_position<R: Rules>(lowest: u8, seed: u64) -> Option<Table<R>> {
    let shuffled = |seed: u64| Pack::numbered(1, seed.into()).cards().to_vec();
    let (in_play, others): (Vec<Card>, Vec<Card>) =
        shuffled(seed).into_iter().partition(|card| card.rank().value() >= lowest);
    let mut setup = R::variant().deal(0).setup();
    let is_boxed = |pile: &patience_kit::SetupPile| pile.cards.len() == 40;
    let mut places = Vec::new();
    for (place, pile) in setup.piles.iter_mut().enumerate() {
        let in_suit = |card: &Card| {
            card.suit() == Suit::ALL[usize::from(pile.id.index) % 4] && others.contains(card)
        };
        pile.cards = match pile.id.kind {
            Foundation => Card::ALL.into_iter().filter(in_suit).collect(),
            Reserve if is_boxed(pile) => others.clone(),
            _ => {
                places.push(place);
                Vec::new()
            }
        };
    }
    // Each card goes to a random pile, or to the last if that would make no position.
    let spare = places[places.len() - 1];
    let room = |place: usize| R::variant().deal(0).setup().piles[place].cards.len();
    for (card, die) in in_play.into_iter().zip(shuffled(!seed)) {
        let place = places[die.index() % places.len()];
        let has_room = setup.piles[place].cards.len() < room(place);
        let spare = if room(spare) == 0 { places[0] } else { spare };
        setup.piles[if has_room { place } else { spare }].cards.push(card);
    }
    for pile in setup.piles.iter_mut().filter(|pile| pile.face_down > 0) {
        pile.face_down = pile.cards.len().saturating_sub(1);
    }
    R::variant().position(&setup).ok()
}

/// Both searches must decide nearly every position, and both outcomes must be common.
fn agrees_with_the_plain_search<R: Rules>(lowest: u8) {
    let (mut guided, mut plain) = (BestFirst::<_, RulesGuide<R>>::default(), Search::default());
    let (mut unguided, budget) =
        (BestFirst::<Table<R>>::default(), Budget::default().with_nodes(200_000));
    let (cases, mut tally) = (config(150).cases as usize, Tally::default());
    for table in (0..).filter_map(|seed| small_position::<R>(lowest, seed)).take(cases) {
        let verdict = guided.solve(&table, &Budget::default());
        let truth = match &verdict {
            Verdict::Winnable(line) => {
                let mut end = table.clone();
                line.iter().for_each(|&mv| end.play(mv).unwrap());
                assert_eq!(end.status(), Status::Won, "{table}");
                Outcome::Won
            }
            _ => plain.decide(&table, &budget),
        };
        for outcome in [verdict.outcome(), unguided.decide(&table, &budget.with_nodes(3_000))] {
            assert!(outcome == truth || [outcome, truth].contains(&Outcome::Unknown), "{table}");
        }
        assert_ne!(verdict, Verdict::Unknown, "{table}");
        tally += truth.into();
    }
    let tenth = tally.deals() / 10;
    assert!(tally.won >= tenth && tally.lost >= tenth && tally.unknown <= tenth, "{tally:?}");
}

macro_rules! compare {
    ($($test:ident: $game:ident from $lowest:literal,)+) => {$(
        #[test]
        fn $test() {
            agrees_with_the_plain_search::<$game>($lowest);
        }
    )+};
}

compare! {
    an_open_stock_and_foundations_that_give_back: TurnOne from 10,
    a_stock_that_goes_round_in_threes: TurnThree from 9,
    a_stock_that_is_turned_once: OnceThrough from 9,
    four_twins_to_a_rank: AnySuit from 9,
    cells_and_runs_that_need_room: OneCell from 11,
    rows_dealt_over_the_piles: Rows from 10,
    spaces_that_are_refilled: Refills from 10,
    a_closure_that_tells_piles_apart: FirstPileIsSpecial from 10,
    hosts_that_can_be_counted: Golf from 11,
    suits_that_do_not_matter: Bunker from 11,
    pairs_with_a_redeal: Pairs from 11,
}
