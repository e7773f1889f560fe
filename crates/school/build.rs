//! The lessons are embedded as a folder, whose changes cargo would not notice.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
}
