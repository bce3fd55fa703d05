//! Searches through the library, with readers that count what is asked of them.

mod climbs;
mod reuse;

use cgt_core::Budget;
use cgt_search::{Results, Search, Shard};
use tempfile::{TempDir, tempdir};

fn run(search: &Search, shard: Shard, directory: &TempDir) {
    search.run(shard, directory.path(), &Budget::new(), &mut |_| ()).unwrap();
}

fn searched(search: &Search) -> TempDir {
    let directory = tempdir().unwrap();
    run(search, Shard::WHOLE, &directory);
    directory
}

fn results(directory: &TempDir) -> Results {
    Results::merge(&[directory.path()]).unwrap()
}
