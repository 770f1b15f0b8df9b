//! The puzzles are built into the program, so a changed or added one must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/puzzles");
}
