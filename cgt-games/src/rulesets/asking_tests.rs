//! Each ruleset's bounds and order, and the routes, agree with the exhaustive solver on random boards.

use cgt_core::Error;
use fastrand::Rng;

use super::amazons::Amazons;
use super::clobber::Clobber;
use super::cram::Cram;
use super::domineering::Domineering;
use super::fission::Fission;
use super::konane::Konane;
use super::nogo::NoGo;
use super::toads_and_frogs::ToadsAndFrogs;
use crate::Position;
use crate::equipment::board::testing::{board, pick};
use crate::equipment::board::{Pieces, Squares};
use crate::equipment::inquiry::Searched;
use crate::equipment::inquiry_tests::check_asking;

/// `CGT_SEED` and `CGT_EFFORT` give other boards, and that many times as many.
fn check<P: Searched>(read: fn(&str) -> Result<Position, Error>, count: u64, shapes: &[(usize, usize, &str)]) {
    let setting = |name| std::env::var(name).map_or(1, |text| text.parse::<u64>().unwrap());
    let mut random = Rng::with_seed(setting("CGT_SEED"));
    for &(rows, columns, letters) in shapes.iter().cycle().take((count * setting("CGT_EFFORT")) as usize) {
        let mut boards = std::iter::repeat_with(|| read(&board(rows, columns, |_, _| pick(&mut random, letters))));
        let position = boards.find_map(Result::ok).unwrap();
        check_asking::<P>(&position, &mut random);
    }
}

#[test]
fn domineering() {
    let shapes =
        [(4, 4, "......#"), (5, 5, "..#"), (3, 6, ".....#"), (7, 3, "....#"), (2, 10, ".......#"), (9, 9, ".##")];
    check::<Domineering>(crate::domineering, 300, &shapes);
}

#[test]
fn cram() {
    check::<Cram>(crate::cram, 66, &[(4, 4, "......#"), (3, 6, "...#"), (2, 9, ".......#")]);
}

#[test]
fn clobber() {
    check::<Pieces<Clobber>>(crate::clobber, 133, &[(3, 3, "xo"), (3, 4, "xxoo."), (1, 12, "xo"), (2, 5, "xxxooo.")]);
}

#[test]
fn amazons() {
    let shapes = [(2, 4, "xo.....#"), (3, 3, "xo....##"), (1, 9, "xo...."), (3, 4, "xo..###")];
    check::<Pieces<Amazons>>(crate::amazons, 80, &shapes);
    check::<Pieces<Amazons>>(crate::amazons_burn_origin, 40, &shapes);
}

#[test]
fn konane() {
    check::<Pieces<Konane>>(crate::konane, 100, &[(4, 4, "xo."), (3, 6, "xxoo..."), (1, 14, "xo.")]);
}

#[test]
fn toads_and_frogs() {
    check::<Pieces<ToadsAndFrogs>>(crate::toads_and_frogs, 100, &[(1, 8, "TF."), (1, 9, "TTFF...")]);
}

#[test]
fn nogo() {
    check::<Squares<NoGo>>(
        crate::nogo,
        133,
        &[(3, 3, "xo...."), (1, 12, "xo...."), (3, 4, "xxoo....##"), (2, 5, "xx...")],
    );
}

#[test]
fn fission() {
    check::<Squares<Fission>>(crate::fission, 100, &[(4, 4, "x...."), (4, 5, "xx......#"), (3, 6, "x...")]);
}
