//! The values of very many small regions of Domineering or Cram, as a sweep through all of them needs.
//!
//! Each frame has a solver of its own. A piece goes to the narrowest frame that holds it, so none is remembered twice.

use std::sync::Arc;

use cgt_core::internal::Batch;
use cgt_core::{Cell, Game, Normal, Parts, Player, Ruleset, Solver};
use smallvec::SmallVec;

use super::cram::Cram;
use super::domineering::Domineering;
use crate::equipment::board::{Frame, Region, RegionRules, Unframed};

type Square = Frame<u64, 8>;
type Wide = Frame<u128, 16>;

const ENDS: &str = "dominoes are only ever added, so play ends";

/// Solves connected regions, and remembers the smaller ones until it is dropped. Threads may share it.
///
/// A region is its rows from the top, in which bit `c` says that column `c` is free. It touches the left side, has no
/// blank row, and is no taller than it is wide.
///
/// ```
/// let regions = cgt_games::internal::Regions::domineering(2);
/// assert_eq!(regions.valuer()(&[0b11, 0b11]).to_string(), "{1|-1}");
/// ```
pub struct Regions(Box<dyn Solvers>);

impl Regions {
    /// For Domineering. Of the regions that are asked about, it remembers those of up to `kept` cells.
    pub fn domineering(kept: u32) -> Regions {
        Regions(Box::new(Frames::<Domineering>::new(kept)))
    }

    /// The same for Cram.
    pub fn cram(kept: u32) -> Regions {
        Regions(Box::new(Frames::<Cram>::new(kept)))
    }

    /// Whether the region is the least of its turns and reflections, when the last row counts most.
    #[inline]
    pub fn is_least(rows: &[u32]) -> bool {
        fn is_normal<R: Region>(region: R) -> bool {
            region.clone().normal() == Normal::Same(region)
        }
        match Framed::of(rows) {
            Framed::Square(region) => is_normal(region),
            Framed::Wide(region) => is_normal(region),
            Framed::Other(region) => is_normal(region),
        }
    }

    /// A function that gives the value of a region, for one thread to call many times.
    pub fn valuer(&self) -> impl FnMut(&[u32]) -> Game {
        self.0.valuer()
    }
}

enum Framed {
    Square(Square),
    Wide(Wide),
    Other(Unframed),
}

impl Framed {
    #[inline(always)]
    fn of(rows: &[u32]) -> Framed {
        match (rows.len(), rows.iter().fold(0, |columns, row| columns | row)) {
            (..=8, ..=0xFF) => Framed::Square(Square::from_rows(rows)),
            (..=8, ..=0xFFFF) => Framed::Wide(Wide::from_rows(rows)),
            _ => Framed::Other(unframed(rows)),
        }
    }
}

#[cold]
fn unframed(rows: &[u32]) -> Unframed {
    let squares = (0..rows.len()).flat_map(|row| (0..32).map(move |column| Cell { row, column }));
    Unframed::from_cells(Vec::from_iter(squares.filter(|cell| rows[cell.row] >> cell.column & 1 == 1)).into_iter())
}

type Valuer<'a> = Box<dyn FnMut(&[u32]) -> Game + 'a>;

trait Solvers: Send + Sync {
    fn valuer(&self) -> Valuer<'_>;
}

struct Frames<G: RegionRules> {
    kept: u64,
    square: Arc<Solver<G::InFrame<Square>>>,
    wide: Arc<Solver<Narrowing<G::InFrame<Wide>>>>,
    other: Solver<Narrowing<G::InFrame<Unframed>>>,
}

impl<G: RegionRules> Frames<G> {
    fn new(kept: u32) -> Frames<G> {
        let square = Arc::new(Solver::new(G::InFrame::<Square>::default()));
        let narrower = Arc::clone(&square);
        let wide = Arc::new(Narrowing::solver(move |piece: &Wide| {
            let piece = piece.narrowed()?;
            narrower.known(piece).or_else(|| Some(narrower.batch().value(&piece).expect(ENDS)))
        }));
        let narrower = Arc::clone(&wide);
        let other = Narrowing::solver(move |piece: &Unframed| {
            let value = |piece| narrower.batch().value(&piece).expect(ENDS);
            let cells = piece.cells();
            let turned = || Vec::from_iter(cells.iter().map(|cell| Cell { row: cell.column, column: cell.row }));
            in_wide_frame(&cells).map(value).or_else(|| Some(-value(in_wide_frame(&turned())?)))
        });
        Frames { kept: kept.into(), square, wide, other }
    }

    #[inline(always)]
    fn value<R: Ruleset<Position: Region>>(&self, batch: &mut Batch<R>, region: R::Position) -> Game {
        if region.len() <= self.kept { batch.value(&region) } else { batch.value_once(region) }.expect(ENDS)
    }
}

fn in_wide_frame(cells: &[Cell]) -> Option<Wide> {
    let (top, left) = (cells.iter().map(|cell| cell.row).min()?, cells.iter().map(|cell| cell.column).min()?);
    let cells = cells.iter().map(|cell| Cell { row: cell.row - top, column: cell.column - left });
    cells.clone().all(|cell| cell.row < 8 && cell.column < 16).then(|| Wide::from_cells(cells))
}

impl<G: RegionRules> Solvers for Frames<G> {
    fn valuer(&self) -> Valuer<'_> {
        let (mut square, mut wide, mut other) = (self.square.batch(), self.wide.batch(), self.other.batch());
        Box::new(move |rows| match Framed::of(rows) {
            Framed::Square(region) => self.value(&mut square, region),
            Framed::Wide(region) => self.value(&mut wide, region),
            Framed::Other(region) => self.value(&mut other, region),
        })
    }
}

/// The value of a piece, if it fits a narrower frame.
type Narrower<P> = Box<dyn Fn(&P) -> Option<Game> + Send + Sync>;

/// The same rules, but a piece that fits a narrower frame is valued there.
struct Narrowing<R: Ruleset> {
    rules: R,
    narrower: Narrower<R::Position>,
}

impl<R: Ruleset + Default> Narrowing<R> {
    fn solver(narrower: impl Fn(&R::Position) -> Option<Game> + Send + Sync + 'static) -> Solver<Narrowing<R>> {
        Solver::new(Narrowing { rules: R::default(), narrower: Box::new(narrower) })
    }
}

impl<R: Ruleset> Ruleset for Narrowing<R> {
    type Position = R::Position;

    #[inline(always)]
    fn moves(&self, region: &R::Position, player: Player, moves: &mut Vec<R::Position>) {
        self.rules.sensible_moves(region, player, moves);
    }

    #[inline(always)]
    fn split(&self, region: R::Position, parts: &mut Parts<R::Position>) {
        self.rules.split(region, parts);
        let mut staying = SmallVec::<[R::Position; 2]>::new();
        while let Some(piece) = parts.pop() {
            match (self.narrower)(&piece) {
                Some(value) => parts.add(value),
                None => staying.push(piece),
            }
        }
        staying.into_iter().for_each(|piece| parts.push(piece));
    }

    #[inline(always)]
    fn normalize(&self, piece: R::Position) -> Normal<R::Position> {
        self.rules.normalize(piece)
    }

    fn is_impartial(&self) -> bool {
        self.rules.is_impartial()
    }
}
