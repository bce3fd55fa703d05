//! A thread that watches over a long calculation: it sends on the results from before it, and after a second it
//! shows the progress on a terminal.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use cgt_core::Progress;

use crate::output::{self, Colour, Screen, grouped, time_left};

const QUIET_PERIOD: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(25);

struct Calculation {
    start: Instant,
    progress: Option<Progress>,
    /// When the task in hand was first heard of, and how much of it was done by then.
    task_start: (Instant, u64),
    /// How long after the start the line is next drawn.
    next_draw: Duration,
}

static RUNNING: Mutex<Option<Calculation>> = Mutex::new(None);

fn running() -> MutexGuard<'static, Option<Calculation>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds no thread if the system has none to give; then there is just no progress.
pub struct Watch(Option<JoinHandle<()>>);

impl Watch {
    pub fn new() -> Watch {
        let watch = || {
            loop {
                thread::sleep(TICK);
                output::flush_if_stale();
                if running().as_mut().map(Calculation::draw_if_due).is_none() {
                    thread::park();
                }
            }
        };
        Watch(thread::Builder::new().stack_size(1 << 17).spawn(watch).ok())
    }

    pub fn over<T>(&self, start: Instant, calculation: impl FnOnce() -> T) -> T {
        *running() = Some(Calculation { start, progress: None, task_start: (start, 0), next_draw: QUIET_PERIOD });
        if let Some(watcher) = &self.0 {
            watcher.thread().unpark();
        }
        let result = calculation();
        if running().take().is_some_and(|calculation| calculation.next_draw > QUIET_PERIOD) {
            // This erases the line.
            output::flush();
        }
        result
    }
}

/// Keeps the latest progress, unless that would mean waiting.
pub fn record(progress: &Progress) {
    if let Ok(Some(calculation)) = RUNNING.try_lock().as_deref_mut() {
        match calculation.progress {
            // A bare count from within a task says less than the task's own progress.
            Some(Progress { done, total: Some(all), .. }) if progress.total.is_none() && done < all => return,
            Some(old) if old.task == progress.task && old.total == progress.total => {}
            _ => calculation.task_start = (Instant::now(), progress.done),
        }
        calculation.progress = Some(*progress);
    }
}

impl Calculation {
    fn draw_if_due(&mut self) {
        let elapsed = self.start.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + 8 * TICK;
        let task = match self.progress {
            Some(Progress { task, done, total: Some(all), .. }) => {
                let (since, before) = self.task_start;
                let is_estimated = done > before && since.elapsed() > QUIET_PERIOD;
                let left = is_estimated.then(|| time_left(since.elapsed(), done - before, all.saturating_sub(done)));
                let left = left.map_or(String::new(), |left| format!(", {left}"));
                format!("{task}: {} of {}{left}", grouped(done), grouped(all))
            }
            Some(Progress { task, done, .. }) => format!("{task}: {}", grouped(done)),
            None => "working".to_owned(),
        };
        let megabytes = grouped(cgt_limits::internal::bytes_in_use() as u64 >> 20);
        let line = format!("{task} · {} s · {megabytes} MB · Ctrl-C stops", elapsed.as_secs());
        // A line that wrapped could not be erased.
        let line: String = line.chars().take(Screen::size().0.saturating_sub(1)).collect();
        output::status_line(&Colour::of_stderr().quiet(&line));
    }
}
