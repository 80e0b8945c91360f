//! FreeCell: `cargo run --release --example freecell -- play freecell`
//!
//! The deal `pysol:617` is Microsoft's game 617, and so on below 32,000. From there up, write
//! `pysol:ms32000`.

use patience_kit::{Fit, Lift, PileKind, Piles, Rules, Tap};

pub(crate) struct FreeCell;

impl Rules for FreeCell {
    const TITLE: &str = "FreeCell";
    const TEXT: &str = "Build the four foundations up in suit from the Aces. On the table, build \
        down in alternate colours. Any card fills a space, and each cell holds one card.\n\n\
        A run moves as a whole when the empty cells and spaces would let it move card by card. \
        To put three cards of pile 2 on an empty pile 5, write 2-5x3.";
    const PILES: &[Piles] = &[
        Piles::tableau(8)
            .dealt_each(&[7, 7, 7, 7, 6, 6, 6, 6])
            .lift(Lift::run(Fit::DOWN_IN_ALTERNATE_COLORS).as_room_allows())
            .takes(Fit::DOWN_IN_ALTERNATE_COLORS)
            .space(Fit::ANY)
            .on_tap(Tap::send_to(PileKind::Foundation)),
        Piles::cells(4).on_tap(Tap::send_to(PileKind::Foundation)),
        Piles::foundations(4),
    ];
}

fn main() -> std::process::ExitCode {
    patience_cli::run([FreeCell::variant()])
}
