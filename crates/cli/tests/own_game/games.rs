//! Games that the command has never heard of, with every kind of pile among them.

use patience_kit::{Fit, Lift, PileKind, Piles, Rules, Tap};

const FOUNDATIONS: Piles = Piles::foundations(4).space(Fit::ACE).takes(Fit::UP_IN_SUIT);
const BUILD: Fit = Fit::DOWN_IN_ALTERNATE_COLORS;

/// Face-down cards, a stock and a waste.
pub struct Gold;

impl Rules for Gold {
    const TITLE: &str = "Gold";
    const TEXT: &str = "As Klondike.";
    const PILES: &[Piles] = &[
        Piles::tableau(7)
            .dealt_each(&[1, 2, 3, 4, 5, 6, 7])
            .face_down()
            .lift(Lift::run(BUILD))
            .takes(BUILD)
            .space(Fit::KING),
        FOUNDATIONS,
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(3).redealing()),
    ];
}

/// Cells, and no hidden card.
pub struct Cells;

impl Rules for Cells {
    const TITLE: &str = "Cells";
    const TEXT: &str = "As FreeCell.";
    const PILES: &[Piles] = &[
        Piles::tableau(8)
            .dealt_each(&[7, 7, 7, 7, 6, 6, 6, 6])
            .lift(Lift::run(BUILD).as_room_allows())
            .takes(BUILD)
            .space(Fit::ANY),
        Piles::cells(4),
        FOUNDATIONS,
    ];
}

/// A face-down reserve, foundations that start from any card, and a row too wide for the screen.
pub struct Wide;

impl Rules for Wide {
    const TITLE: &str = "Wide";
    const TEXT: &str = "Build the foundations up from any card.";
    const PILES: &[Piles] = &[
        Piles::reserves(1).dealt(30).face_down(),
        Piles::tableau(11).dealt(2),
        Piles::cells(10),
        Piles::foundations(4).space(Fit::ANY).takes(Fit::UP_WRAPPING),
    ];
}

/// Cards are discarded, and the table looks as full as before.
pub struct Pairs;

impl Rules for Pairs {
    const TITLE: &str = "Pairs";
    const TEXT: &str = "Discard pairs that add up to 14.";
    const PILES: &[Piles] = &[
        Piles::tableau(9).dealt(1).refilled_from(PileKind::Stock),
        Piles::stock(),
        Piles::discard().pairs(Fit::sum(14)),
    ];
}

/// Rows that interlock.
pub struct Peak;

impl Rules for Peak {
    const TITLE: &str = "Peak";
    const TEXT: &str = "As Pyramid.";
    const PILES: &[Piles] = &[
        Piles::pyramid(7),
        Piles::waste(),
        Piles::stock().on_tap(Tap::turn(1)),
        Piles::discard().pairs(Fit::sum(13)).takes(Fit::KING),
    ];
}
