//! The parts of the kit that no classic uses.

use patience_classics::{
    Card, Classic, ClassicGame, ClassicPosition, PileId, PileKind, Rank, Setup, Status, Suit,
    prelude::*,
    solver::{Advice, Hinter, KitSolver, Outcome, Player},
};
use patience_laws::{Laws, proptest::strategy::Just};

use crate::moves;

const IN_RUNS: &str = "like = 'scorpion'\nfoundations.count = 0\n\
    win.when-in-runs.built = 'down-in-suit'";
const SINGLES: &str = "like = 'klondike'\ntableau.space = 'single-card'";
const UNMIXED: &str = "like = 'yukon'\n\
    tableau.lift-when.any-of = [{ run = 'down-in-suit' }, { run = 'same-rank' }]";
const FEWER_EACH_PASS: &str = "like = 'klondike:passes=3'\nstock.on-tap.turn = [3, 2, 1]";
const NO_NEW_PILES: &str = "like = 'aces-up'\n[stock]\nrows = 2\ndeal-when.not = 'onto-a-space'";
const BOTH_WAYS: &str = "like = 'accordion'\n\
    tableau.takes = ['same-suit', { any-of = [{ back = 1 }, { ahead = 3 }] }]";
const SPLIT: &str = "like = 'freecell'\ntableau = { count = 4, dealt = 'all' }\n\
    deal = [{ place = { on = 'tableau', cards = 'K' } }, { split-at = 'K' }]";
const BY_SUIT: &str = "like = 'sir-tommy'\n\
    foundations = { starts = ['C', 'diamonds', 'H', 'S'], takes = ['up-wrapping', 'same-suit'] }\n\
    deal = [{ place = { on = 'foundation', cards = ['clubs', 'D'] } }]";
const PLACED: &str = "like = 'fan'\ntableau = { count = 4, dealt = 12, face-down = true }\n\
    deal = [{ place = { on = 'tableau', cards = ['K', 'K', 'K', 'K'] } }]";
const SOURCES: &str = "like = 'forty-thieves'\nreserves = { count = 2, dealt = [2, 3] }\n\
    [tableau]\ncount = 4\ndealt = 1\ntakes = 'any'\nrefilled-from = 'reserve'\nsource = ";
const ALTERNATE: &str =
    "like = 'klondike'\ntableau = { dealt = [4, 4, 4, 4, 3, 5, 1], face-down = 'alternate' }";
const RESTOCKED: &str = "like = 'auld-lang-syne'\nstock.passes = 3";
const RESHUFFLED: &str = "like = 'auld-lang-syne'\nstock = { passes = 3, shuffled = true }";
const ROUND_AND_ROUND: &str = "ranks = [2, 3, 4]\ntableau.count = 2\ndiscard.pairs = 'same-rank'\n\
    stock = { on-tap = 'deal-a-row', passes = 'unlimited', last-pile-first = true }";
const ONE_WAY: &str = "like = 'yukon'\n\
    tableau.takes = ['one-rank-either-way', { not.at-depth.2 = 'same-rank' }]";

fn variant(keys: &str) -> Classic {
    Classic::from_toml(&format!("title = 'Mine'\n{keys}")).unwrap()
}

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// The game with these numbered piles first, and every other card in the last one.
fn table(keys: &str, piles: &[&str]) -> ClassicPosition {
    let variant = variant(keys);
    let mut setup = variant.deal(0).setup();
    setup.piles.iter_mut().for_each(|pile| (pile.cards, pile.face_down) = (Vec::new(), 0));
    for (pile, text) in setup.piles.iter_mut().zip(piles) {
        pile.cards = cards(text);
    }
    let rest = setup.absent_cards(1).unwrap();
    let last = setup.piles.iter_mut().rfind(|pile| pile.id.kind == PileKind::Tableau).unwrap();
    (last.face_down, last.cards) = (rest.len().saturating_sub(1), rest);
    variant.position(&setup).unwrap()
}

fn refusal(position: &ClassicPosition, mv: &str) -> Option<String> {
    position.clone().play(moves(mv)[0]).err().map(|why| why.to_string())
}

fn heights(game: &ClassicGame) -> Vec<usize> {
    let piles = game.view().piles.into_iter().filter(|pile| pile.id.kind == PileKind::Tableau);
    piles.map(|pile| pile.len()).collect()
}

