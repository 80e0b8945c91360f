//! Histograms of scores, as one SVG picture.

use patience::solver::{Difficulty, Scale};

const COLUMNS: usize = 3;
const BINS: usize = 40;
/// The size of a histogram, and of its panel with the labels.
const WIDTH: f64 = 240.0;
const HEIGHT: f64 = 80.0;
const PANEL: (usize, usize) = (280, 140);
const COLOURS: [&str; 4] = ["#9ccfd8", "#4c9bb0", "#e9a23b", "#b4451f"];

pub struct Panel {
    pub title: String,
    pub scale: Scale,
    pub scores: Vec<f64>,
}

pub fn svg(panels: &[Panel]) -> String {
    let parts = panels.iter().map(histogram).chain([legend()]);
    let placed = parts.enumerate().map(|(place, part)| {
        let (x, y) = (20 + place % COLUMNS * PANEL.0, 30 + place / COLUMNS * PANEL.1);
        format!("<g transform='translate({x} {y})'>\n{part}</g>\n")
    });
    let (width, height) = (COLUMNS * PANEL.0, (panels.len() + 1).div_ceil(COLUMNS) * PANEL.1);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='12'>\n\
         <rect width='{width}' height='{height}' fill='white'/>\n{}</svg>\n",
        placed.collect::<String>()
    )
}

fn bar(x: f64, y: f64, width: f64, height: f64, difficulty: usize) -> String {
    format!(
        "<rect x='{x}' y='{y:.1}' width='{width}' height='{height:.1}' fill='{}'/>",
        COLOURS[difficulty]
    )
}

/// Each bin's bar is stacked from the difficulties of its scores.
fn histogram(Panel { title, scale, scores }: &Panel) -> String {
    let mut bins = [[0_u32; 4]; BINS];
    for &score in scores {
        bins[((score * BINS as f64) as usize).min(BINS - 1)][scale.difficulty(score) as usize] += 1;
    }
    let tallest = bins.iter().map(|bin| bin.iter().sum::<u32>()).max().unwrap_or(1);
    let (mut text, step) =
        (format!("<text y='-10' font-weight='bold'>{title}</text>\n"), WIDTH / BINS as f64);
    for (place, bin) in bins.iter().enumerate() {
        let mut top = HEIGHT;
        for (difficulty, &count) in bin.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let height = HEIGHT * f64::from(count) / f64::from(tallest);
            top -= height;
            text += &bar(place as f64 * step, top, step - 1.0, height, difficulty);
        }
    }
    text += &format!("\n<path d='M0 {HEIGHT}h{WIDTH}' stroke='black'/>\n");
    for score in [0.0, 0.5, 1.0] {
        text += &format!(
            "<text x='{}' y='{}' text-anchor='middle'>{score}</text>\n",
            score * WIDTH,
            HEIGHT + 15.0
        );
    }
    text
}

fn legend() -> String {
    let key = |(place, difficulty): (usize, Difficulty)| {
        let y = 18.0 * place as f64 + 6.0;
        format!(
            "{}<text x='20' y='{}'>{difficulty}</text>\n",
            bar(0.0, y, 12.0, 12.0, place),
            y + 10.0
        )
    };
    let keys: String = Difficulty::ALL.into_iter().enumerate().map(key).collect();
    format!("<text y='-10'>Across: the score. Up: how many deals.</text>\n{keys}")
}
