//! Golf: `cargo run --release --example golf -- play golf`

use patience_kit::{Fit, Lift, PileKind, Piles, Rules, Tap, Win};

pub(crate) struct Golf;

impl Rules for Golf {
    const TITLE: &str = "Golf";
    const TEXT: &str = "Clear the seven piles. A top card goes on the waste if it is one rank \
        above or below the waste's top, in any suit. Kings and Aces are not neighbours.\n\n\
        Turn the stock one card at a time, once through.";
    const PILES: &[Piles] = &[
        Piles::tableau(7).dealt(5).on_tap(Tap::send_to(PileKind::Waste)),
        Piles::waste().dealt(1).takes(Fit::ONE_RANK_EITHER_WAY).lift(Lift::NOTHING),
        Piles::stock().on_tap(Tap::turn(1)),
    ];
    const WIN: Win = Win::when_empty(&[PileKind::Tableau]);
}

fn main() -> std::process::ExitCode {
    patience_cli::run([Golf::variant()])
}
