//! The games' names, and the types that hold any of them.

use patience::{
    AnyGame, AnyMove, AnyVariant, Catalogue, Pack, SavedGame, Status, VariantError, View,
    fourteens::Fourteens, prelude::*, solver::Advice,
};
use patience_kit::{Fit, Piles, Rules};
use patience_laws::{Laws, proptest::sample::select};

fn name(text: &str) -> String {
    text.parse::<AnyVariant>().map_or_else(|error| error.to_string(), |variant| variant.to_string())
}

/// A deal after so many moves, each the first that is legal.
fn game(name: &str, deal: u64, moves: usize) -> AnyGame {
    let mut game = name.parse::<AnyVariant>().unwrap().game(deal);
    while game.moves().len() < moves {
        game.play(game.position().legal_moves().next().unwrap()).unwrap();
    }
    game
}

#[test]
fn any_game_obeys_the_laws() {
    Laws::new(select(AnyVariant::presets().collect::<Vec<_>>())).with_cases(8).check().unwrap();
}

#[test]
fn titles_read_as_names() {
    let custom = "juvenile:decks=3".parse::<AnyVariant>().unwrap();
    assert_eq!(custom.title(), "Fourteen Out: decks=3, piles=17, extra=2");
    assert_eq!(AnyVariant::presets().count(), if cfg!(feature = "classics") { 100 } else { 11 });
    for variant in AnyVariant::presets().chain([custom]) {
        assert_eq!(variant.title().parse(), Ok(variant));
    }
    for typed in [
        "Sweet Sixteen Solitaire",
        " SWEET_SIXTEEN ",
        "sweet\u{a0} sixteen",
        "sweet–sixteen:",
        "Trusty Twelve : Piles = 16 , build=Alternate Colors",
    ] {
        assert_eq!(name(typed), "sweet-sixteen");
    }
    assert_eq!(
        ["Fourteen", "Fourteen Puzzle", "Double Fourteen", "Triple Fourteen"].map(name),
        ["fourteen-out", "fourteen-out", "double-fourteens", "triple-fourteens"]
    );
}

#[test]
fn a_long_name_finds_the_preset_that_it_spells_out() {
    assert_eq!(name("trusty-twelve:decks=2,piles=20"), "trusty-twenty");
    let record = "game: trusty-twelve:decks=2,piles=20\ndeal: 7";
    assert_eq!(record.parse(), Ok(game("trusty-twenty", 7, 0)));
}

#[test]
fn near_misses_get_suggestions() {
    let suggested = |text: &str| match text.parse::<AnyVariant>() {
        Err(VariantError::Unknown { suggestions, .. }) => suggestions.join(" "),
        other => panic!("{other:?}"),
    };
    let cases = [
        ("tripple-forteens", "triple-fourteens"),
        ("knottynines", "knotty-nines"),
        ("xxjuvenile", "juvenile"),
        ("venile", "juvenile"),
        ("uvenilo", "juvenile"),
        ("jxvxnxle", ""),
        ("xxxjuvenile", ""),
        ("twelve", "trusty-twelve"),
        ("sweet 16", "sweet-sixteen"),
        ("le-fourteens", "double-fourteens triple-fourteens"),
        ("cribbage", ""),
        ("e", ""),
    ];
    for (typed, expected) in cases {
        assert_eq!(suggested(typed), expected, "{typed}");
    }
    assert_eq!(name("cribbage"), "there is no game called `cribbage`");
    assert_eq!(name("juvenil"), "there is no game called `juvenil`; did you mean juvenile?");
    assert!(matches!(
        "Fourteens Solitaire".parse::<AnyVariant>(),
        Err(VariantError::Ambiguous { .. })
    ));
}

#[test]
fn bad_settings_say_why() {
    assert_eq!(
        name("juvenile:14"),
        "`14` is not a setting: write a name and a value, as in piles=14"
    );
    assert_eq!(name("juvenile:piles=14,piles=15"), "the setting `piles` is given twice");
    assert_eq!(name("juvenile:piles=273"), "`piles` must be from 4 to 32, not `273`");
    assert_eq!(name("juvenile:piles=+14"), "`piles` must be from 4 to 32, not `+14`");
}

#[test]
fn a_move_of_the_other_family_is_refused() {
    let why = game("juvenile", 1, 0).play("3-7".parse().unwrap()).unwrap_err();
    assert_eq!(
        (why.code(), why.to_string().as_str()),
        ("other-game", "3-7 is no move of this game")
    );
    assert!("3 7".parse::<AnyMove>().is_err());
}

#[test]
fn a_pack_of_your_own_can_be_dealt() {
    let variant: AnyVariant = "trusty-twelve".parse().unwrap();
    let position = variant.deal_pack(&Pack::new(1)).unwrap();
    assert!(position.to_string().contains("1: KS\n2: KH\n"));
    assert_eq!(position.status(), Status::Playing);
    assert_eq!(
        variant.deal_pack(&Pack::new(2)).unwrap_err().to_string(),
        "the game needs a pack of 52 cards, not 104"
    );
}

