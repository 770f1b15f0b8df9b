//! The art is built into the program, so a changed or added picture must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=../../assets/art");
}
