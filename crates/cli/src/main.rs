//! The `patience` command.

use std::process::ExitCode;

use patience::AnyVariant;

fn main() -> ExitCode {
    patience_cli::run(AnyVariant::presets())
}