#[test]
fn a_view_of_any_game_can_be_sampled() {
    for variant in AnyVariant::presets() {
        let view = game(&variant.to_string(), 1, 2).view();
        assert_eq!(variant.sample(&view, 7).unwrap().view(), view);
    }
}

#[test]
fn an_impossible_view_is_refused() {
    let changes: [fn(&mut View); 4] = [
        |view| view.piles.last_mut().unwrap().face_down += 2,
        |view| view.piles.last_mut().unwrap().face_down = 0,
        |view| view.piles[0].face_down = 1,
        |view| view.piles[0].face_down = usize::from(view.piles[0].cards.pop().is_some()),
    ];
    for variant in AnyVariant::presets().take(11) {
        for change in changes {
            let mut view = game(&variant.to_string(), 1, 2).view();
            change(&mut view);
            assert!(variant.sample(&view, 7).is_err(), "{view:?}");
        }
    }
}

#[test]
fn the_rules_page_lists_the_first_families_games_and_settings() {
    let page = include_str!("../../../docs/rules.md");
    for variant in AnyVariant::presets().take(11) {
        assert!(page.contains(&format!("| `{variant}` |")), "{variant}");
        for line in variant.settings().iter().map(ToString::to_string) {
            let (name, help) = (line.split('=').next().unwrap(), line.split_once(": ").unwrap().1);
            assert!(page.contains(&format!("| `{name}` | {help} |")), "{line}");
        }
    }
}

struct Twins;

impl Rules for Twins {
    const TITLE: &str = "Twins";
    const TEXT: &str = "Discard pairs of equal top cards, until none is left.";
    const PILES: &[Piles] = &[Piles::tableau(26).dealt(2), Piles::discard().pairs(Fit::SAME_RANK)];
}

#[test]
fn a_game_from_elsewhere_is_held_like_ours() {
    fn is_shareable(_: &(impl Clone + Send + Sync)) {}

    let catalogue = Catalogue::new().with(AnyVariant::presets()).with([Twins::variant()]);
    let (mut any, mut own) = (catalogue.game("Twins", 3).unwrap(), Twins::variant().game(3));
    is_shareable(&any);
    assert_eq!(any.solve().to_string(), own.solve().to_string());
    while let Some(hint) = any.hint() {
        let own_hint = own.hint().unwrap();
        assert_eq!(hint.words, own_hint.words);
        assert_eq!(hint.moves[0], own_hint.moves[0].to_string().parse().unwrap());
        assert_eq!(any.play(hint.moves[0]).unwrap(), own.play(own_hint.moves[0]).unwrap());
    }
    assert_eq!(any.position().downcast_ref(), Some(own.position()));
    assert_eq!(any.status(), Status::Won);
    assert_eq!(catalogue.read(&any.to_string()).unwrap(), any);
    any.undo();
    assert_eq!(catalogue.load(SavedGame::from(&any)).unwrap(), any);
    assert_eq!(any.play("fly".parse().unwrap()).unwrap_err().code(), "other-game");
}

#[test]
fn a_catalogue_finds_only_the_types_in_it() {
    let catalogue = Catalogue::new().with([Twins::variant()]).with(Fourteens::presets());
    let find = |name| catalogue.variant(name).map(|it| it.to_string()).map_err(|it| it.to_string());
    assert_eq!(find("fourteen-out:piles=13").as_deref(), Ok("fourteen-out:piles=13"));
    assert!(find("twin").unwrap_err().to_lowercase().ends_with("did you mean twins?"));
    assert_eq!(find("sweet-sixteen").unwrap_err(), "there is no game called `sweet-sixteen`");
    assert!(matches!(catalogue.variant("juvenile:piles=0"), Err(VariantError::BadValue { .. })));
}

#[cfg(feature = "toml")]
#[test]
fn a_listed_file_takes_its_name_but_not_the_saves_of_its_namesake() {
    let ours = Catalogue::new().with(AnyVariant::presets());
    let mine = ours.define("", "title = 'Golf'\nlike = 'klondike'").unwrap();
    let catalogue = ours.clone().with([mine]);
    let [own, built_in] =
        [catalogue.game("golf:draw=3", 1).unwrap(), ours.game("golf", 1).unwrap()];
    assert!(own.variant().rule_file().is_some());
    let listed = Vec::from_iter(catalogue.games().iter().filter(|game| game.to_string() == "golf"));
    assert_eq!(listed, [&catalogue.variant("golf").unwrap()]);
    assert_eq!(catalogue.clone().with(AnyVariant::presets()).games(), catalogue.games());
    for game in [own, built_in] {
        assert_eq!(catalogue.load(SavedGame::from(&game)).unwrap(), game);
    }
}

#[cfg(feature = "toml")]
#[test]
fn a_catalogue_that_is_collected_again_opens_the_saves_of_an_unlisted_namesake() {
    let file = Catalogue::new().define("", "title = 'Twins'\nlike = 'klondike'").unwrap();
    let catalogue = Catalogue::new().with([Twins::variant()]).with([file]);
    let game = AnyVariant::new(Twins::variant()).game(1);
    assert_eq!(Catalogue::new().with(catalogue).load(SavedGame::from(&game)), Ok(game));
}
