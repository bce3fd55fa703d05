//! Seeded laws: of an ordered field, of the field of nimbers, and of sums with short games.

use cgt_core::{Dyadic, Error, Game, Player};
use cgt_transfinite::{Ordinal, Surreal, Transfinite};
use fastrand::Rng;
use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;

type Tested = Result<(), Error>;

fn omega_to(exponent: &Surreal) -> Surreal {
    Surreal::omega().power(exponent).unwrap()
}

/// `ω^(aω + b)`.
fn monomial(a: i64, b: i64) -> Surreal {
    omega_to(&Surreal::omega().times(&a.into()).unwrap().plus(&b.into()).unwrap())
}

/// Terms `(c, a, b)`, each `c ω^(aω + b)`.
fn some_terms(random: &mut Rng, least: i64) -> Vec<(i64, i64, i64)> {
    (0..random.usize(1..4)).map(|_| (random.i64(least..8), random.i64(0..2), random.i64(0..3))).collect()
}

fn sum_of(terms: &[(i64, i64, i64)]) -> Surreal {
    let term = |&(c, a, b): &(i64, i64, i64)| monomial(a, b).times(&c.into()).unwrap();
    terms.iter().map(term).fold(0.into(), |sum, term| term.plus(&sum).unwrap())
}

/// A quotient, and its value with `ω = 10^6` and `ω^ω = 10^100`, which keeps the order of such small quotients.
fn some_quotient(random: &mut Rng) -> (Surreal, BigRational) {
    let value = |terms: &[(i64, i64, i64)]| -> BigInt {
        terms.iter().map(|&(c, a, b)| c * BigInt::from(10).pow((100 * a + 6 * b) as u32)).sum()
    };
    loop {
        let (top, bottom) = (some_terms(random, -7), some_terms(random, -7));
        if let Ok(quotient) = sum_of(&top).over(&sum_of(&bottom)) {
            return (quotient, BigRational::new(value(&top), value(&bottom)));
        }
    }
}

/// Equality is by structure, so each law also checks that results are in lowest terms.
#[test]
fn quotients_are_an_ordered_field() -> Tested {
    let mut random = Rng::with_seed(1);
    for _ in 0..80 {
        let [(a, x), (b, y), (c, z)] = [0; 3].map(|_| some_quotient(&mut random));
        assert_eq!(a.plus(&b)?.plus(&c)?, c.plus(&b)?.plus(&a)?);
        assert_eq!(a.times(&b)?.times(&c)?, c.times(&b)?.times(&a)?);
        assert_eq!(a.times(&b.plus(&c)?)?, a.times(&b)?.plus(&c.times(&a)?)?);
        assert_eq!(a.plus(&b)?.minus(&b)?, a);
        assert_eq!(a.minus(&a)?, 0.into());
        assert_eq!(a.power(&3.into())?, a.times(&a)?.times(&a)?);
        if b.sign().is_ne() {
            assert_eq!(a.times(&b)?.over(&b)?, a);
            assert_eq!(b.power(&(-1).into())?.times(&b)?, 1.into());
        }
        assert_eq!(a.compare(&b)?, x.cmp(&y), "{a} and {b}");
        assert_eq!(a.times(&b)?.compare(&c)?, (&x * &y).cmp(&z), "{a}, {b} and {c}");
        assert_eq!(a.plus(&b)?.minus(&c)?.sign(), (x + y).cmp(&z), "{a}, {b} and {c}");
    }
    Ok(())
}

#[test]
fn common_factors_cancel_in_towers() -> Tested {
    let mut random = Rng::with_seed(2);
    for _ in 0..40 {
        let [x, y, z] = [0; 3].map(|_| sum_of(&some_terms(&mut random, -2)));
        assert_eq!(omega_to(&x).times(&omega_to(&y))?, omega_to(&x.plus(&y)?));
        let [a, b, c] = [(x, 1), (y, 2), (z, 3)].map(|(exponent, n)| omega_to(&exponent).plus(&n.into()).unwrap());
        assert_eq!(a.times(&c)?.over(&b.times(&c)?)?, a.over(&b)?);
    }
    Ok(())
}

#[test]
fn too_large_a_value_is_refused() -> Tested {
    let (omega, one, vast) = (Surreal::omega(), Surreal::from(1), Surreal::from(i64::MAX));
    let is_refused = |result: Result<Surreal, Error>| matches!(result, Err(Error::Limit(_)));
    assert!(is_refused((0..40).try_fold(one.clone(), |tower, _| omega.power(&tower))));
    assert!(is_refused(omega.plus(&omega)?.power(&vast)));
    assert!(is_refused(omega.plus(&one)?.power(&vast)));
    assert!(is_refused(omega_to(&vast).plus(&one)?.over(&omega.minus(&one)?)));
    assert_eq!(
        omega_to(&vast).power(&2.into())?.minus(&one)?.over(&omega_to(&vast).plus(&one)?)?.plus(&one)?,
        omega_to(&vast)
    );
    Ok(())
}

fn finite(size: u64) -> Ordinal {
    BigUint::from(size).into()
}

