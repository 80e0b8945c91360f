//! The `patience` command.

use std::process::ExitCode;

use patience::AnyVariant;

fn main() -> ExitCode {
    patience_cli::run_with_custom(AnyVariant::presets(), "sweet-sixteen:piles=14")
}