#[test]
fn each_obeys_the_laws() {
    for keys in [
        IN_RUNS,
        SINGLES,
        UNMIXED,
        FEWER_EACH_PASS,
        NO_NEW_PILES,
        BOTH_WAYS,
        SPLIT,
        BY_SUIT,
        PLACED,
        ALTERNATE,
        RESTOCKED,
        RESHUFFLED,
        ROUND_AND_ROUND,
        ONE_WAY,
    ] {
        let result = Laws::new(Just(variant(keys))).with_cases(4).check();
        result.unwrap_or_else(|failure| panic!("{keys}\n{failure}"));
    }
}

#[test]
fn runs_that_stay_on_the_table_win() {
    let variant = variant(IN_RUNS);
    let down = |suit| Vec::from_iter(Rank::ALL.into_iter().rev().map(|it| Card::new(it, suit)));
    let mut piles = Suit::ALL.map(down).to_vec();
    let last_three = piles[0].split_off(10);
    piles.extend([last_three, Vec::new(), Vec::new()]);
    let position = variant.position(&Setup::tableau(piles).with(PileId::STOCK, 0, [])).unwrap();
    assert_eq!(position.status(), Status::Playing);
    assert_eq!(Hinter::default().play_out(position.clone()), Outcome::Won);
    let mut game = ClassicGame::from(position);
    game.play(moves("5-1")[0]).unwrap();
    assert_eq!(game.status(), Status::Won);
    assert!(variant.rules().contains("empty or holds 13 cards that run down in suit"));

    // Scorpion is won just when its suits can be put in order.
    let scorpion: Classic = "scorpion".parse().unwrap();
    let outcomes = |variant: &Classic| {
        use patience_classics::solver::{Budget, Solver};
        let decide = |deal| KitSolver::default().decide(&variant.deal(deal), &Budget::default());
        Vec::from_iter((0..20).map(decide))
    };
    let (kept, cleared) = (outcomes(&variant), outcomes(&scorpion));
    assert!(kept.contains(&Outcome::Won));
    assert!(kept.iter().zip(&cleared).all(|pair| pair != (&Outcome::Won, &Outcome::Lost)));
}

#[test]
fn a_fit_can_look_at_all_the_cards_that_move() {
    let position = table(SINGLES, &["9H 8S", "", "TS"]);
    assert_eq!((refusal(&position, "1-2"), refusal(&position, "1-3")), (None, None));
    assert!(refusal(&position, "1-2x2").unwrap().ends_with("it must move alone"));

    let piles = ["9H 8H 7H", "9D 9C", "8D 7D 7C", "TS", "9S"];
    let position = table(&format!("{UNMIXED}\ntableau.takes = 'any'"), &piles);
    assert_eq!((refusal(&position, "1-4x3"), refusal(&position, "2-4x2")), (None, None));
    assert_eq!(refusal(&position, "3-5x2"), None);
    assert!(refusal(&position, "3-5x3").unwrap().contains("head a run"));
}

#[test]
fn each_pass_turns_its_own_number_of_cards() {
    let mut game = variant(FEWER_EACH_PASS).game(1);
    let mut turns = [0; 3];
    while let Some(redeals) = game.view().redeals.filter(|_| game.play(moves("turn")[0]).is_ok()) {
        turns[2 - redeals] += 1;
    }
    // The 24 cards, and a redeal after each pass but the last.
    assert_eq!(turns, [8 + 1, 12 + 1, 24]);
    assert!(game.variant().rules().contains("two, and then one at a time"));
    assert_eq!(game.variant().game(1).solve().outcome(), Outcome::Won);
}

#[test]
fn a_tap_can_deal_two_rows_and_pass_over_spaces() {
    let variant = variant(NO_NEW_PILES);
    let game = |piles: [&str; 4]| {
        let setup = Setup::tableau(piles.map(cards)).with(PileId::STOCK, 0, &Card::ALL[40..]);
        ClassicGame::from(variant.position(&setup).unwrap())
    };
    let mut two_piles = game(["2C", "", "3H", ""]);
    two_piles.play(moves("turn")[0]).unwrap();
    assert_eq!(heights(&two_piles), [3, 0, 3, 0]);
    assert!(refusal(game([""; 4]).position(), "turn").is_some());
}

#[test]
fn a_space_draws_on_the_tallest_reserve_or_on_its_own() {
    let reserves_after = |source: &str, line: &str| {
        let variant = variant(&format!("{SOURCES}'{source}'"));
        Laws::new(Just(variant.clone())).with_cases(1).check().unwrap();
        let mut game = variant.game(1);
        game.play_together(&moves(line)).unwrap();
        [4, 5].map(|place| game.view().piles[place].len())
    };
    assert_eq!(reserves_after("first", "3-1 4-1 4-1"), [0, 3]);
    assert_eq!(reserves_after("tallest", "2-1 2-1 2-1"), [1, 1]);
    assert_eq!(reserves_after("own", "2-1 3-1 4-1"), [1, 1]);
    assert_eq!(reserves_after("own", "2-1 2-1 2-1"), [0, 3]);
}

