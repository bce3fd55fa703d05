//! `quadratic N` prints the nim-values of heaps 0 to N of the octal game 0.007, by the plain quadratic loop:
//! a move takes three counters and leaves the rest as two heaps, either of which may be empty.

fn main() {
    let last: usize = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("usage: quadratic LAST_HEAP");
    let mut values: Vec<u16> = Vec::with_capacity(last + 1);
    // The last heap that had an option of each value. It covers every `u16`, so indexing needs no bounds check.
    let mut seen = [u32::MAX; 1 << 16];
    for heap in 0..=last {
        let stamp = heap as u32;
        if let Some(rest) = heap.checked_sub(3) {
            for (small, large) in values[..=rest / 2].iter().zip(values[..=rest].iter().rev()) {
                seen[usize::from(small ^ large)] = stamp;
            }
        }
        values.push(seen.iter().position(|&at| at != stamp).expect("nim-values stay under 65,536") as u16);
    }
    println!("{values:?}");
}
