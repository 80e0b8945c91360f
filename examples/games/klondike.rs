//! Klondike, turning one card: `cargo run --release --example klondike -- play klondike`

use patience_kit::{Fit, Lift, PileKind, Piles, Rules, Tap};

pub(crate) struct Klondike;

impl Rules for Klondike {
    const TITLE: &str = "Klondike";
    const TEXT: &str = "Build the foundations up in suit from the Aces. On the table, build down \
        in alternate colours, move runs, and fill a space with a King. A card may come back from \
        a foundation.\n\n\
        Turn the stock one card at a time, as often as you like.";
    const PILES: &[Piles] = &[
        Piles::tableau(7)
            .dealt_each(&[1, 2, 3, 4, 5, 6, 7])
            .face_down()
            .lift(Lift::run(Fit::DOWN_IN_ALTERNATE_COLORS))
            .takes(Fit::DOWN_IN_ALTERNATE_COLORS)
            .space(Fit::KING)
            .on_tap(Tap::send_to(PileKind::Foundation)),
        Piles::foundations(4).lift(Lift::TOP),
        Piles::waste().on_tap(Tap::send_to(PileKind::Foundation)),
        Piles::stock().on_tap(Tap::turn(1).redealing()),
    ];
}

fn main() -> std::process::ExitCode {
    patience_cli::run([Klondike::variant()])
}