#[test]
fn hints_end_where_a_refill_or_a_redeal_brings_a_card_back() {
    let refilled = "ranks = ['A', 2, 3]\nfoundations = { count = 4, space = 'king' }\n\
        tableau = { count = 2, dealt = 1, refilled-from = 'reserve' }\n\
        reserves = { count = 2, dealt = 'all', takes = 'any', space = 'any' }";
    let redealt = "ranks = ['A', 2, 3]\nfoundations = { count = 4, space = 'king' }\n\
        waste.takes = 'any'\nstock = { open = true, on-tap.turn = 1, passes = 'unlimited' }";
    let through_the_waste = "ranks = ['A', 2, 3]\nfoundations = { count = 4, space = 'king' }\n\
        tableau = { count = 2, dealt = 1, refilled-from = 'stock' }\n\
        waste = { takes = 'any', space = 'any' }\nstock = { on-tap.turn = 1, passes = 'unlimited' }";
    for keys in [refilled, redealt, through_the_waste] {
        let mut game = variant(keys).game(1);
        while let Some(hint) = game.hint() {
            game.play_together(&hint.moves).unwrap();
            assert!(game.moves().len() < 200, "{game}");
        }
    }
}

#[test]
fn the_words_tell_what_the_deal_starts_and_what_moves() {
    let says = |keys: &str, words: &str| assert!(variant(keys).rules().contains(words), "{words}");
    says("like = 'penguin'", "The deal starts three foundations.");
    says("like = 'lucas'", "The deal starts eight foundations with eight Aces.");
    says("like = 'yukon'\ntableau.top-or-whole = true", "the top card, or a whole pile, but");
    says("like = 'freecell:cells=1'", "The cell holds one card.");
}

#[test]
fn a_card_can_move_ahead() {
    let variant = variant(BOTH_WAYS);
    let piles = (0..52).map(|place| Vec::from_iter(cards("2C 3C 4D 5C").get(place).copied()));
    let position = variant.position(&Setup::tableau(piles)).unwrap();
    assert_eq!(Vec::from_iter(position.legal_moves()), moves("1-4 2-1"));
}

#[test]
fn a_deal_can_split_at_a_rank_or_place_suits() {
    for deal in 0..20 {
        for pile in &variant(SPLIT).deal(deal).view().piles[..4] {
            assert!(
                pile.cards
                    .iter()
                    .map(|it| it.rank() == Rank::King)
                    .eq((0..pile.len()).map(|it| it == 0))
            );
        }
        let view = variant(BY_SUIT).deal(deal).view();
        let suits = view.piles[4..8].iter().map(|pile| pile.top().map(Card::suit));
        assert!(suits.eq([Some(Suit::Clubs), Some(Suit::Diamonds), None, None]));
    }
    assert!(variant(BY_SUIT).rules().contains("one of the clubs and one of the diamonds"));
}

#[test]
fn cards_that_are_placed_count_beyond_those_that_are_dealt() {
    let game = variant(PLACED).game(1);
    assert_eq!((heights(&game), game.view().hidden()), (vec![13; 4], 48));
}

#[test]
fn a_foundation_that_wraps_stops_after_one_round_unless_there_are_too_few() {
    let stops = |keys: &str| variant(keys).rules().contains("holds at most 13 cards");
    assert!(stops("like = 'canfield'\ndecks = 2\nfoundations.count = 8"));
    assert!(stops("like = 'canfield'\nfoundations.takes = 'up-wrapping'"));
    assert!(stops("like = 'canfield'\nsuits = ['spades', 'hearts']"));
    assert!(stops("like = 'canfield'\nfoundations.takes = 'either-way-wrapping'"));
    assert!(!stops("like = 'canfield'\ndecks = 2"));
    let small = "{ count = 2, holds = 6 }, { count = 2, takes = 'up-wrapping' }";
    assert!(!stops(&format!("like = 'fan'\nfoundations = [{small}]")));
}

#[test]
fn a_card_can_lie_face_up_under_a_face_down_one() {
    let game = variant(ALTERNATE);
    let start = game.deal(1);
    let (view, setup) = (start.view(), start.setup());
    let shows = |pile: u8| {
        let (id, dealt) = (PileId::tableau(pile), &setup.piles[usize::from(pile)].cards);
        Vec::from_iter((0..dealt.len()).map(|at| view.card_at(id.at(at)) == Some(dealt[at])))
    };
    assert_eq!(shows(0), [false, true, false, true]);
    assert_eq!(shows(4), [true, false, true]);
    assert_eq!(view.hidden(), 4 * 2 + 1 + 2 + 27);
    for seed in 0..5 {
        assert_eq!(game.sample(&view, seed).unwrap().view(), view);
    }
}

