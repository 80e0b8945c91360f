use patience::{Card, PileId, PileKind, Setup, SetupError, Step, View, prelude::*};

const ONE: PileId = PileId::tableau(0);
const TWO: PileId = PileId::tableau(1);

fn card(text: &str) -> Option<Card> {
    text.parse().ok()
}

/// Pile 1 has AH and AS on two face-down cards; pile 2 is empty.
fn view() -> View {
    Setup::default().with(ONE, 2, &Card::ALL[..4]).with(TWO, 0, []).view()
}

#[test]
fn a_view_counts_what_it_does_not_show() {
    let view = view();
    let [one, two] = [ONE, TWO].map(|id| view.pile(id).unwrap());
    assert_eq!(
        (one.len(), one.is_empty(), one.top(), two.is_empty(), two.top()),
        (4, false, card("AS"), true, None)
    );
    assert_eq!((view.hidden(), view.gone(), view.pile(PileId::STOCK)), (2, 0, None));
    assert_eq!(crate::game("juvenile", 1, 3).view().gone(), 6);
}

#[test]
fn each_step_gives_its_own_undoing() {
    let steps = [
        Step::Moved { card: card("AH"), from: ONE.at(2), to: TWO.at(0), shown: true },
        Step::Moved { card: card("AS"), from: ONE.at(3), to: ONE.at(2), shown: false },
        Step::Moved { card: None, from: ONE.at(0), to: TWO.at(0), shown: false },
        Step::Turned { pile: ONE, card: card("AD") },
        Step::Turned { pile: ONE, card: None },
    ];
    for step in steps {
        let mut changed = view();
        let back = changed.apply(step).unwrap();
        assert_ne!(changed, view());
        assert_eq!((changed.apply(back), changed), (Ok(step), view()));
    }
}

#[test]
fn a_step_that_does_not_fit_changes_nothing() {
    let moved = |text, from, to, shown| Step::Moved { card: card(text), from, to, shown };
    let steps = [
        (moved("AH", ONE.at(3), TWO.at(0), true), ONE),
        (moved("AS", ONE.at(4), TWO.at(0), true), ONE),
        (moved("AS", ONE.at(3), TWO.at(1), true), TWO),
        (moved("AS", ONE.at(3), TWO.at(1), false), TWO),
        (moved("AS", ONE.at(3), ONE.at(3), false), ONE),
        (moved("AS", ONE.at(3), ONE.at(1), true), ONE),
        (moved("?", ONE.at(1), TWO.at(0), true), TWO),
        (moved("AS", ONE.at(3), PileId::STOCK.at(0), true), PileId::STOCK),
        (Step::Turned { pile: TWO, card: None }, TWO),
        (Step::Turned { pile: TWO, card: card("AS") }, TWO),
    ];
    for (step, pile) in steps {
        let mut changed = view();
        assert_eq!(
            (changed.apply(step).map_err(|error| error.pile), changed),
            (Err(pile), view()),
            "{step:?}"
        );
    }
}

#[test]
fn targets_mark_where_a_card_fits() {
    let game = crate::game("sweet-sixteen", 42, 0);
    assert_eq!(game.position().targets(PileId::tableau(3), 1), [7, 13].map(PileId::tableau));
    assert_eq!(game.position().targets(PileId::tableau(3), 2), []);
}

#[test]
fn piles_have_names() {
    let piles =
        [ONE, PileId::STOCK, PileId::new(PileKind::Waste, 1), PileId::new(PileKind::Foundation, 0)];
    assert_eq!(
        piles.map(|pile| pile.to_string()),
        ["pile 1", "the stock", "waste 2", "foundation 1"]
    );
}

#[test]
fn a_setup_with_a_pile_twice_is_refused() {
    let error = Setup::tableau([[]; 2]).with(ONE, 0, []).select([ONE, TWO]).unwrap_err();
    assert_eq!((error.pile(), &error), (Some(ONE), &SetupError::RepeatedPile { pile: ONE }));
}

#[test]
fn views_and_steps_keep_their_json() {
    let position = crate::game("up-and-up", 1, 0).position().clone();
    let mv = position.legal_moves().next().unwrap();
    let json = serde_json::to_string(&(
        position.view().piles.last(),
        position.action_for(mv),
        &position.steps(mv).unwrap()[1..],
    ))
    .unwrap();
    let (stock, one) = (r#"{"kind":"stock","index":0}"#, r#"{"kind":"tableau","index":0}"#);
    let expected = [
        format!(r#"[{{"id":{stock},"face_down":41,"cards":["3C"]}},"#),
        r#"{"drag":{"from":{"kind":"tableau","index":1},"count":1,"to":{"kind":"tableau","index":3}}},"#.into(),
        format!(r#"[{{"moved":{{"card":"3C","from":{{"pile":{stock},"index":41}},"to":{{"pile":{},"index":0}},"shown":true}}}},"#, one.replace('0', "1")),
        format!(r#"{{"turned":{{"pile":{stock},"card":"2D"}}}}]]"#),
    ];
    assert_eq!(json, expected.concat());
}
