//! A developer's tool that fits the weights of the chess evaluation to another engine's scores.
//!
//! ```sh
//! cargo run --release --example tune_chess label /usr/games/stockfish 1 3000 > labels.txt
//! cargo run --release --example tune_chess fit labels.txt > weights.rs
//! mv weights.rs src/players/chess/evaluation/
//! ```

#[path = "../../src/players/chess/evaluation/mod.rs"]
mod evaluation;
mod fit;
mod label;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["label", engine, seed, games] => label::run(engine, seed.parse()?, games.parse()?),
        ["fit", labels] => fit::run(&std::fs::read_to_string(labels)?),
        _ => Err("usage: tune_chess label ENGINE SEED GAMES, or tune_chess fit LABELS".into()),
    }
}