#[test]
fn a_card_that_turns_up_frees_the_face_up_one_under_it() {
    let game = variant(ALTERNATE);
    let mut setup = game.deal(1).setup();
    setup.piles.iter_mut().for_each(|pile| (pile.cards, pile.face_down) = (Vec::new(), 0));
    (setup.piles[0].cards, setup.piles[0].face_down) = (cards("2C 9H 8S AD"), 3);
    setup.piles[1].cards = cards("TS");
    setup.piles.last_mut().unwrap().cards = setup.absent_cards(1).unwrap();
    let mut game = ClassicGame::from(game.position(&setup).unwrap());
    let mut on_screen = game.view();

    let mut steps = game.play_together(&moves("1-f1 1-2")).unwrap();
    assert_eq!(game.view().pile(PileId::tableau(1)).unwrap().cards, cards("TS 9H 8S"));
    steps.extend(game.undo().unwrap());
    for step in steps {
        on_screen.apply(step).unwrap();
    }
    assert_eq!(on_screen, game.view());

    setup.piles[0].face_down = 2;
    let error = game.variant().position(&setup).unwrap_err();
    assert_eq!(error.to_string(), "card 2 of pile 1 is never face down");
}

#[test]
fn a_stock_that_deals_rows_can_gather_them_again() {
    let piles = |game: &ClassicGame| {
        let piles = game.view().piles.into_iter().filter(|pile| pile.id.kind == PileKind::Tableau);
        Vec::from_iter(piles.map(|pile| pile.cards))
    };
    let mut game = variant(ROUND_AND_ROUND).game(1);
    game.play_together(&moves("turn turn turn turn turn turn")).unwrap();
    let last = piles(&game).remove(1);
    game.play(moves("turn")[0]).unwrap();
    assert_eq!(piles(&game), [[last[0]], [last[1]]]);

    for (keys, keeps_the_order) in [(RESTOCKED, true), (RESHUFFLED, false)] {
        let mut game = variant(keys).game(1);
        while game.view().hidden() > 0 {
            game.play(moves("turn")[0]).unwrap();
        }
        let first = piles(&game).remove(0);
        game.play(moves("turn")[0]).unwrap();
        assert_eq!(piles(&game).concat() == first[..4], keeps_the_order);
        assert_eq!(game.view().redeals_left(), Some(1));
        while game.play(moves("turn")[0]).is_ok() {}
        assert_eq!(game.view().redeals_left(), Some(0));
    }
}

#[test]
fn hints_win_or_end_where_rows_go_round_for_ever() {
    let outcomes =
        (0..20).map(|deal| Hinter::default().play_out(variant(ROUND_AND_ROUND).deal(deal)));
    let outcomes = Vec::from_iter(outcomes);
    assert!(
        outcomes.contains(&Outcome::Won) && !outcomes.contains(&Outcome::Unknown),
        "{outcomes:?}"
    );
}

#[test]
fn a_fit_can_look_under_the_top_or_at_its_suit() {
    let position = table(ONE_WAY, &["5C 6D", "5H", "7H"]);
    assert!(
        refusal(&position, "2-1")
            .unwrap()
            .ends_with("compared with card 2 from the top of the pile")
    );
    assert_eq!(refusal(&position, "3-1"), None);

    let keys = "like = 'yukon'\ntableau.takes = [{ on-base = 'same-suit' }, { not.on = 'hearts' }]";
    let position = table(keys, &["5C 6D", "2C", "3D", "9C 9H"]);
    let is_legal = ["2-1", "3-1", "2-4"].map(|mv| refusal(&position, mv).is_none());
    assert_eq!(is_legal, [true, false, false]);
}

#[test]
fn hints_end_where_a_foundation_gives_back_runs() {
    let record = "game: mine\nrules: title = 'Mine'
        rules: foundations = { count = 4, lift = 'run', run = 'any' }
        rules: [tableau]\nrules: count = 2\nrules: dealt = 26\nrules: face-down = true
        rules: takes = 'down'\nrules: space = 'king'\nrules: lift = 'run'\nrules: run = 'any'
        1: QD TC | KC QH JH\n2: KD QC JC KS KH
        foundation 1: AC 2C 3C 4C 5C 6C 7C 8C 9C
        foundation 2: AD 2D 3D 4D 5D 6D 7D 8D 9D TD JD
        foundation 3: AH 2H 3H 4H 5H 6H 7H 8H 9H TH
        foundation 4: AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS";
    let mut game: ClassicGame = record.parse().unwrap();
    while let Some(hint) = game.hint() {
        game.play_together(&hint.moves).unwrap();
        assert!(game.moves().len() < 200, "{game}");
    }
}

