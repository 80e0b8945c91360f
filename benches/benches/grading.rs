//! Times grading a deal, and finding a deal of each difficulty, for every preset.

use std::hint::black_box;

use criterion::Criterion;
use patience::{
    AnyVariant,
    prelude::*,
    solver::{Budget, Difficulty, GradedDeals, Grader},
};

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    for variant in AnyVariant::presets() {
        let (mut grader, mut deals) = (Grader::default(), 0_u64..);
        criterion.bench_function(&format!("grade/{variant}"), |bencher| {
            bencher.iter(|| {
                deals
                    .next()
                    .map(|deal| grader.grade(&black_box(variant.deal(deal)), &Budget::default()))
            })
        });

        // Each hunt starts somewhere new, and wants the next difficulty in turn.
        let mut hunts = Difficulty::ALL.into_iter().cycle().zip((0_u64..).step_by(1_000_000));
        criterion.bench_function(&format!("find/{variant}"), |bencher| {
            bencher.iter(|| {
                hunts.next().and_then(|(difficulty, from)| {
                    GradedDeals::new(&variant, difficulty, from).next()
                })
            })
        });
    }
    criterion.final_summary();
}