#[test]
fn ordinal_nimbers_are_a_field() -> Tested {
    let mut random = Rng::with_seed(3);
    let mut ordinal = |most_a: i64, most_b: i64| {
        let term = |_| (random.i64(1..16), random.i64(0..=most_a), random.i64(0..=most_b));
        sum_of(&[0; 3].map(term)).to_ordinal().unwrap()
    };
    for _ in 0..40 {
        let [a, b, c] = [0; 3].map(|_| ordinal(30, 30));
        assert_eq!(a.nim_product(&b)?.nim_product(&c)?, c.nim_product(&b)?.nim_product(&a)?);
        assert_eq!(a.nim_product(&b.nim_sum(&c)?)?, a.nim_product(&b)?.nim_sum(&c.nim_product(&a)?)?);
        assert_eq!(a.nim_power(&3.into())?, a.nim_product(&a)?.nim_product(&a)?);
        assert_eq!(a.nim_product(&finite(1))?, a);
    }
    for (most_a, most_b) in [(0, 2), (0, 8), (4, 0), (4, 2)] {
        let a = ordinal(most_a, most_b);
        assert_eq!(a.nim_power(&(-1).into())?.nim_product(&a)?, finite(1));
        assert_eq!(a.nim_product(&a)?.nim_square_root()?, a);
    }
    Ok(())
}

/// An element of a field of `2^d` elements is a `p`-th power if its power `(2^d - 1)/p` is 1. The ordinal `α(p)` is not
/// one, and those just before it are. These are the primes whose fields are small, each with such a `d`.
#[test]
fn each_prime_adjoins_a_new_root() -> Tested {
    let low = [(3, 2), (5, 4), (7, 6), (11, 20), (13, 12), (17, 8), (19, 36), (29, 84), (31, 20), (37, 36), (41, 20)];
    let middle = [(43, 42), (61, 60), (73, 18), (97, 48), (101, 100), (109, 36), (113, 84), (127, 42), (137, 136)];
    let high = [(151, 60), (163, 324), (181, 180), (193, 96), (241, 24), (251, 100), (257, 16)];
    for (prime, degree) in low.into_iter().chain(middle).chain(high) {
        let place = (3..prime).filter(|&odd| (2..odd).all(|factor| odd % factor != 0)).count() as i64;
        let alpha = omega_to(&monomial(0, place)).to_ordinal().unwrap().nim_power(&BigInt::from(prime))?;
        let units: BigInt = (BigInt::from(1) << degree) - 1;
        assert_eq!(&units % prime, BigInt::ZERO);
        let is_power = |ordinal: &Ordinal| ordinal.nim_power(&(&units / prime)).unwrap() == finite(1);
        assert!(!is_power(&alpha) && alpha.nim_power(&units)? == finite(1), "{prime}");
        let earlier = (1..5).filter_map(|less| Surreal::from(alpha.clone()).minus(&less.into()).ok()?.to_ordinal());
        assert!(earlier.filter(|ordinal| *ordinal != finite(0)).all(|ordinal| is_power(&ordinal)), "{prime}");
    }
    Ok(())
}

fn some_game(random: &mut Rng, depth: usize) -> Game {
    if depth == 0 || random.u8(..4) == 0 {
        return [0.into(), Game::STAR, Game::UP, Game::nimber(2u8), 1.into(), (-1).into()][random.usize(..6)];
    }
    let [left, right] = [0; 2].map(|_| Vec::from_iter((0..random.usize(1..3)).map(|_| some_game(random, depth - 1))));
    Game::new(left, right)
}

/// Beside games born early, a number plays as a near enough dyadic does, and an infinite heap as a large one.
#[test]
fn sums_with_short_games_compare_as_their_short_models_do() -> Tested {
    let dyadic = |top: i64, places: u64| Game::from(Dyadic::new(top, places));
    let models: [(Transfinite, Game); 6] = [
        (Game::ZERO.into(), Game::ZERO),
        (Surreal::omega().into(), 50.into()),
        (monomial(0, -1).into(), dyadic(1, 12)),
        (Surreal::from(1).over(&3.into())?.into(), dyadic(341, 10)),
        (Transfinite::nimber(&Surreal::omega().to_ordinal().unwrap()), Game::nimber(16u8)),
        (Transfinite::nimber(&monomial(0, 2).to_ordinal().unwrap()), Game::nimber(32u8)),
    ];
    let mut random = Rng::with_seed(4);
    for _ in 0..600 {
        let [(a, g), (b, h)] = [0; 2].map(|_| {
            let ((value, model), game) = (&models[random.usize(..6)], some_game(&mut random, 2));
            (value.plus(&game.into()).unwrap(), *model + game)
        });
        assert_eq!(a.compare(&b)?, g.partial_cmp(&h), "{a} and {b}");
        assert_eq!(a == b, g == h, "{a} and {b}");
        assert_eq!(a.plus(&-&b)?.outcome()?, (g - h).outcome(), "{a} and {b}");
        assert_eq!(a.stop(Player::Left)?.sign(), g.stop(Player::Left).cmp(&Dyadic::ZERO), "{a}");
        assert_eq!(serde_json::from_str::<Transfinite>(&serde_json::to_string(&a).unwrap()).unwrap(), a);
    }
    Ok(())
}

#[test]
fn the_stored_format_is_read_and_checked() {
    let sample = include_str!("value-v1.json");
    let read = |text: &str| serde_json::from_str::<Transfinite>(text).map_err(|error| error.to_string());
    assert_eq!(read(sample).unwrap().to_string(), "(omega - 3)/2 + *(omega^2) + ^");
    for (good, bad, fault) in [
        ("\"version\": 1,\n", "\"version\": 2,\n", "format 2"),
        (r#"[[[], "2"]],"#, "[],", "zero"),
        (r#"[[[[[], "2"]]"#, r#"[[[[[], "-2"]]"#, "not an ordinal"),
        ("-3", "x", "not an integer"),
    ] {
        assert!(read(&sample.replacen(good, bad, 1)).unwrap_err().contains(fault), "{fault}");
    }
}