#[test]
fn a_table_reads_back_whatever_the_deal_puts_on_a_foundation() {
    for deal in ["{ to-foundations = 2 }", "{ take-out = 'K' }, { to-foundations = 2 }"] {
        let variant = variant(&format!("like = 'streets-and-alleys'\ndeal = [{deal}]"));
        let position = variant.deal(1);
        assert_eq!(variant.position(&position.setup()), Ok(position));
    }
}

#[test]
fn the_words_of_a_fit_show_how_far_a_part_reaches() {
    for (takes, words) in [
        ("{ not = ['down', 'same-suit'] }", "not (be one rank lower and be of the same suit)"),
        ("{ at-depth.2.on = 'K' }", "find a King as card 2 from the top of the pile"),
        (
            "{ on-base = ['up', 'same-suit'] }",
            "(be one rank higher and be of the same suit), compared with the lowest face-up card",
        ),
        ("{ not = 'one-rank-either-way' }", "must not be one rank higher or lower."),
    ] {
        let rules = variant(&format!("like = 'yukon'\ntableau.takes = {takes}")).rules();
        assert!(rules.contains(words), "{rules}");
    }
}

#[test]
fn only_the_card_on_its_left_puts_a_card_in_order() {
    let variant = variant(
        "ranks = ['A', 2, 3]\nwin = 'when-in-order'\n\
        [tableau]\ncount = 16\ndealt = [1, 1, 1, 0]\nshape.grid = 4\nspace.any-of = [\
        ['first-in-row', 'ace', 'onto-a-space'], { after-neighbor = 'up-in-suit' }, \
        { before-neighbor = 'down-in-suit' }]",
    );
    let is_won = |rows: &str| {
        let mut setup = variant.deal(0).setup();
        let dealt = setup.piles.iter_mut().filter(|pile| !pile.cards.is_empty());
        dealt.zip(cards(rows)).for_each(|(pile, card)| pile.cards = vec![card]);
        variant.position(&setup).unwrap().status() == Status::Won
    };
    assert!(is_won("AC 2C 3C  AD 2D 3D  AH 2H 3H  AS 2S 3S"));
    assert!(!is_won("AC 2D 3D  AD 2C 3C  AH 2H 3H  AS 2S 3S"));
}

#[test]
fn a_fit_can_look_to_the_right_or_for_a_space() {
    let keys = "like = 'yukon'\ntableau.space.before-neighbor = 'down-in-suit'";
    let position = table(keys, &["5C", "", "6C", "7C"]);
    assert_eq!(["1-2", "4-2"].map(|mv| refusal(&position, mv).is_none()), [true, false]);

    let keys = "like = 'aces-up'\ntableau.dealt = [1, 0, 1, 0]\n\
        stock.deal-when.any-of = ['onto-a-space', { not.has-a-space = 'tableau' }]";
    let mut game = variant(keys).game(1);
    for expected in [[1; 4], [2; 4]] {
        game.play(moves("turn")[0]).unwrap();
        assert_eq!(heights(&game), expected);
    }
}

#[test]
fn a_deal_can_play_up_one_rank_and_replace_it() {
    let keys = |step: &str| {
        format!("like = 'westcliff'\ndeal = [{{ playing-up = {{ on = 'tableau', {step} }} }}]")
    };
    for (step, is_short) in [("only = 'A'", true), ("only = 'A', replaced = true", false)] {
        let mut aces = 0;
        for deal in 0..20 {
            let game = variant(&keys(step)).game(deal);
            let home =
                game.view().piles.into_iter().filter(|it| it.id.kind == PileKind::Foundation);
            let home = Vec::from_iter(home.flat_map(|pile| pile.cards));
            assert!(home.iter().all(|card| card.rank() == Rank::Ace));
            assert_eq!(
                heights(&game).iter().sum::<usize>(),
                30 - if is_short { home.len() } else { 0 }
            );
            aces += home.len();
        }
        assert!(aces > 20);
    }
    let error = Classic::from_toml(
        "title = 'Mine'\nlike = 'osmosis'\ndeal = [{ playing-up.on = 'tableau' }]",
    );
    assert!(error.unwrap_err().to_string().contains("look only at a card and the one under it"));
}
